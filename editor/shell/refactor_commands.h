// The changes that reach across a project: renaming, replacing, and mending calls for a regenerated catalogue. Each is
// previewed, made wholly or not at all, and undone as one.
#pragma once

#include "editor/document/project_edits.h"
#include "editor/shell/caret_subject.h"

namespace cantrip {

class FindPanel;
struct ChangeRequest;
struct Rearrangement;

class RefactorCommands : public QObject {
    Q_OBJECT

public:
    RefactorCommands(const ShellParts& parts, FindPanel& findPanel);

private:
    void addNewsPanel();
    void rename(const ProjectPtr& project, const Subject& subject, const std::string& suggestion);
    void replace(const std::string& wanted, SearchOptions options, const QString& replacement);
    void rearrange(const ProjectPtr& before, const ProjectPtr& now, const Rearrangement& how);
    void propose(ChangeRequest request);
    void showHistory();
    void report(ProjectEdits::Move move, const QString& name, std::size_t documents);

    ShellParts parts_;
    ProjectEdits* edits_;
};

} // namespace cantrip
