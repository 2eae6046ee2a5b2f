#include "editor/shell/document_page.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/text_document.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/script/structure/structure_panel.h"
#include "editor/shell/conflict_view.h"
#include "editor/shell/conversion_dialog.h"
#include "editor/stage/scene_page.h"
#include "editor/table/cell_pane.h"
#include "editor/table/table_page.h"

#include <QSplitter>

namespace cantrip {

DocumentPage::DocumentPage(Document& document, Workspace& workspace, Presentation presentation)
    : document_(document), presentation_(presentation), banner_(new Banner), halves_(new QSplitter) {
    QWidget* body = makeBody(workspace);
    halves_->setChildrenCollapsible(false);
    halves_->addWidget(body);
    stack(this, {banner_, makeConflictView(document, presentation), halves_})->setStretchFactor(halves_, 1);
    setFocusProxy(body);
    connect(&document, &Document::stateChanged, this, &DocumentPage::showState);
    showState();
}

QWidget* DocumentPage::makeBody(Workspace& workspace) {
    if (auto* table = qobject_cast<TableDocument*>(&document_)) {
        return table_ = new TablePage(*table, presentation_);
    }
    auto& text = static_cast<TextDocument&>(document_);
    if (SceneDocument* scene = SceneDocument::of(text)) {
        scene_ = new ScenePage(*scene, workspace, presentation_);
        editor_ = &scene_->textEditor();
        return scene_;
    }
    if (text.machine() == nullptr) {
        return editor_ = new ScriptEditor(text.buffer(), presentation_);
    }
    machine_ = new MachinePage(*text.machine(), presentation_);
    editor_ = &machine_->textEditor();
    return machine_;
}

void DocumentPage::setShowsStructure(bool shown) {
    ScriptEditor* script = machine_ != nullptr ? machine_->currentEditor() : editor_;
    shown = shown && (machine_ == nullptr || !machine_->showsText());
    if (table_ != nullptr) {
        script = table_->pane().shown().value_or(ShownScript()).editor;
        shown = shown && script != nullptr;
    }
    if (shown && structure_ == nullptr) {
        structure_ = new StructurePanel(presentation_);
        QSplitter& halves = table_ != nullptr ? table_->pane().halves() : *halves_;
        halves.addWidget(structure_);
        // Only their ratio counts.
        halves.setSizes({5400, 4600});
    }
    if (structure_ != nullptr) {
        structure_->follow(shown ? script : nullptr);
        structure_->setVisible(shown);
    }
}

void DocumentPage::showState() {
    QStringList sentences;
    std::vector<Banner::Button> buttons;
    const auto save = [this] { document_.save(); };
    if (const std::optional<Refusal>& refusal = document_.refusal()) {
        sentences << toQt(refusal->text(presentation_.language));
    }
    if (document_.diskState() == Document::DiskState::Changed) {
        sentences << tr("Something else has changed this file. Load that version, which Undo can take back, or save "
                        "yours over it?");
        auto* text = static_cast<TextDocument*>(&document_);
        const auto load = [this, text] {
            Conversion conversion = conversionOf(text->file());
            if (conversion.readings.empty() ||
                ConversionDialog(std::move(conversion), presentation_, window()).exec() == QDialog::Accepted) {
                text->reload();
            }
        };
        buttons = {{"loadTheirs", tr("Load Theirs"), load},
                   {"overwrite", tr("Save Mine"), [text] { text->overwrite(); }}};
    } else if (document_.diskState() == Document::DiskState::Deleted) {
        sentences << tr("This file has been deleted or moved. Saving brings it back.");
        buttons = {{"saveAgain", tr("Save"), save}};
    } else if (document_.refusal()) {
        sentences << tr("Your edits are still here, and are not saved.");
        buttons = {{"saveAgain", tr("Try Again"), save}};
    }
    if (std::exchange(shownState_, sentences.join('\n')) == sentences.join('\n')) {
        return;
    }
    if (sentences.isEmpty()) {
        banner_->hide();
    } else {
        banner_->present(presentation_.theme->icon(document_.refusal() ? Severity::Error : Severity::Warning),
                         sentences.join('\n'), buttons);
    }
}

} // namespace cantrip
