// Paints a whole scene in two layers: what stands still, which is worth keeping a picture of, and what is on top of it.
// The painter must already map the scene's coordinates.
#pragma once

#include "editor/graph/canvas/item_painter.h"

namespace cantrip {

/// Every item that no gesture has lifted, with its badge.
void paintStillItems(const ItemPainter& items, const Board& board);

/// Lifted items, the selection, the search, a run's marks and whatever a gesture shows.
void paintOverlay(QPainter& painter, const Board& board, const geo::Box& visible);

} // namespace cantrip
