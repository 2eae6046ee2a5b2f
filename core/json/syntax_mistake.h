// Turns the place where the JSON parser gave up into the likeliest cause, worded for someone who edits by hand.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip {

/// `understood` is where the last accepted token ends, and `consumed` how far the parser had read.
/// `ranOut` says that the text ended while a value was still open.
Diagnostic explainJsonMistake(const SourcePtr& source, std::uint32_t understood, std::uint32_t consumed, bool ranOut);

} // namespace cantrip
