// A checkpoint as the member of a recording's `start` line.
#pragma once

#include "core/record/checkpoint.h"
#include "core/record/line.h"
#include "core/record/members.h"

namespace cantrip::record {

Line lineOf(const Checkpoint& checkpoint);
/// Whether its parts fit together, and fit the script, is found out only when it is restored.
Checkpoint readCheckpoint(Members& members);

} // namespace cantrip::record
