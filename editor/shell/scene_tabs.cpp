// The tabs of scenes, and the scripts that they show with no tab of their own.
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"
#include "editor/shell/document_tabs.h"
#include "editor/stage/scene_page.h"
#include "editor/stage/script_pane.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace cantrip {

ScenePage* DocumentTabs::currentScene() const {
    const DocumentPage* page = pageAt(currentIndex());
    return page == nullptr ? nullptr : page->scene();
}

bool DocumentTabs::isOnStage() const {
    const Document* document = currentDocument();
    return currentScene() != nullptr || (document != nullptr && isObjectFile(document->name()));
}

void DocumentTabs::listenTo(ScenePage& scene) {
    listenTo(scene.textEditor());
    ScriptPane& scripts = scene.panel().scripts();
    connect(&scripts, &ScriptPane::editorMade, this, [this, &scene](ScriptEditor& editor) {
        listenTo(editor);
        connect(&editor.buffer(), &TextBuffer::analysed, &editor, [this, &scene] {
            if (&scene == currentScene()) {
                emit currentAnalysed();
            }
        });
    });
    scripts.setOpener([this](const std::string& document) { return borrow(document); });
    connect(&scene, &ScenePage::editorChanged, this, [this, &scene] {
        if (&scene == currentScene()) {
            emit currentDocumentChanged(currentDocument());
        }
    });
    connect(&scene, &QObject::destroyed, this, &DocumentTabs::returnBorrowed, Qt::QueuedConnection);
    emit sceneAdded(scene);
}

Result<Document*> DocumentTabs::borrow(const std::string& document) {
    const bool wasOpen = workspace_.findDocument(document) != nullptr;
    const QScopedValueRollback borrowing(borrowing_, true);
    const Result<Document*> opened = workspace_.openDocument(document);
    if (opened && !wasOpen) {
        connect(*opened, &Document::stateChanged, this, [this, script = *opened] {
            // Later, since it may be in the middle of an edit that a new editor would hear of twice.
            QTimer::singleShot(0, script, [tabs = QPointer(this), script] {
                if (tabs && script->isModified()) {
                    tabs->addPage(*script);
                }
            });
        });
    }
    return opened;
}

void DocumentTabs::returnBorrowed() {
    if (std::ranges::any_of(documentPages(), &DocumentPage::scene)) {
        return;
    }
    for (std::size_t index = workspace_.documents().size(); index-- > 0;) {
        if (const Document& each = *workspace_.documents()[index]; pageOf(&each) == nullptr && !each.isModified()) {
            workspace_.closeDocument(each);
        }
    }
}

} // namespace cantrip
