// Edits whatever is selected in a machine, or with nothing selected the machine itself, above its blackboard.
#pragma once

#include "core/graph/family.h"
#include "editor/graph/inspector/script_sections.h"

class QScrollArea;
class QToolButton;

namespace cantrip {

class Blackboard;
class PartList;
class PropertyForm;

class Inspector : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive it.
    Inspector(MachineDocument& document, Presentation presentation);

    ScriptSections& scripts() const { return *scripts_; }
    Blackboard& blackboard() const { return *blackboard_; }

    /// Selects the slot's part, and scrolls to its editor, which becomes the current one. Null if there is no such
    /// part.
    ScriptEditor* showSlot(ScriptSlot slot);
    void focusFirst();
    /// Hands the document whatever is typed in a field and not yet entered.
    void finishTyping();

signals:
    void subMachineWanted(cantrip::MachinePart state);
    /// For an event, the owner asks for the new name.
    void renameWanted(const cantrip::SharedRename& rename);
    /// From the selected state.
    void connectionWanted();
    /// By Escape.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeHeading();
    QWidget* makeList();
    /// Nothing if several are selected, or the file cannot be read.
    std::optional<MachinePart> part() const;
    void refresh();
    void showHeading();
    void showProblems();
    void showList();
    void scrollTo(QWidget* widget);

    MachineDocument& document_;
    Presentation presentation_;
    QLabel* icon_;
    LineLabel* title_;
    QToolButton* up_;
    QLabel* problems_;
    QLabel* advice_;
    PropertyForm* form_;
    ScriptSections* scripts_;
    QWidget* listBox_ = nullptr;
    QLabel* listTitle_;
    QToolButton* addToList_;
    PartList* list_;
    QScrollArea* scroll_;
    Blackboard* blackboard_;
};

} // namespace cantrip
