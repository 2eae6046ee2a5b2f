// cantrip.h: scripts, runs and variables.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"

#include <algorithm>

using namespace cantrip;
using namespace cantrip::c;

namespace {

static_assert(CANTRIP_RUN_WAITING == int(RunState::Waiting) && CANTRIP_RUN_FINISHED == int(RunState::Finished) &&
              CANTRIP_RUN_FAILED == int(RunState::Failed) && CANTRIP_RUN_CANCELLED == int(RunState::Cancelled));

vm::Slot resultIfFinished(const Run& run) {
    return run.state() == RunState::Finished ? run.result() : vm::Slot::unset();
}

CantripOutcome outcomeOf(Session& session, const Run& run) {
    return {.result = session.give(resultIfFinished(run)),
            .failure = run.failure() != nullptr ? session.give(*run.failure()) : nullptr,
            .state = static_cast<std::int32_t>(run.state())};
}

[[gnu::noinline]] void tellCarefully(const Passed& passed, const Run& run, CantripOutcome* outcome) {
    if (run.state() == RunState::Failed) {
        passed.session.objects.mention(passed.values);
    }
    if (outcome != nullptr) {
        *outcome = outcomeOf(passed.session, run);
        outcome->run = run.isWaiting() ? passed.session.handles.addCopy(run) : 0;
    }
}

/// How a run stands that has just been started.
[[gnu::always_inline]] inline void tell(const Passed& passed, const Run& run, CantripOutcome* outcome) {
    if (run.fiber() != nullptr || run.state() != RunState::Finished) [[unlikely]] {
        tellCarefully(passed, run, outcome);
    } else if (outcome != nullptr) {
        *outcome = {.result = plainValue(run.result()), .state = CANTRIP_RUN_FINISHED};
    }
}

[[gnu::noinline]] void runCarefully(const Passed& passed, CantripScript handle, const CantripRunOptions& options,
                                    CantripOutcome* outcome) {
    Session& session = passed.session;
    const std::shared_ptr<Script> kept = session.handles.share<Script>(handle);
    const Script& script = *kept;
    const Context context(session.objects, options.context);
    const Variables* instance =
        options.variables != 0 ? &session.handles.get<HeldVariables>(options.variables) : nullptr;
    const auto start = [&] { return script.start(passed.arguments(), instance); };
    const Run run = context ? session.contexts.runWith(context, std::ref(start)) : start();
    tellCarefully(passed, run, outcome);
    const auto error = std::ranges::find(script.diagnostics(), Severity::Error, &Diagnostic::severity);
    if (outcome != nullptr && !script && error != script.diagnostics().end()) {
        outcome->failure = session.give(Failure{*error});
    }
}

/// For a run that was refused before the machine saw its values.
[[gnu::noinline]] void letGo(CantripRuntime runtime, const CantripValue* values, std::int32_t count,
                             const CantripRunOptions* options) {
    if (isOnItsThread(runtime)) {
        enter(runtime, [&](Session& session) {
            session.objects.mention({values, values != nullptr && count > 0 ? static_cast<std::size_t>(count) : 0});
            session.objects.mention(options != nullptr ? options->context : 0);
        });
    }
}

/// So that a game which ignores the status never takes a refused call for a run that finished or waits.
CantripStatus orFailed(CantripStatus status, CantripOutcome* outcome) {
    if (status != CANTRIP_OK && outcome != nullptr) [[unlikely]] {
        *outcome = {.state = CANTRIP_RUN_FAILED};
    }
    return status;
}

} // namespace

CantripStatus cantrip_set_modules(CantripRuntime runtime, const CantripSource* modules, int32_t count) {
    return enter(runtime, [&](Session& session) {
        std::vector<SourcePtr> sources;
        for (const CantripSource& module : requiredItems(modules, count, "modules")) {
            sources.push_back(sourceFrom(&module));
        }
        session.prepare();
        return session.report(session.runtime.setModules(sources));
    });
}

CantripStatus cantrip_load(CantripRuntime runtime, const CantripSource* source, const char* domain, const char* returns,
                           CantripScript* script) {
    return enter(runtime, [&](Session& session) {
        required(script, "script") = 0;
        SourcePtr given = sourceFrom(source);
        ScriptOptions options{.domain = domain != nullptr ? domain : "", .returns = returns != nullptr ? returns : ""};
        session.prepare();
        const Script loaded = session.runtime.load(std::move(given), std::move(options));
        *script = session.handles.addCopy(loaded);
        return session.report(loaded.diagnostics());
    });
}

CantripStatus cantrip_domain_of(CantripRuntime runtime, CantripHandle loaded, CantripText* domain) {
    return enter(runtime, [&](Session& session) {
        const MachineType* type = session.handles.find<MachineType>(loaded);
        const DomainId id = type != nullptr ? type->domain() : session.handles.get<Script>(loaded).domain();
        required(domain, "domain") = session.give(id == noDomain ? "" : session.runtime.catalogue().domain(id).name);
    });
}

CantripStatus cantrip_run(CantripRuntime runtime, CantripScript script, const CantripValue* commons, int32_t count,
                          const CantripRunOptions* options, CantripOutcome* outcome) {
    const auto run = [=](Session& session) {
        const Script& loaded = session.handles.get<Script>(script);
        const Passed passed{session, requiredItems(commons, count, "commons")};
        if (options != nullptr && (options->variables != 0 || options->context != 0)) {
            runCarefully(passed, script, *options, outcome);
        } else if (!loaded) [[unlikely]] {
            runCarefully(passed, script, {}, outcome);
        } else {
            tell(passed, loaded.start(passed.arguments(), nullptr), outcome);
        }
    };
    const CantripStatus status = enter(runtime, run);
    if (status != CANTRIP_OK) [[unlikely]] {
        letGo(runtime, commons, count, options);
    }
    return orFailed(status, outcome);
}

