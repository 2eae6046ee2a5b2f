// The wording of the help that is given while a script is typed.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::typing_messages {

// clang-format off
inline constexpr Message needsDomain{"", "Needs {0}; this script has {1}", "需要 {0} 公共域，此脚本是 {1}"};
inline constexpr Message needsMachine{"", "Only in a state machine", "只能用在状态机里"};
inline constexpr Message waits{"", "Waits, which this script must not", "会等待，而此脚本不能等待"};

inline constexpr Message rowOfTable{"", "Table {0}, row {1} of {2}", "{0} 表，{2} 第 {1} 行"};
inline constexpr Message ownRow{"", "The other cells of this script's row.", "脚本所在行的其他单元格。"};
inline constexpr Message inThisRow{"", "In this row: {0}", "本行的值：{0}"};
inline constexpr Message inEachRow{"", "Each row that uses this default gives its own value.", "使用此默认脚本的每一行各有自己的值。"};
inline constexpr Message takesId{"", "An id from the table {0}: type it, or its row's name.", "{0} 表中的 ID：可输入 ID、名称或拼音。"};

inline constexpr Message changeToId{"", "Change to {0} ({1})", "改为 {0}（{1}）"};
inline constexpr Message changeTo{"", "Change to {0}", "改为 {0}"};
inline constexpr Message addMark{"", "Add the missing {0}", "补上缺少的 {0}"};
inline constexpr Message remove{"", "Remove {0}", "删除 {0}"};
inline constexpr Message addArguments{"", "Add the missing arguments: {0}", "补上缺少的参数：{0}"};
inline constexpr Message wrapIn{"", "Put it inside {0}(…)", "用 {0}(…) 括起来"};
inline constexpr Message addStandIn{"", "Add a stand-in for {0} to {1}", "在 {1} 里为 {0} 添加替身"};
// clang-format on

} // namespace cantrip::typing_messages
