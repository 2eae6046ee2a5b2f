// The Machine menu, and the toolbar and context menu of every machine's page. Each command goes to the current tab's.
#pragma once

#include "core/graph/picture.h"
#include "editor/shell/shell_parts.h"

class QMenu;

namespace cantrip {

class MachinePage;

class MachineCommands : public QObject {
    Q_OBJECT

public:
    explicit MachineCommands(const ShellParts& parts);

private:
    /// When a command makes sense. Each includes what `Graph` needs, but for `Always`.
    enum class Needs : std::uint8_t { Always, Graph, Editing, Selection, TwoCards, OneState, OneCard, Named };
    using Command = std::function<void(MachinePage&)>;

    QAction* add(const QString& id, const QString& text, const QString& icon, Needs needs, Command run,
                 const QKeySequence& canvasKey = {});
    void addMenu(const QString& id, const QString& text, const QString& icon, Needs needs, const QStringList& ids);
    void addAddingActions();
    void addSelectionActions();
    void addArrangingActions();
    void addViewActions();
    void equip(MachinePage& page);
    void enableActions() const;
    void showMenu(MachinePart part, Spot spot, QPoint globalPosition);
    void addCard(MachinePage& page, MachinePart::Kind kind);
    void exportPicture(MachinePage& page);

    ShellParts parts_;
    std::vector<std::pair<QAction*, Needs>> actions_;
    /// Where the context menu was opened, for as long as it is.
    std::optional<Spot> menuSpot_;
};

} // namespace cantrip
