// Finds out what the caret is on, in a snapshot that holds every edit so far, and off the window's thread.
#pragma once

#include "core/refactor/usages.h"
#include "editor/common/job_lane.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class CaretSubject : public QObject {
    Q_OBJECT

public:
    CaretSubject(const ShellParts& parts, QObject* parent) : QObject(parent), parts_(parts) {}

    /// If there is no name there, the status bar says so, and nothing is called.
    void find(std::function<void(const ProjectPtr&, const Subject&)> use, Reach reach = Reach::Name);
    /// Nothing unless the current editor holds a script of today's.
    std::optional<Place> caretPlace() const;

private:
    ShellParts parts_;
    JobLane lane_;
};

} // namespace cantrip
