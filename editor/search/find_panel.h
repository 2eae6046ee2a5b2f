// Searches every script for a text as it is typed, and lists the usages of a name.
#pragma once

#include "core/refactor/usages.h"
#include "editor/common/job_lane.h"
#include "editor/common/presentation.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace cantrip {

class LineLabel;
class PlaceView;
class Workspace;

class FindPanel : public QWidget {
    Q_OBJECT

public:
    FindPanel(Workspace& workspace, Presentation presentation);

    /// An empty text leaves the last one.
    void startSearch(const QString& text, bool replacing);
    /// `project` is the snapshot that the subject was found in.
    void showUsages(const ProjectPtr& project, const Subject& subject);

signals:
    void placeChosen(const cantrip::Place& place);
    void replaceWanted(const std::string& wanted, cantrip::SearchOptions options, const QString& replacement);

protected:
    void showEvent(QShowEvent* event) override;

private:
    SearchOptions options() const;
    void search();
    void searchAgain();
    void present(const QString& title, std::vector<Usage> found);
    void enterList();

    Workspace& workspace_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QToolButton* matchCase_;
    QToolButton* wholeWord_;
    QToolButton* replace_;
    LineLabel* summary_;
    PlaceView* view_;
    std::vector<Usage> found_;
    JobLane lane_;
};

} // namespace cantrip
