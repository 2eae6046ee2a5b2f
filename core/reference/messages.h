// The wording of methods' pages and of their site.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::reference_messages {

inline constexpr Message gameMethod{"", "Game method", "游戏方法"};
inline constexpr Message builtIn{"", "Built-in", "内置方法"};
inline constexpr Message projectFunction{"", "Project function", "项目函数"};
inline constexpr Message deprecated{"", "Deprecated. {0}", "已弃用。{0}"};
inline constexpr Message noHelp{"", "Nobody has written help for it yet.", "还没有人为它写说明。"};
inline constexpr Message parameters{"", "Parameters", "参数"};
inline constexpr Message unknownParameters{"", "The game does not say what it takes, so its arguments are not checked.",
                                           "游戏没有说明它需要哪些参数，因此不会检查传入的参数。"};
inline constexpr Message oneOf{"", "One of: {0}", "可选值：{0}"};
inline constexpr Message idFromTable{"", "An id from the table {0}.", "{0} 表中的一个 ID。"};
inline constexpr Message result{"", "Result", "返回值"};
inline constexpr Message none{"", "None.", "无。"};
inline constexpr Message unknown{"", "Unknown.", "未知。"};
inline constexpr Message forExample{"", "For example: {0}", "例如：{0}"};
inline constexpr Message domain{"", "Domain", "公共域"};
inline constexpr Message anyScript{"", "Any script can use it.", "任何脚本都可以使用。"};
inline constexpr Message timing{"", "Timing", "时序"};
inline constexpr Message waits{"", "The script waits here until it has finished.", "脚本会在这里等待，直到它完成。"};
inline constexpr Message mayWait{"", "The script may have to wait here.", "脚本可能需要在这里等待。"};
inline constexpr Message example{"", "Example", "示例"};
inline constexpr Message uses{"", "Uses in the project: {0}", "项目中的用法：{0} 处"};
inline constexpr Message unused{"", "No script calls it yet.", "还没有脚本调用它。"};
inline constexpr Message siteTitle{"", "{0}: methods", "{0}：方法目录"};
inline constexpr Message search{"", "Search by name, pinyin, path or help", "按名称、拼音、路径或说明搜索"};
inline constexpr Message noMatch{"", "No method matches. Try a shorter word, or part of what it does.",
                                 "没有匹配的方法。试试更短的词，或者它的用途。"};
inline constexpr Message welcome{"", "Methods: {0}. Choose one, or press / to search.",
                                 "共 {0} 个方法。请选择一个，或按 / 搜索。"};
inline constexpr Message notOurs{"cannot-write",
                                 "{0} was not written by Cantrip, so it is not replaced. Choose another folder.",
                                 "{0} 不是 Cantrip 生成的，因此不会被覆盖。请另选一个文件夹。"};

} // namespace cantrip::reference_messages
