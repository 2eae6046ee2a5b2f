// The strip over a machine's graph while it is simulated or its recording is shown: the controls, and where the run is.
#pragma once

#include "editor/common/actions.h"
#include "editor/common/theme.h"

#include <QFrame>

class QComboBox;
class QToolButton;

namespace cantrip {

class LineLabel;
class Simulator;

class SimulationBar : public QFrame {
    Q_OBJECT

public:
    /// Hidden until `present`. It shows the window's actions "sim.…" and "run.stop".
    SimulationBar(const Actions& actions, Simulator& simulator, const Theme& theme);

    void present(const QString& position, Tone tone);

private:
    QToolButton* addButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    QComboBox* addSpeeds();

    Simulator& simulator_;
    LineLabel* position_;
    QComboBox* speeds_ = nullptr;
    QToolButton* close_ = nullptr;
    /// What a recording has no use for.
    QList<QWidget*> liveControls_;
};

} // namespace cantrip
