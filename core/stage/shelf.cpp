#include "core/stage/shelf.h"

#include "core/base/worded_argument.h"
#include "core/check/stage_names.h"
#include "core/stage/messages.h"
#include "core/stage/stage_limits.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace cantrip::stage {
namespace {

std::size_t lastingSections(const CompiledScript& script) {
    return script.sections.size() -
           static_cast<std::size_t>(std::ranges::count(script.sections, Heading::Now, &ObjectSection::heading));
}

std::string appended(std::string script, std::string_view text, WrittenTo section) {
    constexpr std::array<std::string_view, 3> headings{"Now", "Once", "Loop"};
    if (!script.empty() && !script.ends_with('\n')) {
        script += '\n';
    }
    if (section == WrittenTo::AsWritten) {
        return script.append(text).append("\n");
    }
    return script.append(headings[static_cast<std::size_t>(section)]).append(": {\n").append(text).append("\n}\n");
}

} // namespace

std::string firstErrorOf(const Diagnostics& problems) {
    const Diagnostic& error = *std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    const std::string line(error.source->text(error.source->lineAt(error.range.begin)));
    return wordedArgument(stage_messages::errorInLine,
                          {shorten(line.substr(std::min(line.find_first_not_of(" \t"), line.size())), 80),
                           wordedArgument(*error.message, error.arguments)});
}

Shelf::Shelf(Runtime& runtime, StageFiles files) : runtime_(runtime), modules_(runtime, std::move(files.modules)) {
    for (const SourcePtr& file : files.objectScripts) {
        scriptFiles_.emplace(file->id().document, file);
        documentsByName_.emplace(scriptNameOf(file->id().document), file->id().document);
    }
    for (const SourcePtr& file : files.machines) {
        machineFiles_.emplace(file->id().document, file);
    }
    modules_.install(importedScripts(std::views::values(scriptFiles_) | std::ranges::to<std::vector>()));
}

bool Shelf::installImports(const SourcePtr& runningCopy) {
    std::vector<SourcePtr> all = std::views::values(scriptFiles_) | std::ranges::to<std::vector>();
    if (runningCopy) {
        all.push_back(runningCopy);
    }
    std::vector<SourcePtr> imported = importedScripts(all);
    std::erase(imported, runningCopy);
    // What earlier running copies import stays.
    for (const SourcePtr& earlier : modules_.imported()) {
        const auto file = scriptFiles_.find(earlier->id().document);
        if (file != scriptFiles_.end() && !std::ranges::contains(imported, file->second)) {
            imported.push_back(file->second);
        }
    }
    if (std::ranges::is_permutation(imported, modules_.imported())) {
        return false;
    }
    modules_.install(std::move(imported));
    return true;
}

bool Shelf::isImported(const std::string& document) const {
    return std::ranges::any_of(modules_.imported(),
                               [&](const SourcePtr& each) { return each->id().document == document; });
}

CompiledScript Shelf::compile(const SourcePtr& source) const {
    const ScriptOptions options{.domain = std::string(stage_names::domain)};
    CompiledScript script{.source = source, .kept = source, .code = runtime_.load(source, options)};
    script.problems = script.code.diagnostics();
    if (modules_.anyIsSetAside()) {
        script.problems.insert_range(script.problems.begin(),
                                     modules_.errorsReachedBy(checkScript(source, runtime_.library(), options)));
    }
    return script;
}

CompiledScript Shelf::compileObject(const SourcePtr& source) const {
    CompiledScript script = compile(source);
    script.sections = sectionsOf(source);
    if (std::ranges::contains(script.sections, Heading::Now, &ObjectSection::heading)) {
        script.kept = std::make_shared<const Source>(source->id(), afterSubmitting(source));
    }
    return script;
}

CompiledPtr Shelf::script(const std::string& document) {
    const auto file = scriptFiles_.find(document);
    if (file == scriptFiles_.end()) {
        return nullptr;
    }
    CompiledPtr& known = scripts_[document];
    if (!known) {
        known = std::make_shared<const CompiledScript>(compileObject(file->second));
    }
    return known;
}

