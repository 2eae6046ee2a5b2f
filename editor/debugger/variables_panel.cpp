#include "editor/debugger/variables_panel.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/mark_store.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>

namespace cantrip {
namespace {

constexpr int keyRole = Qt::UserRole + 10;
constexpr int watchRole = Qt::UserRole + 11;
constexpr std::size_t mostFrames = 200;

QStandardItem* codeItem(const QString& text, const QColor& color, const Theme& theme) {
    auto* item = new QStandardItem(text);
    item->setFont(theme.codeFont());
    item->setData(color, Qt::ForegroundRole);
    item->setToolTip(text);
    return item;
}

/// Takes the machine's variables out of those that the frame sees, and adds those that only its machine's row sees.
std::vector<ValueLine> takeBlackboard(std::vector<ValueLine>& variables, const DebugSession& session) {
    const std::span<const StackFrame> frames = std::span(session.view().stack).subspan(session.frame());
    const FinishedRun& run = *session.run();
    const auto frame = std::ranges::find_if(
        frames, [&](const StackFrame& each) { return run.trace().siteOf(each.row).kind >= TraceSite::Kind::Script; });
    const auto machine = frame == frames.end() ? run.machines.end() : run.machines.find(frame->source->id().document);
    if (machine == run.machines.end()) {
        return {};
    }
    const auto isDeclared = [&](const ValueLine& line) {
        return std::ranges::count(machine->second.model->definition().variables, line.name,
                                  [](const MachineVariable& each) { return each.name.text; }) > 0;
    };
    std::vector<ValueLine> blackboard = variablesOf(*run.index, *session.step(), frame->row);
    std::erase_if(blackboard, std::not_fn(isDeclared));
    // A function cannot see the blackboard, so a variable of its own may have the same name.
    if (frames.front().function.empty()) {
        std::erase_if(variables, isDeclared);
    }
    return blackboard;
}

} // namespace

VariablesPanel::VariablesPanel(DebugSession& session, MarkStore& marks, Presentation presentation)
    : session_(session), marks_(marks), presentation_(presentation), stackModel_(new QStandardItemModel(0, 1, this)),
      valueModel_(new QStandardItemModel(0, 2, this)),
      stackView_(new PanelView(*presentation.theme, "callStack", tr("Call stack"))),
      valueView_(new PanelView(*presentation.theme, "valueTree", tr("Variables"))),
      newWatch_(iconField(presentation.theme->icon("watch"), tr("Watch an expression"), "newWatch")),
      bar_(new PanelBar({newWatch_})) {
    stackModel_->setHorizontalHeaderLabels({tr("Call stack")});
    stackView_->setModel(stackModel_);
    stackView_->setColumns({0});
    stackView_->header()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    stackView_->setRootIsDecorated(false);
    stackView_->setEmptyMessage("trace", tr("Step into a run to see which calls are under way."));
    valueView_->setModel(valueModel_);
    valueView_->setColumns({19, 0});
    valueView_->setHeaderHidden(true);
    valueView_->setIndentation(14);
    valueView_->setEmptyMessage("watch", tr("Click a call in Call Trace, or set a breakpoint and run, to see the "
                                            "variables at that moment."));
    auto* values = new QWidget;
    stack(values, {valueView_, bar_});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(stackView_);
    splitter->addWidget(values);
    splitter->setSizes({2200, 7800});
    stack(this, {splitter});
    setFocusProxy(valueView_);

    const auto showAll = [this] {
        showStack();
        showValues();
    };
    connect(&session, &DebugSession::moved, this, [=, this] {
        earlierTexts_ = session_.step() ? texts_ : QHash<QString, QString>();
        showAll();
    });
    connect(presentation.theme, &Theme::changed, this, showAll);
    connect(&session, &DebugSession::watchesChanged, this, &VariablesPanel::showValues);
    connect(&marks, &MarkStore::watchesChanged, this, &VariablesPanel::showValues);
    // Queued, since choosing a frame makes the list anew.
    connect(stackView_, &PanelView::chosen, this, [this](const QModelIndex& at) {
        QTimer::singleShot(0, this, [this, row = at.row()] { session_.selectFrame(static_cast<std::size_t>(row)); });
    });
    connect(valueView_, &QTreeView::expanded, this, [this](const QModelIndex& at) {
        opened_[at.data(keyRole).toString()] = true;
        fillParts(*valueModel_->itemFromIndex(at));
    });
    connect(valueView_, &QTreeView::collapsed, this,
            [this](const QModelIndex& at) { opened_[at.data(keyRole).toString()] = false; });
    connect(valueView_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& at) {
        selected_ = at.siblingAtColumn(0).data(keyRole).toString();
        emit selectionChanged();
    });
    connect(newWatch_, &QLineEdit::returnPressed, this, [this] {
        marks_.addWatch(newWatch_->text().trimmed().toStdString());
        newWatch_->clear();
    });
    showAll();
}

void VariablesPanel::focusNewWatch() {
    newWatch_->setFocus();
}

std::string VariablesPanel::selectedWatch() const {
    return valueView_->currentIndex().siblingAtColumn(0).data(watchRole).toString().toStdString();
}

