// What the game would do to a machine, as people write it where there is no game.
#pragma once

#include "core/base/result.h"
#include "core/debug/rehearsal.h"

namespace cantrip {

/// Reads `TICK:NAME=JSON`, and fits the value to that variable of the machine.
Result<MachineInput> readSetInput(std::string_view text, const MachineContext& machine, const Catalogue& catalogue);
/// Reads `TICK:EVENT` or `TICK:EVENT(JSON, …)`.
Result<MachineInput> readSendInput(std::string_view text);

} // namespace cantrip
