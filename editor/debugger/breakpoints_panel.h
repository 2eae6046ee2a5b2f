// Every breakpoint of the project, with how often it pauses the session's run or why it cannot.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/debug_session.h"

#include <QStandardItemModel>
#include <QWidget>

namespace cantrip {

class Banner;
class MarkStore;
class PanelBar;
class PanelView;

class BreakpointsPanel : public QWidget {
    Q_OBJECT

public:
    BreakpointsPanel(MarkStore& marks, const DebugSession& session, Presentation presentation);

    PanelBar& bar() const { return *bar_; }
    /// Its index in the store.
    std::optional<std::size_t> selected() const;
    /// "fireball:3", "Patrol.update:2", "Patrol → Fight", or a method's name.
    QString nameOf(const Breakpoint& breakpoint, const SourcePtr& text) const;

signals:
    void selectionChanged();
    void placeChosen(const cantrip::Place& place);
    void editWanted();

protected:
    /// Delete removes the selected breakpoint.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showBreakpoints();
    void showProblems();
    QString ruleOf(const Breakpoint& breakpoint) const;
    void describeStatus(QStandardItem& item, const BreakpointStatus& status) const;

    MarkStore& marks_;
    const DebugSession& session_;
    Presentation presentation_;
    QStandardItemModel* model_;
    PanelBar* bar_;
    PanelView* view_;
    Banner* banner_;
    /// Under the banner, as the panel is too narrow to have them beside its text.
    PanelBar* remedies_;
};

} // namespace cantrip
