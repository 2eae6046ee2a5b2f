// The Edit menu: each command goes to the current tab's editor, canvas or grid, or to its document's history.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QUndoGroup>

namespace cantrip {

class MachinePage;
class SheetView;

class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(const ShellParts& parts);

private:
    void addHistoryActions();
    void followProjectChanges();
    void enableHistoryActions() const;
    void addEditorActions();
    /// Null unless the commands are meant for a canvas.
    MachinePage* graphInUse() const;
    /// Null unless they are meant for a table's grid.
    SheetView* gridInUse() const;
    void followCurrentTab();
    void goToLine();

    ShellParts parts_;
    QUndoGroup histories_;
    /// No document has been edited since a change to the whole project was made, undone or redone.
    bool projectChangeIsLatest_ = false;
    QStringList editorActions_;
    QMap<QString, std::function<void(MachinePage&)>> graphCommands_;
    QMap<QString, void (SheetView::*)()> gridCommands_;
};

} // namespace cantrip
