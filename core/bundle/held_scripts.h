// Goes through the scripts that a game holds, in steps between which the game may go on.
#pragma once

#include "core/bundle/steps.h"
#include "core/vm/reloading.h"

#include <functional>

namespace cantrip {

/// `visit` must run no script. It gives the code that it has compiled and keeps, if any, which is then not visited. The
/// last step visits whatever the game has loaded meanwhile. A state machine's scripts are left out.
Steps visitHeldScripts(const vm::Vm* machine, std::function<const vm::Program*(vm::HeldScript)> visit);

} // namespace cantrip
