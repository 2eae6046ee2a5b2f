// What is said about files, folders and the project file. Where a file is at fault, {0} is its name.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::project_messages {

inline constexpr std::string_view cannotRead = "cannot-read";
inline constexpr std::string_view cannotWrite = "cannot-write";

inline constexpr Message notFound{cannotRead, "{0} is not there. Check its name and folder.",
                                  "找不到 {0}。请检查名称和所在的文件夹。"};
inline constexpr Message readForbidden{cannotRead, "You have no permission to read {0}.", "没有读取 {0} 的权限。"};
inline constexpr Message readFolder{cannotRead, "{0} is a folder, where a file is needed.",
                                    "{0} 是文件夹，而这里需要文件。"};
inline constexpr Message readSpecial{cannotRead, "{0} is a pipe or a device, not an ordinary file.",
                                     "{0} 是管道或设备，不是普通文件。"};
inline constexpr Message readFailed{cannotRead, "{0} cannot be read: {1}.", "无法读取 {0}：{1}。"};
inline constexpr Message tooLarge{"limit", "{0} is larger than {1} MB, the most that such a file can be.",
                                  "{0} 超过了这类文件的上限 {1} MB。"};
inline constexpr Message notUnicode{
    "encoding",
    "{0} stops being {2} text on line {1}. It may be cut short, or in an encoding such as GBK. Save it as UTF-8.",
    "{0} 从第 {1} 行起不是有效的 {2} 文本，可能不完整，或使用了 GBK 等编码。请另存为 UTF-8。"};
inline constexpr Message zeroByte{
    "encoding",
    "{0} has a zero byte on line {1}, so it is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.",
    "{0} 的第 {1} 行含有零字节：它不是文本，或是没有字节序标记的 UTF-16。请另存为 UTF-8。"};

inline constexpr Message readOnly{
    cannotWrite, "{0} is read-only and was not saved. Check it out or make it writable, then save again.",
    "{0} 是只读的，未能保存。请先签出或取消只读，再重新保存。"};
inline constexpr Message writeForbidden{cannotWrite, "You have no permission to write {0} in its folder.",
                                        "没有在所在文件夹中写入 {0} 的权限。"};
inline constexpr Message folderMissing{cannotWrite, "{0} cannot be written, because its folder is not there.",
                                       "无法写入 {0}：它所在的文件夹不存在。"};
inline constexpr Message diskFull{cannotWrite,
                                  "{0} cannot be written, because the disk is full. Make room and try again.",
                                  "无法写入 {0}：磁盘已满。请腾出空间后重试。"};
inline constexpr Message writeSpecial{cannotWrite,
                                      "{0} is a folder, a pipe or a device, and cannot be replaced by a file.",
                                      "{0} 是文件夹、管道或设备，不能用文件替换。"};
inline constexpr Message notAFolder{cannotWrite, "The folder {0} cannot be made, because a file is in its way.",
                                    "无法创建文件夹 {0}：路径上已有同名文件。"};
inline constexpr Message writeFailed{cannotWrite, "{0} cannot be written: {1}.", "无法写入 {0}：{1}。"};
inline constexpr Message cannotEncode{cannotWrite, "{0} was not saved: line {1} holds something that {2} cannot store.",
                                      "{0} 未能保存：第 {1} 行有 {2} 无法存储的内容。"};
inline constexpr Message alreadyAProject{cannotWrite, "{0} is already a project. Open it, or choose another folder.",
                                         "{0} 已经是一个项目。请直接打开，或另选文件夹。"};

inline constexpr Message emptyPath{"project", "This needs the name of a file.", "这里需要填写文件名。"};
inline constexpr Message escapeInPath{"project",
                                      R"(JSON reads a \ in this path as an escape. Write / between folders.)",
                                      R"(JSON 会把这个路径中的 \ 当作转义。文件夹之间请用 / 分隔。)"};
inline constexpr Message tooManyEntries{"limit", R"("{0}" can have at most {1} entries.)",
                                        R"("{0}" 最多只能有 {1} 项。)"};
inline constexpr Message listedTwice{"project", "{0} is listed twice. Remove one of them.",
                                     "{0} 列出了两次，请删除其中一个。"};
inline constexpr Message unknownDomain{"domain", "{0} is not a domain of the catalogue.",
                                       "{0} 不是方法目录中的公共域。"};
inline constexpr Message misspeltDomain{"domain", "{0} is not a domain of the catalogue. Did you mean {1}?",
                                        "{0} 不是方法目录中的公共域。是不是想写 {1}？"};
inline constexpr Message unknownType{"type",
                                     "{0} is not a type. Write one such as bool or int, or one of the catalogue's.",
                                     "{0} 不是类型。请写 bool、int 等类型，或方法目录中的类型。"};
inline constexpr Message strayJson{
    "project", R"({0} is not a script. If it is a catalogue, list it under "catalogues" or give it with --catalogue.)",
    R"({0} 不是脚本。如果它是方法目录，请把它列在 "catalogues" 中，或用 --catalogue 指定。)"};
inline constexpr Message innerProject{"project", "{0} is a project of its own, so its scripts are left out here.",
                                      "{0} 是一个独立的项目，这里不包含它的脚本。"};

inline constexpr Message notAnAssignment{"usage", "Write a name, = and a JSON value, as in level=2.",
                                         "请写成“名称=JSON 值”，例如 level=2。"};
inline constexpr Message noCommonParameters{
    "usage", "{0} is not a common parameter: they come from a catalogue's domains, and there are none.",
    "{0} 不是公共域参数：公共域参数来自方法目录中的公共域，而现在一个也没有。"};
inline constexpr Message unknownCommon{"usage", "No domain has a common parameter {0}.", "没有哪个公共域有参数 {0}。"};
inline constexpr Message misspeltCommon{"usage", "No domain has a common parameter {0}. Did you mean {1}?",
                                        "没有哪个公共域有参数 {0}。是不是想写 {1}？"};

inline constexpr Message firstScript{"",
                                     "// A script is a list of calls. Run this one, then change it and run it again.\n"
                                     "for (count in Range(1, 4)) {{\n    Print(\"Spark \", count)\n    Wait(0.5)\n}}\n"
                                     "Print(\"Done after \", Round(Time() * 1000), \" ms\")\n",
                                     "// 脚本就是一串调用。先运行看看，再改一改，重新运行。\n"
                                     "for (次数 in Range(1, 4)) {{\n    Print(\"火花 \", 次数)\n    Wait(0.5)\n}}\n"
                                     "Print(\"用时 \", Round(Time() * 1000), \" 毫秒\")\n"};

// clang-format off
inline constexpr Message sceneLacksFile{"unknown-name",
    "{0} names {1}, and there is no such file. Paths start at the scene's folder.",
    "{0} 指定了 {1}，但没有这个文件。路径从场景所在的文件夹算起。"};
inline constexpr Message needsStudioStage{"domain",
    "This uses the studio's stage, which the game does not provide, so it cannot be exported. Keep what is for the stage in object scripts, or in modules of its own.",
    "这里用到了工作室的舞台，而游戏并不提供它，因此无法导出。请把供舞台使用的内容放进对象脚本或单独的模块。"};
// clang-format on

} // namespace cantrip::project_messages
