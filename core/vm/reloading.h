// Puts new code behind the `Script` handles that a game holds. Runs and blocks keep the code that they have.
#pragma once

#include "core/vm/execute/vm.h"

namespace cantrip::vm {

/// A script that something outside holds, through handles to this code or to earlier code that it replaced.
struct HeldScript {
    Pin<Program> current;
    std::vector<Pin<Program>> earlier;
};

/// The new code also takes over the last common parameters.
void replaceScript(const HeldScript& script, Program& next);

} // namespace cantrip::vm
