// The session's run as a searchable tree of calls, with its timeline beside it. Selecting a row moves the session
// there.
#pragma once

#include "editor/debugger/debug_session.h"
#include "editor/debugger/trace_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSplitter;

namespace cantrip {

class Banner;
class LineLabel;
class PanelBar;
class PanelView;
class Runner;
class TimelineView;

class TracePanel : public QWidget {
    Q_OBJECT

public:
    TracePanel(DebugSession& session, const Runner& runner, Presentation presentation);

    PanelBar& bar() const { return *bar_; }
    void focusSearch();
    /// Selects a row without moving the session.
    void select(RowId row);

signals:
    /// By a double click or Enter: the designer wants to edit it.
    void placeChosen(const cantrip::Place& place);

protected:
    /// The keys of the search field.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRun();
    void openStates();
    void openFirstCalls();
    void showPosition();
    void showStatus();
    void goToRow(const QModelIndex& index);
    void search(bool thenGo);
    void goToNearestMatch();
    void goToMatch(Direction direction);
    void showMatchCount();

    DebugSession& session_;
    const Runner& runner_;
    Presentation presentation_;
    TraceModel* model_;
    LineLabel* status_;
    QLabel* matchCount_;
    QLineEdit* search_;
    PanelBar* bar_;
    Banner* banner_;
    PanelView* view_;
    TimelineView* timeline_;
    QSplitter* splitter_;
    bool showsMachine_ = false;
    /// The selection is following the session, and must not move it in turn.
    bool following_ = false;
    /// The group that was opened to show the selection. It closes again, or scrubbing would open them all.
    QPersistentModelIndex openedGroup_;
    JobLane searchLane_;
};

} // namespace cantrip
