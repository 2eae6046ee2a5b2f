#include "editor/graph/inspector/inspector.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/graph/inspector/blackboard.h"
#include "editor/graph/inspector/part_list.h"
#include "editor/graph/inspector/property_form.h"
#include "editor/script/script_editor.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

constexpr qsizetype mostProblemsShown = 2;
constexpr std::size_t longestProblem = 240;

/// The state, or Any State, whose transitions go with a part.
std::optional<MachinePart> ownerOf(std::optional<MachinePart> part) {
    if (part && part->kind == Kind::Transition) {
        return part->owner();
    }
    return part && (part->kind == Kind::State || part->kind == Kind::AnyState) ? part : std::nullopt;
}

} // namespace

Inspector::Inspector(MachineDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), icon_(new QLabel),
      title_(new LineLabel(*presentation.theme, "inspectorTitle")),
      up_(iconButton(presentation.theme->icon("arrow-up"), {}, "inspectorUp")), problems_(new QLabel),
      advice_(wrappedLabel({}, "dim")), form_(new PropertyForm(document, presentation)),
      scripts_(new ScriptSections(document, presentation)), listTitle_(plainLabel({}, "strong")),
      addToList_(iconButton(presentation.theme->icon("plus"), tr("Add a transition"), "addTransition")),
      list_(new PartList(document, *presentation.theme)), scroll_(new QScrollArea),
      blackboard_(new Blackboard(document, presentation)) {
    setObjectName("inspector");
    problems_->setObjectName("partProblems");
    problems_->setTextFormat(Qt::RichText);
    problems_->setWordWrap(true);
    problems_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QWidget;
    body->setObjectName("inspectorBody");
    QVBoxLayout* column = stack(body, {form_, scripts_, makeList(), advice_});
    column->setContentsMargins(12, 0, 12, 8);
    column->setSpacing(10);
    column->addStretch(1);
    scroll_->setWidget(body);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Problems come and go as a script is typed. Here they are always in view, and push nothing about.
    stack(this, {makeHeading(), scroll_, problems_, blackboard_})->setStretchFactor(scroll_, 1);

    connect(&document, &MachineDocument::changed, this, &Inspector::refresh);
    connect(&document, &MachineDocument::problemsChanged, this, &Inspector::refresh);
    connect(&document, &MachineDocument::selectionChanged, this, [this] {
        refresh();
        if (!list_->hasFocus()) {
            scroll_->verticalScrollBar()->setValue(0);
        }
    });
    connect(&document, &MachineDocument::caretWanted, this, [this](ScriptSlot slot, Range selection) {
        if (ScriptEditor* editor = showSlot(slot)) {
            emit editor->buffer().selectionWanted(selection);
        }
    });
    connect(presentation.theme, &Theme::changed, this, &Inspector::refresh);
    connect(form_, &PropertyForm::subMachineWanted, this, &Inspector::subMachineWanted);
    connect(form_, &PropertyForm::eventRenameWanted, this,
            [this](const std::string& event) { emit renameWanted({Mention::Kind::Event, event}); });
    connect(blackboard_, &Blackboard::renameWanted, this, &Inspector::renameWanted);
    // They take no focus, so a field would not know that it has been left.
    for (const QToolButton* button : findChildren<QToolButton*>()) {
        connect(button, &QToolButton::pressed, form_, &PropertyForm::finishTyping);
    }
    for (ScriptEditor* editor : scripts_->editors()) {
        connect(editor, &ScriptEditor::escaped, this, &Inspector::left);
        connect(editor, &ScriptEditor::grown, this, [this, editor] {
            if (editor->hasFocus()) {
                scrollTo(editor);
            }
        });
    }
    refresh();
}

QWidget* Inspector::makeHeading() {
    auto* heading = new PanelBar({title_, up_});
    auto* line = static_cast<QBoxLayout*>(heading->layout());
    line->insertWidget(0, icon_);
    line->setContentsMargins(12, 4, 8, 4);
    title_->setProperty("role", "strong");
    title_->setMinimumHeight(26);
    connect(up_, &QToolButton::clicked, this, [this] {
        const std::optional<MachinePart> shown = part();
        document_.select(shown && shown->kind == Kind::Transition ? MachineParts{shown->owner()} : MachineParts());
    });
    return heading;
}

QWidget* Inspector::makeList() {
    listBox_ = new QWidget;
    auto* heading = new QHBoxLayout;
    heading->addWidget(listTitle_, 1);
    heading->addWidget(addToList_);
    stack(listBox_, {list_})->insertLayout(0, heading);
    auto* ways = new QMenu(this);
    addToList_->setMenu(ways);
    addToList_->setPopupMode(QToolButton::InstantPopup);
    ways->addAction(tr("To a State…"), this, [this] {
        document_.select({ownerOf(part()).value_or(MachinePart())});
        emit connectionWanted();
    });
    ways->addAction(tr("That Only Takes an Event"), this, [this] {
        const MachinePart owner = ownerOf(part()).value_or(MachinePart());
        const bool added = document_.editAndSelect(tr("Add Transition"), [&](MachineDraft& draft) {
            const MachinePart transition = addTransition(draft, owner, std::nullopt);
            setEvent(draft, transition, tr("Event").toStdString());
            return MachineParts{transition};
        });
        if (auto* event = form_->findChild<QLineEdit*>("transitionEvent"); added) {
            event->setFocus();
            event->selectAll();
        }
    });
    return listBox_;
}

