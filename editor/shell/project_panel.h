// The project's folders and files, with a badge on each that has problems.
#pragma once

#include "editor/common/panel_view.h"
#include "editor/document/project_outline.h"

#include <QSet>

namespace cantrip {

class ProjectModel;
class Workspace;

class ProjectPanel : public PanelView {
    Q_OBJECT

public:
    ProjectPanel(const Workspace& workspace, const Theme& theme);

    std::optional<OutlineEntry> selectedEntry() const;
    /// If it is not in the tree yet, it is selected when it appears.
    void select(const std::string& path);

signals:
    void documentChosen(const std::string& document, bool focus);
    void selectedEntryChanged();

private:
    void showOutline();

    const Workspace& workspace_;
    ProjectModel* model_;
    QSet<QString> openFolders_;
    std::string selected_;
};

} // namespace cantrip
