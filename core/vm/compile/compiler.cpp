#include "core/vm/compile/compiler.h"

#include "core/vm/compile/body_compiler.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

bool isLiteral(const Vm& vm) {
    return vm.options.tracer != nullptr || replaysGame(vm);
}

/// Makes the functions' routines before any code is compiled, so that calls may come first.
void declare(ProgramDraft& draft, const CheckedSource& checked) {
    for (const auto& function : checked.code->functions) {
        Routine& routine = draft.details->routines.emplace_back();
        routine.function = function->name;
        routine.source = checked.source;
        routine.domain = function->domain;
        draft.details->functions[function.get()] = &routine;
        if (function->standsInFor != nullptr) {
            draft.details->standIns[function->standsInFor] = &routine;
        }
    }
}

void compileFunctions(ProgramDraft& draft, const CheckedSource& checked) {
    for (const auto& function : checked.code->functions) {
        const BodyShape shape{function->body, function.get(), 0, draft.vm.bindings.get(), false, isLiteral(draft.vm)};
        BodyCompiler(draft, shape, *checked.tree).compile(*draft.details->functions[function.get()]);
    }
}

Program& link(ProgramDraft& draft, std::size_t commonCount = 0) {
    // Never empty, so that every program has an address of its own to be found by.
    draft.code.resize(std::max<std::size_t>(draft.code.size(), 2));
    const std::size_t bytes = draft.code.size() * sizeof(std::uint32_t);
    auto* program = draft.vm.heap.makePacked<Program>(bytes + (commonCount * sizeof(Slot)));
    program->lastCommons = reinterpret_cast<Slot*>(program->code() + bytes);
    std::uninitialized_fill_n(program->lastCommons, commonCount, Slot::unset());
    program->recorded = draft.recorded;
    program->codeBytes = static_cast<std::uint32_t>(bytes);
    std::memcpy(program->code(), draft.code.data(), bytes);
    for (Routine& routine : draft.details->routines) {
        routine.program = program;
        routine.entry = program->code() + routine.entryOffset;
    }
    program->details = std::move(draft.details);
    draft.vm.adopt(*program);
    return *program;
}

Program& buildModules(Vm& vm, LibraryPtr library, bool recorded) {
    ProgramDraft draft{vm, recorded};
    draft.details->diagnostics = library->errors();
    if (draft.details->diagnostics.empty()) {
        for (const CheckedSource& module : library->modules()) {
            declare(draft, module);
        }
        for (const CheckedSource& module : library->modules()) {
            compileFunctions(draft, module);
        }
    }
    draft.details->library = std::move(library);
    return link(draft);
}

Program& buildScript(Vm& vm, Program& modules, SourcePtr source, ScriptOptions options, Variant variant) {
    CheckedSource checked = checkScript(source, *modules.details->library, options);
    ProgramDraft draft{vm, variant.recorded};
    ProgramDetails& details = *draft.details;
    details.modules = &modules;
    details.source = std::move(source);
    details.options = std::move(options);
    details.diagnostics = std::move(checked.diagnostics);
    const Diagnostics& moduleErrors = modules.details->diagnostics;
    details.diagnostics.insert(details.diagnostics.end(), moduleErrors.begin(), moduleErrors.end());
    if (hasErrors(details.diagnostics)) {
        return link(draft);
    }

    Routine& main = details.routines.emplace_back();
    main.source = details.source;
    const std::span<const Type> commonTypes = vm.commonTypes(checked.domain);
    declare(draft, checked);
    const BodyShape shape{checked.code->main,
                          nullptr,
                          commonTypes.size(),
                          vm.bindings.get(),
                          variant.withInstance,
                          isLiteral(vm),
                          details.options.machine != nullptr};
    main.domain = checked.domain;
    BodyCompiler compiler(draft, shape, *checked.tree);
    compiler.compile(main);
    compileFunctions(draft, checked);
    // The checked code goes away, and its addresses may be used again.
    details.functions = {};

    Program& program = link(draft, commonTypes.size());
    program.entry = main.entry;
    program.cannotWait = details.options.mustNotWait;
    program.commonsRead = static_cast<std::uint16_t>(compiler.commonsRead());
    program.frameBytes = main.frameBytes;
    program.domain = checked.domain;
    program.commonTypes = commonTypes;
    return program;
}

/// It cannot loop, call a function, wait or ask anything that depends on its role, so it needs nothing set up for it.
bool isSimple(const Body& body, bool withGame) {
    return std::ranges::all_of(body.exprs, [&](const Expr& expr) {
        switch (expr.op) {
        case Op::GameCall: return withGame && expr.method->waits == Waits::Never;
        case Op::MachineCall: return expr.method->builtIn == BuiltIn::StateTime;
        case Op::While:
        case Op::Repeat:
        case Op::Foreach:
        case Op::FunctionCall: return false;
        default: return expr.op < Op::Block;
        }
    });
}

} // namespace

