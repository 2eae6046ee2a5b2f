#include "app/cli/run_machine.h"

#include "app/cli/running.h"
#include "core/debug/machine_inputs.h"
#include "core/project/project_checker.h"

namespace cantrip {
namespace {

/// Nothing if one was refused, which has then been reported.
std::optional<std::vector<MachineInput>> readInputs(const RunRequest& request, const CheckedMachine& machine,
                                                    const Catalogue& catalogue, Console& console) {
    std::vector<MachineInput> inputs;
    for (const std::string& text : request.sets) {
        const Result<MachineInput> input = readSetInput(text, *machine.context, catalogue);
        if (!input) {
            console.refuse(input.refusal(), "--set " + text.substr(0, text.find('=')));
            return std::nullopt;
        }
        inputs.push_back(*input);
    }
    for (const std::string& text : request.sends) {
        const Result<MachineInput> input = readSendInput(text);
        if (!input) {
            console.refuse(input.refusal(), "--send " + text);
            return std::nullopt;
        }
        inputs.push_back(*input);
    }
    return inputs;
}

} // namespace

ExitStatus runMachine(const RunRequest& request, const Project& project, const ProjectMachine& file, Console& console) {
    CheckedMachines family;
    const CheckedMachinePtr machine = project.check(file, family);
    if (!project.libraryIsComplete() || hasErrors(machine->allDiagnostics())) {
        const Diagnostics problems = ProjectChecker().check(project).value();
        console.report(problems);
        return exitStatusFor(problems);
    }
    console.report(project.problems());

    std::optional<Rehearsal> rehearsal = rehearsalFor(request, project, machine->domain, console);
    if (!rehearsal) {
        return ExitStatus::CannotProceed;
    }
    const auto inputs = readInputs(request, *machine, project.library()->catalogue(), console);
    if (!inputs) {
        return ExitStatus::CannotProceed;
    }
    rehearsal->script = file.source;
    rehearsal->machine = machine;
    rehearsal->inputs = *inputs;
    return runOnConsole(request, project, *rehearsal, console);
}

} // namespace cantrip
