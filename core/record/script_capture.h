// Gathers what a recording needs of a script to stand alone: the modules and game's methods that it can reach.
#pragma once

#include "core/check/library.h"
#include "core/fsm/machine_check.h"
#include "core/record/recording.h"

namespace cantrip {

RecordedScript captureScript(const SourcePtr& source, const ScriptOptions& options, const Library& library);
RecordedScript captureMachine(const CheckedMachine& machine, const Library& library);
/// Its own, its modules' and its machines' slots.
std::map<SourceId, SourcePtr> sourcesOf(const RecordedScript& script);

} // namespace cantrip