std::optional<MachinePart> Inspector::part() const {
    const MachineParts& selected = document_.selection();
    if (selected.size() > 1 || !document_.definition().readable) {
        return std::nullopt;
    }
    return selected.empty() || selected[0].kind == Kind::Variable ? MachinePart::machine() : selected[0];
}

void Inspector::refresh() {
    const std::optional<MachinePart> shown = part();
    form_->present(shown);
    if (shown == MachinePart::machine()) {
        scripts_->present(
            {MachineModel::slotsOf(MachinePart::onStart())[0], MachineModel::slotsOf(MachinePart::onStop())[0]});
    } else {
        scripts_->present(MachineModel::slotsOf(shown.value_or(MachinePart())));
    }
    blackboard_->setVisible(document_.definition().readable);
    showHeading();
    showProblems();
    showList();
}

void Inspector::showHeading() {
    const std::optional<MachinePart> shown = part();
    const auto [icon, title, advice] = [&]() -> std::tuple<const char*, QString, QString> {
        if (!document_.definition().readable) {
            return {"error", tr("Not a machine yet"), tr("Fix the file’s text, and its graph comes back.")};
        }
        if (!shown) {
            return {"group", tr("%n selected", nullptr, static_cast<int>(document_.selection().size())),
                    tr("Move, align, colour, group, copy or delete them together. Select one to edit it.")};
        }
        switch (shown->kind) {
        case Kind::State: return {"state", tr("State"), {}};
        case Kind::AnyState:
            return {"any-state", tr("Any State"),
                    tr("These are tested in every state, before its own. Each needs an event or a condition.")};
        case Kind::Transition:
            return {"transition",
                    tr("Transition from %1")
                        .arg(shown->owner().kind == Kind::State ? toQt(document_.model()->nameOf(shown->owner()))
                                                                : tr("Any State")),
                    {}};
        case Kind::Concurrent: return {"concurrent", tr("Concurrent script"), {}};
        case Kind::OnStart: return {"on-start", tr("Start script"), {}};
        case Kind::OnStop: return {"on-stop", tr("Stop script"), {}};
        case Kind::Group: return {"group", tr("Group"), tr("Moving it moves the cards that lie inside it.")};
        case Kind::Note: return {"note", tr("Note"), {}};
        default: return {"machine", tr("Machine"), tr("Select a state or an arrow to edit it here.")};
        }
    }();
    icon_->setPixmap(presentation_.theme->icon(icon, Tone::Accent).pixmap(QSize(16, 16), devicePixelRatio()));
    title_->present(title, Tone::Text);
    advice_->setText(advice);
    advice_->setVisible(!advice.isEmpty());
    up_->setVisible(shown != MachinePart::machine() && document_.definition().readable);
    up_->setToolTip(shown && shown->kind == Kind::Transition ? tr("Select the state that it leaves")
                                                             : tr("Show the machine’s own settings"));
    up_->setAccessibleName(up_->toolTip());
}

void Inspector::showProblems() {
    const std::optional<MachinePart> shown = part();
    QStringList lines;
    for (const auto& [where, role, problem] : document_.problems()) {
        const bool machines = where.kind == Kind::OnStart || where.kind == Kind::OnStop ||
                              (where.kind == Kind::Variable && document_.selection() == MachineParts{where});
        if ((where == shown || (machines && shown == MachinePart::machine())) && lines.size() < mostProblemsShown) {
            const Tone tone = problem.severity == Severity::Warning ? Tone::Warning : Tone::Error;
            lines << htmlText(toQt(shorten(problem.text(presentation_.language), longestProblem)),
                              presentation_.theme->color(tone));
        }
    }
    problems_->setText(lines.join("<br>"));
    problems_->setVisible(!lines.isEmpty());
}

void Inspector::showList() {
    const std::optional<MachinePart> shown = part();
    const std::optional<MachinePart> owner = ownerOf(shown);
    MachineParts parts;
    for (std::size_t index = 0; owner && index < document_.model()->transitionsOf(*owner).size(); ++index) {
        parts.push_back(MachinePart::transition(*owner, index));
    }
    if (shown && (shown->kind == Kind::Machine || shown->kind == Kind::Concurrent)) {
        parts = document_.model()->all(Kind::Concurrent);
    }
    const bool mayLeave =
        owner && (owner->kind == Kind::AnyState || !document_.definition().states[owner->index].isFinal);
    listTitle_->setText(owner ? tr("Transitions") : tr("Concurrent scripts"));
    addToList_->setVisible(mayLeave && !document_.isFrozen());
    listBox_->setVisible(mayLeave || !parts.empty());
    list_->present(std::move(parts));
}

ScriptEditor* Inspector::showSlot(ScriptSlot slot) {
    ScriptEditor* editor = scripts_->activate(slot);
    if (editor == nullptr) {
        document_.select({slot.part});
        editor = scripts_->activate(slot);
    }
    if (editor != nullptr) {
        scrollTo(editor);
    }
    return editor;
}

void Inspector::scrollTo(QWidget* widget) {
    // Once the form has been laid out for the new part.
    QTimer::singleShot(0, widget, [this, widget] { scroll_->ensureWidgetVisible(widget, 0, 30); });
}

void Inspector::focusFirst() {
    if (!form_->isHidden() && form_->isEnabled()) {
        form_->focusFirst();
    } else if (const std::optional<ShownScript> script = scripts_->current()) {
        script->editor->setFocus();
    } else if (!listBox_->isHidden()) {
        list_->setFocus();
    }
}

void Inspector::finishTyping() {
    form_->finishTyping();
    blackboard_->finishTyping();
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit left();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace cantrip
