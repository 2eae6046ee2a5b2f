// Why an edit of a grid, or of a table's settings, cannot be made.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::grid_messages {

// clang-format off
inline constexpr Message tooManyCells{"limit", "That is more than {0} cells at once. Take a smaller range, or do it in Excel.", "一次超过了 {0} 个单元格。请缩小范围，或在 Excel 里操作。"};
inline constexpr Message pastTheEdge{"limit", "That would go past the last row or column that a sheet can have.", "这会超出工作表允许的最后一行或最后一列。"};
inline constexpr Message noRecords{"", "Only rows of data can be duplicated, not headers, comments or blank rows.", "只能复制数据行，不能复制表头、注释行或空行。"};
inline constexpr Message staleCopy{"stale-formula", "{0} is a formula whose value may be out of date, and a copy would keep that value for good. Save the table, then open it in Excel and save it there.", "{0} 是公式，它的值可能已经过时，复制会把这个值永久保留下来。请先保存表格，再用 Excel 打开并保存。"};

inline constexpr Message unwritable{"", "cantrip.json has a mistake, or is from a newer Cantrip, so it cannot be changed here.", "cantrip.json 有错误，或来自更新版本的 Cantrip，因此无法在这里修改。"};
inline constexpr Message brokenEntry{"", "What cantrip.json says about {0} has a mistake. Correct it there first; it is listed under Problems.", "cantrip.json 里关于 {0} 的设置有错误。请先在那里改正，错误已列在“问题”中。"};
inline constexpr Message needsName{"", "The table in {0} needs a name.", "{0} 里的表需要一个名称。"};
inline constexpr Message nameTaken{"", "There is already a table called {0}. Choose another name.", "已经有一张名为 {0} 的表。请换一个名称。"};
inline constexpr Message needsKey{"", "{0} needs a key. Click the column that tells its rows apart, and tick Key.", "{0} 需要主键。请点击能区分各行的那一列，并勾选“主键”。"};
inline constexpr Message dataAboveNames{"", "The data of {0} must start below its names.", "{0} 的数据必须从列名下方开始。"};
// clang-format on

} // namespace cantrip::grid_messages