CompiledPtr Shelf::scriptNamed(std::string_view name) {
    const auto found = documentsByName_.find(name);
    return found != documentsByName_.end() ? script(found->second) : nullptr;
}

const CompiledMachineFile* Shelf::machine(const std::string& document) {
    const auto load = [&](const std::string& wanted) {
        const auto file = machineFiles_.find(wanted);
        return file != machineFiles_.end() ? file->second : nullptr;
    };
    if (!machines_.contains(document) && load(document)) {
        const CheckedMachinePtr checked = checkMachine(load(document), runtime_.library(), load);
        CompiledMachineFile compiled{MachineType(runtime_, checked)};
        for (const CheckedMachine* member : checked->family()) {
            for (const auto& [part, slot] : member->parts) {
                compiled.problems.append_range(modules_.errorsReachedBy(slot.checked));
            }
        }
        compiled.problems.append_range(compiled.type.diagnostics());
        machines_.emplace(document, std::move(compiled));
    }
    const auto found = machines_.find(document);
    return found != machines_.end() ? &found->second : nullptr;
}

CompiledPtr Shelf::submit(const SourcePtr& source) {
    const std::string& document = source->id().document;
    const std::map<std::string, SourcePtr> filesBefore = scriptFiles_;
    const std::vector<SourcePtr> importedBefore = modules_.imported();
    scriptFiles_[document] = source;
    const bool libraryChanged = installImports(nullptr);
    const auto script = std::make_shared<CompiledScript>(compileObject(source));
    script->nowIsSpent = true;
    if (!hasErrors(script->problems)) {
        documentsByName_.emplace(scriptNameOf(document), document);
        return scripts_[document] = script;
    }
    scriptFiles_ = filesBefore;
    if (libraryChanged) {
        modules_.install(importedBefore);
    }
    return script;
}

CompiledPtr Shelf::recompile(const CompiledPtr& script) {
    CompiledScript fresh = *script;
    const CompiledScript compiled = compile(script->source);
    if (hasErrors(compiled.problems)) {
        return nullptr;
    }
    fresh.code = compiled.code;
    fresh.problems = compiled.problems;
    const auto result = std::make_shared<const CompiledScript>(std::move(fresh));
    const auto known = scripts_.find(script->source->id().document);
    if (known != scripts_.end() && known->second == script) {
        known->second = result;
    }
    return result;
}

CompiledPtr Shelf::withWritten(const Thing& thing, std::string_view text, WrittenTo section) {
    static const CompiledScript none{.kept = makeSource({}, {})};
    const CompiledScript& before = thing.own.script ? *thing.own.script : none;
    const auto failIfTooLong = [&](std::size_t bytes, std::size_t sections) {
        if (bytes > stage_limits::writtenBytes || sections > stage_limits::writtenSections) {
            vm::fail(stage_messages::tooMuchWritten, {thing.name, std::to_string(stage_limits::writtenBytes),
                                                      std::to_string(stage_limits::writtenSections)});
        }
    };
    failIfTooLong(before.writtenBytes + text.size(), 0);
    const std::string document = thing.scriptDocument.empty() ? thing.name + ".object" : thing.scriptDocument;
    const std::string whole = appended(std::string(before.kept->text()), text, section);
    if (const auto known = written_.find({document, whole}); known != written_.end()) {
        return known->second;
    }

    const auto source = std::make_shared<const Source>(SourceId{document, "written"}, whole);
    CompiledScript script = compileObject(source);
    if (hasErrors(script.problems) && installImports(source)) {
        script = compileObject(source);
    }
    if (hasErrors(script.problems)) {
        vm::fail(stage_messages::writtenHasErrors, {thing.name, firstErrorOf(script.problems)});
    }
    const auto growth = [](std::size_t from, std::size_t to) { return std::max(from, to) - from; };
    script.nowIsSpent = true;
    script.writtenBytes = before.writtenBytes + growth(before.kept->text().size(), script.kept->text().size());
    script.writtenSections = before.writtenSections + growth(lastingSections(before), lastingSections(script));
    failIfTooLong(script.writtenBytes, script.writtenSections);
    return written_[{document, whole}] = std::make_shared<const CompiledScript>(std::move(script));
}

} // namespace cantrip::stage
