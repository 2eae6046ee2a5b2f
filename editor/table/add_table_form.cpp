#include "editor/table/add_table_form.h"

#include "core/assist/table_proposal.h"
#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <algorithm>

namespace cantrip {
namespace {

template <class Widget>
Widget* named(const char* objectName) {
    auto* widget = new Widget;
    widget->setObjectName(objectName);
    return widget;
}

void addField(QBoxLayout& layout, const QString& label, QWidget* field, int stretch = 0) {
    layout.addSpacing(layout.count() > 0 ? 8 : 0);
    layout.addWidget(plainLabel(label, "dim"));
    layout.addWidget(field, stretch);
    field->setAccessibleName(label);
}

/// A saved value that is not on offer is added, so that it is not lost.
void choose(QComboBox& box, const std::string& value) {
    if (box.findData(toQt(value)) < 0) {
        box.addItem(toQt(value), toQt(value));
    }
    box.setCurrentIndex(box.findData(toQt(value)));
}

} // namespace

TablePlanForm::TablePlanForm(const Theme& theme, LibraryPtr library)
    : theme_(theme), library_(std::move(library)), name_(named<QLineEdit>("table.name")),
      nameRow_(named<QSpinBox>("table.nameRow")), firstDataRow_(named<QSpinBox>("table.firstDataRow")),
      grid_(new SheetGrid(theme)), missing_(new Banner), summary_(wrappedLabel({}, "dim")),
      columnName_(plainLabel({}, "strong")), isKey_(named<QCheckBox>("column.key")),
      holdsScripts_(named<QCheckBox>("column.scripts")), scriptFields_(new QWidget),
      domain_(named<QComboBox>("column.domain")), returns_(named<QComboBox>("column.returns")),
      fallback_(named<QLineEdit>("column.default")) {
    grid_->setObjectName("table.preview");
    grid_->setAccessibleName(tr("Preview"));
    summary_->setObjectName("table.summary");
    auto* top = new QHBoxLayout;
    addField(*top, tr("Table name"), name_, 1);
    addField(*top, tr("Names in row"), nameRow_);
    addField(*top, tr("Data from row"), firstDataRow_);
    for (QSpinBox* box : {nameRow_, firstDataRow_}) {
        box->setRange(1, mostRows);
        box->setProperty("role", "row");
    }
    auto* frame = named<QFrame>("framed");
    stack(frame, {missing_, grid_})->setContentsMargins(1, 3, 1, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(frame, 1);
    layout->addWidget(makeColumnFields());
    layout->addWidget(summary_);
    connectFields();
}

QWidget* TablePlanForm::makeColumnFields() {
    isKey_->setText(tr("Key"));
    isKey_->setIcon(theme_.icon("key", Tone::Warning));
    isKey_->setToolTip(tr("Tells the rows apart. Tick several columns if it takes more than one."));
    holdsScripts_->setText(tr("Holds scripts"));
    holdsScripts_->setIcon(theme_.icon("script", Tone::Accent));
    domain_->addItem(tr("Automatic"), "");
    for (const Domain& domain : library_->catalogue().domains()) {
        domain_->addItem(toQt(domain.name), toQt(domain.name));
    }
    returns_->addItem(tr("Any or none"), "");
    returns_->addItem(tr("Condition (bool)"), "bool");
    for (const char* type : {"int", "float", "string"}) {
        returns_->addItem(type, type);
    }
    for (const TypeInfo& type : library_->catalogue().types()) {
        returns_->addItem(toQt(type.name), toQt(type.name));
    }
    fallback_->setFont(theme_.codeFont());
    fallback_->setPlaceholderText(tr("The script for empty cells"));

    auto* roles = new QHBoxLayout;
    roles->setSpacing(18);
    for (QWidget* widget : std::initializer_list<QWidget*>{isKey_, holdsScripts_}) {
        roles->addWidget(widget);
    }
    roles->insertWidget(0, columnName_);
    columnName_->setMinimumWidth(190);
    roles->addStretch();
    roles->addWidget(plainLabel(tr("Click a column to set it up."), "dim"));
    auto* script = new QHBoxLayout(scriptFields_);
    script->setContentsMargins(0, 0, 0, 0);
    addField(*script, tr("Domain"), domain_);
    addField(*script, tr("Result"), returns_);
    addField(*script, tr("Default"), fallback_, 1);

    auto* frame = named<QFrame>("framed");
    auto* layout = new QVBoxLayout(frame);
    layout->addLayout(roles);
    layout->addWidget(scriptFields_);
    return frame;
}

void TablePlanForm::connectFields() {
    const auto rowOf = [](int number) { return static_cast<std::uint32_t>(number - 1); };
    connect(name_, &QLineEdit::textEdited, this,
            [this](const QString& text) { edit([&] { plan_.name = text.toStdString(); }); });
    connect(nameRow_, &QSpinBox::valueChanged, this,
            [=, this](int number) { edit([&] { plan_.setNameRow(sheet(), std::min(rowOf(number), mostRows - 2)); }); });
    connect(firstDataRow_, &QSpinBox::valueChanged, this,
            [=, this](int number) { edit([&] { plan_.firstDataRow = rowOf(number); }); });
    connect(grid_, &SheetGrid::currentMoved, this, &TablePlanForm::showColumn);
    connect(isKey_, &QCheckBox::clicked, this, [this](bool isKey) {
        edit([&] {
            std::erase(plan_.keyColumns, column());
            if (isKey) {
                setScripts(column(), false);
                plan_.keyColumns.push_back(column());
            }
        });
    });
    connect(holdsScripts_, &QCheckBox::clicked, this,
            [this](bool holds) { edit([&] { setScripts(column(), holds); }); });
    connect(domain_, &QComboBox::activated, this, [this] {
        edit([&] { plan_.columns.at(column()).domain = domain_->currentData().toString().toStdString(); });
    });
    connect(returns_, &QComboBox::activated, this, [this] {
        edit([&] { plan_.columns.at(column()).returns = returns_->currentData().toString().toStdString(); });
    });
    connect(fallback_, &QLineEdit::textEdited, this,
            [this](const QString& text) { edit([&] { plan_.columns.at(column()).fallback = text.toStdString(); }); });
}

void TablePlanForm::setScripts(std::uint32_t column, bool holdsScripts) {
    if (!holdsScripts) {
        setAside_.insert(plan_.columns.extract(column));
        return;
    }
    std::erase(plan_.keyColumns, column);
    if (!plan_.columns.insert(setAside_.extract(column)).inserted) {
        plan_.columns.try_emplace(column, proposeColumn(sheet(), plan_, column, *library_));
    }
}

void TablePlanForm::edit(const std::function<void()>& change) {
    if (!showing_) {
        change();
        showPlan();
        emit edited();
    }
}

void TablePlanForm::present(WorkbookPtr workbook, TablePlan plan) {
    workbook_ = std::move(workbook);
    plan_ = std::move(plan);
    setAside_.clear();
    showPlan();
    grid_->startOver();
    if (!plan_.columns.empty()) {
        grid_->moveTo({plan_.firstDataRow, plan_.columns.begin()->first});
    }
}

void TablePlanForm::showPlan() {
    const QScopedValueRollback guard(showing_, true);
    if (name_->text() != toQt(plan_.name)) {
        name_->setText(toQt(plan_.name));
    }
    for (const auto& [box, row] : {std::pair(nameRow_, plan_.nameRow), {firstDataRow_, plan_.firstDataRow}}) {
        if (box->value() != static_cast<int>(row + 1)) {
            box->setValue(static_cast<int>(row + 1));
        }
    }
    grid_->change([this](SheetContent& content) {
        content.workbook = workbook_;
        content.sheetIndex = *plan_.sheet;
        content.shape = plan_.shape();
        content.library = library_;
        content.rowNotes = {{plan_.nameRow, tr("Names")}, {plan_.firstDataRow, tr("Data")}};
    });
    QStringList lost;
    for (const ColumnPlan& each : plan_.missing) {
        lost << toQt(each.savedName);
    }
    missing_->hide();
    if (!lost.isEmpty()) {
        missing_->present(theme_.icon(Severity::Warning),
                          tr("The project names script columns that are not found here: %1").arg(lost.join(", ")),
                          {{"table.forget", tr("Forget Them"), [this] { edit([&] { plan_.missing.clear(); }); }}});
    }
    summary_->setText(summary());
    showColumn();
}

QString TablePlanForm::summary() const {
    const auto nameOf = [&](std::uint32_t index) {
        return toQt(shorten(columnNameIn(sheet(), plan_.nameRow, index), 60));
    };
    QStringList keys;
    for (const std::uint32_t index : plan_.keyColumns) {
        keys << nameOf(index);
    }
    QStringList scripts;
    for (const auto& [index, each] : plan_.columns) {
        QStringList kind{toQt(each.domain), each.returns == "bool" ? tr("condition") : toQt(each.returns)};
        kind.removeAll(QString());
        scripts << nameOf(index) + (kind.isEmpty() ? QString() : " (" + kind.join(", ") + ')');
    }
    return tr("Key: %1.  Scripts: %2.")
        .arg(keys.isEmpty() ? tr("none") : keys.join(" + "), scripts.isEmpty() ? tr("none") : scripts.join(", "));
}

void TablePlanForm::showColumn() {
    const auto found = plan_.columns.find(column());
    const ColumnPlan shown = found != plan_.columns.end() ? found->second : ColumnPlan();
    const QString header = toQt(shorten(sheet().cell({plan_.nameRow, column()}).text, 36)).simplified();
    columnName_->setText(tr("Column %1").arg(toQt(columnLetters(column()))) + (header.isEmpty() ? "" : " · " + header));
    isKey_->setChecked(std::ranges::contains(plan_.keyColumns, column()));
    holdsScripts_->setChecked(found != plan_.columns.end());
    // The blank column past the last is not in the sheet, so the project could not find it.
    isKey_->setEnabled(column() < sheet().columnCount());
    holdsScripts_->setEnabled(column() < sheet().columnCount());
    scriptFields_->setEnabled(found != plan_.columns.end());
    choose(*domain_, shown.domain);
    choose(*returns_, shown.returns);
    if (fallback_->text() != toQt(shown.fallback)) {
        fallback_->setText(toQt(shown.fallback));
    }
}

} // namespace cantrip
