#include "editor/script/structure/structure_panel.h"

#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/script/script_context.h"
#include "editor/script/script_editor.h"
#include "editor/script/structure/slot_picker.h"
#include "editor/script/structure/value_pad.h"

namespace cantrip {

StructurePanel::StructurePanel(Presentation presentation)
    : presentation_(presentation), view_(new StructureView(presentation)) {
    stack(this, {view_});
    setFocusProxy(view_);
    setMinimumWidth(220);
    connect(view_, &StructureView::actionWanted, this, &StructurePanel::perform);
    connect(view_, &StructureView::moveWanted, this,
            [this](RowId row, RowId to) { apply(moveRow(*view_->structure(), row, to)); });
    connect(view_, &StructureView::rowSelected, this, [this](RowId row) {
        if (editor_) {
            editor_->select(view_->structure()->rows[row].range);
            sharedSelection_ = editor_->selection();
        }
    });
}

StructurePanel::~StructurePanel() {
    delete picker_;
}

void StructurePanel::follow(ScriptEditor* editor) {
    if (editor == editor_) {
        return;
    }
    for (const QMetaObject::Connection& each : std::exchange(connections_, {})) {
        disconnect(each);
    }
    closePicker();
    lane_.discard();
    editor_ = editor;
    view_->present(nullptr);
    if (editor == nullptr) {
        return;
    }
    const auto noteEdit = [this](Range replaced, std::uint32_t insertedBytes) {
        closePicker();
        lane_.discard();
        view_->followEdit(replaced, insertedBytes);
    };
    connections_ = {connect(&editor->buffer(), &TextBuffer::edited, this, noteEdit),
                    connect(&editor->buffer(), &TextBuffer::analysed, this, &StructurePanel::rebuild),
                    connect(editor, &ScriptEditor::caretMoved, this, &StructurePanel::followCaret)};
    noteEdit({}, 0);
    rebuild();
}

void StructurePanel::showEvent(QShowEvent* /*event*/) {
    rebuild();
}

void StructurePanel::hideEvent(QHideEvent* /*event*/) {
    closePicker();
}

void StructurePanel::rebuild() {
    const AnalysisPtr analysis = editor_ && isVisible() ? editor_->buffer().analysis() : nullptr;
    if (!analysis || !analysis->checked.tree) {
        return;
    }
    const auto build = [analysis, before = latest_, language = presentation_.language](const StopFlag& /*stop*/) {
        const ScriptContext script = contextOf(*analysis, analysis->checked.source->text(), language);
        return std::make_shared<const AnalysedStructure>(
            AnalysedStructure{structureOf(script), analysis,
                              Vocabulary::of(script.library, script.project, before ? &before->vocabulary : nullptr)});
    };
    lane_.start(build, [this](StructurePtr structure) {
        latest_ = structure;
        const RowId kept = view_->isStale() ? noRow : view_->currentRow();
        const bool same = kept != noRow && structure->rows.size() == view_->structure()->rows.size();
        sharedSelection_ = same ? sharedSelection_ : std::nullopt;
        view_->present(std::move(structure));
        if (same) {
            view_->showRow(kept);
        }
        followCaret();
    });
}

void StructurePanel::followCaret() {
    if (editor_ && view_->structure() && !view_->isStale() && sharedSelection_ != editor_->selection()) {
        sharedSelection_ = editor_->selection();
        view_->showRow(view_->structure()->rowAt(*sharedSelection_));
    }
}

void StructurePanel::apply(Gesture gesture) {
    closePicker();
    if (gesture && editor_ && !view_->isStale()) {
        editor_->buffer().apply(std::move(*gesture), editor_->selection());
    }
}

void StructurePanel::perform(RowAction action, RowId row) {
    if (!editor_ || view_->isStale() || editor_->buffer().isFrozen()) {
        return;
    }
    const StructurePtr structure = view_->structure();
    switch (action) {
    case RowAction::Wrap: return openPicker(row, Choosing::Wrapper);
    case RowAction::Unwrap: return apply(unwrap(*structure, row, structure->analysis->library().catalogue()));
    case RowAction::Remove: return apply(removeRow(*structure, row));
    case RowAction::Choose:
        return gesturesOf(*structure, row).choose ? openPicker(row, Choosing::Content)
                                                  : apply(addElse(*structure, row));
    }
}

void StructurePanel::openPicker(RowId row, Choosing what) {
    closePicker();
    const StructurePtr structure = view_->structure();
    const StructureRow& slot = structure->rows[row];
    const bool wraps = what == Choosing::Wrapper;
    const ValueField field = wraps ? ValueField::None : fieldFor(slot);
    auto* pad = field == ValueField::None ? nullptr : new ValuePad(field, toQt(fieldTextOf(*structure, row)));
    const SlotPicker::Finder find = [=, this](std::string_view typed) {
        const ScriptContext script = contextOf(*structure->analysis, structure->text(), presentation_.language);
        return choicesFor(*structure, row, what, typed, script, structure->vocabulary);
    };
    QStringList words{toQt(slot.label.empty() || slot.variable ? slot.text : slot.label), toQt(slot.typeName)};
    words.removeAll("");
    const QString heading =
        wraps ? tr("Wrap %1 in…").arg(toQt(slot.text.empty() ? slot.label : slot.text)) : words.join("  ·  ");
    picker_ =
        new SlotPicker(presentation_, heading, pad, field == ValueField::VariableName ? nullptr : find, *window());

    connect(picker_, &SlotPicker::dismissed, this, &StructurePanel::closePicker);
    connect(picker_, &SlotPicker::chosen, this, [=, this](const SlotChoice& choice) {
        apply((wraps ? wrap : choose)(*structure, row, choice, structure->analysis->library().catalogue()));
    });
    if (pad != nullptr) {
        connect(pad, &ValuePad::entered, this,
                [=, this](const QString& text) { apply(enterValue(*structure, row, text.toStdString())); });
    }
    const QRect chip = view_->shapeOf(row).chip;
    const bool takesId = slot.parameter != nullptr && structure->vocabulary.idsOf(slot.parameter->ref) != nullptr;
    const bool takesLiteral =
        slot.kind == StructureRow::Kind::Literal || (field != ValueField::NumberOrText && !slot.isFilled());
    picker_->openAt({view_->viewport()->mapTo(window(), chip.topLeft()), chip.size()}, takesLiteral && !takesId);
}

void StructurePanel::closePicker() {
    if (SlotPicker* picker = std::exchange(picker_, nullptr)) {
        picker->disconnect(this);
        if (picker->isAncestorOf(window()->focusWidget())) {
            view_->setFocus();
        }
        picker->hide();
        picker->deleteLater();
    }
}

} // namespace cantrip
