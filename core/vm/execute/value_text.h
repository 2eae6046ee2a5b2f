// Values as text: what `Print` and `+` write.
#pragma once

#include "core/vm/execute/vm.h"

namespace cantrip::vm {

/// Adds the value's text as part of a running script, within its limits. Counts a step for each list item.
void joinText(Vm& vm, std::string& text, const Slot& value);
/// The same text, cut short at the limit on strings.
std::string plainText(const Vm& vm, const Slot& value);
/// For what needs no machine: [NULL], a bool, a number or a vector.
std::string scalarText(const Slot& value);

} // namespace cantrip::vm
