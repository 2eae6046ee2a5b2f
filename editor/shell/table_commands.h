// Adding a table to the project, its settings, and new rows.
#pragma once

#include "core/project/project.h"
#include "editor/common/job_lane.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class TableCommands : public QObject {
    Q_OBJECT

public:
    explicit TableCommands(const ShellParts& parts);

private:
    void chooseFile();
    /// The preview for a file, whether or not the project has it yet.
    void configure(const std::string& document);
    /// For a file from outside the project's folder, what the project is to call it. Nothing if the designer cancels.
    std::optional<std::string> askWhereToKeep(const std::string& document) const;
    void start(const ProjectPtr& project, const std::string& document);
    /// `name` is what the project is to call it.
    void preview(const ProjectPtr& project, const std::string& document, const std::string& name);
    void enableActions() const;

    ShellParts parts_;
    JobLane reading_;
};

} // namespace cantrip
