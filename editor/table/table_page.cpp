#include "editor/table/table_page.h"

#include "core/bundle/cell_id.h"
#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/script/script_editor.h"
#include "editor/table/cell_pane.h"
#include "editor/table/sheet_view.h"
#include "editor/table/table_notice.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabBar>

namespace cantrip {
namespace {

void addMark(CellProblems& marks, CellAddress at, Severity severity, const std::string& message) {
    const auto [mark, isNew] = marks.try_emplace(at, severity, toQt(message));
    if (!isNew) {
        mark->second.message += '\n' + toQt(message);
    }
}

} // namespace

TablePage::TablePage(TableDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), grid_(new SheetView(presentation)), sheetTabs_(new QTabBar),
      pane_(new CellPane(document, presentation)), halves_(new QSplitter(Qt::Vertical)),
      placeholder_(plainLabel({}, "dim")) {
    sheetTabs_->setObjectName("sheetTabs");
    sheetTabs_->setAccessibleName(tr("Sheets"));
    sheetTabs_->setDrawBase(false);
    sheetTabs_->setExpanding(false);
    sheetTabs_->setFocusPolicy(Qt::TabFocus);
    placeholder_->setAlignment(Qt::AlignCenter);
    auto* upper = new QWidget;
    stack(upper, {grid_, sheetTabs_})->setStretchFactor(grid_, 1);
    halves_->setChildrenCollapsible(false);
    halves_->addWidget(upper);
    halves_->addWidget(pane_);
    // Only their ratio counts.
    halves_->setSizes({6000, 4000});
    QVBoxLayout* column = stack(
        this, {new TableNotice(document, presentation, [this] { emit settingsWanted(); }), halves_, placeholder_});
    column->setStretchFactor(halves_, 1);
    column->setStretchFactor(placeholder_, 1);

    listenToGrid();
    connect(&document, &TableDocument::edited, this, &TablePage::showWorkbook);
    connect(&document, &TableDocument::currentChanged, this, &TablePage::followCurrent);
    connect(&document, &TableDocument::aboutToReload, this, &TablePage::carryTyping);
    connect(&document, &TableDocument::reloaded, this, [this] {
        lastCells_.clear();
        marking_.discard();
        grid_->setProblems({});
        followCurrent();
    });
    connect(&document, &TableDocument::stateChanged, this,
            [this] { placeholder_->setText(document_.unreadable() ? QString() : tr("Reading the table…")); });
    connect(&document, &TableDocument::adopted, this, [this] {
        showWorkbook();
        if (wanted_ && document_.tablesFit()) {
            // Later, so that the window does not turn while the snapshot is being handed round.
            QMetaObject::invokeMethod(this, [this, place = *wanted_] { goTo(place); }, Qt::QueuedConnection);
            wanted_.reset();
        }
    });
    connect(pane_, &CellPane::turned, this, &TablePage::editorChanged);
    const auto escapeToGrid = [this](const ScriptEditor* editor) {
        connect(editor, &ScriptEditor::escaped, grid_, qOverload<>(&QWidget::setFocus));
    };
    std::ranges::for_each(pane_->editors(), escapeToGrid);
    connect(pane_, &CellPane::editorAdded, this, escapeToGrid);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) { noteFocus(to); });
    placeholder_->setText(document.unreadable() ? QString() : tr("Reading the table…"));
    showWorkbook();
    followCurrent();
}

TablePage::~TablePage() {
    qApp->disconnect(this);
    document_.disconnect(this);
    grid_->disconnect(this);
}

void TablePage::listenToGrid() {
    connect(grid_, &SheetView::editsRequested, this,
            [this](const CellEdits& edits, const QString& stepName) { document_.edit(stepName, edits); });
    connect(grid_, &SheetView::currentCellChanged, this, [this](CellAddress at) {
        if (!presenting_) {
            document_.select({*sheet_, at});
        }
    });
    connect(grid_, &SheetView::scriptEditorRequested, this, [this](CellAddress at, const QString& typed) {
        document_.select({*sheet_, at});
        pane_->startEditing(typed);
    });
    connect(sheetTabs_, &QTabBar::currentChanged, this, [this](int index) {
        if (!presenting_ && index >= 0) {
            turnToSheet(static_cast<std::uint32_t>(index));
        }
    });
}

