#include "core/vm/compile/compiler.h"

#include "core/vm/compile/body_compiler.h"

namespace cantrip::vm {
namespace {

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
        const BodyShape shape{function->body, function.get(), 0, draft.vm.bindings.get()};
        BodyCompiler(draft, shape, *checked.tree).compile(*draft.details->functions[function.get()]);
    }
}

Program& link(ProgramDraft& draft) {
    // Never empty, so that every program has an address of its own to be found by.
    draft.code.resize(std::max<std::size_t>(draft.code.size(), 2));
    const std::size_t bytes = draft.code.size() * sizeof(std::uint32_t);
    auto* program = draft.vm.heap.makePacked<Program>(bytes);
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

} // namespace

Program& compileModules(Vm& vm, LibraryPtr library) {
    ProgramDraft draft{vm};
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

Program& compileScript(Vm& vm, Program& modules, SourcePtr source, ScriptOptions options, bool withInstance) {
    CheckedSource checked = checkScript(source, *modules.details->library, options);
    ProgramDraft draft{vm};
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
    const BodyShape shape{checked.code->main, nullptr, commonTypes.size(), vm.bindings.get(), withInstance};
    BodyCompiler(draft, shape, *checked.tree).compile(main);
    compileFunctions(draft, checked);
    // The checked code goes away, and its addresses may be used again.
    details.functions = {};

    Program& program = link(draft);
    program.entry = main.entry;
    program.frameBytes = main.frameBytes;
    program.domain = checked.domain;
    program.commonTypes = commonTypes;
    return program;
}

} // namespace cantrip::vm
