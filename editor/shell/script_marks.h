// Shows the debugger in the editors in view: breakpoints, the session's place with its values, and the calls that no
// test reaches. A run is only ever marked on the very text that it ran.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/script/run_marks.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class ScriptEditor;

class ScriptMarks : public QObject {
    Q_OBJECT

public:
    ScriptMarks(const ShellParts& parts, Debugger& debugger);

    /// Selects a place of the session's run, in the text that ran.
    void goTo(const Place& place);

signals:
    /// The designer put the caret in a call that the session's run made.
    void callPicked(cantrip::RowId row);

private:
    void followSession(bool quietly);
    /// Brings up the text that ran. A machine's state or transition is selected, and has no editor.
    ScriptEditor* showAsItRan(const SourceId& id);
    void refresh();
    void pickCallAtCaret();
    /// Whether the editor holds a text that the session's run ran.
    bool showsRun(const SourceId& script, const ScriptEditor& editor) const;
    RunMarks runMarksFor(const SourceId& script) const;
    std::vector<BreakMark> breakMarksFor(const Source& text) const;

    ShellParts parts_;
    Debugger& debugger_;
    /// Breakpoints move in the middle of an edit, before every view has caught up with it.
    QTimer refreshing_;
    /// The script of a machine that stepping last brought up.
    SourceId shownSlot_;
    std::uint32_t caret_ = 0;
};

} // namespace cantrip