const CheckedSource& ChainCompiler::checked(const Program& script) {
    const ProgramDetails& details = *script.details;
    const auto [entry, isNew] = checked_.try_emplace(&script);
    if (isNew) {
        entry->second = checkScript(details.source, *details.modules->details->library, details.options);
    }
    return entry->second;
}

bool ChainCompiler::canChain(const Program& script) {
    const Vm& vm = *script.vm;
    const bool isObserved =
        vm.options.tracer != nullptr || (vm.seam != nullptr && vm.seam->memory() != Seam::Memory::None);
    return !isObserved && checked(script).code->functions.empty();
}

Program& ChainCompiler::compile(std::span<const Link> scripts, bool recorded) {
    // Handlers may not have become jumps, so only this many scripts run without returning to the plain loop.
    constexpr std::uint32_t inOneBreath = 4;
    const Program& first = *scripts.front().program;
    Vm& vm = *first.vm;
    const auto simple = [&](std::size_t index) {
        return isSimple(checked(*scripts[index].program).code->main, vm.bindings != nullptr);
    };
    ProgramDraft draft{vm, recorded};
    draft.details->modules = &variantOf(*first.details->modules, {.recorded = recorded});
    draft.details->options = first.details->options;
    draft.details->chained.assign(scripts.begin(), scripts.end());
    std::optional<std::uint32_t> entry;
    std::uint32_t frameBytes = 0;
    std::size_t commonsRead = 0;
    // Last first, so that each knows where the next one starts.
    for (auto index = static_cast<std::uint32_t>(scripts.size()); index-- > 0;) {
        const Program& script = *scripts[index].program;
        const CheckedSource& source = checked(script);
        const ChainLink place{.index = index,
                              .role = scripts[index].role,
                              .cannotWait = script.cannotWait,
                              .announces = !simple(index) || (index > 0 && !simple(index - 1)),
                              .nextEntry = entry,
                              .breathes = (index + 1) % inOneBreath == 0};
        const BodyShape shape{
            source.code->main, nullptr, first.commonTypes.size(), vm.bindings.get(), false, false, true};
        Routine& routine = draft.details->routines.emplace_back();
        routine.source = source.source;
        BodyCompiler compiler(draft, shape, *source.tree);
        compiler.compile(routine, &place);
        entry = routine.entryOffset;
        frameBytes = std::max(frameBytes, routine.frameBytes);
        commonsRead = std::max(commonsRead, compiler.commonsRead());
    }
    Program& program = link(draft, first.commonTypes.size());
    program.entry = program.code() + entry.value_or(0);
    program.commonsRead = static_cast<std::uint16_t>(commonsRead);
    program.frameBytes = frameBytes;
    program.domain = first.domain;
    program.commonTypes = first.commonTypes;
    return program;
}

Program& compileModules(Vm& vm, LibraryPtr library) {
    return buildModules(vm, std::move(library), false);
}

Program& compileScript(Vm& vm, Program& modules, SourcePtr source, ScriptOptions options) {
    Program& script = buildScript(vm, modules, std::move(source), std::move(options), {});
    chooseRecording(script);
    return script;
}

Program& variantOf(Program& script, Variant variant) {
    ProgramDetails& details = *script.details;
    Program*& compiled = details.variants[variant.index()];
    if (compiled != nullptr || variant.index() == 0) {
        return compiled != nullptr ? *compiled : script;
    }
    if (details.library) {
        return *(compiled = &buildModules(*script.vm, details.library, true));
    }
    if (!details.chained.empty()) {
        return *(compiled = &ChainCompiler().compile(details.chained, true));
    }
    Program& modules = variantOf(*details.modules, {.recorded = variant.recorded});
    compiled = &buildScript(*script.vm, modules, details.source, details.options, variant);
    compiled->details->plain = &script;
    compiled->lastCommons = script.lastCommons;
    return *compiled;
}

void chooseRecording(Program& script) {
    const std::shared_ptr<LogKeeper>& keeper = script.vm->logKeeper;
    if (script.entry != nullptr && !script.isReplaced && script.details->plain == nullptr &&
        !script.details->options.machine) {
        // It stands for its recorded variant until the first run, since most scripts that a game loads never run.
        script.diversion = keeper && keeper->chooses(script.details->source->id()) ? &script : nullptr;
    }
}

} // namespace cantrip::vm
