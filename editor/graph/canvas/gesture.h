// One drag, from its start to its end. Until `finish` it changes only what the board shows, so dropping it cancels it.
#pragma once

#include "editor/graph/canvas/board.h"

namespace cantrip {

class Gesture {
public:
    virtual ~Gesture() = default;

    /// The pointer, in the scene.
    virtual void moveTo(geo::Point point, Qt::KeyboardModifiers modifiers) = 0;
    /// Makes at most one undo step. Gives the state that it added, if any, which still needs a name.
    virtual std::optional<MachinePart> finish() = 0;
};

using GesturePtr = std::unique_ptr<Gesture>;

/// Of the selection, with all that is in its groups; null if that is nothing. `grabbed` is what snaps, if anything.
GesturePtr startMove(Board& board, std::optional<MachinePart> grabbed, geo::Point from);
/// Of a group or note, by the edge that was hit.
GesturePtr startResize(Board& board, const Hit& edge, geo::Point from);
/// A rubber band, which adds to `kept`.
GesturePtr startBand(Board& board, geo::Point from, MachineParts kept);

/// A new transition from a card, or another target for a transition. Over empty canvas it makes a state.
/// `mayLoopAtOnce` is for the keyboard: with the mouse, a loop takes leaving the card and coming back.
GesturePtr startConnect(Board& board, MachinePart cardOrTransition, bool mayLoopAtOnce);
/// Another source for a transition.
GesturePtr startChangeOfSource(Board& board, MachinePart transition);

} // namespace cantrip
