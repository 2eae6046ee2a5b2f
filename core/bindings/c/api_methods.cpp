// cantrip.h: declaring methods, and what they can do while they are called and afterwards.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/catalogue/catalogue_file.h"
#include "core/vm/execute/pending_call.h"
#include "core/vm/messages.h"

using namespace cantrip;
using namespace cantrip::c;

namespace {

struct Deferred {
    std::shared_ptr<vm::PendingCall> call;
    const Callable* callable = nullptr;
};

} // namespace

template <>
inline constexpr const char* cantrip::c::handleName<Deferred> = "CantripPending";

namespace {

template <class Add>
CantripStatus declare(CantripRuntime runtime, const char* json, const Add& add) {
    return enter(runtime, [&](Session& session) {
        Diagnostics problems;
        add(session.declarations, requiredText(json, "json"), problems);
        session.declarationsHadErrors = session.declarationsHadErrors || hasErrors(problems);
        return session.report(std::move(problems));
    });
}

Call& callThatHas(Session& session, bool Callable::* ability, const char* key) {
    Call* const call = session.call;
    if (call == nullptr || call->activation != session.vm.activation || !(call->callable.*ability)) {
        refuse(CANTRIP_REFUSED, c_messages::notInMethod, key);
    }
    return *call;
}

/// With a reason, the call fails.
CantripStatus finish(CantripRuntime runtime, CantripPending pending, const CantripValue& result,
                     const std::optional<std::string>& reason) {
    std::function<void()> delivery;
    const CantripStatus status = enterLocked(runtime, [&](Session& session) {
        const auto copy = std::make_shared<const CopiedValue>(result, session.vm.limits());
        const Deferred* const found = session.deferred.find<Deferred>(pending);
        delivery = [&session, copy, reason, deferred = found != nullptr ? *found : Deferred()] {
            // Even if it comes too late, so that the game hears that its objects are not held.
            session.objects.mention({&copy->get(), 1});
            if (deferred.call) {
                deferred.call->finish([copy, reason, callable = deferred.callable](vm::Vm& /*machine*/) {
                    if (reason) {
                        vm::fail(vm_messages::gameFailed, {*reason});
                    }
                    return resultOf(*callable, copy->get());
                });
            }
        };
        if (!isOnItsThread(runtime)) {
            session.vm.mailbox->post(std::exchange(delivery, nullptr));
        }
        session.deferred.get<Deferred>(pending);
        session.deferred.remove(pending);
    });
    if (!delivery) {
        return status;
    }
    const CantripStatus delivered = enter(runtime, [&](Session& /*session*/) { delivery(); });
    return status != CANTRIP_OK ? status : delivered;
}

} // namespace

CantripStatus cantrip_add_method(CantripRuntime runtime, const char* json, CantripMethod method, void* user) {
    return declare(runtime, json, [&](Declarations& declarations, const std::string& entry, Diagnostics& problems) {
        declarations.addMethod(entry, required(method, "method"), user, problems);
    });
}

CantripStatus cantrip_add_type(CantripRuntime runtime, const char* json, CantripType* type) {
    CantripType ignored = 0;
    CantripType& made = type != nullptr ? *type : ignored;
    made = UINT32_MAX;
    return declare(runtime, json, [&](Declarations& declarations, const std::string& entry, Diagnostics& problems) {
        made = declarations.addType(entry, problems).value_or(made);
    });
}

CantripStatus cantrip_add_field(CantripRuntime runtime, CantripType owner, const char* json, CantripMethod get,
                                CantripMethod set, void* user) {
    return declare(runtime, json, [&](Declarations& declarations, const std::string& entry, Diagnostics& problems) {
        declarations.addField(owner, entry, required(get, "get"), set, user, problems);
    });
}

CantripStatus cantrip_add_domain(CantripRuntime runtime, const char* json) {
    return declare(runtime, json, [&](Declarations& declarations, const std::string& entry, Diagnostics& problems) {
        declarations.addDomain(entry, problems);
    });
}

