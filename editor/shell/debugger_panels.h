// Puts the debugger's panels and commands into a window, connects them, and brings forward the panel that has news.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class LiveLink;
class OutputPanel;
class ReplayCommands;
class RunPrompts;
class ScriptMarks;

class DebuggerPanels : public QObject {
    Q_OBJECT

public:
    DebuggerPanels(const ShellParts& parts, Debugger& debugger, RunPrompts& prompts, LiveLink& live);

private:
    void addOutputAndTrace();
    void addRuns(ReplayCommands& replays);
    void addSimulation();
    void addVariables();
    void addChanges();
    void raiseForRun();

    ShellParts parts_;
    Debugger& debugger_;
    LiveLink& live_;
    ScriptMarks* marks_;
    OutputPanel* output_ = nullptr;
    bool paused_ = false;
    /// A simulation has played since its past was last shown.
    bool played_ = false;
};

} // namespace cantrip
