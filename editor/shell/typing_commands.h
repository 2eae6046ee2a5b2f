// The commands that ask for help with typing: suggestions, the signature, quick fixes and parameter names.
#pragma once

#include "editor/shell/shell_parts.h"

namespace cantrip {

class ScriptEditor;
struct QuickFix;

class TypingCommands : public QObject {
    Q_OBJECT

public:
    explicit TypingCommands(const ShellParts& parts);

private:
    /// Null unless it holds a script and the keys are meant for it.
    ScriptEditor* editorInUse() const;
    void followCurrentTab() const;
    void offerFixes();
    void apply(const QuickFix& fix) const;

    ShellParts parts_;
    /// While the fixes wait for the text to be checked.
    QMetaObject::Connection waiting_;
};

} // namespace cantrip
