// Below a table's grid: the current cell's script in the full editor, under a heading that says whose it is. For an
// empty cell that a default serves, it shows that default, which can be edited there too.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/cell_buffer.h"
#include "editor/script/shown_script.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace cantrip {

class DefaultBuffer;
class LineLabel;
class TextDocument;

class CellPane : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive it.
    CellPane(TableDocument& document, Presentation presentation);
    ~CellPane() override;

    /// Nothing unless the current cell is a place for a script.
    std::optional<ShownScript> shown() const;
    std::array<ScriptEditor*, 2> editors() const { return {ownEditor_, defaultEditor_}; }
    /// Holds the editor, and whatever is to stand beside it.
    QSplitter& halves() const { return *halves_; }

    /// At the right end of the heading.
    void addButton(QAction* action);

    /// Takes the focus. `typed`, if there is any, replaces the script.
    void startEditing(const QString& typed);
    /// A cell that was emptied by typing stays in the editor until this, and then shows its default.
    void finishTyping();

    /// Lets the default that serves the current cell be edited, until another cell is current. False if there is none.
    bool editDefault(TextDocument& projectFile);
    bool editsDefault() const;
    /// Null unless a default has been edited here since that file was opened.
    TextDocument* projectFile() const;
    /// Must come before that file closes.
    void dropProjectFile();

signals:
    /// Besides `editors`.
    void editorAdded(cantrip::ScriptEditor* editor);
    /// Which script is shown, or in which editor.
    void turned();
    void analysed();
    void placeChosen(const cantrip::Place& place);

private:
    QWidget* makeHeading();
    void follow(bool anew);
    void stopEditingDefault();
    void showTitle(const QString& title);
    void showHeading(const SourcePtr& fallback);
    QString hint() const;
    void giveOwnScript();

    TableDocument& document_;
    Presentation presentation_;
    CellBuffer own_;
    CellBuffer default_;
    ScriptEditor* ownEditor_;
    ScriptEditor* defaultEditor_;
    /// Both are null until they are needed.
    std::unique_ptr<DefaultBuffer> editedDefault_;
    ScriptEditor* editedDefaultEditor_ = nullptr;
    QLabel* hint_;
    QStackedWidget* views_;
    QSplitter* halves_;
    QLabel* title_;
    LineLabel* detail_;
    QPushButton* editDefault_;
    QPushButton* giveOwn_;
    QPushButton* done_;
};

} // namespace cantrip
