// For a game that suspends its objects' scripts, and ends them when an object goes.
#pragma once

#include "core/vm/run.h"

namespace cantrip {

class Runtime;

/// A paused run's waits stand still, and it resumes for nothing. One that is running goes on until it next waits.
/// Does nothing to a run that has ended.
void setPaused(const Run& run, bool paused);
/// From inside a method: cancels the run that called it, when the method returns. A cleanup is left to finish.
void cancelCallingRun(Runtime& runtime);

} // namespace cantrip
