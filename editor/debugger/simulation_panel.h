// The machine that is simulated or recorded, at the moment that is shown: its blackboard, and why each transition did
// or did not fire in that tick.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/machine_sight.h"

#include <QStandardItemModel>
#include <QWidget>

class QLabel;

namespace cantrip {

class BlackboardView;
class Debugger;
class PanelView;

class SimulationPanel : public QWidget {
    Q_OBJECT

public:
    SimulationPanel(Debugger& debugger, Presentation presentation);

    /// With the transitions of that machine if it is in the run, and otherwise of the outermost.
    void present(const std::string& document);
    /// False if it has no verdict.
    bool select(MachinePart transition);

signals:
    void transitionChosen(const std::string& document, cantrip::MachinePart transition);
    void mistyped(const QString& advice);

private:
    void showVerdict(QStandardItem& item, const Verdict& verdict, const MachineModel& machine) const;
    void explain();

    Debugger& debugger_;
    Presentation presentation_;
    BlackboardView* blackboard_;
    QStandardItemModel* model_;
    PanelView* view_;
    QLabel* explanation_;
    std::string document_;
    std::vector<Verdict> verdicts_;
    /// It stays chosen as the rows change.
    std::optional<MachinePart> chosen_;
};

} // namespace cantrip
