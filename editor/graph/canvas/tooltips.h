// What a part says under the pointer: its problems, why it did not fire, and all that its card or label cuts short.
#pragma once

#include "editor/graph/canvas/board.h"

namespace cantrip {

/// HTML, in which the designer's text stays text. Empty if there is nothing to say.
QString tooltipAt(const Board& board, geo::Point point);

} // namespace cantrip
