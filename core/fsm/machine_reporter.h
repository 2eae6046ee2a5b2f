// Adds messages about a machine's file to its diagnostics: never more than a source may have, and always an error if
// there is one.
#pragma once

#include "core/fsm/machine_check.h"

namespace cantrip {

class MachineReporter {
public:
    explicit MachineReporter(CheckedMachine& machine) : machine_(machine) {}

    void error(const Message& message, Range range, std::vector<std::string> arguments = {}) {
        if (!isFull() || !hasErrors(machine_.diagnostics)) {
            machine_.diagnostics.push_back({&message, machine_.definition.file, range, std::move(arguments)});
        }
    }

    void warn(const Message& message, Range range, std::vector<std::string> arguments = {}, SourcePtr script = {}) {
        if (!isFull()) {
            machine_.diagnostics.push_back({&message, script ? std::move(script) : machine_.definition.file, range,
                                            std::move(arguments), Severity::Warning});
        }
    }

    bool isFull() const { return machine_.diagnostics.size() >= maxDiagnosticsPerSource; }

private:
    CheckedMachine& machine_;
};

} // namespace cantrip
