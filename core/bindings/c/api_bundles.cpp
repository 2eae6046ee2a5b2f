// cantrip.h: bundles.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/bundle/cell_id.h"
#include "core/bundle/loaded_bundle.h"

using namespace cantrip;
using namespace cantrip::c;

namespace {

struct OpenBundle {
    OpenBundle(Runtime& runtime, Bundle read) : loaded(runtime, std::move(read)) {}

    LoadedBundle loaded;
    /// By the script or machine type that each stands for.
    std::unordered_map<const void*, CantripHandle> lent;
};

} // namespace

template <>
inline constexpr const char* cantrip::c::handleName<OpenBundle> = "CantripBundle";

namespace {

RowKey keyFrom(std::span<const CantripValue> cells) {
    if (cells.empty()) {
        refuseArgument("key");
    }
    const CantripValue& last = cells.back();
    if (last.kind != CANTRIP_INT && last.kind != CANTRIP_STRING) {
        refuseArgument("key");
    }
    const RowKey cell =
        last.kind == CANTRIP_INT ? RowKey(last.as.integer) : RowKey(requiredBytes(last.as.text, last.with.size, "key"));
    if (cells.size() == 1) {
        return cell;
    }
    return {keyFrom(cells.first(cells.size() - 1)), cell};
}

/// `find` gives a pointer to what the bundle holds, and fills in its name.
template <class Find>
CantripStatus lend(CantripRuntime runtime, CantripBundle bundle, CantripHandle* handle, const Find& find) {
    return enter(runtime, [&](Session& session) -> CantripStatus {
        required(handle, "handle") = 0;
        session.prepare();
        const std::shared_ptr<OpenBundle> open = session.handles.share<OpenBundle>(bundle);
        std::string name;
        const auto* const found = find(open->loaded, name);
        if (found == nullptr) {
            // An empty cell is too common for an exception.
            return setLastError(CANTRIP_NOT_FOUND, c_messages::notInBundle.format(session.language, {&name, 1}));
        }
        CantripHandle& lent = open->lent[found];
        const bool isNew = lent == 0;
        if (isNew) {
            using Thing = std::remove_cvref_t<decltype(*found)>;
            lent = session.handles.add(std::shared_ptr<Thing>(open, const_cast<Thing*>(found)), Tenure::Lent);
        }
        *handle = lent;
        return isNew || !*found ? session.report(found->diagnostics()) : CANTRIP_OK;
    });
}

} // namespace

void cantrip::c::releaseBundle(Session& session, CantripHandle handle) {
    if (const OpenBundle* open = session.handles.find<OpenBundle>(handle)) {
        for (const auto& [thing, lent] : open->lent) {
            session.handles.remove(lent);
        }
    }
}

CantripStatus cantrip_load_bundle(CantripRuntime runtime, const char* bytes, size_t size, CantripBundle* bundle) {
    return enter(runtime, [&](Session& session) {
        required(bundle, "bundle") = 0;
        Bundle read = accepted(readBundle(requiredBytes(bytes, size, "bytes")));
        session.prepare();
        *bundle = session.handles.add(std::make_shared<OpenBundle>(session.runtime, std::move(read)));
    });
}

CantripStatus cantrip_compile_bundle(CantripRuntime runtime, CantripBundle bundle) {
    return enter(runtime, [&](Session& session) {
        session.prepare();
        return session.report(session.handles.get<OpenBundle>(bundle).loaded.compileAll());
    });
}

CantripStatus cantrip_bundle_cell(CantripRuntime runtime, CantripBundle bundle, const char* table,
                                  const CantripValue* key, int32_t count, const char* column, CantripScript* script) {
    return lend(runtime, bundle, script, [&](LoadedBundle& loaded, std::string& name) {
        constexpr std::int32_t mostKeyColumns = 256;
        const RowKey row = keyFrom(requiredItems(key, count <= mostKeyColumns ? count : -1, "key"));
        const Script* found = loaded.cell(&required(table, "table"), row, &required(column, "column"));
        name = found != nullptr ? "" : cellPart(table, row.text(), column);
        return found;
    });
}

CantripStatus cantrip_bundle_script(CantripRuntime runtime, CantripBundle bundle, const char* file,
                                    CantripScript* script) {
    return lend(runtime, bundle, script, [&](LoadedBundle& loaded, std::string& name) {
        return loaded.script(name = requiredText(file, "file"));
    });
}

CantripStatus cantrip_bundle_machine(CantripRuntime runtime, CantripBundle bundle, const char* file,
                                     CantripMachineType* type) {
    return lend(runtime, bundle, type, [&](LoadedBundle& loaded, std::string& name) {
        return loaded.machine(name = requiredText(file, "file"));
    });
}
