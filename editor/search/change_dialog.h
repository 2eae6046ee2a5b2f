// Shows what a project-wide change would do before it is made. The preview follows its fields as they are typed in, and
// is worked out on another thread.
#pragma once

#include "core/refactor/project_change.h"
#include "editor/common/job_lane.h"
#include "editor/common/presentation.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace cantrip {

class PlaceView;

struct ChangeRequest {
    struct Field {
        QString label;
        QString text;
    };

    QString heading;
    QString explanation;
    QString acceptText;
    std::vector<Field> fields;
    /// Gets the fields' texts. It runs on another thread.
    std::function<Result<ProjectChange>(const std::vector<std::string>&, StopSignal)> plan;
    /// The project, if the edits stand alone, so that the designer may leave some out.
    ProjectPtr choosingIn;
};

class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    ChangeDialog(ChangeRequest request, Presentation presentation, QWidget* parent);

    /// If the preview is behind the fields, it waits for that first.
    void accept() override;

signals:
    void agreed(const cantrip::ProjectChange& change);

private:
    void plan();
    void leaveOutUnticked();
    void takeChange(ProjectChange change);
    void present(Result<ProjectChange> planned);

    ChangeRequest request_;
    Presentation presentation_;
    std::vector<QLineEdit*> fields_;
    PlaceView* preview_;
    QLabel* summary_;
    QLabel* cautions_;
    QPushButton* acceptButton_ = nullptr;
    /// All that the preview shows, if some of it may be left out.
    std::shared_ptr<const std::vector<ScriptEdits>> offered_;
    ProjectChange change_;
    bool acceptWhenPlanned_ = false;
    JobLane lane_;
};

} // namespace cantrip
