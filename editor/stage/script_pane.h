// The selected object's script, in the full editor, with what came of its last Submit and what `Write` has added to its
// running copy. The script is a document of the workspace like any other.
#pragma once

#include "editor/common/presentation.h"
#include "editor/stage/scene_player.h"

#include <QUndoStack>
#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace cantrip {

class ScriptEditor;

class ScriptPane : public QWidget {
    Q_OBJECT

public:
    using Opener = std::function<Result<Document*>(const std::string& name)>;

    ScriptPane(ScenePlayer& player, const Workspace& workspace, Presentation presentation);
    ~ScriptPane() override;

    /// It shows no script until it has one.
    void setOpener(Opener opener) { opener_ = std::move(opener); }
    void refresh();
    /// Both are null while it shows none.
    TextDocument* script() const { return script_; }
    ScriptEditor* editor() const;
    void submit();

signals:
    void editorMade(cantrip::ScriptEditor& editor);
    /// To another script, or none.
    void turned();
    void newScriptWanted();

private:
    QWidget* makeEmptyPage();
    QWidget* makeWrittenBox();
    void turnTo(const std::string& name);
    void adopt(TextDocument& script);
    void drop(const Document& document);
    void report(Submission outcome, const Diagnostics& errors);
    void showNote();

    ScenePlayer& player_;
    Presentation presentation_;
    Opener opener_;
    /// What it was last asked to show, and for which object.
    std::optional<std::string> wanted_;
    ThingId thing_ = noThing;
    TextDocument* script_ = nullptr;
    std::map<const Document*, ScriptEditor*> editors_;
    /// Of the last Submit, until something else happens.
    std::pair<QString, Tone> verdict_;
    QUndoStack noHistory_;
    TextBuffer written_;
    QStackedWidget* pages_;
    QLabel* absence_;
    QPushButton* make_;
    QWidget* writtenBox_;
    QLabel* note_;
};

} // namespace cantrip
