// Why an edit of a machine or a scene is refused.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::graph_messages {

// clang-format off
inline constexpr Message unreadable{"machine",
    "This file cannot be read as a machine. Fix its text first.",
    "这个文件无法作为状态机读取。请先修正它的文本。"};
inline constexpr Message unreadableScene{"scene",
    "This file cannot be read as a scene. Fix its text first.",
    "这个文件无法作为场景读取。请先修正它的文本。"};
inline constexpr Message notFinite{"scene",
    R"("{0}" would be too large for a scene.)",
    R"("{0}" 会变得太大，场景无法保存。)"};
inline constexpr Message wrongKind{"machine",
    R"("{0}" is written wrongly in the file, and this would overwrite it. Fix it in the text first.)",
    R"(文件里的 "{0}" 写法有误，这次修改会覆盖它。请先在文本里修正。)"};
inline constexpr Message tooMany{"limit",
    R"(A machine can have at most {0} entries in "{1}".)",
    R"(一个状态机的 "{1}" 最多只能有 {0} 项。)"};
inline constexpr Message leavesFinalState{"machine",
    "{0} is a final state, and nothing leaves one.",
    "{0} 是最终状态，不能从它转移出去。"};
inline constexpr Message namelessState{"machine",
    "That state has no name, or shares it with an earlier one. Rename it first.",
    "那个状态没有名字，或者与前面的状态重名。请先给它改名。"};
inline constexpr Message blankName{"machine",
    "Type a name.",
    "请输入名字。"};
inline constexpr Message nameTaken{"redefined",
    "This machine already has something called {0}.",
    "这个状态机里已经有叫 {0} 的了。"};
inline constexpr Message badVariableName{"machine",
    "Scripts could not spell {0}. Use letters, digits and _, with no digit first, and no keyword.",
    "脚本里写不出 {0} 这个名字。请使用文字、数字和 _，不以数字开头，也不要用关键字。"};
inline constexpr Message nameUsedInScript{"redefined",
    "{1} already uses the name {0} for something else.",
    "{1} 里已经用 {0} 表示别的东西了。"};
inline constexpr Message nameIsCommon{"redefined",
    "{0} is a common parameter of {1}.",
    "{0} 是 {1} 的公共参数。"};
inline constexpr Message badValue{"type",
    R"({0} is not a value. Write one such as 5, true, "text" or [1, 0, 2].)",
    R"({0} 不是一个值。请写成 5、true、"文本" 或 [1, 0, 2] 这样。)"};
inline constexpr Message nothingToPaste{"machine",
    "There is nothing to add. Copy some states first; a machine has only one start script and one stop script.",
    "没有可以添加的内容。请先复制一些状态；一个状态机只能有一个启动脚本和一个停止脚本。"};
// clang-format on

} // namespace cantrip::graph_messages
