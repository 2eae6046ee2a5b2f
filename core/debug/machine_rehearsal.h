// The half of `rehearse` that is for state machines.
#pragma once

#include "core/debug/rehearsal.h"

namespace cantrip {

RehearsalResult rehearseMachine(const Rehearsal& rehearsal);

} // namespace cantrip
