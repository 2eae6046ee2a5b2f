// What is said about table files and edits to them. {0} is always the file's name.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::table_messages {

inline constexpr std::string_view badTable = "table";
inline constexpr std::string_view cannotEdit = "cannot-edit";

inline constexpr Message emptyFile{badTable, "{0} is empty. It may still be being saved or copied.",
                                   "{0} 是空文件，可能还在保存或复制中。"};
inline constexpr Message oldExcel{badTable, "{0} is in Excel's old .xls format. Open it in Excel and save it as .xlsx.",
                                  "{0} 是 Excel 的旧版 .xls 格式。请用 Excel 打开，另存为 .xlsx。"};
inline constexpr Message passwordProtected{
    badTable, "{0} is protected by a password. Remove the password in Excel and save it again.",
    "{0} 有密码保护。请在 Excel 中取消密码后重新保存。"};
inline constexpr Message cutOff{
    badTable, "{0} is cut off: its end is missing or damaged. Wait until it is saved or copied, or restore it.",
    "{0} 不完整：文件末尾缺失或已损坏。请等待保存或复制完成，或恢复该文件。"};
inline constexpr Message notAWorkbook{
    badTable, "{0} is not an .xlsx or .xlsm workbook. Open it in the program that made it and save it as .xlsx.",
    "{0} 不是 .xlsx 或 .xlsm 工作簿。请用生成它的程序打开，另存为 .xlsx。"};
inline constexpr Message textAsWorkbook{
    badTable, "{0} is text, not a workbook. If it is a table, end its name in .csv, .tsv or .txt.",
    "{0} 是文本，不是工作簿。如果它是表格，请把扩展名改为 .csv、.tsv 或 .txt。"};
inline constexpr Message workbookAsText{badTable,
                                        "{0} is a workbook or another zip file, not text. End its name in .xlsx.",
                                        "{0} 是工作簿或其他 zip 文件，不是文本。请把扩展名改为 .xlsx。"};
inline constexpr Message lfsPointer{badTable, "{0} is only a Git LFS pointer. Fetch the file with git lfs pull.",
                                    "{0} 只是 Git LFS 指针。请用 git lfs pull 获取文件。"};
inline constexpr Message noSheets{badTable, "{0} has no sheet with cells.", "{0} 中没有包含单元格的工作表。"};
inline constexpr Message missingPart{badTable, "{0} is damaged: its part {1} is missing. Let Excel repair it.",
                                     "{0} 已损坏：缺少部件 {1}。请用 Excel 修复。"};
inline constexpr Message damagedPart{badTable,
                                     "{0} is damaged: its part {1} cannot be read ({2}). Let Excel repair it.",
                                     "{0} 已损坏：无法读取部件 {1}（{2}）。请用 Excel 修复。"};
inline constexpr Message repeatedPart{badTable, "{0} is damaged: it has the part {1} twice. Let Excel repair it.",
                                      "{0} 已损坏：部件 {1} 出现了两次。请用 Excel 修复。"};
inline constexpr Message misplacedCell{
    badTable, "{0} is damaged: in {1}, the row or cell {2} is out of order or out of bounds. Let Excel repair it.",
    "{0} 已损坏：{1} 中的行或单元格 {2} 顺序错误或超出范围。请用 Excel 修复。"};
inline constexpr Message missingString{badTable,
                                       "{0} is damaged: in {1}, the text of cell {2} is missing. Let Excel repair it.",
                                       "{0} 已损坏：{1} 中单元格 {2} 的文本丢失。请用 Excel 修复。"};
inline constexpr Message hasDoctype{
    badTable, "{0} is not read, because its part {1} declares a DTD or entities, which no workbook may.",
    "未读取 {0}：部件 {1} 声明了 DTD 或实体，工作簿不允许这样做。"};
inline constexpr Message unclosedQuote{
    badTable, "{0} has a quote on line {1} that opens a field and is never closed. Close it, or remove it.",
    "{0} 第 {1} 行的字段以引号开头，却没有闭合。请补上或删除这个引号。"};
inline constexpr Message badDelimiter{
    badTable, R"({0} cannot be split at "{1}". Set "delimiter" to one character, such as "," or "\t".)",
    R"(无法用“{1}”分隔 {0}。请把 "delimiter" 设为一个字符，例如 "," 或 "\t"。)"};

inline constexpr Message fileTooLarge{"limit", "{0} is larger than {1} MB, the most that a table can be.",
                                      "{0} 超过了表格文件的上限 {1} MB。"};
inline constexpr Message unpacksTooLarge{"limit",
                                         "{0} unpacks to more than {1} MB, the limit for a workbook. Split it up.",
                                         "{0} 解压后超过了工作簿的上限 {1} MB。请拆分。"};
inline constexpr Message unpacksPastClaim{
    "limit", "{0} is damaged: its part {1} unpacks to more than the size it states, and may pass the limit of {2} MB.",
    "{0} 已损坏：部件 {1} 解压后大于它声明的大小，可能超过 {2} MB 的上限。"};
inline constexpr Message xmlTooIntricate{
    "limit", "{0} is not read, because its part {1} has XML nested deeper, or a tag longer, than any workbook needs.",
    "未读取 {0}：部件 {1} 的 XML 嵌套过深或标签过长，正常的工作簿不会这样。"};
