#pragma once

#include <cstdint>

namespace cantrip {

enum class RunState : std::uint8_t { Waiting, Finished, Failed, Cancelled };

} // namespace cantrip
