// `cantrip format`: formats scripts, modules and the scripts inside machines, in place.
#pragma once

#include "app/cli/console.h"

namespace cantrip {

struct FormatRequest {
    /// If empty, the whole project around the current folder.
    std::string path;
    bool check = false;
};

ExitStatus execute(const FormatRequest& request, Console& console);

namespace format_messages {

inline constexpr Message command{"", "Format the scripts of a project, a folder or a file",
                                 "格式化项目、文件夹或文件中的脚本"};
inline constexpr Message pathArgument{"", "What to format; by default the project that you are in",
                                      "要格式化的内容，默认是当前所在的项目"};
inline constexpr Message checkOption{"", "Write nothing, and exit with 1 if a file would change",
                                     "不写入文件；如有文件需要格式化，退出状态为 1"};

} // namespace format_messages

} // namespace cantrip
