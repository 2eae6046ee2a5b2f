// The types that scripts see.
#pragma once

#include "core/stage/stage.h"
#include "core/vm/runtime.h"

#include <utility>

// The methods are described, and do not run yet.
#define BODY(...)                                                                                                      \
    {                                                                                                                  \
        static_cast<void>(stage);                                                                                      \
        std::unreachable();                                                                                            \
    }
#pragma GCC diagnostic ignored "-Wunused-parameter"

namespace cantrip::stage {

enum class Motion : std::uint8_t { Instant, Smooth, Easing };
enum class PushPoint : std::uint8_t { Center, Close };
enum class WrittenTo : std::uint8_t { Now, Once, Loop, AsWritten };
enum class Aspect : std::uint8_t { Position, Rotation, Scale };
enum class PointerEvent : std::uint8_t { ClickLeft, ClickRight, Hold, Drag, HoldOutside, DragOutside };
struct Thing : GameObject {};
struct ThingScript : GameObject {};
struct Mouse : GameObject {};

} // namespace cantrip::stage
