// What is said about a bundle that cannot be loaded.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::bundle_messages {

inline constexpr Message notABundle{"format", "This is not a bundle. Make one with cantrip export.",
                                    "这不是脚本包。请用 cantrip export 生成。"};
inline constexpr Message damaged{"format", "The bundle is damaged on line {0}. Export it again.",
                                 "脚本包的第 {0} 行已损坏。请重新导出。"};
inline constexpr Message cutShort{"format", "The bundle is incomplete. Export it again.", "脚本包不完整。请重新导出。"};
inline constexpr Message reloadFromInside{"busy", "Scripts cannot be reloaded from inside a script or a tick.",
                                          "不能在脚本或帧更新的内部重新加载脚本。"};

} // namespace cantrip::bundle_messages
