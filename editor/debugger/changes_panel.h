// What the session's replay did otherwise than its recording, side by side. A click goes to that call of the replay.
#pragma once

#include "editor/debugger/changes_model.h"

#include <QWidget>

namespace cantrip {

class DebugSession;
class LineLabel;
class PanelBar;
class PanelView;

class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    ChangesPanel(DebugSession& session, Presentation presentation);

    PanelBar& bar() const { return *bar_; }
    void setOnlyDifferences(bool only);

private:
    void showRun();

    DebugSession& session_;
    ChangesModel* model_;
    LineLabel* summary_;
    PanelBar* bar_;
    PanelView* view_;
    bool onlyDifferences_ = false;
};

} // namespace cantrip
