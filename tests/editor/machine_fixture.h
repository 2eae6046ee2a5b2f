// The studio's fixture, with what it takes to work a machine's page.
#pragma once

#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"
#include "tests/core/graph/drafts.h"
#include "tests/editor/studio_fixture.h"

namespace cantrip {

class MachineTest : public StudioTest {
protected:
    using Role = ScriptSlot::Role;

    static constexpr const char* guardFile = "ai/guard.fsm.json";

    /// Writes `guardFile` and opens the project at it.
    void openMachine(std::string_view bytes = guardText);
    /// Until the checks and the layout have caught up.
    void rest();

    DocumentTabs& tabs() const { return *find<DocumentTabs>("documentTabs"); }
    MachinePage& page() const { return *tabs().currentMachine(); }
    MachineDocument& machine() const { return page().document(); }
    const std::string& json() const { return machine().file().text(); }
    std::vector<std::string> stateNames() const;

    /// On a card's title, or on a transition's label.
    QPoint pointOn(MachinePart part) const;
    void clickPart(MachinePart part, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget* widget, QPoint point);
    void drag(QWidget* widget, QPoint from, QPoint to);
    /// Such as "enter" or "when".
    void clickSlot(const char* key);
    /// Clicks a field, and types over what it holds.
    void typeOver(const char* field, std::string_view text);
    void choose(const char* box, const QString& choice);
    /// Types over a cell of the blackboard, and presses Enter.
    void enterCell(int row, int column, std::string_view text);
};

} // namespace cantrip