inline constexpr Message cellTooLarge{"limit", "{0} has a cell of more than {1} MB, the most that a cell can hold.",
                                      "{0} 中有单元格超过了上限 {1} MB。"};
inline constexpr Message tooManyCells{"limit", "{0} has more than {1} cells, the limit for one file. Split it up.",
                                      "{0} 的单元格超过了单个文件的上限 {1} 个。请拆分。"};
inline constexpr Message tooManyRows{"limit", "{0} has more than {1} rows, the most that a sheet can have.",
                                     "{0} 超过了工作表的上限 {1} 行。"};
inline constexpr Message tooManyColumns{"limit", "{0} has more than {1} columns on line {2}, the most for a sheet.",
                                        "{0} 的第 {2} 行超过了工作表的上限 {1} 列。"};

inline constexpr Message ambiguousEncoding{
    "encoding",
    R"({0} is not UTF-8 (see line {1}) and has no byte-order mark, so its encoding is ambiguous. Name it with the )"
    R"(table's "encoding" setting (--encoding on the command line), such as GB18030, Shift_JIS or windows-1252.)",
    R"({0} 不是 UTF-8（见第 {1} 行），也没有字节序标记，无法确定编码。请用表格的 "encoding" 设置)"
    R"(（命令行中为 --encoding）指定，例如 GB18030、Big5 或 Shift_JIS。)"};
inline constexpr Message wrongEncoding{
    "encoding",
    R"({0} stops being {2} text on line {1}. Check the table's "encoding" setting (--encoding on the command line).)",
    R"({0} 从第 {1} 行起不是有效的 {2} 文本。请检查表格的 "encoding" 设置（命令行中为 --encoding）。)"};
inline constexpr Message brokenEncoding{
    "encoding", "{0} is marked as {2}, but stops being so on line {1}. It may be cut off, or mix two encodings.",
    "{0} 标记为 {2}，但从第 {1} 行起不再有效，可能不完整，或混用了两种编码。"};
inline constexpr Message zeroByte{
    "encoding",
    R"({0} has a zero byte on line {1}, so it is damaged, or is UTF-16 with no byte-order mark. For that, set the )"
    R"(table's "encoding" setting (--encoding on the command line) to UTF-16LE.)",
    R"({0} 的第 {1} 行含有零字节：它已损坏，或是没有字节序标记的 UTF-16。如果是后者，请把表格的 "encoding" 设置)"
    R"(（命令行中为 --encoding）设为 UTF-16LE。)"};
inline constexpr Message unknownEncoding{
    "encoding", "{0} cannot be read as {1}: no encoding has that name. Try GB18030, Big5, Shift_JIS or windows-1252.",
    "无法按 {1} 读取 {0}：没有这种编码。请尝试 GB18030、Big5、Shift_JIS 或 windows-1252。"};

inline constexpr Message noSuchCell{cannotEdit, "{0} has no cell {1}.", "{0} 中没有单元格 {1}。"};
inline constexpr Message isFormula{cannotEdit, "{0}: {1} is a formula, and is not overwritten. Change it in Excel.",
                                   "{0}：{1} 是公式，不会被覆盖。请在 Excel 中修改。"};
inline constexpr Message hiddenByMerge{cannotEdit, "{0}: {1} is hidden by merged cells. Edit {2} instead.",
                                       "{0}：{1} 被合并单元格遮住了。请改为编辑 {2}。"};
inline constexpr Message tableHeading{
    cannotEdit, "{0}: {1} is a header or total of an Excel table, which formulas may name. Change it in Excel.",
    "{0}：{1} 是 Excel 表的标题或汇总，可能被公式引用。请在 Excel 中修改。"};
inline constexpr Message textTooLong{cannotEdit,
                                     "{0}: the text for {1} has {2} characters, and a cell holds at most 32,767.",
                                     "{0}：{1} 的文本有 {2} 个字符，而单元格最多容纳 32,767 个。"};
inline constexpr Message notText{cannotEdit, "{0}: the text for {1} has a zero byte or is not valid Unicode.",
                                 "{0}：{1} 的文本含有零字节，或不是有效的 Unicode。"};
inline constexpr Message cannotEncode{
    cannotEdit, "{0}: the text for {1} has {2}, which {3} cannot store. Remove it, or save the table as UTF-8.",
    "{0}：{1} 的文本含有 {2}，{3} 无法存储。请删除它，或把表格另存为 UTF-8。"};
inline constexpr Message cannotSplice{cannotEdit, "{0} cannot be edited in place in {1}. Save the table as UTF-8.",
                                      "无法直接编辑 {1} 编码的 {0}。请把表格另存为 UTF-8。"};
inline constexpr Message separatorWouldChange{
    cannotEdit, R"({0} would seem to have another separator after this edit. Set the table's "delimiter" first.)",
    R"(这次修改会让 {0} 看起来使用了另一种分隔符。请先设置表格的 "delimiter"。)"};
inline constexpr Message unusualPart{
    cannotEdit, "{0} cannot be edited, because its part {1} is in an unusual form. Save it once in Excel.",
    "无法编辑 {0}：部件 {1} 的格式不常见。请先用 Excel 保存一次。"};
inline constexpr Message cannotPack{cannotEdit, "{0} cannot be packed again: {1}.", "无法重新打包 {0}：{1}。"};

} // namespace cantrip::table_messages