CantripStatus cantrip_run_block(CantripRuntime runtime, CantripBlock block, const CantripValue* arguments,
                                int32_t count, CantripOutcome* outcome) {
    const auto run = [&](Session& session) {
        const HeldBlock held = session.handles.get<HeldBlock>(block);
        const Passed passed{session, requiredItems(arguments, count, "arguments")};
        const auto start = [&] { return vm::startBlock(held.closure, passed.arguments()); };
        tell(passed, held.context ? session.contexts.runWith(held.context, std::ref(start)) : start(), outcome);
    };
    const CantripStatus status = enter(runtime, run);
    if (status != CANTRIP_OK) {
        letGo(runtime, arguments, count, nullptr);
    }
    return orFailed(status, outcome);
}

CantripStatus cantrip_outcome(CantripRuntime runtime, CantripRun run, CantripOutcome* outcome) {
    const auto ask = [&](Session& session) {
        required(outcome, "outcome") = outcomeOf(session, session.handles.get<Run>(run));
    };
    return orFailed(enter(runtime, ask), outcome);
}

CantripStatus cantrip_on_end(CantripRuntime runtime, CantripRun run, void (*ended)(void*, const CantripOutcome*),
                             void* user) {
    return enter(runtime, [&](Session& session) {
        required(ended, "ended");
        session.handles.share<Run>(run)->onEnd([&session, ended, user](const Run& over) {
            // Its own, since these must last whatever the callback calls.
            Loan loan(session);
            std::optional<WordedProblem> problem;
            const CantripOutcome outcome{.result = loan.pinned(resultIfFinished(over)),
                                         .failure = over.failure() != nullptr
                                                        ? &problem.emplace(*over.failure(), session.language).get()
                                                        : nullptr,
                                         .state = static_cast<std::int32_t>(over.state())};
            ended(user, &outcome);
        });
    });
}

CantripStatus cantrip_cancel(CantripRuntime runtime, CantripRun run) {
    return enter(runtime, [&](Session& session) { session.handles.share<Run>(run)->cancel(); });
}

CantripStatus cantrip_cancel_all(CantripRuntime runtime) {
    return enter(runtime, [&](Session& session) { session.runtime.cancelAll(); });
}

CantripStatus cantrip_list_waiting(CantripRuntime runtime, void (*each)(void*, const CantripWaiting*), void* user) {
    return enter(runtime, [&](Session& session) {
        required(each, "each");
        for (const WaitingRun& found : session.runtime.waiting()) {
            const Source& source = *found.place.source;
            const Position at = source.position(found.place.range.begin);
            const CantripWaiting waiting{session.handles.addCopy(found.run, Tenure::Lent),
                                         found.since,
                                         viewOf(found.method),
                                         viewOf(source.id().document),
                                         viewOf(source.id().part),
                                         static_cast<std::int32_t>(at.line),
                                         static_cast<std::int32_t>(at.column)};
            each(user, &waiting);
            session.handles.remove(waiting.run);
        }
    });
}

CantripStatus cantrip_create_variables(CantripRuntime runtime, CantripVariables* variables) {
    return enter(runtime, [&](Session& session) {
        CantripVariables& made = required(variables, "variables");
        made = session.handles.addCopy(HeldVariables(session.vm, session.vm.heap.make<vm::Table>()));
    });
}

CantripStatus cantrip_globals(CantripRuntime runtime, CantripVariables* variables) {
    return enter(runtime, [&](Session& session) {
        CantripVariables& made = required(variables, "variables");
        made = session.handles.addCopy(HeldVariables(session.vm, session.vm.globals));
    });
}

CantripStatus cantrip_get_variable(CantripRuntime runtime, CantripVariables variables, const char* name,
                                   CantripValue* value) {
    return enter(runtime, [&](Session& session) {
        required(value, "value") = {};
        *value = session.give(session.handles.get<HeldVariables>(variables).table->get(&required(name, "name")));
    });
}

CantripStatus cantrip_set_variable(CantripRuntime runtime, CantripVariables variables, const char* name,
                                   const CantripValue* value) {
    return enter(runtime, [&](Session& session) {
        session.objects.mention({&required(value, "value"), 1});
        const HeldVariables table = session.handles.get<HeldVariables>(variables);
        const std::string key = requiredText(name, "name");
        const bool removes = value->kind == CANTRIP_NOTHING;
        if (removes) {
            table.remove(key);
        }
        try {
            if (removes ? table.get(key).has_value() : !table.set(key, toSlot(session, *value))) {
                refuse(CANTRIP_REFUSED, c_messages::declaredVariable, key);
            }
        } catch (const vm::Fault& fault) {
            throw Refused{CANTRIP_BAD_ARGUMENT, {&c_messages::notSet, {key, reasonFor(fault, session.language)}}};
        }
    });
}

CantripStatus cantrip_variable_names(CantripRuntime runtime, CantripVariables variables, CantripValue* names) {
    return enter(runtime, [&](Session& session) {
        required(names, "names") = {};
        *names = session.give(vm::slotOf(session.vm, session.handles.get<HeldVariables>(variables).names()));
    });
}
