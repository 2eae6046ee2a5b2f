// One tab: a document's editor, under a banner that appears when its file needs the designer's attention.
#pragma once

#include "editor/common/presentation.h"

#include <QWidget>

class QSplitter;

namespace cantrip {

class Banner;
class MachinePage;
class ScenePage;
class ScriptEditor;
class StructurePanel;
class Document;
class TablePage;
class Workspace;

class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(Document& document, Workspace& workspace, Presentation presentation);

    Document& document() const { return document_; }
    /// Null unless the document is a machine.
    MachinePage* machine() const { return machine_; }
    /// Null unless the document is a scene.
    ScenePage* scene() const { return scene_; }
    /// Null unless the document is a table.
    TablePage* table() const { return table_; }
    /// Of the whole file. Null for a table.
    ScriptEditor* editor() const { return editor_; }
    /// Beside the editor. For a machine, it is of the inspector's current script, and for a table of the current
    /// cell's.
    void setShowsStructure(bool shown);

private:
    QWidget* makeBody(Workspace& workspace);
    void showState();

    Document& document_;
    Presentation presentation_;
    Banner* banner_;
    MachinePage* machine_ = nullptr;
    ScenePage* scene_ = nullptr;
    TablePage* table_ = nullptr;
    ScriptEditor* editor_ = nullptr;
    QSplitter* halves_;
    /// Null until it is first shown.
    StructurePanel* structure_ = nullptr;
    QString shownState_;
};

} // namespace cantrip
