// A machine's data as a saved game has it, without anything about where its scripts stand. Checkpoints use it too.
#pragma once

#include "core/fsm/instance.h"
#include "core/fsm/saved_values.h"

namespace cantrip::fsm {

/// A JSON object.
std::string saveData(const Instance& instance, ValueSaver& saver);
/// Into a machine that is stopped. It runs no script. If the saved state is gone, it is running with none current.
Restored restoreData(Instance& instance, const Json& saved, const ObjectIds& ids);

} // namespace cantrip::fsm
