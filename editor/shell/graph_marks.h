// Shows the debugger on the graph in view: breakpoints, and the simulation's or the session's moment with its bar. A
// run only ever lights a machine that behaves as the one that ran, wherever its cards have been moved since.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/graph/canvas/canvas_marks.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class LiveLink;
class MachinePage;
class SimulationPanel;

/// Brings up a machine of the run: in its own tab if that behaves the same, or else read-only. Null if it has none.
MachinePage* showMachineOf(const FinishedRun& run, const std::string& document, const ShellParts& parts);

class GraphMarks : public QObject {
    Q_OBJECT

public:
    GraphMarks(const ShellParts& parts, Debugger& debugger, SimulationPanel& panel, LiveLink& live);

protected:
    /// A canvas that changes its size keeps the current state in view.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Comparison {
        MachineModelPtr shown;
        MachineModelPtr ran;
        bool alike = false;
    };

    void adopt(MachinePage& page);
    void refresh();
    void revealCurrent() const;
    void light(CanvasMarks& marks, const MachineModel& machine, const MachineSight& sight) const;
    bool showsRun(const MachinePage& page);
    void followSelection(const MachinePage& page);

    ShellParts parts_;
    Debugger& debugger_;
    SimulationPanel& panel_;
    LiveLink& live_;
    /// The last one made, since a simulation asks sixty times a second.
    Comparison compared_;
    std::optional<MachinePart> current_;
    /// A page that has just opened has no size yet.
    QTimer revealing_;
};

} // namespace cantrip
