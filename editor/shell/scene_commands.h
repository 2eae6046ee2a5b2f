// The Scene menu's commands for editing and viewing, and the Object panel. They act on the scene in the current tab.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QPointF>

class QMenu;
class QStackedWidget;

namespace cantrip {

class ScenePage;

class SceneCommands : public QObject {
    Q_OBJECT

public:
    explicit SceneCommands(const ShellParts& parts);

private:
    enum class Needs : std::uint8_t { Readable, Picture, Editing, Selection };
    using Command = std::function<void(ScenePage&)>;

    /// With a key, that works only in the picture.
    QAction* add(const QString& id, const QString& text, const QString& icon, Needs needs, Command run,
                 const QList<QKeySequence>& canvasKeys = {});
    void addEditingActions();
    void addViewActions();
    void addModuleMenu();
    void fillModules(QMenu& menu);
    void equip(ScenePage& page);
    void followCurrentTab();
    void showMenu(ScenePage& page, QPoint position);
    void giveNewScript(ScenePage& page);
    void saveScripts();

    ShellParts parts_;
    QStackedWidget* panels_;
    std::vector<std::pair<QAction*, Needs>> actions_;
    /// Where the picture's menu was opened.
    std::optional<QPointF> menuPoint_;
};

} // namespace cantrip
