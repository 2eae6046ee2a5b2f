// Joins the panel of methods to the window: the script that it inserts into and filters for, the project's uses of each
// method, F1, and the favourites and recent methods that are kept with the project.
#pragma once

#include "core/refactor/usages.h"
#include "editor/common/job_lane.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class CataloguePanel;
struct CallText;

class MethodCommands : public QObject {
    Q_OBJECT

public:
    explicit MethodCommands(const ShellParts& parts);

    /// Says so if the project has no such method.
    void showPage(const Subject& subject);

signals:
    void usagesWanted(const cantrip::ProjectPtr& project, const cantrip::Subject& subject);

private:
    void followProject();
    void followScript();
    void countUses();
    void insert(const CallText& call);
    void loadShortlists();

    ShellParts parts_;
    CataloguePanel* panel_;
    /// Only the lane touches it.
    std::shared_ptr<UseCounter> counter_ = std::make_shared<UseCounter>();
    JobLane lane_;
};

} // namespace cantrip
