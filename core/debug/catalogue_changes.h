// Tells when a run was recorded with another catalogue than today's, in a way that matters to that run.
#pragma once

#include "core/record/recording.h"

namespace cantrip {

/// A warning for each method, field, enum value or domain that the run used and that is now gone or declared otherwise,
/// at its first use in the recorded script. Help, paths, examples and whatever it did not use make no difference.
Diagnostics catalogueChanges(const RecordedRun& run, const Catalogue& today);

} // namespace cantrip
