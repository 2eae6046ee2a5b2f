// Runs a case as `cantrip run` would, but in this process.
#pragma once

#include "core/debug/rehearsal.h"
#include "tests/cases/case_file.h"

namespace cantrip {

/// All that a run shows. Each message is `LINE:COLUMN CODE`, after `PART:` in a machine's script.
struct Transcript {
    std::string output;
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    std::vector<std::string> failures;
    /// The messages in full, in both languages.
    std::string wording;
};

/// Writes the case's files to a folder and opens it as a project. Throws if the case itself is wrong.
Rehearsal prepare(const Case& given);
Transcript perform(Rehearsal rehearsal, bool traced);
/// Both steps, for a case that has a main.fsm.json.
Transcript performMachine(const Case& given, bool traced);

} // namespace cantrip
