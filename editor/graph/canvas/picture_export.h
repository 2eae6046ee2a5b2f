// Writes all of a machine's picture to a file, in full detail and without the selection or a run's marks.
#pragma once

#include "editor/graph/canvas/board.h"

namespace cantrip {

/// SVG if the name ends in .svg, and otherwise PNG. Gives why it failed, or nothing; a failure leaves an older file
/// whole.
QString exportScene(const Board& board, const QString& path);

} // namespace cantrip
