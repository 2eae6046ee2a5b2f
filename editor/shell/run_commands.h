// Run, Run Again and Stop, for scripts and machines. A run uses the texts as they are in the editors, saved or not.
#pragma once

#include "editor/debugger/run_prompts.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class RunCommands : public QObject {
    Q_OBJECT

public:
    RunCommands(const ShellParts& parts, Debugger& debugger);

    RunPrompts& prompts() { return prompts_; }

private:
    struct Request {
        QPointer<TextBuffer> script;
        bool reuseValues = false;
        /// A table shows all its cells in one buffer.
        std::optional<SourceId> cell;
    };

    void request(bool reuseValues);
    void startRequested();
    void stop();
    void showOutcome(const FinishedRunPtr& run);
    void enableActions() const;

    ShellParts parts_;
    Runner& runner_;
    DebugSession& session_;
    RunPrompts prompts_;
    /// Waits here until the script's latest text has been checked.
    Request request_;
    /// Output has had its turn to come forward in this run.
    bool printed_ = false;
};

} // namespace cantrip
