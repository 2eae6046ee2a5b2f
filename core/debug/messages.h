// The wording of what goes wrong in a run with no game.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::debug_messages {

// clang-format off
inline constexpr Message neverEnds{"budget",
    "The run was still waiting here after 10 minutes of virtual time. To run a script that never ends, give a number of ticks.",
    "虚拟时间过了 10 分钟，运行仍在这里等待。要运行永不结束的脚本，请指定帧数。"};
// clang-format on

} // namespace cantrip::debug_messages
