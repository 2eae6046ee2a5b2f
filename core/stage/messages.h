// What is said about a scene's file, and about what goes wrong while it plays.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::stage_messages {

// clang-format off
inline constexpr Message needsThreeNumbers{"scene",
    R"("{0}" must be three numbers in [ ], for x, y and z, such as [0, 1, 0].)",
    R"("{0}" 必须是写在 [ ] 里的三个数字，依次为 x、y、z，例如 [0, 1, 0]。)"};
inline constexpr Message emptyName{"scene",
    "An object needs a name that is not empty.",
    "对象的名字不能为空。"};
inline constexpr Message unknownShape{"scene",
    R"({0} is not a shape. Write "box", "sphere" or "cylinder".)",
    R"({0} 不是一种形状。请写 "box"、"sphere" 或 "cylinder"。)"};
inline constexpr Message badMass{"scene",
    R"("mass" must be from 0.001 to 1000000, or 0 for an object that does not fall or get pushed.)",
    R"("mass" 必须在 0.001 到 1000000 之间；不会下落也不会被推动的对象写 0。)"};
inline constexpr Message badColor{"scene",
    R"({0} is not a colour. Write # and six hexadecimal digits, such as "#c08040".)",
    R"({0} 不是颜色。请写 # 加六位十六进制数字，例如 "#c08040"。)"};
inline constexpr Message wrongEnding{"scene",
    R"("{0}" must name a file that ends in {1}.)",
    R"("{0}" 必须是以 {1} 结尾的文件。)"};
inline constexpr Message tooManyEntries{"limit",
    "A scene can hold at most {0} objects.",
    "一个场景最多只能有 {0} 个对象。"};
// clang-format on

} // namespace cantrip::stage_messages
