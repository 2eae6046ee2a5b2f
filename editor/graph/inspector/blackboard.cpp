#include "editor/graph/inspector/blackboard.h"

#include "core/graph/variable_entry.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/row_delegate.h"
#include "editor/common/strings.h"

#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace cantrip {
namespace {

enum Column : std::uint8_t { Name, TypeName, FirstValue, ColumnCount };

constexpr int mostRowsShown = 6;

} // namespace

class Blackboard::Model : public QAbstractTableModel {
public:
    explicit Model(Blackboard& board) : QAbstractTableModel(&board), board_(board), machine_(board.document_.model()) {}

    /// Keeps an open editor open, unless rows came or went.
    void refresh() {
        const MachineModelPtr& now = board_.document_.model();
        if (now->definition().variables.size() != machine_->definition().variables.size()) {
            beginResetModel();
            machine_ = now;
            endResetModel();
        } else {
            machine_ = now;
            board_.view_->viewport()->update();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(machine_->definition().variables.size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, !board_.document_.isFrozen());
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{Blackboard::tr("Name"), Blackboard::tr("Type"), Blackboard::tr("First value")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const MachinePart part = MachinePart::variable(static_cast<std::size_t>(index.row()));
        const MachineVariable& variable = machine_->definition().variables[part.index];
        const QString text = toQt(std::array{&variable.name, &variable.type, &variable.value}
                                      .at(static_cast<std::size_t>(index.column()))
                                      ->text);
        const Theme& theme = *board_.presentation_.theme;
        const std::vector<PartProblem>& problems = board_.document_.problems();
        const auto problem = std::ranges::find(problems, part, &PartProblem::part);
        switch (role) {
        case Qt::EditRole: return text;
        case Qt::DisplayRole: return !text.isEmpty() ? text.simplified() : index.column() == TypeName ? "any" : "—";
        case Qt::ForegroundRole:
            return index.column() == TypeName ? theme.color(Style::Type)
                                              : theme.color(text.isEmpty() ? Tone::Faint : Tone::Text);
        case Qt::DecorationRole:
            return index.column() == Name && problem != problems.end() ? theme.icon(problem->diagnostic.severity)
                                                                       : QIcon();
        case Qt::ToolTipRole:
            return problem != problems.end() ? toQt(problem->diagnostic.text(board_.presentation_.language))
                                             : sharing(variable);
        default: return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        if (value != data(index, Qt::EditRole)) {
            // Once the editor has closed, as renaming may ask a question.
            QMetaObject::invokeMethod(
                &board_,
                [&board = board_, row = index.row(), column = index.column(), text = value.toString().trimmed()] {
                    board.enter(row, column, text.toStdString());
                },
                Qt::QueuedConnection);
        }
        return true;
    }

private:
    QString sharing(const MachineVariable& variable) const {
        QStringList names;
        if (const AnalysisPtr& analysis = board_.document_.lastAnalysis(); analysis && analysis->project) {
            for (const std::string& each :
                 machinesSharingVariable(*analysis->project, *machine_, variable.name.text, variable.type.text)) {
                names << toQt(each);
            }
        }
        return names.isEmpty() ? QString()
                               : Blackboard::tr("Shared, for as long as its name and type are the same, with: %1")
                                     .arg(names.join(", "));
    }

    Blackboard& board_;
    MachineModelPtr machine_;
};

/// Offers the project's types.
class Blackboard::Delegate : public RowDelegate {
public:
    explicit Delegate(Blackboard& board) : RowDelegate(*board.presentation_.theme, &board), board_(board) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const AnalysisPtr& analysis = board_.document_.lastAnalysis();
        if (index.column() != TypeName || !analysis) {
            return RowDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->completer()->setCaseSensitivity(Qt::CaseSensitive);
        box->view()->setMinimumWidth(160);
        for (const std::string& name : variableTypeNames(analysis->library().catalogue())) {
            box->addItem(toQt(name));
        }
        // Choosing enters it. Later, since after Enter the view does that itself.
        connect(box, &QComboBox::activated, board_.view_, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        RowDelegate::setEditorData(editor, index);
        if (const auto* box = qobject_cast<QComboBox*>(editor)) {
            box->lineEdit()->selectAll();
        }
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

private:
    Blackboard& board_;
};

Blackboard::Blackboard(MachineDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), model_(new Model(*this)),
      view_(new PanelView(*presentation.theme, "blackboard", tr("Blackboard"))),
      fold_(iconButton({}, tr("The variables that all of this machine’s scripts share"), "blackboardFold")),
      remove_(iconButton(presentation.theme->icon("minus"), tr("Remove the variable"), "removeVariable")) {
    QToolButton* add = iconButton(presentation.theme->icon("plus"), tr("Add a variable"), "addVariable");
    add->setEnabled(!document.isFrozen());
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_->setCheckable(true);
    fold_->setChecked(true);
    auto* bar = new PanelBar({new QWidget, remove_, add});
    static_cast<QBoxLayout*>(bar->layout())->insertWidget(0, fold_);
    auto* rule = new QFrame;
    rule->setObjectName("rule");
    stack(this, {rule, bar, view_});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    view_->setModel(model_);
    view_->setItemDelegate(new Delegate(*this));
    view_->setColumns({0, 12, 11});
    view_->setRootIsDecorated(false);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setSelectionBehavior(QAbstractItemView::SelectItems);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view_->installEventFilter(this);

    connect(add, &QToolButton::clicked, this, &Blackboard::addVariable);
    connect(remove_, &QToolButton::clicked, this, &Blackboard::removeCurrent);
    connect(fold_, &QToolButton::toggled, this, &Blackboard::refresh);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, &Blackboard::refresh);
    connect(&document, &MachineDocument::changed, this, &Blackboard::refresh);
    connect(&document, &MachineDocument::problemsChanged, this, &Blackboard::refresh);
    connect(&document, &MachineDocument::selectionChanged, this, &Blackboard::followSelection);
    refresh();
}

void Blackboard::refresh() {
    model_->refresh();
    const int count = model_->rowCount({});
    fold_->setText(count == 0 ? tr("Blackboard") : QString("%1 (%L2)").arg(tr("Blackboard")).arg(count));
    fold_->setIcon(presentation_.theme->icon(fold_->isChecked() ? "chevron-down" : "chevron-right"));
    remove_->setEnabled(view_->currentIndex().isValid() && !document_.isFrozen());
    view_->setVisible(count > 0 && fold_->isChecked());
    if (count > 0) {
        view_->header()->ensurePolished();
        view_->setFixedHeight(view_->header()->sizeHint().height() +
                              (std::min(count, mostRowsShown) * view_->sizeHintForRow(0)) + 4);
    }
}

void Blackboard::followSelection() {
    const MachineParts& selected = document_.selection();
    if (selected.size() == 1 && selected[0].kind == MachinePart::Kind::Variable) {
        fold_->setChecked(true);
        view_->setCurrentIndex(model_->index(static_cast<int>(selected[0].index), Name));
    }
}

void Blackboard::finishTyping() {
    if (view_->isAncestorOf(QApplication::focusWidget())) {
        view_->setFocus();
    }
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Blackboard::addVariable() {
    finishTyping();
    if (document_.edit(tr("Add Variable"),
                       [](MachineDraft& draft) { cantrip::addVariable(draft, tr("variable").toStdString(), "int"); })) {
        fold_->setChecked(true);
        const QModelIndex added = model_->index(model_->rowCount({}) - 1, Name);
        view_->setFocus();
        view_->setCurrentIndex(added);
        view_->edit(added);
    }
}

void Blackboard::removeCurrent() {
    if (const QModelIndex current = view_->currentIndex(); current.isValid()) {
        const MachineParts going{MachinePart::variable(static_cast<std::size_t>(current.row()))};
        document_.edit(tr("Remove Variable"), [&](MachineDraft& draft) { removeParts(draft, going); });
    }
}

void Blackboard::enter(int row, int column, const std::string& text) {
    const MachinePart part = MachinePart::variable(static_cast<std::size_t>(row));
    const MachineModelPtr machine = document_.model();
    if (!machine->has(part)) {
        return;
    }
    const MachineVariable& variable = machine->definition().variables[part.index];
    const std::vector<MachineVariable>& all = machine->definition().variables;
    const auto first = std::ranges::find(all, variable.name.text, [](const auto& each) { return each.name.text; });
    if (column == TypeName) {
        document_.edit(tr("Set Type"), [&](MachineDraft& draft) { setVariableType(draft, part, text); });
    } else if (column == FirstValue) {
        document_.edit(tr("Set First Value"), [&](MachineDraft& draft) { enterVariableValue(draft, part, text); });
    } else if (&*first != &variable || variable.name.empty()) {
        document_.edit(tr("Rename"), [&](MachineDraft& draft) { renamePart(draft, part, text); });
    } else {
        emit renameWanted({Mention::Kind::Variable, variable.name.text, text, variable.type.text});
    }
}

bool Blackboard::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool deletes =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete);
    if (deletes) {
        removeCurrent();
    }
    return deletes;
}

} // namespace cantrip
