// Every recorded run, by script, time and outcome, with a filter. Choosing one opens it in the debugger, and a file
// that cannot be read whole says why.
#pragma once

#include "editor/debugger/runs_model.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace cantrip {

class Banner;
class DebugSession;
class LiveLink;
class PanelView;

class RunsPanel : public QWidget {
    Q_OBJECT

public:
    RunsPanel(const RunLibrary& library, const LiveLink& live, const DebugSession& session, Presentation presentation);

signals:
    void runChosen(const cantrip::RecordedRunPtr& run);
    void menuWanted(const cantrip::RecordedRunPtr& run, const QPoint& globalPosition);

private:
    void showFiles();
    void showGames();
    void selectShownRun();
    void showProblems();
    void openFile(const ListedFilePtr& file);
    void choose(const QModelIndex& index);

    const RunLibrary& library_;
    const LiveLink& live_;
    const DebugSession& session_;
    Presentation presentation_;
    RunsModel* model_;
    QLineEdit* filter_;
    Banner* banner_;
    PanelView* view_;
    /// Files are known by name here, since reading one again makes new runs.
    std::optional<std::pair<std::string, std::size_t>> shown_;
    std::string explained_;
    /// Where the designer has opened or closed a group.
    std::map<std::string, bool> expanded_;
    std::vector<ListedFilePtr> games_;
    /// The list is rebuilt only so often, so that its rows can be clicked while runs pour in.
    QTimer listing_;
};

} // namespace cantrip
