#include "editor/debugger/blackboard_view.h"

#include "core/catalogue/value_json.h"
#include "editor/common/row_delegate.h"
#include "editor/common/strings.h"
#include "editor/debugger/machine_wording.h"
#include "editor/debugger/simulator.h"
#include "editor/debugger/value_dialog.h"

#include <QHeaderView>
#include <QLineEdit>

namespace cantrip {

class BlackboardView::Delegate : public RowDelegate {
public:
    explicit Delegate(BlackboardView& view) : RowDelegate(*view.presentation_.theme, &view), view_(view) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        const Value& value = view_.edited_.live->value;
        auto* field =
            new QLineEdit(toQt(value.kind() == Value::Kind::String ? value.asString() : writeValue(value)), parent);
        field->setObjectName("liveValue");
        field->setAccessibleName(toQt(view_.edited_.name));
        return field;
    }
    /// The machine may change the value meanwhile, and must not take what is being typed.
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override {
        if (auto* field = static_cast<QLineEdit*>(editor); field->isModified()) {
            field->setModified(false);
            view_.take(field->text());
        }
    }

private:
    BlackboardView& view_;
};

BlackboardView::BlackboardView(Simulator& simulator, Presentation presentation)
    : PanelView(*presentation.theme, "liveBlackboard", tr("Blackboard")), simulator_(simulator),
      presentation_(presentation), model_(new QStandardItemModel(0, 2, this)) {
    model_->setHorizontalHeaderLabels({tr("Blackboard"), tr("Value")});
    setModel(model_);
    setItemDelegate(new Delegate(*this));
    setColumns({15, 0});
    header()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setRootIsDecorated(false);
    setEmptyMessage("values", tr("This machine has no variables."));
    setEditTriggers(NoEditTriggers);
    connect(this, &PanelView::chosen, this, &BlackboardView::change);
}

void BlackboardView::present(const MachineSight* sight) {
    const Theme& theme = *presentation_.theme;
    const std::vector<BlackboardLine> before =
        std::exchange(lines_, sight == nullptr ? decltype(lines_)() : sight->blackboard);
    model_->setRowCount(static_cast<int>(lines_.size()));
    for (std::size_t at = 0; at < lines_.size(); ++at) {
        const BlackboardLine& line = lines_[at];
        const bool isSame = at < before.size() && before[at].name == line.name;
        const QString machine =
            line.level > 0 ? MachineWording::nameOf(sight->moment.levels[line.level].document) : QString();
        const QString tip = toQt(line.name + " = " + line.text) +
                            (machine.isEmpty() ? "" : '\n' + tr("in %1").arg(machine)) +
                            (line.live ? '\n' + tr("Click to change it.") : QString());
        const auto show = [&](int column, const std::string& text, const QColor& color) {
            QStandardItem* item = model_->itemFromIndex(model_->index(static_cast<int>(at), column));
            item->setText(toQt(text));
            item->setFont(theme.codeFont());
            item->setData(color, Qt::ForegroundRole);
            item->setToolTip(tip);
            return item;
        };
        show(0, line.name, theme.color(line.owner.empty() ? Style::Variable : Style::Field))
            ->setData(machine, RowRole::detail);
        show(1, line.text, theme.color(isSame && before[at].text != line.text ? Tone::Warning : Tone::Text));
    }
}

void BlackboardView::change(const QModelIndex& index) {
    const auto row = static_cast<std::size_t>(index.row());
    if (row >= lines_.size() || !lines_[row].live || state() == EditingState) {
        return;
    }
    edited_ = lines_[row];
    const Type type = edited_.live->type;
    if (type.is(TypeKind::Bool)) {
        simulator_.set(edited_, !edited_.live->value.asBool());
    } else if (type.isNumeric() || type.is(TypeKind::String)) {
        edit(index.siblingAtColumn(1));
    } else if (!type.isBlock()) {
        changeInForm(edited_);
    }
}

void BlackboardView::take(const QString& typed) {
    if (!simulator_.isActive()) {
        return;
    }
    const Type type = edited_.live->type;
    const Result<Value> value =
        type.is(TypeKind::String)
            ? Value(typed.toStdString())
            : readValue(typed.toStdString(), type, simulator_.request().project->library()->catalogue());
    if (value) {
        simulator_.set(edited_, *value);
    } else {
        emit mistyped((type.is(TypeKind::Int) ? tr("%1 takes a whole number, such as 30.")
                                              : tr("%1 takes a number, such as 1.5."))
                          .arg(toQt(edited_.name)));
    }
}

void BlackboardView::changeInForm(const BlackboardLine& line) {
    auto* dialog = new ValueDialog(window(),
                                   {tr("Change %1").arg(toQt(line.name)),
                                    tr("The machine sees it at once, as if the game had set it."), tr("Set")},
                                   simulator_.request().project->library()->sharedCatalogue(), presentation_.language);
    dialog->setObjectName("variableDialog");
    dialog->form().add(line.live->name, line.live->type, {});
    dialog->form().restore({{toQt(line.live->name), ValueEditor::stateOf(line.live->value)}});
    connect(dialog, &QDialog::accepted, this, [this, dialog, line] {
        for (const auto& [name, value] : dialog->form().validValues()) {
            simulator_.set(line, value);
        }
    });
    dialog->open();
}

} // namespace cantrip