void TablePage::showWorkbook() {
    const WorkbookPtr& workbook = document_.workbook();
    const bool hasSheets = workbook && !workbook->sheets().empty();
    if (QWidget* body = hasSheets ? static_cast<QWidget*>(grid_) : placeholder_; body != focusProxy()) {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        setFocusProxy(body);
        halves_->setVisible(hasSheets);
        placeholder_->setVisible(!hasSheets);
        if (hadFocus) {
            setFocus();
        }
    }
    if (!hasSheets) {
        return;
    }
    const std::vector<ProjectTablePtr>& tables = document_.tables();
    if (!sheet_ && !document_.current()) {
        // Which sheet holds the table is known only once a snapshot has this workbook.
        const auto first =
            std::ranges::find_if(tables, [](const ProjectTablePtr& each) { return each->rows != nullptr; });
        if (first != tables.end() || document_.tablesFit()) {
            document_.select(firstCellOf(
                first != tables.end() && (*first)->sheet < workbook->sheets().size() ? (*first)->sheet : 0));
        }
        return;
    }
    const QScopedValueRollback guard(presenting_, true);
    const auto last = static_cast<std::uint32_t>(workbook->sheets().size() - 1);
    sheet_ = document_.current() ? document_.current()->sheet : std::min(*sheet_, last);
    grid_->setLibrary(document_.project()->library());
    grid_->present(workbook, *sheet_, tables);
    showSheetTabs();
    if (!tables.empty()) {
        pane_->setVisible(std::ranges::any_of(
            tables, [this](const ProjectTablePtr& each) { return each->sheet == sheet_ && !each->columns.empty(); }));
    }
}

void TablePage::showSheetTabs() {
    const std::vector<SheetPtr>& sheets = document_.workbook()->sheets();
    while (sheetTabs_->count() != std::ssize(sheets)) {
        sheetTabs_->count() < std::ssize(sheets) ? void(sheetTabs_->addTab({})) : sheetTabs_->removeTab(0);
    }
    int shown = 0;
    for (std::uint32_t sheet = 0; sheet < sheets.size(); ++sheet) {
        const int tab = static_cast<int>(sheet);
        const bool isTable = std::ranges::any_of(
            document_.tables(), [&](const ProjectTablePtr& each) { return each->rows && each->sheet == sheet; });
        const bool visible = !sheets[sheet]->isHidden() || isTable || sheet == sheet_;
        const QString name = toQt(sheets[sheet]->name()).replace('&', "&&");
        if (sheetTabs_->tabText(tab) != name || sheetTabs_->tabIcon(tab).isNull() == isTable ||
            sheetTabs_->isTabVisible(tab) != visible) {
            sheetTabs_->setTabVisible(tab, visible);
            sheetTabs_->setTabText(tab, name);
            sheetTabs_->setTabIcon(tab, isTable ? presentation_.theme->icon("table", Tone::Success) : QIcon());
        }
        shown += visible ? 1 : 0;
    }
    sheetTabs_->setCurrentIndex(static_cast<int>(*sheet_));
    sheetTabs_->setVisible(shown > 1);
}

void TablePage::followCurrent() {
    const std::optional<CellRef> ref = document_.current();
    if (!ref) {
        return;
    }
    if (ref->sheet != sheet_) {
        showWorkbook();
        grid_->setProblems({});
        showProblems();
    }
    lastCells_[ref->sheet] = ref->at;
    if (grid_->currentCell() != ref->at) {
        const QScopedValueRollback guard(presenting_, true);
        grid_->setCurrentCell(ref->at);
    }
}

void TablePage::turnToSheet(std::uint32_t sheet) {
    {
        // Showing its edit would turn the tabs back.
        const QSignalBlocker blocker(sheetTabs_);
        commitTyping();
    }
    const auto last = lastCells_.find(sheet);
    document_.select(last != lastCells_.end() ? CellRef{sheet, last->second} : firstCellOf(sheet));
    if (!sheetTabs_->hasFocus()) {
        grid_->setFocus();
    }
}

CellRef TablePage::firstCellOf(std::uint32_t sheet) const {
    for (const ProjectTablePtr& table : document_.tables()) {
        if (table->rows && table->sheet == sheet && !table->rows->records().empty()) {
            return {sheet, {table->rows->records().front(), table->columns.empty() ? 0 : table->columns.front().index}};
        }
    }
    return {sheet, {}};
}

void TablePage::setProblems(ProblemReportPtr problems) {
    problems_ = std::move(problems);
    showProblems();
}

