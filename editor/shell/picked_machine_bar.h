// The strip over a machine's graph while it shows the instance that is picked in a linked game.
#pragma once

#include "editor/common/theme.h"
#include "editor/graph/canvas/canvas_marks.h"

#include <QFrame>

namespace cantrip {

class LineLabel;
class LiveLink;
class MachineModel;

class PickedMachineBar : public QFrame {
    Q_OBJECT

public:
    /// Hidden until `light`.
    PickedMachineBar(LiveLink& live, const Theme& theme);

    /// Adds the picked instance to the marks, by its parts' names. Hides itself if that is not running this machine.
    void light(CanvasMarks& marks, const MachineModel& machine);

private:
    const LiveLink& live_;
    LineLabel* position_;
};

} // namespace cantrip
