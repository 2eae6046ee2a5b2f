#include "app/cli/running.h"

#include "app/cli/messages.h"
#include "core/debug/recorded_tests.h"
#include "core/debug/row_label.h"
#include "core/project/common_parameters.h"
#include "core/project/project_checker.h"
#include "core/project/project_table.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace cantrip {
namespace {

/// Beyond this many events a recording would be too large to read back, so it has a gap instead.
constexpr std::size_t recordedEvents = 1'000'000;

void printToConsole(Rehearsal& rehearsal, Console& console) {
    rehearsal.print = [&console](std::string_view line, double /*time*/) {
        console.write(line);
        console.write("\n");
    };
}

void reportProblems(const RehearsalResult& result, Console& console, const Diagnostics& alreadyShown) {
    Diagnostics unshown = result.diagnostics;
    std::erase_if(unshown, [&](const Diagnostic& each) {
        return std::ranges::any_of(alreadyShown, [&](const Diagnostic& shown) {
            return shown.message == each.message && shown.range == each.range &&
                   shown.source->id() == each.source->id();
        });
    });
    console.report(unshown);
    for (const Failure& failure : result.failures) {
        console.report(failure);
    }
}

/// Warnings belong before the output. A replay's script is checked as it was recorded, so only by the run.
Diagnostics checkFirst(const Rehearsal& rehearsal) {
    if (rehearsal.replay) {
        return {};
    }
    return rehearsal.machine ? rehearsal.machine->allDiagnostics()
                             : checkScript(rehearsal.script, *rehearsal.library, rehearsal.options).diagnostics;
}

} // namespace

Result<ProjectPtr> openProject(const std::string& path, const std::vector<std::string>& catalogues,
                               OpenOptions::Scripts scripts) {
    OpenOptions options{.scripts = scripts};
    for (const std::string& catalogue : catalogues) {
        options.catalogues.push_back(pathFromUtf8(catalogue));
    }
    spdlog::debug("Opening {}", path);
    Result<ProjectPtr> project = Project::open(pathFromUtf8(path), options);
    if (project) {
        spdlog::debug("Read {} scripts and {} methods in {}", (*project)->scripts().size(),
                      (*project)->library()->catalogue().methods().size(), pathToUtf8((*project)->folder()));
    }
    return project;
}

std::pair<std::string, std::string> splitScriptName(const std::string& name) {
    std::error_code absent;
    for (std::size_t open = name.ends_with(']') ? name.find('[') : name.npos; open != name.npos;
         open = name.find('[', open + 1)) {
        if (const std::string file = name.substr(0, open);
            std::filesystem::is_regular_file(pathFromUtf8(file), absent)) {
            return {file, name.substr(open + 1, name.size() - open - 2)};
        }
    }
    return {name, {}};
}

Result<ProjectScript> scriptAt(const std::string& name, const Project& project) {
    const auto [file, part] = splitScriptName(name);
    SourceId id{project.documentAt(pathFromUtf8(file)), part};
    if (const WorkbookPtr workbook = project.workbook(id.document)) {
        const std::optional<CellRef> ref = cellOfLabel(*workbook, part);
        for (const ProjectTablePtr& table : project.tables()) {
            const bool isThere = ref && table->document() == id.document && table->sheet == ref->sheet;
            if (const ScriptColumn* column = isThere ? table->scriptColumn(ref->at.column) : nullptr) {
                id = table->idOf(ref->at.row, *column);
            }
        }
        const ProjectScript* cell = project.find(id);
        return cell != nullptr ? Result<ProjectScript>(*cell) : Refusal{&cli_messages::noScriptInCell, {name, file}};
    }
    const ProjectScript* script = part.empty() ? project.find(id) : nullptr;
    if (script == nullptr || script->isModule()) {
        return Refusal{script == nullptr ? &cli_messages::notAScript : &cli_messages::isAModule, {name}};
    }
    return *script;
}

std::optional<ExitStatus> reportProject(const Project& project, const ProjectScript& script, Console& console) {
    if (project.libraryIsComplete() && !script.unreadable) {
        console.report(project.problems());
        return std::nullopt;
    }
    const Diagnostics problems = ProjectChecker().check(project).value();
    console.report(problems);
    return exitStatusFor(problems);
}

void reportGap(const RecordedRun& run, Console& console) {
    if (const std::optional<Diagnostic> warning = gapWarning(run)) {
        console.report(Diagnostics{*warning});
    }
}

std::optional<Rehearsal> rehearsalFor(const RunRequest& request, const Project& project, DomainId domain,
                                      Console& console) {
    Rehearsal rehearsal{.library = project.library(), .ticks = request.ticks};
    rehearsal.dt = request.dt.value_or(rehearsal.dt);
    rehearsal.seed = request.seed.value_or(rehearsal.seed);
    for (const std::string& assignment : request.commonParameters) {
        const Result<> assigned =
            assignCommonParameter(assignment, domain, project.library()->catalogue(), rehearsal.commonParameters);
        if (!assigned) {
            console.refuse(assigned.refusal(), "--common " + assignment.substr(0, assignment.find('=')));
            return std::nullopt;
        }
    }
    return rehearsal;
}

Result<> saveRecording(const std::string& name, const std::string& text) {
    const Path file = absolutePath(pathFromUtf8(name));
    const Result<> made = makeFolder(file.parent_path());
    return made ? writeFile(file, text) : made;
}

void showTrace(const RehearsalResult& result, Console& console) {
    writeTrace(TraceIndex(result.trace), console.language(), [&](std::string_view line) { console.writeError(line); });
}

RehearsalResult rehearseOnConsole(Rehearsal rehearsal, bool withTrace, Console& console) {
    rehearsal.traceCapacity = withTrace ? tracedRows : 0;
    if (!rehearsal.print) {
        printToConsole(rehearsal, console);
    }
    const Diagnostics early = checkFirst(rehearsal);
    console.report(early);
    RehearsalResult result = rehearse(rehearsal);
    spdlog::debug("Ran for {} virtual seconds", result.duration);
    if (result.result) {
        console.write("=> " + *result.result + '\n');
    }
    if (withTrace) {
        showTrace(result, console);
    }
    reportProblems(result, console, early);
    return result;
}

ExitStatus runOnConsole(const RunRequest& request, const Project& project, Rehearsal rehearsal, Console& console) {
    rehearsal.recordCapacity = request.record ? recordedEvents : 0;
    const RehearsalResult result = rehearseOnConsole(std::move(rehearsal), request.trace, console);
    if (result.recorded != nullptr) {
        const Result<std::string> text = recordingText(result.recorded);
        if (const Result<> saved = text ? saveRecording(request.record.value_or(""), *text) : text.refusal(); !saved) {
            return console.refuse(saved.refusal());
        }
        reportGap(*result.recorded, console);
    }
    const ExitStatus status = result.failures.empty() ? exitStatusFor(result.diagnostics) : ExitStatus::BadContent;
    return std::max(status, exitStatusFor(project.problems()));
}

} // namespace cantrip
