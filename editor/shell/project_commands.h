// New script, module and folder, rename and delete. They act on what is selected in the project panel.
#pragma once

#include "editor/document/project_files.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class ProjectPanel;

class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(const ShellParts& parts, ProjectPanel& panel);

private:
    /// A script gets the ending of `like`.
    void create(OutlineEntry::Kind kind, const QString& heading, const std::string& like = {});
    void rename();
    void moveToTrash();
    void enableActions() const;

    ShellParts parts_;
    ProjectPanel& panel_;
    ProjectFiles files_;
};

} // namespace cantrip
