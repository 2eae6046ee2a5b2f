// One tab: a document's editor, under a banner that appears when its file needs the designer's attention.
#pragma once

#include "editor/common/presentation.h"

#include <QWidget>

namespace cantrip {

class Banner;
class MachinePage;
class ScriptEditor;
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

private:
    void showState();

    TextDocument& document_;
    Presentation presentation_;
    Banner* banner_;
    MachinePage* machine_;
    ScriptEditor* editor_;
};

} // namespace cantrip