CantripStatus cantrip_catalogue(CantripRuntime runtime, CantripText* json) {
    return enter(runtime, [&](Session& session) {
        required(json, "json");
        session.prepare();
        *json = session.give(writeCatalogue(session.runtime.catalogue()));
        if (session.declarationsHadErrors) {
            refuse(CANTRIP_HAS_ERRORS, c_messages::badDeclarations);
        }
    });
}

CantripStatus cantrip_fail(CantripRuntime runtime, const char* reason) {
    return enter(runtime,
                 [&](Session& /*session*/) { return setLastError(CANTRIP_FAILED, &required(reason, "reason")); });
}

CantripStatus cantrip_fail_overflow(CantripRuntime runtime, const char* reason) {
    return enter(runtime,
                 [&](Session& /*session*/) { return setLastError(CANTRIP_OVERFLOW, &required(reason, "reason")); });
}

CantripStatus cantrip_copy_result(CantripRuntime runtime, CantripValue* result) {
    return enter(runtime, [&](Session& session) {
        session.copiedResult = std::make_shared<const CopiedValue>(required(result, "result"), session.vm.limits());
        *result = session.copiedResult->get();
    });
}

CantripStatus cantrip_keep(CantripRuntime runtime, CantripBlock block, CantripBlock* kept) {
    return enter(runtime, [&](Session& session) {
        required(kept, "kept") = 0;
        *kept = session.handles.add(session.handles.share<HeldBlock>(block));
    });
}

CantripStatus cantrip_caller_variables(CantripRuntime runtime, CantripVariables* variables) {
    return enter(runtime, [&](Session& session) {
        required(variables, "variables") = 0;
        const Call& call = callThatHas(session, &Callable::usesVariables, "usesVariables");
        *variables = session.handles.addCopy(HeldVariables(session.vm, call.variables.as<vm::Table>()));
    });
}

CantripStatus cantrip_variables_identity(CantripRuntime runtime, CantripVariables variables, uint64_t* identity) {
    return enter(runtime, [&](Session& session) {
        required(identity, "identity") = 0;
        *identity = variables != 0
                        ? reinterpret_cast<std::uintptr_t>(session.handles.get<HeldVariables>(variables).table)
                        : callThatHas(session, &Callable::usesVariables, "usesVariables").variables.bits;
    });
}

CantripStatus cantrip_caller_context(CantripRuntime runtime, uint64_t* context) {
    return enter(runtime, [&](Session& session) { required(context, "context") = session.contexts.current().id(); });
}

CantripStatus cantrip_defer(CantripRuntime runtime, void (*cancelled)(void*), void* user, CantripPending* pending) {
    return enter(runtime, [&](Session& session) {
        required(pending, "pending") = 0;
        Call& call = callThatHas(session, &Callable::waits, "waits");
        if (call.pending) {
            refuse(CANTRIP_REFUSED, c_messages::alreadyDeferred);
        }
        call.pending = vm::beginWaitingCall(session.vm, call.pc);
        std::mutex& mutex = seatOf(runtime).mutex;
        const std::scoped_lock lock(mutex);
        *pending = session.deferred.addCopy(Deferred{call.pending, &call.callable});
        call.pending->onCancel([&session, &mutex, cancelled, user, handle = *pending] {
            std::unique_lock ending(mutex);
            const bool wasUnfinished = session.deferred.remove(handle);
            ending.unlock();
            if (wasUnfinished && cancelled != nullptr) {
                cancelled(user);
            }
        });
    });
}

CantripStatus cantrip_finish(CantripRuntime runtime, CantripPending pending, const CantripValue* result) {
    return finish(runtime, pending, result != nullptr ? *result : CantripValue{}, std::nullopt);
}

CantripStatus cantrip_finish_failed(CantripRuntime runtime, CantripPending pending, const char* reason) {
    try {
        return finish(runtime, pending, {}, requiredText(reason, "reason"));
    } catch (...) {
        return statusOfException(Language::English);
    }
}
