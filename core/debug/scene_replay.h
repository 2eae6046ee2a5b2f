// A scene's recording has a run for each of its objects' scripts and machines, and each is replayed on its own. This
// puts their output together again.
#pragma once

#include "core/record/recording_file.h"

namespace cantrip {

bool isOfScene(const Recording& recording);

/// Takes the lines that each run of the file has printed in a replay, and gives them in the order in which the file has
/// the runs print. Any more that an edited script printed come after that run's last.
std::string interleaveOutput(const Source& file, const std::vector<std::vector<std::string>>& linesByRun);

} // namespace cantrip
