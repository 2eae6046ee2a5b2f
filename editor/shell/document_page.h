// One tab: a document's editor, under a banner that appears when its file needs the designer's attention.
#pragma once

#include "editor/common/presentation.h"

#include <QWidget>

class QSplitter;

namespace cantrip {

class Banner;
class MachinePage;
class ScriptEditor;
class StructurePanel;
class TextDocument;

class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(TextDocument& document, Presentation presentation);

    TextDocument& document() const { return document_; }
    /// Null unless the document is a machine.
    MachinePage* machine() const { return machine_; }
    /// Of the whole file.
    ScriptEditor& editor() const { return *editor_; }
    /// Beside the editor. For a machine, it is of the inspector's current script.
    void setShowsStructure(bool shown);

private:
    void showState();

    TextDocument& document_;
    Presentation presentation_;
    Banner* banner_;
    MachinePage* machine_;
    ScriptEditor* editor_;
    QSplitter* halves_;
    /// Null until it is first shown.
    StructurePanel* structure_ = nullptr;
};

} // namespace cantrip
