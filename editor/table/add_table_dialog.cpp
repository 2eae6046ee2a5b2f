#include "editor/table/add_table_dialog.h"

#include "core/assist/table_encodings.h"
#include "core/assist/table_entries.h"
#include "editor/common/controls.h"
#include "editor/common/job_lane.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/table/add_table_form.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

#include <algorithm>

namespace cantrip {
namespace {

struct ReadFile {
    Result<WorkbookPtr> workbook;
    std::vector<TablePlan> plans;
    /// Empty unless the encoding is the designer's to choose.
    std::vector<EncodingSample> encodings;
};

ReadFile readAndPlan(const Path& file, const std::string& document, const TableOptions& options,
                     const TableEntries& entries, const Library& library) {
    const Result<std::string> bytes = readFile(file, maxTableFileBytes);
    if (!bytes) {
        return {bytes.refusal()};
    }
    ReadFile read{Workbook::read(*bytes, document, options)};
    if (read.workbook) {
        read.plans = entries.plans(**read.workbook, library);
    }
    // A byte-order mark settles it, even where the text then goes wrong.
    const bool isMarked = std::ranges::any_of(std::array{"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"},
                                              [&](const char* mark) { return bytes->starts_with(mark); });
    if (!isMarked && (read.workbook ? (*read.workbook)->isDelimited() && !options.encoding.empty()
                                    : read.workbook.refusal().message->code == "encoding")) {
        read.encodings = encodingSamples(*bytes);
    }
    return read;
}

QListWidget* makeList(const char* objectName, const QString& accessibleName) {
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setProperty("role", "choices");
    list->setFixedWidth(210);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace

struct AddTableDialog::Parts {
    void read(const std::string& encoding);
    void show(ReadFile file, const std::string& encoding);
    void showSheet();
    void say(const QString& text);
    void judge();

    Presentation presentation;
    LibraryPtr library;
    Path path;
    std::string document;
    Result<TableEntries> entries;
    WorkbookPtr workbook;
    std::vector<TablePlan> plans;
    std::string text;

    QLabel* encodingsLabel = plainLabel(AddTableDialog::tr("Encoding"), "dim");
    QListWidget* encodings = makeList("table.encodings", encodingsLabel->text());
    QLabel* sheetsLabel = plainLabel(AddTableDialog::tr("Sheets"), "dim");
    QListWidget* sheets = makeList("table.sheets", sheetsLabel->text());
    QStackedWidget* pages = new QStackedWidget;
    QLabel* message = wrappedLabel();
    TablePlanForm* form = new TablePlanForm(*presentation.theme, library);
    QLabel* objection = wrappedLabel({}, "error");
    QPushButton* accept = nullptr;
    JobLane reading;
};

void AddTableDialog::Parts::say(const QString& words) {
    message->setText(words);
    pages->setCurrentWidget(message);
}

void AddTableDialog::Parts::read(const std::string& encoding) {
    workbook = nullptr;
    sheets->clear();
    plans.clear();
    judge();
    say(tr("Reading…"));
    reading.start([file = path, name = document, options = TableOptions{encoding, entries->options().delimiter},
                   saved = *entries,
                   known = library](const StopFlag&) { return readAndPlan(file, name, options, saved, *known); },
                  [this, encoding](ReadFile file) { show(std::move(file), encoding); });
}

void AddTableDialog::Parts::show(ReadFile file, const std::string& encoding) {
    if (encodings->count() == 0) {
        const QSignalBlocker quiet(encodings);
        for (const EncodingSample& sample : file.encodings) {
            auto* item = new QListWidgetItem(
                QString("%1 (%2)\n%3").arg(toQt(sample.encoding), toQt(sample.language), toQt(sample.text)), encodings);
            item->setData(Qt::UserRole, toQt(sample.encoding));
            item->setToolTip(htmlText(toQt(sample.text)));
            item->setSelected(sameName(sample.encoding, encoding));
        }
    }
    encodingsLabel->setVisible(encodings->count() > 0);
    encodings->setVisible(encodings->count() > 0);
    sheetsLabel->setVisible(static_cast<bool>(file.workbook));
    sheets->setVisible(static_cast<bool>(file.workbook));
    (encodings->count() > 0 ? encodings : sheets)->setFocus();
    if (!file.workbook) {
        say(encodings->count() > 0 && encoding.empty()
                ? tr("This file is not UTF-8 and does not say what it is, so its encoding is ambiguous.\n\nChoose the "
                     "one in which its text reads correctly. It is saved as the table's \"encoding\" setting.")
                : toQt(file.workbook.refusal().text(presentation.language)));
        return;
    }
    workbook = *file.workbook;
    plans = std::move(file.plans);
    sheets->setMaximumHeight(encodings->count() > 0 ? 44 * static_cast<int>(plans.size()) : QWIDGETSIZE_MAX);
    for (const TablePlan& plan : plans) {
        const QString name = toQt(plan.sheet ? workbook->sheet(*plan.sheet).name() : plan.name);
        auto* item = new QListWidgetItem(!plan.sheet                               ? tr("%1 (missing)").arg(name)
                                         : workbook->sheet(*plan.sheet).isHidden() ? tr("%1 (hidden)").arg(name)
                                                                                   : name);
        item->setCheckState(plan.included ? Qt::Checked : Qt::Unchecked);
        sheets->addItem(item);
    }
    say(tr("This file has no sheets."));
    const auto first = std::ranges::find(plans, true, &TablePlan::included);
    sheets->setCurrentRow(first == plans.end() ? 0 : static_cast<int>(first - plans.begin()));
    judge();
}

void AddTableDialog::Parts::showSheet() {
    if (!workbook || sheets->currentRow() < 0) {
        return;
    }
    const TablePlan& plan = plans[static_cast<std::size_t>(sheets->currentRow())];
    if (plan.sheet) {
        pages->setCurrentWidget(form);
        form->present(workbook, plan);
    } else {
        say(tr("The sheet of the table %1 is no longer in this file. Untick it to take it out of the project.")
                .arg(toQt(plan.name)));
    }
}

void AddTableDialog::Parts::judge() {
    const std::optional<Refusal> refusal = workbook ? entries->objectionTo(plans, *workbook) : std::nullopt;
    const bool isNothing = workbook && entries->isEmpty() && std::ranges::none_of(plans, &TablePlan::included);
    objection->setText(refusal     ? toQt(refusal->text(presentation.language))
                       : isNothing ? tr("Tick the sheets that are tables.")
                                   : QString());
    accept->setEnabled(workbook && objection->text().isEmpty());
}

AddTableDialog::AddTableDialog(const Presentation& presentation, ProjectPtr project, Path file, std::string document,
                               std::string projectFile, QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>(presentation, project->library(), std::move(file), document,
                                                      TableEntries::read(std::move(projectFile), document))) {
    Parts& parts = *parts_;
    const bool isNew = !parts.entries || parts.entries->isEmpty();
    setObjectName("addTable");
    QVBoxLayout* layout = dialogLayout(
        this, (isNew ? tr("Add tables from %1") : tr("Tables in %1")).arg(fileNameOf(parts.document)),
        tr("Check where the names, the data, the key and the scripts are. The file itself is not changed."));
    auto* lists = new QVBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{parts.encodingsLabel, parts.encodings, parts.sheetsLabel, parts.sheets}) {
        lists->addWidget(widget);
        widget->hide();
    }
    parts.message->setObjectName("table.message");
    parts.message->setAlignment(Qt::AlignCenter);
    parts.message->setMargin(60);
    parts.objection->setObjectName("table.objection");
    parts.pages->addWidget(parts.message);
    parts.pages->addWidget(parts.form);
    auto* body = new QHBoxLayout;
    body->setSpacing(14);
    lists->setSpacing(6);
    body->addLayout(lists);
    body->addWidget(parts.pages, 1);
    layout->addLayout(body, 1);
    QDialogButtonBox* buttons = dialogButtons(this, isNew ? tr("Add") : tr("Apply"));
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        parts.accept = buttons->buttonRole(button) == QDialogButtonBox::AcceptRole ? button : parts.accept;
    }
    parts.accept->setObjectName("table.accept");
    auto* foot = new QHBoxLayout;
    foot->addWidget(parts.objection, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot);
    resize(1080, 640);

