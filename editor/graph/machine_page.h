// One machine, to look at and edit: its canvas under a bar with the way back and the tools, or else its file's text.
// Its inspector is a separate widget, for the window to put in a panel.
#pragma once

#include "editor/graph/inspector/inspector.h"

#include <QPointer>

class QBoxLayout;
class QStackedWidget;
class QToolBar;

namespace cantrip {

class Banner;
class MachineCanvas;

class MachinePage : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive it.
    MachinePage(MachineDocument& document, Presentation presentation);
    ~MachinePage() override;

    MachineDocument& document() const { return document_; }
    MachineCanvas& canvas() const { return *canvas_; }
    /// The page owns it, whatever its parent.
    Inspector& inspector() const { return *inspector_; }
    ScriptEditor& textEditor() const { return *text_; }
    /// Empty, for the window's commands.
    QToolBar& toolBar() const { return *tools_; }
    /// Between the tools and the canvas, and hidden with it. The page takes it.
    void addBar(QWidget* bar);
    /// The machines that lead to this one, outermost first.
    void setTrail(const std::vector<std::string>& documents);

    bool showsText() const;
    /// A file that cannot be read as a machine stays as text.
    void setShowsText(bool text);
    /// Whether Cut, Find and the like are meant for the canvas, which had the focus more lately than any script.
    bool editsGraph() const { return !showsText() && (!scriptHadFocus_ || currentEditor() == nullptr); }
    /// The file's text if that is shown, or else the inspector's current script. Null if there is none.
    ScriptEditor* currentEditor() const;
    std::optional<SourceId> currentScript() const;
    std::vector<ShownScript> shownScripts() const;

    /// Brings up the graph, with that script in the inspector, and leaves the focus alone. Null if there is none.
    ScriptEditor* showScript(const SourceId& script);
    /// Selects a place in one of the scripts, or the part at a place in the file, and takes the focus there.
    void goTo(const Place& place);
    /// Shows the inspector, with the focus in a script of the part or else on its first value.
    void edit(MachinePart part, std::optional<ScriptSlot::Role> role = {});
    /// Hands the document whatever is typed in a field and not yet entered.
    void finishTyping();
    void report(const Refusal& refusal);

signals:
    /// `showsText`, `editsGraph`, or which scripts are shown or current.
    void editorChanged();
    void inspectorWanted();
    /// A sub-machine, or a machine of the trail.
    void machineWanted(const std::string& document);

private:
    QWidget* makeBar();
    void followText();
    void noteFocus(const QWidget* focused);
    void enterSubMachine(MachinePart state);

    MachineDocument& document_;
    Presentation presentation_;
    MachineCanvas* canvas_;
    ScriptEditor* text_;
    QPointer<Inspector> inspector_;
    QBoxLayout* trail_ = nullptr;
    QToolBar* tools_;
    Banner* notice_;
    QBoxLayout* graphColumn_ = nullptr;
    QStackedWidget* views_;
    std::optional<std::vector<std::string>> shownTrail_;
    bool scriptHadFocus_ = false;
    bool saysUnreadable_ = false;
};

} // namespace cantrip
