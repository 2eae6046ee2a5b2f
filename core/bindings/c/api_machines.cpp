// cantrip.h: state machines.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/fsm/instance.h"

using namespace cantrip;
using namespace cantrip::c;

namespace {

using Kind = MachineEvent::Kind;
static_assert(CANTRIP_ENTER == int(Kind::Enter) && CANTRIP_UPDATE == int(Kind::Update) &&
              CANTRIP_EXIT == int(Kind::Exit) && CANTRIP_DROPPED == int(Kind::Dropped));

/// The machine reports the exception, and goes on.
void throwUnlessOk(const Session& session, CantripStatus status) {
    if (status != CANTRIP_OK) {
        throw std::runtime_error(takeReason(status, session.language));
    }
}

class GameState final : public StateObject {
public:
    GameState(Session& session, CantripMachine machine, CantripState function, void* user)
        : session_(session), machine_(machine), function_(function), user_(user) {}

    void enter(std::span<const Value> arguments) override { call(CANTRIP_ENTER, arguments); }
    void update(std::span<const Value> arguments) override { call(CANTRIP_UPDATE, arguments); }
    void exit(std::span<const Value> arguments) override { call(CANTRIP_EXIT, arguments); }

private:
    void call(std::int32_t event, std::span<const Value> arguments) const {
        if (session_.handles.find<Machine>(machine_) == nullptr) {
            return;
        }
        Session& session = session_;
        Loan loan(session);
        std::vector<CantripValue> values;
        values.reserve(arguments.size());
        for (const Value& argument : arguments) {
            values.push_back(loan.pinned(vm::toSlot(session.vm, argument)));
        }
        throwUnlessOk(session,
                      function_(session.handle, user_, event, values.data(), static_cast<std::int32_t>(values.size())));
    }

    Session& session_;
    CantripMachine machine_;
    CantripState function_;
    void* user_;
};

std::shared_ptr<StateObject> stateOf(Session& session, CantripMachine machine, CantripState function, void* user) {
    return function != nullptr ? std::make_shared<GameState>(session, machine, function, user) : nullptr;
}

template <class Body>
CantripStatus withMachine(CantripRuntime runtime, CantripMachine machine, const Body& body) {
    return enter(runtime, [&](Session& session) { body(session, *session.handles.share<Machine>(machine)); });
}

} // namespace

CantripStatus cantrip_load_machine(CantripRuntime runtime, const CantripSource* file, CantripLoader loader, void* user,
                                   CantripMachineType* type) {
    return enter(runtime, [&](Session& session) {
        required(type, "type") = 0;
        const SourcePtr source = file != nullptr ? sourceFrom(file) : nullptr;
        const MachineLoader load = [loader, user](const std::string& document) -> SourcePtr {
            CantripSource found{.name = document.c_str()};
            if (loader == nullptr || loader(user, &found) != CANTRIP_OK) {
                return nullptr;
            }
            return makeSource(document, std::string(requiredBytes(found.text, found.size, "file.text")));
        };
        session.prepare();
        const MachineType loaded = source ? MachineType(session.runtime, source, load) : MachineType(session.runtime);
        *type = session.handles.addCopy(loaded);
        return session.report(loaded.diagnostics());
    });
}

CantripStatus cantrip_create_machine(CantripRuntime runtime, CantripMachineType type, const CantripValue* commons,
                                     int32_t count, uint64_t context, CantripMachine* machine) {
    return enter(runtime, [&](Session& session) {
        required(machine, "machine") = 0;
        Context held(session.objects, context);
        const std::vector<Value> values = toValues(session, requiredItems(commons, count, "commons"));
        const std::shared_ptr<MachineType> loaded = session.handles.share<MachineType>(type);
        const auto made = std::make_shared<Machine>(
            loaded->createFromValues(std::vector<std::optional<Value>>(values.begin(), values.end())));
        if (!*made) {
            refuse(*loaded ? CANTRIP_REFUSED : CANTRIP_HAS_ERRORS, c_messages::noMachine);
        }
        *machine = session.handles.add(made);
        session.contexts.setFor(*made, std::move(held));
    });
}

