// cantrip.h: the live link.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/link/link.h"

using namespace cantrip;
using namespace cantrip::c;

#ifdef CANTRIP_NO_LINK

CantripStatus cantrip_link(CantripRuntime runtime, const CantripLinkOptions* options) {
    return enter(runtime, [&](Session& /*session*/) {
        if (options != nullptr) {
            refuse(CANTRIP_NOT_BUILT, c_messages::notBuilt, "CANTRIP_LINK");
        }
    });
}

CantripStatus cantrip_link_info(CantripRuntime runtime, CantripLinkInfo* info) {
    return enter(runtime, [&](Session& /*session*/) { required(info, "info") = {}; });
}

#else

namespace {

std::optional<bool> askToRerun(Session& session, const CantripLinkOptions& options, const SourceId& wanted) {
    const CantripScript script = session.handles.newest<Script>([&](const Script& each) {
        // A cell is known by its table, key and column, whichever file it is in.
        const SourceId& id = each.program()->details->source->id();
        return id.part == wanted.part && (!id.part.empty() || id.document == wanted.document);
    });
    const CantripStatus status = script != 0 ? options.rerun(session.handle, options.user, script) : CANTRIP_NOT_FOUND;
    return status == CANTRIP_NOT_FOUND ? std::nullopt : std::optional(status == CANTRIP_OK);
}

LinkOptions linkOptions(Session& session, const CantripLinkOptions& given) {
    const std::string project = requiredText(given.project, "options.project");
    LinkOptions options{.project = std::u8string(project.begin(), project.end())};
    if (given.name != nullptr) {
        options.name = given.name;
    }
    if (given.rerun != nullptr) {
        options.rerun = [&session, given](const SourceId& id) { return askToRerun(session, given, id); };
    }
    return options;
}

struct AttachedLink final : Attachment {
    AttachedLink(Runtime& runtime, LinkOptions options) : link(runtime, std::move(options)) {}

    void afterTick() override { link.update(); }

    Link link;
};

} // namespace

CantripStatus cantrip_link(CantripRuntime runtime, const CantripLinkOptions* options) {
    return enter(runtime, [&](Session& session) {
        // The old link may be in the middle of its update.
        session.requireOutermost();
        std::optional<LinkOptions> chosen;
        if (options != nullptr) {
            chosen = linkOptions(session, *options);
        }
        std::exchange(session.link, nullptr).reset();
        if (chosen) {
            session.prepare();
            session.link = std::make_shared<AttachedLink>(session.runtime, std::move(*chosen));
        }
    });
}

CantripStatus cantrip_link_info(CantripRuntime runtime, CantripLinkInfo* info) {
    return enter(runtime, [&](Session& session) {
        required(info, "info") = {};
        if (session.link) {
            const Link& link = static_cast<AttachedLink&>(*session.link).link;
            *info = {link.counts().reloads, link.counts().runsDropped, link.isAttached() ? 1 : 0};
        }
    });
}

#endif
