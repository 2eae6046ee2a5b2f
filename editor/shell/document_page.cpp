#include "editor/shell/document_page.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/text_document.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/script/structure/structure_panel.h"

#include <QSplitter>

namespace cantrip {

DocumentPage::DocumentPage(TextDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), banner_(new Banner),
      machine_(document.machine() != nullptr ? new MachinePage(*document.machine(), presentation) : nullptr),
      editor_(machine_ != nullptr ? &machine_->textEditor() : new ScriptEditor(document.buffer(), presentation)),
      halves_(new QSplitter) {
    QWidget* body = machine_ != nullptr ? static_cast<QWidget*>(machine_) : editor_;
    halves_->setChildrenCollapsible(false);
    halves_->addWidget(body);
    stack(this, {banner_, halves_})->setStretchFactor(halves_, 1);
    setFocusProxy(body);
    connect(&document, &TextDocument::stateChanged, this, &DocumentPage::showState);
    showState();
}

void DocumentPage::setShowsStructure(bool shown) {
    ScriptEditor* script = machine_ != nullptr ? machine_->currentEditor() : editor_;
    shown = shown && (machine_ == nullptr || !machine_->showsText());
    if (shown && structure_ == nullptr) {
        structure_ = new StructurePanel(presentation_);
        halves_->addWidget(structure_);
        // Only their ratio counts.
        halves_->setSizes({5400, 4600});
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
    if (document_.diskState() == TextDocument::DiskState::Changed) {
        sentences << tr("Something else has changed this file. Load that version, which Undo can take back, or save "
                        "yours over it?");
        buttons = {{"loadTheirs", tr("Load Theirs"), [this] { document_.reload(); }},
                   {"overwrite", tr("Save Mine"), [this] { document_.overwrite(); }}};
    } else if (document_.diskState() == TextDocument::DiskState::Deleted) {
        sentences << tr("This file has been deleted or moved. Saving brings it back.");
        buttons = {{"saveAgain", tr("Save"), save}};
    } else if (document_.refusal()) {
        sentences << tr("Your edits are still here, and are not saved.");
        buttons = {{"saveAgain", tr("Try Again"), save}};
    }
    if (sentences.isEmpty()) {
        banner_->hide();
    } else {
        banner_->present(presentation_.theme->icon(document_.refusal() ? Severity::Error : Severity::Warning),
                         sentences.join('\n'), buttons);
    }
}

} // namespace cantrip
