#include "tests/cases/case_runner.h"

#include "core/project/common_parameters.h"
#include "core/project/project.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

void writeFiles(const Case& given, const ScratchFolder& folder) {
    constexpr std::array known{"args", "stdout", "error", "failure", "later-errors", "later-failures", "warnings"};
    std::filesystem::copy(casesFolder() / "catalogue.json", folder.path());
    for (const auto& [name, text] : given.sections) {
        if (name.find('.') != std::string::npos) {
            folder.write(name, text);
        } else if (std::ranges::find(known, name) == known.end()) {
            throw std::invalid_argument("unknown section " + name);
        }
    }
}

std::string placeAndCode(const Diagnostic& diagnostic) {
    const Position at = diagnostic.position();
    return std::to_string(at.line) + ':' + std::to_string(at.column) + ' ' + std::string(diagnostic.code());
}

} // namespace

Rehearsal prepare(const Case& given) {
    const ScratchFolder folder;
    writeFiles(given, folder);

    Rehearsal rehearsal;
    OpenOptions options;
    std::vector<std::string> commons;
    const std::vector<std::string> words = given.arguments();
    for (std::size_t index = 0; index < words.size(); index += 2) {
        const std::string& option = words[index];
        const std::string& value = words.at(index + 1);
        if (option == "--catalogue") {
            options.catalogues.push_back(folder / value);
        } else if (option == "--common") {
            commons.push_back(value);
        } else if (option == "--dt") {
            rehearsal.dt = std::stod(value);
        } else if (option == "--seed") {
            rehearsal.seed = std::stoull(value);
        } else if (option == "--ticks") {
            rehearsal.ticks = std::stoull(value);
        } else {
            throw std::invalid_argument("unknown option " + option);
        }
    }

    const ProjectPtr project = *Project::open(folder / "main.pseudo", options);
    if (!project->problems().empty()) {
        throw std::invalid_argument(render(project->problems().front(), Language::English));
    }
    const ProjectScript& script = *project->find({"main.pseudo"});
    rehearsal.library = project->library();
    rehearsal.script = script.source;
    rehearsal.options = script.options;
    for (const std::string& common : commons) {
        const Result<> assigned = assignCommonParameter(common, project->check(script).domain,
                                                        rehearsal.library->catalogue(), rehearsal.commonParameters);
        if (!assigned) {
            throw std::invalid_argument(assigned.refusal().text(Language::English));
        }
    }
    return rehearsal;
}

Transcript perform(Rehearsal rehearsal, bool traced) {
    Transcript transcript;
    rehearsal.traceCapacity = traced ? 1000 : 0;
    rehearsal.print = [&](std::string_view line, double /*time*/) { transcript.output.append(line).append("\n"); };
    const RehearsalResult result = rehearse(rehearsal);
    if (result.result) {
        transcript.output += "=> " + *result.result;
    }
    transcript.output.erase(transcript.output.find_last_not_of('\n') + 1);
    for (const Diagnostic& each : result.diagnostics) {
        (each.severity == Severity::Warning ? transcript.warnings : transcript.errors).push_back(placeAndCode(each));
        transcript.wording += render(each, Language::English) + each.text(Language::Chinese) + '\n';
    }
    for (const Failure& each : result.failures) {
        transcript.failures.push_back(placeAndCode(each.diagnostic));
        transcript.wording += render(each, Language::English) + each.diagnostic.text(Language::Chinese) + '\n';
    }
    return transcript;
}

} // namespace cantrip
