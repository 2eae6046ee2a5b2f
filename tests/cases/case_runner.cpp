#include "tests/cases/case_runner.h"

#include "core/debug/machine_inputs.h"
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
        if (name.contains('.')) {
            folder.write(name, text);
        } else if (std::ranges::find(known, name) == known.end()) {
            throw std::invalid_argument("unknown section " + name);
        }
    }
}

template <class T>
T accepted(const Result<T>& result) {
    if (!result) {
        throw std::invalid_argument(result.refusal().text(Language::English));
    }
    return *result;
}

struct Setting {
    ProjectPtr project;
    Rehearsal rehearsal;
    std::vector<std::string> commons;
    std::vector<std::string> sets;
    std::vector<std::string> sends;

    void assignCommons(DomainId domain) {
        for (const std::string& common : commons) {
            accepted(assignCommonParameter(common, domain, rehearsal.library->catalogue(), rehearsal.commonParameters));
        }
    }
};

Setting setUp(const Case& given, std::string_view document) {
    const ScratchFolder folder;
    writeFiles(given, folder);

    Setting setting;
    OpenOptions options;
    const std::vector<std::string> words = given.arguments();
    for (std::size_t index = 0; index < words.size(); index += 2) {
        const std::string& option = words[index];
        const std::string& value = words.at(index + 1);
        if (option == "--catalogue") {
            options.catalogues.push_back(folder / value);
        } else if (option == "--common") {
            setting.commons.push_back(value);
        } else if (option == "--set") {
            setting.sets.push_back(value);
        } else if (option == "--send") {
            setting.sends.push_back(value);
        } else if (option == "--dt") {
            setting.rehearsal.dt = std::stod(value);
        } else if (option == "--seed") {
            setting.rehearsal.seed = std::stoull(value);
        } else if (option == "--ticks") {
            setting.rehearsal.ticks = std::stoull(value);
        } else {
            throw std::invalid_argument("unknown option " + option);
        }
    }

    setting.project = *Project::open(folder / document, options);
    if (!setting.project->problems().empty()) {
        throw std::invalid_argument(render(setting.project->problems().front(), Language::English));
    }
    setting.rehearsal.library = setting.project->library();
    return setting;
}

std::string placeAndCode(const Diagnostic& diagnostic) {
    const Position at = diagnostic.position();
    const std::string& part = diagnostic.source->id().part;
    return (part.empty() ? "" : part + ':') + std::to_string(at.line) + ':' + std::to_string(at.column) + ' ' +
           std::string(diagnostic.code());
}

Transcript transcribe(Rehearsal rehearsal, bool traced, const std::function<RehearsalResult(const Rehearsal&)>& run) {
    Transcript transcript;
    rehearsal.traceCapacity = traced ? 1000 : 0;
    rehearsal.print = [&](std::string_view line, double /*time*/) { transcript.output.append(line).append("\n"); };
    const RehearsalResult result = run(rehearsal);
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

} // namespace

Rehearsal prepare(const Case& given) {
    Setting setting = setUp(given, "main.pseudo");
    const ProjectScript& script = *setting.project->find({"main.pseudo"});
    setting.rehearsal.script = script.source;
    setting.rehearsal.options = script.options;
    setting.assignCommons(setting.project->check(script).domain);
    return setting.rehearsal;
}

Transcript perform(Rehearsal rehearsal, bool traced) {
    return transcribe(std::move(rehearsal), traced, rehearse);
}

Transcript performMachine(const Case& given, bool traced) {
    Setting setting = setUp(given, "main.fsm.json");
    CheckedMachines family;
    const CheckedMachinePtr machine = setting.project->check(*setting.project->findMachine("main.fsm.json"), family);
    setting.assignCommons(machine->domain);
    std::vector<MachineInput> inputs;
    inputs.reserve(setting.sets.size() + setting.sends.size());
    for (const std::string& text : setting.sets) {
        inputs.push_back(accepted(readSetInput(text, *machine->context, setting.rehearsal.library->catalogue())));
    }
    for (const std::string& text : setting.sends) {
        inputs.push_back(accepted(readSendInput(text)));
    }
    return transcribe(setting.rehearsal, traced, [&](Rehearsal rehearsal) {
        rehearsal.machine = machine;
        rehearsal.inputs = inputs;
        return rehearse(rehearsal);
    });
}

} // namespace cantrip