CantripStatus cantrip_start(CantripRuntime runtime, CantripMachine machine, const char* state) {
    return withMachine(runtime, machine, [&](Session& /*session*/, Machine& self) {
        accepted(self.start(std::string(state != nullptr ? state : "")));
    });
}

CantripStatus cantrip_stop(CantripRuntime runtime, CantripMachine machine) {
    return withMachine(runtime, machine, [](Session& /*session*/, Machine& self) { self.stop(); });
}

CantripStatus cantrip_pause(CantripRuntime runtime, CantripMachine machine) {
    return withMachine(runtime, machine, [](Session& /*session*/, Machine& self) { self.pause(); });
}

CantripStatus cantrip_resume(CantripRuntime runtime, CantripMachine machine) {
    return withMachine(runtime, machine, [](Session& /*session*/, Machine& self) { self.resume(); });
}

CantripStatus cantrip_machine_info(CantripRuntime runtime, CantripMachine machine, CantripMachineInfo* info) {
    return withMachine(runtime, machine, [&](Session& session, const Machine& self) {
        required(info, "info") = {self.stateTime(), session.give(self.currentState()), self.isRunning() ? 1 : 0,
                                  self.isPaused() ? 1 : 0};
    });
}

CantripStatus cantrip_blackboard(CantripRuntime runtime, CantripMachine machine, CantripVariables* variables) {
    return withMachine(runtime, machine, [&](Session& session, const Machine& self) {
        CantripVariables& made = required(variables, "variables");
        made = session.handles.addCopy(HeldVariables(session.vm, self.instance()->board->table));
    });
}

CantripStatus cantrip_send(CantripRuntime runtime, CantripMachine machine, const char* event,
                           const CantripValue* arguments, int32_t count) {
    return enter(runtime, [&](Session& session) {
        const std::vector<Value> values = toValues(session, requiredItems(arguments, count, "arguments"));
        const std::shared_ptr<Machine> self = session.handles.share<Machine>(machine);
        accepted(self->sendWithValues(requiredText(event, "event"), values));
    });
}

CantripStatus cantrip_change_state(CantripRuntime runtime, CantripMachine machine, const char* state,
                                   const CantripValue* arguments, int32_t count, int32_t reenter) {
    return enter(runtime, [&](Session& session) {
        const std::vector<Value> values = toValues(session, requiredItems(arguments, count, "arguments"));
        const std::shared_ptr<Machine> self = session.handles.share<Machine>(machine);
        accepted(self->changeStateWithValues(requiredText(state, "state"), values, reenter != 0));
    });
}

CantripStatus cantrip_add_state(CantripRuntime runtime, CantripMachine machine, const char* name, CantripState state,
                                void* user) {
    return withMachine(runtime, machine, [&](Session& session, Machine& self) {
        accepted(self.addState(requiredText(name, "name"), stateOf(session, machine, state, user)));
    });
}

CantripStatus cantrip_bind_state(CantripRuntime runtime, CantripMachine machine, const char* name, CantripState state,
                                 void* user) {
    return withMachine(runtime, machine, [&](Session& session, Machine& self) {
        accepted(self.bindState(requiredText(name, "name"), stateOf(session, machine, state, user)));
    });
}

CantripStatus cantrip_remove_state(CantripRuntime runtime, CantripMachine machine, const char* name) {
    return withMachine(runtime, machine, [&](Session& /*session*/, Machine& self) {
        accepted(self.removeState(requiredText(name, "name")));
    });
}

CantripStatus cantrip_listen(CantripRuntime runtime, CantripMachine machine, CantripListener listener, void* user) {
    return withMachine(runtime, machine, [&](Session& session, Machine& self) {
        required(listener, "listener");
        self.listen([&session, machine, listener, user](const MachineEvent& event) {
            if (session.handles.find<Machine>(machine) != nullptr) {
                const std::array texts{std::string(event.name), std::string(event.document)};
                const CantripText name = viewOf(texts[0]);
                const CantripText document = viewOf(texts[1]);
                throwUnlessOk(session,
                              listener(session.handle, user, static_cast<std::int32_t>(event.kind), &name, &document));
            }
        });
    });
}
