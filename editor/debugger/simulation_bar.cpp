#include "editor/debugger/simulation_bar.h"

#include "editor/common/panel_bar.h"
#include "editor/debugger/simulator.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace cantrip {

SimulationBar::SimulationBar(const Actions& actions, Simulator& simulator, const Theme& theme)
    : simulator_(simulator), position_(new LineLabel(theme, "simulationStatus")) {
    setObjectName("simulationBar");
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(6, 3, 6, 3);
    line->setSpacing(2);
    addButton(actions["sim.tickBack"])->setAutoRepeat(true);
    liveControls_ << addButton(actions["sim.play"]);
    addButton(actions["sim.tick"])->setAutoRepeat(true);
    liveControls_ << addButton(actions["sim.restart"]) << addButton(actions["run.stop"]) << addSpeeds();
    line->addSpacing(4);
    line->addWidget(position_, 1);
    QToolButton* events = addButton(actions["sim.events"], Qt::ToolButtonTextBesideIcon);
    events->setPopupMode(QToolButton::InstantPopup);
    liveControls_ << events << addButton(actions["sim.save"], Qt::ToolButtonTextBesideIcon)
                  << addButton(actions["sim.load"], Qt::ToolButtonTextBesideIcon);
    close_ = addButton(actions["sim.close"]);
    hide();
}

QToolButton* SimulationBar::addButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + ".button");
    button->setToolButtonStyle(style);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    return button;
}

QComboBox* SimulationBar::addSpeeds() {
    speeds_ = new QComboBox;
    speeds_->setObjectName("simulationSpeed");
    speeds_->setAccessibleName(tr("Speed"));
    speeds_->setToolTip(tr("Speed"));
    speeds_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0}) {
        speeds_->addItem(QString("%1×").arg(speed), speed);
    }
    connect(speeds_, &QComboBox::activated, this, [this] { simulator_.setSpeed(speeds_->currentData().toDouble()); });
    layout()->addWidget(speeds_);
    return speeds_;
}

void SimulationBar::present(const QString& position, Tone tone) {
    position_->present(position, tone);
    for (QWidget* control : std::as_const(liveControls_)) {
        control->setVisible(simulator_.isActive());
    }
    close_->setVisible(!simulator_.isActive());
    // Choosing the same again would move the highlight of the list while it is open.
    if (const int speed = speeds_->findData(simulator_.speed()); speed != speeds_->currentIndex()) {
        speeds_->setCurrentIndex(speed);
    }
    show();
}

} // namespace cantrip
