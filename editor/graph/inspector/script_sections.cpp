#include "editor/graph/inspector/script_sections.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/rich_text.h"
#include "editor/document/slot_buffer.h"
#include "editor/script/script_editor.h"

#include <QApplication>
#include <QKeyEvent>

namespace cantrip {

ScriptSections::ScriptSections(MachineDocument& document, Presentation presentation) : document_(document) {
    QVBoxLayout* column = stack(this, {});
    column->setSpacing(8);
    for (std::size_t index = 0; index < MachineModel::slotsOf(MachinePart::state(0)).size(); ++index) {
        auto* buffer = new SlotBuffer(document);
        const Section section{new QWidget, plainLabel({}, "strong"), new LineLabel(*presentation.theme, "slotHint"),
                              new ScriptEditor(*buffer, presentation, ScriptEditor::Size::FitsText), buffer};
        auto* heading = new QHBoxLayout;
        heading->addWidget(section.title);
        heading->addWidget(section.hint, 1);
        QVBoxLayout* box = stack(section.box, {section.editor});
        box->insertLayout(0, heading);
        box->setSpacing(3);
        // After the editor among the children, so that it outlives it.
        buffer->setParent(section.box);
        column->addWidget(section.box);
        sections_.push_back(section);
        connect(section.editor, &ScriptEditor::marginClicked, this, [this, index] { setCurrent(index); });
    }
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) {
        const auto holder =
            std::ranges::find_if(sections_, [&](const Section& each) { return each.box->isAncestorOf(to); });
        if (holder != sections_.end()) {
            setCurrent(static_cast<std::size_t>(holder - sections_.begin()));
        }
    });
}

ScriptSections::~ScriptSections() {
    // The editors go after the members, and one of them may give up the focus as it does.
    qApp->disconnect(this);
}

std::pair<QString, QString> ScriptSections::wordsFor(ScriptSlot slot) {
    using Role = ScriptSlot::Role;
    switch (slot.role) {
    case Role::OnStart: return {tr("On start"), tr("before the first state")};
    case Role::OnStop: return {tr("On stop"), tr("after the last state")};
    case Role::Enter: return {tr("Enter"), tr("once, on the way in")};
    case Role::Update: return {tr("Update"), tr("every tick")};
    case Role::Exit: return {tr("Exit"), tr("on the way out")};
    case Role::Resume: return {tr("Resume"), tr("replaces Enter after loading")};
    case Role::When: return {tr("When"), tr("a condition that must be true")};
    case Role::Do: return {tr("Do"), tr("as the transition is taken")};
    case Role::Run: return {tr("Run", "a script's title"), tr("beside the states")};
    }
    return {};
}

void ScriptSections::present(const std::vector<ScriptSlot>& wanted) {
    for (std::size_t index = 0; index < sections_.size(); ++index) {
        const Section& section = sections_[index];
        const std::optional<ScriptSlot> slot = index < wanted.size() ? std::optional(wanted[index]) : std::nullopt;
        if (slot != section.buffer->slot()) {
            section.editor->setBreakMarks({});
            section.buffer->turnTo(slot);
            current_ = section.box->isAncestorOf(QApplication::focusWidget()) && slot ? index : current_;
        }
        if (slot) {
            const auto [title, hint] = wordsFor(*slot);
            section.title->setText(title);
            section.hint->present(hint, Tone::Faint);
            section.editor->setObjectName(QString("slot.") + keyOf(slot->role).data());
            section.editor->focusProxy()->setAccessibleName(title);
        }
        section.box->setVisible(slot.has_value());
    }
    current_ = current_ < wanted.size() ? current_ : 0;
    setVisible(!wanted.empty());
    std::vector<SourceId> ids;
    std::ranges::transform(shown(), std::back_inserter(ids), &ShownScript::id);
    if (std::exchange(announced_, ids) != ids) {
        emit turned();
    }
}

std::vector<ShownScript> ScriptSections::shown() const {
    std::vector<ShownScript> all;
    for (const Section& section : sections_) {
        if (const std::optional<ScriptSlot>& slot = section.buffer->slot()) {
            all.push_back({document_.model()->idOf(*slot), section.editor});
        }
    }
    return all;
}

std::optional<ShownScript> ScriptSections::current() const {
    const Section& section = sections_[current_];
    const std::optional<ScriptSlot>& slot = section.buffer->slot();
    return slot ? std::optional(ShownScript{document_.model()->idOf(*slot), section.editor}) : std::nullopt;
}

ScriptEditor* ScriptSections::activate(ScriptSlot slot) {
    const auto found =
        std::ranges::find_if(sections_, [&](const Section& each) { return each.buffer->slot() == slot; });
    if (found == sections_.end()) {
        return nullptr;
    }
    setCurrent(static_cast<std::size_t>(found - sections_.begin()));
    return found->editor;
}

QList<ScriptEditor*> ScriptSections::editors() const {
    QList<ScriptEditor*> all;
    std::ranges::transform(sections_, std::back_inserter(all), &Section::editor);
    return all;
}

void ScriptSections::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers().testFlag(Qt::AltModifier) && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        focusNextPrevChild(event->key() == Qt::Key_Down);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ScriptSections::setCurrent(std::size_t index) {
    if (std::exchange(current_, index) != index) {
        emit turned();
    }
}

} // namespace cantrip
