// The wording of the help that is given while a script is typed.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::typing_messages {

// clang-format off
inline constexpr Message needsDomain{"", "Needs {0}; this script has {1}", "需要 {0} 公共域，此脚本是 {1}"};
inline constexpr Message needsMachine{"", "Only in a state machine", "只能用在状态机里"};
inline constexpr Message waits{"", "Waits, which this script must not", "会等待，而此脚本不能等待"};

inline constexpr Message changeTo{"", "Change to {0}", "改为 {0}"};
inline constexpr Message addMark{"", "Add the missing {0}", "补上缺少的 {0}"};
inline constexpr Message remove{"", "Remove {0}", "删除 {0}"};
inline constexpr Message addArguments{"", "Add the missing arguments: {0}", "补上缺少的参数：{0}"};
inline constexpr Message wrapIn{"", "Put it inside {0}(…)", "用 {0}(…) 括起来"};
inline constexpr Message addStandIn{"", "Add a stand-in for {0} to {1}", "在 {1} 里为 {0} 添加替身"};
// clang-format on

} // namespace cantrip::typing_messages