    connect(parts.encodings, &QListWidget::itemSelectionChanged, this, [&parts] {
        for (const QListWidgetItem* item : parts.encodings->selectedItems()) {
            parts.read(item->data(Qt::UserRole).toString().toStdString());
        }
    });
    connect(parts.sheets, &QListWidget::currentRowChanged, this, [&parts] { parts.showSheet(); });
    connect(parts.sheets, &QListWidget::itemChanged, this, [&parts](QListWidgetItem* item) {
        parts.plans[static_cast<std::size_t>(parts.sheets->row(item))].included = item->checkState() == Qt::Checked;
        parts.sheets->setCurrentItem(item);
        parts.judge();
    });
    connect(parts.form, &TablePlanForm::edited, this, [&parts] {
        TablePlan& plan = parts.plans[static_cast<std::size_t>(parts.sheets->currentRow())];
        plan = parts.form->plan();
        // Whoever sets a sheet up means to have it.
        plan.included = true;
        parts.sheets->currentItem()->setCheckState(Qt::Checked);
        parts.judge();
    });
    if (parts.entries) {
        parts.read(parts.entries->options().encoding);
    } else {
        parts.say(toQt(parts.entries.refusal().text(presentation.language)));
        parts.judge();
    }
}

AddTableDialog::~AddTableDialog() {
    for (QObject* part : std::initializer_list<QObject*>{parts_->encodings, parts_->sheets, parts_->form}) {
        part->disconnect(this);
    }
}

const std::string& AddTableDialog::projectFileText() const {
    return parts_->text;
}

void AddTableDialog::accept() {
    if (parts_->accept->isEnabled()) {
        parts_->text = parts_->entries->textWith(parts_->plans, *parts_->workbook);
        QDialog::accept();
    }
}

} // namespace cantrip
