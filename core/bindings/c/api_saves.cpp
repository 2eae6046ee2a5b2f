// cantrip.h: saved games.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/fsm/saved_game.h"

using namespace cantrip;
using namespace cantrip::c;

namespace {

CantripSaveOptions orDefaults(const CantripSaveOptions* options) {
    return options != nullptr ? *options : CantripSaveOptions{};
}

ObjectIds idsFor(Session& session, const CantripSaveOptions& options) {
    const auto savedId = [&session, options](const GameObject& object) {
        std::uint64_t id = static_cast<const Identity&>(object).id;
        if (options.saved_id != nullptr) {
            const CantripValue value = objectValue(*session.objects.find(id));
            if (const CantripStatus status = options.saved_id(options.user, &value, &id); status != CANTRIP_OK) {
                refuse(CANTRIP_REFUSED, c_messages::objectNotSaved, takeReason(status, session.language));
            }
        }
        return id;
    };
    const auto restored = [&session, options](std::string_view typeName, std::uint64_t id) {
        const TypeInfo* type = session.runtime.catalogue().findType(typeName);
        if (type == nullptr || !type->type.is(TypeKind::Object)) {
            return Value();
        }
        CantripValue value = cantrip_object(type->type.id, id);
        if (options.restored_object != nullptr) {
            options.restored_object(options.user, &value);
        }
        return vm::toValue(session.vm, toSlot(session, value));
    };
    return {savedId, restored};
}

void tell(const Session& session, const Restored& restored, const CantripSaveOptions& options) {
    const auto note = [&](std::int32_t what, const std::string& text) {
        if (options.note != nullptr) {
            options.note(options.user, what, text.c_str(), text.size());
        }
    };
    for (const SourceId& script : restored.startedOver) {
        note(CANTRIP_STARTED_OVER, script.label());
    }
    for (const Refusal& mismatch : restored.mismatches) {
        note(CANTRIP_MISMATCH, mismatch.text(session.language));
    }
}

} // namespace

CantripStatus cantrip_save_machine(CantripRuntime runtime, CantripMachine machine, const CantripSaveOptions* options,
                                   CantripText* json) {
    return enter(runtime, [&](Session& session) {
        required(json, "json") = {""};
        const std::shared_ptr<Machine> self = session.handles.share<Machine>(machine);
        *json = session.give(accepted(saveMachine(*self, idsFor(session, orDefaults(options)))));
    });
}

CantripStatus cantrip_restore_machine(CantripRuntime runtime, CantripMachine machine, const char* json, size_t size,
                                      const CantripSaveOptions* options) {
    return enter(runtime, [&](Session& session) {
        const std::shared_ptr<Machine> self = session.handles.share<Machine>(machine);
        const std::string saved(requiredBytes(json, size, "json"));
        const CantripSaveOptions chosen = orDefaults(options);
        session.prepare();
        tell(session, accepted(restoreMachine(*self, saved, idsFor(session, chosen))), chosen);
    });
}

CantripStatus cantrip_save_runtime(CantripRuntime runtime, const CantripSaveOptions* options, CantripText* json) {
    return enter(runtime, [&](Session& session) {
        required(json, "json") = {""};
        *json = session.give(accepted(saveRuntime(session.runtime, idsFor(session, orDefaults(options)))));
    });
}

CantripStatus cantrip_restore_runtime(CantripRuntime runtime, const char* json, size_t size,
                                      const CantripSaveOptions* options) {
    return enter(runtime, [&](Session& session) {
        const std::string saved(requiredBytes(json, size, "json"));
        const CantripSaveOptions chosen = orDefaults(options);
        session.prepare();
        tell(session, accepted(restoreRuntime(session.runtime, saved, idsFor(session, chosen))), chosen);
    });
}
