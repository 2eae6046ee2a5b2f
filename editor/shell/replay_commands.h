// Debug Run, which replays the open script's recording against its text of today, and the switch that does so after
// every edit.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/shell/shell_parts.h"

class QMenu;

namespace cantrip {

class LiveLink;
class RunPrompts;

class ReplayCommands : public QObject {
    Q_OBJECT

public:
    ReplayCommands(const ShellParts& parts, Debugger& debugger, RunPrompts& prompts, const LiveLink& games);

    /// Replays it against today's script, once the latest edits have been checked.
    void replay(const RecordedRunPtr& recording, bool askForValues = false);
    /// Adds Debug Run for that very recording, whichever script is open.
    void offer(const RecordedRunPtr& recording, QMenu& menu);

private:
    /// The script or machine of the current tab.
    std::optional<SourceId> current() const;
    /// As the debugger chooses it, or else the latest from a linked game.
    RecordedRunPtr originalFor(const SourceId& script) const;
    /// On the stage it opens an object's run in a play, unless this script's run is in the debugger already.
    bool needsPlay() const;
    /// Why Debug Run cannot start; empty if it can.
    QString obstacle() const;
    void enableActions() const;
    void replayAfterEdit();

    ShellParts parts_;
    Debugger& debugger_;
    RunPrompts& prompts_;
    const LiveLink& link_;
    QString usualTip_;
    /// The last run that was started, which an edit repeats.
    RunRequest latest_;
};

} // namespace cantrip
