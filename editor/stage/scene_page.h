// One scene, to look at, edit and play: its picture under a bar of tools, or else its file's text. Its panel is a
// separate widget, for the window to dock.
#pragma once

#include "editor/script/shown_script.h"
#include "editor/stage/object_panel.h"

#include <QPointer>

class QToolBar;

namespace cantrip {

class Banner;
class SceneCanvas;

class ScenePage : public QWidget {
    Q_OBJECT

public:
    /// The document and the workspace must outlive it.
    ScenePage(SceneDocument& document, Workspace& workspace, Presentation presentation);
    ~ScenePage() override;

    SceneDocument& document() const { return document_; }
    ScenePlayer& player() const { return *player_; }
    SceneCanvas& canvas() const { return *canvas_; }
    /// The page owns it, whatever its parent.
    ObjectPanel& panel() const { return *panel_; }
    ScriptEditor& textEditor() const { return *text_; }
    /// Both are empty, for the window's commands.
    QToolBar& playBar() const { return *playBar_; }
    QToolBar& toolBar() const { return *tools_; }

    bool showsText() const;
    /// A file that cannot be read as a scene stays as text.
    void setShowsText(bool text);
    /// Whether Undo and the like are meant for the picture, which had the focus more lately than the script.
    bool editsPicture() const { return !showsText() && (!scriptHadFocus_ || !shownScript()); }
    /// The selected object's script, if that is in view.
    std::optional<ShownScript> shownScript() const;
    /// The file's text if that is shown, or else that script's. Null if there is none.
    ScriptEditor* currentEditor() const;

    /// Selects an object that carries the script, and shows it. Null if none does.
    ScriptEditor* showScript(const std::string& document);
    /// Shows a place in the file's text.
    void goTo(const Place& place);
    /// Hands the document whatever is typed in a field and not yet entered.
    void finishTyping() const;
    /// Until the scene next changes.
    void notify(const QString& message);

signals:
    /// `showsText`, `editsPicture` or `shownScript`.
    void editorChanged();
    void panelWanted();

private:
    QWidget* makeBar();
    void followText();
    void showStatus();
    void noteFocus(const QWidget* focused);

    SceneDocument& document_;
    Presentation presentation_;
    ScenePlayer* player_;
    SceneCanvas* canvas_;
    ScriptEditor* text_;
    QPointer<ObjectPanel> panel_;
    QToolBar* playBar_;
    QToolBar* tools_;
    LineLabel* status_;
    Banner* notice_;
    QStackedWidget* views_;
    bool scriptHadFocus_ = false;
    bool saysUnreadable_ = false;
};

} // namespace cantrip
