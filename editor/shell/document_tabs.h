// A tab for each of the workspace's open documents, and for each recorded text that the debugger is showing. A project
// opens with the documents that it was closed with.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/text_document.h"
#include "editor/script/shown_script.h"

#include <QTabWidget>

namespace cantrip {

class DocumentPage;
class MachinePage;
class ScenePage;
class TablePage;
class Workspace;

class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    DocumentTabs(Workspace& workspace, Presentation presentation, QWidget* parent);

    /// Null if no tab is open, or it holds a recorded text.
    Document* currentDocument() const;
    /// Null unless the current tab is a machine, today's or a recorded one.
    MachinePage* currentMachine() const;
    /// Null unless the current tab is a scene.
    ScenePage* currentScene() const;
    /// Whether it is a scene or an object script, which run only in a play.
    bool isOnStage() const;
    /// Null unless the current tab is a table.
    TablePage* currentTable() const;
    /// On a machine's graph, that of the inspector's current script, in a table that of the current cell, and in a
    /// scene that of the selected object. Null if there is none.
    ScriptEditor* currentEditor() const;
    /// The script that the current editor holds a text of, today's or a recorded one.
    std::optional<SourceId> currentScript() const;
    /// The current script, and any that the inspector shows beside it.
    std::vector<ShownScript> shownScripts() const;
    /// What Run would run: today's script, cell or machine in the current tab. Null if there is none.
    TextBuffer* currentRunnable() const;
    /// Hands the current document whatever is typed in a field and not yet entered.
    void finishTyping() const;

    /// Each says why if the file cannot be opened.
    void open(const std::string& document, bool focus = true);
    void goTo(const Place& place);
    /// Brings up that very text: the script's own tab if it has not changed since, or else a read-only one. Leaves the
    /// focus where it is.
    ScriptEditor* showAsItRan(const AnalysisPtr& text);
    /// The same for a machine, which must have been checked against that library.
    MachinePage* showAsItRan(const CheckedMachinePtr& machine, const LibraryPtr& library);
    void closeRecorded();

    /// For a window that is made when documents are open already.
    void adoptOpenDocuments();
    void rememberTabs() const;

signals:
    /// Before its tab can be the current one.
    void machineAdded(cantrip::MachinePage& page);
    void sceneAdded(cantrip::ScenePage& page);
    void tableAdded(cantrip::TablePage& page);
    /// Also when a machine's or a table's page turns to another editor.
    void currentDocumentChanged(cantrip::Document* document);
    /// The current document, or any document's name or modified state.
    void stateChanged();
    void caretMoved();
    void currentAnalysed();
    /// In place of opening a recording as text.
    void recordingWanted(const std::string& document);
    /// In place of opening a table's file that the project does not list.
    void tableWanted(const std::string& document);
    /// Run and Debug Run, while `isOnStage`.
    void playWanted();
    void debugWanted();
    void marginClicked(std::uint32_t offset);
    void escaped();
    void closeWanted(cantrip::Document& document);
    void menuWanted(const QPoint& globalPosition);

protected:
    /// A middle click closes a tab.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null for a recorded text.
    DocumentPage* pageAt(int index) const;
    QList<DocumentPage*> documentPages() const;
    void closeTab(int index);
    void listenTo(const ScriptEditor& editor);
    void listenTo(MachinePage& machine);
    void listenTo(TablePage& table);
    void listenTo(ScenePage& scene);
    /// Opens a script for a scene to show. It gets a tab only once it is asked for, or has something to save.
    Result<Document*> borrow(const std::string& document);
    void returnBorrowed();
    void addRecorded(QWidget* page, const SourceId& id);
    DocumentPage* pageOf(const Document* document) const;
    DocumentPage* bringUp(const std::string& document);
    void addPage(Document& document);
    void restoreTabs();
    void openFirstScript();
    void showLabels();

    Workspace& workspace_;
    Presentation presentation_;
    bool borrowing_ = false;
};

} // namespace cantrip
