// Turns a game's registrations into a catalogue and the bindings that go with it. A thunk trusts its operands' types,
// so an entry is bound only if the catalogue describes it exactly.
#pragma once

#include "core/vm/registry.h"

namespace cantrip::vm {

std::shared_ptr<const Bindings> bindRegistrations(const std::deque<TypeEntry>& types,
                                                  const std::deque<DomainEntry>& domains,
                                                  const std::deque<MethodEntry>& methods, Diagnostics& problems);

} // namespace cantrip::vm
