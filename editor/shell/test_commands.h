// Keeping a run as a test, running the tests, accepting a difference, and shading what they miss.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class ReplayCommands;
class TestsPanel;

class TestCommands : public QObject {
    Q_OBJECT

public:
    TestCommands(const ShellParts& parts, Debugger& debugger, TestsPanel& panel, ReplayCommands& replays);

private:
    void addActions(ReplayCommands& replays);
    void enableActions() const;
    void refuse(const QString& heading, const Refusal& refusal);

    ShellParts parts_;
    Debugger& debugger_;
    TestsPanel& panel_;
};

} // namespace cantrip