void TablePage::showProblems() {
    if (!sheet_ || !problems_ || !document_.tablesFit()) {
        return;
    }
    marking_.start(
        [report = problems_, workbook = document_.workbook(), objections = document_.cells().objections(),
         name = document_.name(), sheet = *sheet_, language = presentation_.language](const StopFlag& /*stop*/) {
            CellProblems marks;
            for (const auto& [ref, objection] : objections) {
                if (ref.sheet == sheet) {
                    addMark(marks, ref.at, Severity::Error, objection.text(language));
                }
            }
            // Errors come first, so each mark has its worst problem's severity.
            for (const Diagnostic& problem : report->diagnostics) {
                const Source& source = *problem.source;
                const auto ref = source.id().document == name ? cellOfLabel(*workbook, source.cell()) : std::nullopt;
                if (ref && ref->sheet == sheet) {
                    addMark(marks, ref->at, problem.severity, problem.text(language));
                }
            }
            return marks;
        },
        [this](CellProblems marks) { grid_->setProblems(std::move(marks)); });
}

void TablePage::noteFocus(const QWidget* focused) {
    const bool inScript = pane_->isAncestorOf(focused);
    if ((inScript || grid_->isAncestorOf(focused)) && std::exchange(scriptHadFocus_, inScript) != inScript) {
        emit editorChanged();
    }
}

bool TablePage::editsGrid() const {
    return !scriptHadFocus_ || !pane_->shown();
}

void TablePage::commitTyping() {
    grid_->commitTyping();
    // What the grid refuses is held by the document, which then cannot be closed without asking.
    if (const CellEdits refused = grid_->takeTyping(); !refused.empty()) {
        document_.edit(tr("Edit Cell"), refused);
    }
}

void TablePage::carryTyping(const CellMover& mover) {
    const std::optional<CellRef> from = document_.current();
    const std::optional<CellRef> to = from ? mover.follow(*from) : std::nullopt;
    if (to && mover.before().savedCell(*from).text == mover.after().cell(*to).text) {
        grid_->carryTypingTo(to->at);
    } else {
        // As an edit, it gets the banner that shows both sides.
        commitTyping();
    }
}

void TablePage::finishTyping() {
    commitTyping();
    pane_->finishTyping();
}

ScriptEditor* TablePage::showScript(const SourceId& script) {
    finishTyping();
    const std::optional<CellRef> ref = document_.locate(script);
    if (ref) {
        document_.select(*ref);
    }
    return ref ? pane_->shown().value_or(ShownScript()).editor : nullptr;
}

std::optional<CellRef> TablePage::cellOf(const Source& source) const {
    const std::optional<CellPart> part = splitCellPart(source.id().part);
    const bool isScript = part && std::ranges::any_of(document_.tables(), [&](const ProjectTablePtr& table) {
                              return table->name() == part->table &&
                                     std::ranges::contains(table->columns, part->column, &ScriptColumn::name);
                          });
    // Where a script once was, another row may be now.
    return isScript ? document_.locate(source.id()) : cellOfLabel(*document_.workbook(), source.cell());
}

bool TablePage::goToDefault(const Place& place, TextDocument& projectFile) {
    finishTyping();
    const auto isServed = [&](CellRef ref) {
        const SourcePtr fallback = document_.defaultAt(ref);
        return fallback && fallback->id() == place.source->id();
    };
    std::optional<CellRef> served = document_.current();
    if (!document_.tablesFit()) {
        return false;
    }
    if (!served || !isServed(*served)) {
        served.reset();
        for (const ProjectTablePtr& table : document_.tables()) {
            for (const ScriptColumn& column : table->columns) {
                const auto refOf = [&](std::uint32_t row) { return CellRef{table->sheet, {row, column.index}}; };
                if (column.fallback && column.fallback->id() == place.source->id()) {
                    const auto row = std::ranges::find_if(table->rows->records(), isServed, refOf);
                    served = row == table->rows->records().end() ? std::nullopt : std::optional(refOf(*row));
                }
            }
        }
    }
    if (served) {
        document_.select(*served);
    }
    if (!served || !pane_->editDefault(projectFile)) {
        return false;
    }
    pane_->shown()->editor->goTo(place);
    pane_->shown()->editor->setFocus();
    return true;
}

void TablePage::goTo(const Place& place) {
    finishTyping();
    setFocus();
    if (place.source->id().part.empty() && place.source->cell().empty()) {
        return;
    }
    if (!document_.tablesFit() || !document_.workbook()) {
        wanted_ = place;
        return;
    }
    const std::optional<CellRef> ref = cellOf(*place.source);
    if (!ref) {
        emit missed(place);
        return;
    }
    document_.select(*ref);
    {
        // It may be the current one already, and scrolled out of view.
        const QScopedValueRollback guard(presenting_, true);
        grid_->setCurrentCell(ref->at);
    }
    if (const std::optional<ShownScript> script = pane_->shown()) {
        script->editor->goTo(place);
        script->editor->setFocus();
    }
}

} // namespace cantrip
