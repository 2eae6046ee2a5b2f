// The Edit menu: each command goes to the current tab's editor, or to its document's history.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QUndoGroup>

namespace cantrip {

class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(const ShellParts& parts);

private:
    void addHistoryActions();
    void addEditorActions();
    void followCurrentTab();
    void goToLine();

    ShellParts parts_;
    QUndoGroup histories_;
    QStringList editorActions_;
};

} // namespace cantrip
