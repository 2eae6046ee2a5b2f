// What is said about a project's tables: their settings, their keys and their files.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::project_messages {

inline constexpr Message strayTable{
    "project", R"({0} is not one of the project's tables. List it under "tables" in cantrip.json.)",
    R"({0} 不是项目中的表格。请把它列在 cantrip.json 的 "tables" 中。)"};
inline constexpr Message tableNamedTwice{"project",
                                         R"(Another table is called {0}. Give this one a "name" of its own.)",
                                         R"(已有名为 {0} 的表格。请给这个表格另起一个 "name"。)"};
inline constexpr Message notARowNumber{"project", R"("{0}" must be the number of a row, from 1 to {1}.)",
                                       R"("{0}" 必须是行号，从 1 到 {1}。)"};
inline constexpr Message dataAboveNames{"project", R"("firstDataRow" must be below "nameRow".)",
                                        R"("firstDataRow" 必须在 "nameRow" 之下。)"};
inline constexpr Message notAKey{"project", R"("key" must be a column, such as "Id", or a list of columns.)",
                                 R"("key" 必须是一列（例如 "Id"）或若干列的列表。)"};
inline constexpr Message readTwoWays{
    "project", R"({0} is listed before with another "encoding" or "delimiter". Give both the same.)",
    R"({0} 在前面已用不同的 "encoding" 或 "delimiter" 列出。请改成相同的。)"};

inline constexpr Message noSuchSheet{"missing-sheet", "{0} has no sheet called {1}. Its sheets are: {2}.",
                                     "{0} 中没有叫 {1} 的工作表。它的工作表有：{2}。"};
inline constexpr Message noTableFound{"missing-sheet", R"(No table was found in {0}. Give its "sheet" and "nameRow".)",
                                      R"(在 {0} 中没有找到表格。请指定 "sheet" 和 "nameRow"。)"};
inline constexpr Message whichSheet{"missing-sheet", R"(Several sheets of {0} could be meant: {1}. Give the "sheet".)",
                                    R"({0} 中有多个工作表都符合：{1}。请指定 "sheet"。)"};
inline constexpr Message noSuchColumn{"missing-column",
                                      "{1} has no column called {0} in row {2}. The names there are: {3}.",
                                      "{1} 的第 {2} 行没有叫 {0} 的列。这一行的列名有：{3}。"};
inline constexpr Message misspeltColumn{"missing-column", "{1} has no column called {0} in row {2}. Did you mean {3}?",
                                        "{1} 的第 {2} 行没有叫 {0} 的列。是不是想写 {3}？"};
inline constexpr Message columnPastTheEnd{"missing-column", "{1} ends before the column {0}.", "{1} 没有 {0} 列。"};
inline constexpr Message whichColumn{"missing-column",
                                     R"({1} has more than one column called {0}. Name one by its letter: {2}.)",
                                     R"({1} 中有不止一列叫 {0}。请改用列的字母指定：{2}。)"};
inline constexpr Message columnInUse{"project", "The column {0} is already a key or a script column.",
                                     "{0} 列已经是主键或脚本列了。"};
inline constexpr Message noKeyColumn{"missing-column",
                                     R"(No column of {0} looks like its key. Give the table's "key".)",
                                     R"({0} 中没有看起来像主键的列。请指定表格的 "key"。)"};

inline constexpr Message strandedRecord{
    "project",
    R"(Row {0} looks like a record, but the table's data starts in row {1}. Set its "firstDataRow" to {0}, or start this row's key with // if it is a comment.)",
    R"(第 {0} 行看起来是一条数据，但表格的数据从第 {1} 行开始。请把 "firstDataRow" 改为 {0}；如果这一行是注释，请在主键前加 //。)"};
inline constexpr Message missingKey{"duplicate-key",
                                    "This row holds a script but has no key, so the game cannot find it. Fill in {0}.",
                                    "这一行有脚本却没有主键，游戏无法找到它。请填写 {0}。"};
inline constexpr Message duplicateKey{"duplicate-key",
                                      "Row {1} has the key {0} too. A row with a script needs a key of its own.",
                                      "第 {1} 行的主键也是 {0}。有脚本的行必须有独一无二的主键。"};
inline constexpr Message uncalculated{
    "stale-formula", "This cell is a formula that has no value yet. Open the workbook in Excel and save it.",
    "这个单元格是还没有计算结果的公式。请用 Excel 打开工作簿并保存。"};
inline constexpr Message unknownId{"unknown-id", "The table {1} has no row with the id {0}.",
                                   "表格 {1} 中没有 ID 为 {0} 的行。"};

inline constexpr Message openElsewhere{
    "open-elsewhere",
    "{0} is open in another program, so it was not saved. Close it there, then try again. If it is not open, delete "
    "{1}.",
    "{0} 正在其他程序中打开，未能保存。请先在那里关闭，然后重试。如果它并没有打开，请删除 {1}。"};
inline constexpr Message tableChanged{"changed", "{0} has changed on disk since it was read, so it was not saved.",
                                      "{0} 在读取之后被修改过，未能保存。"};

inline constexpr Message notABundle{"cannot-write", "{0} is there already and is not a bundle. Choose another name.",
                                    "{0} 已经存在，而且不是脚本包。请换一个名称。"};
inline constexpr Message staleFormula{
    "stale-formula",
    "Scripts depend on this formula, and its value may be out of date: the workbook has changed since it was "
    "calculated. Such formulas in this table: {1}. Open it in Excel and save it. If that does not help, or with "
    "LibreOffice, first run: cantrip table clear-stale {0}",
    "脚本用到了这个公式，而它的值可能已经过时：工作簿在计算之后又被修改过。本表中这样的公式共 {1} 个。"
    "请用 Excel 打开并保存；如果仍然不行，或者用的是 LibreOffice，请先运行：cantrip table clear-stale {0}"};
inline constexpr Message staleLink{
    "stale-formula",
    "Scripts depend on this formula, and cells that it reads in another workbook have changed. Such formulas in this "
    "table: {1}. Open both workbooks, update the links of {0}, and save both.",
    "脚本用到了这个公式，而它引用的另一个工作簿中的单元格已经改变。本表中这样的公式共 {1} 个。"
    "请同时打开两个工作簿，更新 {0} 的链接，然后都保存。"};
inline constexpr Message staleToo{"stale-formula", "This formula's value may be out of date too.",
                                  "这个公式的值也可能已经过时。"};

} // namespace cantrip::project_messages