void VariablesPanel::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete) && valueView_->hasFocus()) {
        marks_.removeWatch(selectedWatch());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void VariablesPanel::showStack() {
    const Theme& theme = *presentation_.theme;
    const std::vector<StackFrame>& frames = session_.view().stack;
    stackModel_->setRowCount(0);
    for (const StackFrame& frame : std::span(frames).first(std::min(frames.size(), mostFrames))) {
        const bool isPart = session_.run()->trace().siteOf(frame.row).kind >= TraceSite::Kind::Script;
        const SourceId& id = frame.source->id();
        const QString file = fileNameOf(id.document).section('.', 0, 0);
        const QString script = id.part.empty() ? file : toQt(id.part);
        const QString place = isPart ? file
                                     : QString("%1:%2")
                                           .arg(frame.function.empty() ? script : toQt(frame.function))
                                           .arg(frame.source->position(frame.range.begin).line);
        QStandardItem* item = codeItem(toQt(frame.label), theme.color(Tone::Text), theme);
        item->setIcon(stackModel_->rowCount() == 0 ? theme.icon("position", Tone::Warning) : theme.icon("caller"));
        item->setData(place, RowRole::detail);
        item->setToolTip(toQt(frame.label) + '\n' + place);
        stackModel_->appendRow(item);
    }
    stackView_->setCurrentIndex(stackModel_->index(static_cast<int>(session_.frame()), 0));
    stackView_->setVisible(!frames.empty());
}

QStandardItem* VariablesPanel::addSection(const QString& key, const QString& title) {
    auto* section = new QStandardItem(title);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    section->setFont(strong);
    section->setData(presentation_.theme->color(Tone::Dim), Qt::ForegroundRole);
    section->setData(key, keyRole);
    section->setColumnCount(2);
    valueModel_->appendRow(section);
    valueView_->setFirstColumnSpanned(section->row(), {}, true);
    valueView_->setExpanded(section->index(), opened_.value(key, true));
    return section;
}

QStandardItem* VariablesPanel::addLine(QStandardItem& parent, const ValueLine& line, const QString& key) {
    const Theme& theme = *presentation_.theme;
    const QString text = toQt(line.text);
    const bool isPart = parent.parent() != nullptr;
    const Style own = key.startsWith("common") ? Style::CommonParameter : Style::Variable;
    QStandardItem* name = codeItem(toQt(line.name), theme.color(isPart ? Style::Field : own), theme);
    name->setData(key, keyRole);
    const bool changed = earlierTexts_.value(key, text) != text;
    QStandardItem* value = codeItem(text, theme.color(changed ? Tone::Warning : Tone::Text), theme);
    if (line.text.empty()) {
        value->setData(isPart ? tr("not read yet") : tr("no value yet"), RowRole::detail);
    } else if (!text.startsWith(toQt(line.type))) {
        value->setData(toQt(line.type), RowRole::detail);
    }
    texts_[key] = text;
    parent.appendRow({name, value});
    if (key == selected_) {
        valueView_->selectionModel()->setCurrentIndex(name->index(),
                                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    if (line.hasParts && line.value) {
        unopened_[key] = *line.value;
        // A blank row, so that it can be opened.
        name->setRowCount(1);
        name->setColumnCount(2);
        // "Unit#2" alone does not say who that is.
        if (opened_.value(key, !isPart && own == Style::CommonParameter)) {
            valueView_->expand(name->index());
            fillParts(*name);
        }
    }
    return value;
}

void VariablesPanel::fillParts(QStandardItem& item) {
    const QString key = item.data(keyRole).toString();
    if (unopened_.contains(key) && session_.step()) {
        for (const ValueLine& part : partsOf(session_.run()->trace(), unopened_.take(key), *session_.step())) {
            addLine(item, part, key + '\n' + toQt(part.name));
        }
        item.removeRow(0);
    }
}

void VariablesPanel::addWatches() {
    QStandardItem* section = addSection("watches", tr("Watches"));
    for (std::size_t index = 0; index < marks_.watches().size(); ++index) {
        const std::string& expression = marks_.watches()[index];
        const WatchResult* result = index < session_.watches().size() ? &session_.watches()[index] : nullptr;
        const bool known = result != nullptr && result->value;
        const QString key = "watches\n" + toQt(expression);
        QStandardItem* value =
            addLine(*section, known ? valueView(expression, *result->value) : ValueLine{expression}, key);
        section->child(value->row())->setData(toQt(expression), watchRole);
        if (!known) {
            const QString why = result != nullptr && result->problem
                                    ? toQt(result->problem->text(presentation_.language))
                                    : QString("…");
            value->setData(why, RowRole::detail);
            value->setToolTip(why);
            texts_.remove(key);
        }
    }
}

void VariablesPanel::showValues() {
    const int scrolled = valueView_->verticalScrollBar()->value();
    const QString selected = selected_;
    valueView_->selectionModel()->clear();
    valueModel_->setRowCount(0);
    selected_ = selected;
    unopened_.clear();
    texts_.clear();
    const auto addAll = [this](const QString& key, const QString& title, const std::vector<ValueLine>& lines) {
        QStandardItem* section = lines.empty() ? nullptr : addSection(key, title);
        for (const ValueLine& line : lines) {
            addLine(*section, line, key + '\n' + toQt(line.name));
        }
        return section;
    };
    if (!marks_.watches().empty()) {
        addWatches();
    }
    if (const std::optional<StepId> step = session_.step()) {
        std::vector<ValueLine> variables = session_.frameRow() == noRow
                                               ? session_.view().variables
                                               : variablesOf(*session_.run()->index, *step, session_.frameRow());
        const std::vector<ValueLine> blackboard = takeBlackboard(variables, session_);
        addAll("variables", tr("Variables"), variables);
        addAll("blackboard", tr("Blackboard"), blackboard);
        if (variables.empty() && blackboard.empty()) {
            addSection("variables", tr("Variables"))->setData(tr("none here"), RowRole::detail);
        }
        if (QStandardItem* section = addAll("common", tr("Common parameters"), session_.view().commonParameters)) {
            // A game may change a field at any time, and a recording learns of it only when the script reads it.
            section->setData(tr("as last seen"), RowRole::detail);
        }
    }
    valueView_->doItemsLayout();
    valueView_->verticalScrollBar()->setValue(scrolled);
    emit selectionChanged();
}

} // namespace cantrip
