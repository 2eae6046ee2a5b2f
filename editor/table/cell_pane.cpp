#include "editor/table/cell_pane.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/default_buffer.h"
#include "editor/document/text_document.h"
#include "editor/script/script_editor.h"

#include <QApplication>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace cantrip {
namespace {

constexpr int widestTitle = 380;
constexpr int headingHeight = 36;

} // namespace

CellPane::CellPane(TableDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), own_(document, CellBuffer::Shows::OwnScript),
      default_(document, CellBuffer::Shows::ColumnDefault), ownEditor_(new ScriptEditor(own_, presentation)),
      defaultEditor_(new ScriptEditor(default_, presentation)), hint_(wrappedLabel({}, "dim")),
      views_(new QStackedWidget), halves_(new QSplitter), title_(plainLabel({}, "strong")),
      detail_(new LineLabel(*presentation.theme, "cellDetail")), editDefault_(new QPushButton(tr("Edit the Default"))),
      giveOwn_(new QPushButton(tr("Give This Row Its Own"))), done_(new QPushButton(tr("Done"))) {
    hint_->setObjectName("cellHint");
    hint_->setAlignment(Qt::AlignCenter);
    views_->setProperty("role", "page");
    for (QWidget* view : std::initializer_list<QWidget*>{hint_, ownEditor_, defaultEditor_}) {
        views_->addWidget(view);
    }
    halves_->setChildrenCollapsible(false);
    halves_->addWidget(views_);
    stack(this, {makeHeading(), halves_})->setStretchFactor(halves_, 1);

    connect(&document, &TableDocument::currentChanged, this, [this] { follow(true); });
    connect(&document, &TableDocument::edited, this, [this] { follow(false); });
    connect(&document, &TableDocument::adopted, this, [this] {
        const std::optional<CellRef> ref = document_.current();
        const bool hadNoDefault = own_.script() && !editsDefault() && editDefault_->isHidden();
        // One that has just been given to the column, as by Undo, is shown at once.
        follow(hadNoDefault && ref && document_.tablesFit() && document_.defaultAt(*ref));
    });
    connect(&document, &TableDocument::caretWanted, &own_, &TextBuffer::selectionWanted);
    connect(&own_, &TextBuffer::analysed, this, &CellPane::analysed);
    connect(&default_, &TextBuffer::analysed, this, &CellPane::analysed);
    connect(giveOwn_, &QPushButton::clicked, this, &CellPane::giveOwnScript);
    connect(done_, &QPushButton::clicked, this, &CellPane::stopEditingDefault);
    connect(editDefault_, &QPushButton::clicked, this, [this] {
        if (const SourcePtr fallback = document_.defaultAt(*document_.current())) {
            const auto end = static_cast<std::uint32_t>(fallback->text().size());
            emit placeChosen({fallback, {end, end}});
        }
    });
    follow(true);
}

CellPane::~CellPane() {
    // Before the buffers that they show.
    delete halves_;
}

QWidget* CellPane::makeHeading() {
    auto* bar = new QFrame;
    bar->setObjectName("cellBar");
    bar->setFixedHeight(headingHeight);
    title_->setObjectName("cellTitle");
    title_->setMinimumWidth(1);
    editDefault_->setObjectName("editDefault");
    giveOwn_->setObjectName("giveOwnScript");
    done_->setObjectName("doneWithDefault");
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(12, 0, 6, 0);
    line->setSpacing(8);
    line->addWidget(title_);
    line->addWidget(detail_, 1);
    line->addWidget(editDefault_);
    line->addWidget(giveOwn_);
    line->addWidget(done_);
    return bar;
}

void CellPane::addButton(QAction* action) {
    QToolButton* button = iconButton(action->icon(), action->toolTip(), action->objectName() + ".button");
    button->setDefaultAction(action);
    title_->parentWidget()->layout()->addWidget(button);
}

std::optional<ShownScript> CellPane::shown() const {
    if (editsDefault()) {
        return ShownScript{*editedDefault_->script(), editedDefaultEditor_};
    }
    if (own_.script()) {
        return ShownScript{*own_.script(), ownEditor_};
    }
    return default_.script().transform([this](const SourceId& id) { return ShownScript{id, defaultEditor_}; });
}

void CellPane::follow(bool anew) {
    const ShownScript before = shown().value_or(ShownScript());
    const bool hadFocus = views_->isAncestorOf(QApplication::focusWidget());
    const std::optional<CellRef> ref = document_.current();
    if (editsDefault()) {
        if (ref && !anew && isBlankCell(document_.cells().textAt(*ref))) {
            return;
        }
        editedDefault_->close();
        anew = true;
    }
    if (ref && !anew && before.editor != nullptr && !document_.tablesFit()) {
        // The designer may be typing, so it stays until the tables have caught up with the reload.
        (own_.script() ? own_ : default_).follow(false);
        return;
    }
    const bool isScript = ref && document_.scriptTableAt(*ref);
    const SourcePtr fallback = isScript ? document_.defaultAt(*ref) : nullptr;
    // Deleting the last character must not take the editor away from under the next one.
    const bool beingEdited = !anew && isScript && own_.script() && own_.text() == document_.cells().textAt(*ref);
    const bool inherits = fallback && !beingEdited;
    isScript && !inherits ? own_.follow(anew) : own_.clear();
    inherits ? default_.follow(anew) : default_.clear();
    const ShownScript now = shown().value_or(ShownScript());
    views_->setCurrentWidget(isScript ? static_cast<QWidget*>(now.editor) : hint_);
    if (hadFocus && now.editor != before.editor && (isScript || !ref)) {
        // Keys that were meant for a row that has gone must not reach the grid.
        views_->currentWidget()->setFocus();
    }
    hint_->setText(isScript ? QString() : hint());
    showHeading(fallback);
    if (now.id != before.id || now.editor != before.editor) {
        emit turned();
    }
}

