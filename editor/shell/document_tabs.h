// A tab for each of the workspace's open documents. A project opens with the tabs that it was closed with.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/text_document.h"

#include <QTabWidget>

namespace cantrip {

class DocumentPage;
class ScriptEditor;
class Workspace;

class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    DocumentTabs(Workspace& workspace, Presentation presentation, QWidget* parent);

    /// Null if no tab is open.
    TextDocument* currentDocument() const;
    ScriptEditor* currentEditor() const;

    /// Each says why if the file cannot be opened.
    void open(const std::string& document, bool focus = true);
    void goTo(const Place& place);
    /// Leaves the focus where it is.
    void markCall(const Place& place);
    void clearCallMarks();

    /// For a window that is made when documents are open already.
    void adoptOpenDocuments();
    void rememberTabs() const;

signals:
    void currentDocumentChanged(cantrip::TextDocument* document);
    /// The current document, or any document's name or modified state.
    void stateChanged();
    void caretMoved();
    void currentAnalysed();
    void closeWanted(cantrip::TextDocument& document);
    void menuWanted(const QPoint& globalPosition);

protected:
    /// A middle click closes a tab.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    DocumentPage* pageAt(int index) const;
    DocumentPage* pageOf(const TextDocument* document) const;
    DocumentPage* bringUp(const std::string& document);
    void addPage(TextDocument& document);
    void restoreTabs();
    void openFirstScript();
    void showLabels();

    Workspace& workspace_;
    Presentation presentation_;
};

} // namespace cantrip
