// `cantrip table`, which works on a file with or without a project, and `cantrip export`.
#pragma once

#include "app/cli/console.h"

namespace cantrip {

struct TableRequest {
    enum class Action : std::uint8_t { Cells, Detect, Set, ClearStale };

    Action action = Action::Cells;
    std::string file;
    std::string encoding;
    std::string sheet;
    std::string cell;
    std::string text;
};

struct ExportRequest {
    /// If empty, the project around the current folder.
    std::string path;
    std::vector<std::string> catalogues;
    std::string bundle;
};

ExitStatus execute(const TableRequest& request, Console& console);
ExitStatus execute(const ExportRequest& request, Console& console);

namespace table_help {

inline constexpr Message command{"", "Read or write a workbook or a CSV file", "读写工作簿或 CSV 文件"};
inline constexpr Message cells{"", "Print each cell that is not empty as a line of JSON",
                               "把每个非空单元格输出为一行 JSON"};
inline constexpr Message detect{"", "Print where each sheet's names, data and keys seem to be",
                                "输出每个工作表的列名、数据和主键可能所在的位置"};
inline constexpr Message set{"", "Write one cell, and change nothing else", "写入一个单元格，其余内容保持不变"};
inline constexpr Message clearStale{"",
                                    "Empty the formulas that may be out of date, so that LibreOffice calculates them",
                                    "清空可能已过时的公式结果，让 LibreOffice 重新计算"};
inline constexpr Message file{"", "An .xlsx, .xlsm, .csv, .tsv or .txt file", ".xlsx、.xlsm、.csv、.tsv 或 .txt 文件"};
inline constexpr Message cell{"", "Such as F12", "例如 F12"};
inline constexpr Message text{"", "What it is to hold", "要写入的内容"};
inline constexpr Message sheet{"", "The sheet, if there are several", "工作表（有多个时）"};
inline constexpr Message encoding{"", "Of text that is not UTF-8, such as GB18030",
                                  "非 UTF-8 文本的编码，例如 GB18030"};
inline constexpr Message exportCommand{"", "Check, then write every script into one bundle for the game",
                                       "先检查，再把所有脚本写入一个供游戏加载的脚本包"};
inline constexpr Message exportPath{"", "The project; by default, the one around this folder",
                                    "项目；默认是当前文件夹所在的项目"};
inline constexpr Message bundle{"", "The bundle to write", "要写入的脚本包"};

} // namespace table_help

} // namespace cantrip