void CellPane::showTitle(const QString& title) {
    title_->setText(title_->fontMetrics().elidedText(title, Qt::ElideMiddle, widestTitle));
    title_->setToolTip(htmlText(title));
}

void CellPane::showHeading(const SourcePtr& fallback) {
    const std::optional<CellRef> ref = document_.current();
    const QString title = ref ? toQt(document_.describe(*ref)).simplified() : QString();
    showTitle(title);
    if (fallback) {
        detail_->present(default_.script() ? tr("Empty, so this default runs") : tr("Empty, so the default runs"),
                         Tone::Accent);
    } else {
        detail_->present(ref && !title.endsWith(toQt('!' + ref->at.name())) ? toQt(ref->at.name()) : QString());
    }
    done_->hide();
    editDefault_->setVisible(fallback != nullptr);
    giveOwn_->setVisible(fallback != nullptr);
}

QString CellPane::hint() const {
    const std::optional<CellRef> ref = document_.current();
    QStringList names;
    for (const ProjectTablePtr& table : document_.tables()) {
        for (const ScriptColumn& column : table->columns) {
            if (ref && table->sheet == ref->sheet) {
                names << toQt(column.name);
            }
        }
    }
    return names.isEmpty() ? tr("Select a cell.")
                           : tr("Select a row’s cell under %1 to edit its script here.").arg(names.join(tr(", ")));
}

void CellPane::startEditing(const QString& typed) {
    if (shown() && !typed.isEmpty()) {
        const std::string text = typed.toStdString();
        const auto end = static_cast<std::uint32_t>(text.size());
        const Range old{0, static_cast<std::uint32_t>(own_.text().size())};
        document_.editScript(*document_.current(), text, {{{old, text}, {end, end}}, {}, EditKind::Typing});
    }
    if (const std::optional<ShownScript> script = shown()) {
        const auto end = static_cast<std::uint32_t>(script->editor->buffer().text().size());
        script->editor->select({end, end});
        script->editor->setFocus();
    }
}

void CellPane::finishTyping() {
    if (own_.script() && document_.defaultAt(*document_.current())) {
        follow(true);
    }
}

bool CellPane::editsDefault() const {
    return editedDefault_ && editedDefault_->script();
}

TextDocument* CellPane::projectFile() const {
    return editedDefault_ ? &editedDefault_->projectFile() : nullptr;
}

bool CellPane::editDefault(TextDocument& projectFile) {
    if (!editedDefault_) {
        editedDefault_ = std::make_unique<DefaultBuffer>(document_, projectFile);
        editedDefaultEditor_ = new ScriptEditor(*editedDefault_, presentation_);
        views_->addWidget(editedDefaultEditor_);
        connect(editedDefault_.get(), &TextBuffer::analysed, this, &CellPane::analysed);
        connect(editedDefault_.get(), &DefaultBuffer::lost, this, &CellPane::stopEditingDefault);
        emit editorAdded(editedDefaultEditor_);
    }
    editedDefault_->open();
    if (!editsDefault()) {
        return false;
    }
    const ProjectTablePtr table = document_.scriptTableAt(*document_.current());
    const std::string& column = table->scriptColumn(document_.current()->at.column)->name;
    views_->setCurrentWidget(editedDefaultEditor_);
    showTitle(tr("%1 › default of %2").arg(toQt(table->name()), toQt(column)));
    detail_->present(tr("Runs for every empty cell, and is saved in cantrip.json"), Tone::Warning);
    editDefault_->hide();
    giveOwn_->hide();
    done_->show();
    emit turned();
    return true;
}

void CellPane::stopEditingDefault() {
    if (views_->currentWidget() == editedDefaultEditor_) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        editedDefault_->close();
        follow(true);
        if (hadFocus) {
            views_->currentWidget()->setFocus();
        }
        emit turned();
    }
}

void CellPane::dropProjectFile() {
    stopEditingDefault();
    delete std::exchange(editedDefaultEditor_, nullptr);
    editedDefault_.reset();
}

void CellPane::giveOwnScript() {
    const CellRef ref = *document_.current();
    if (const SourcePtr fallback = document_.defaultAt(ref)) {
        document_.edit(tr("Edit Script"), {{ref, {std::string(fallback->text()), true}}});
        startEditing({});
    }
}

} // namespace cantrip
