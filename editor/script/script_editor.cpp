#include "editor/script/script_editor.h"

#include "core/assist/line_editing.h"
#include "editor/common/controls.h"
#include "editor/script/find_bar.h"
#include "editor/script/literal_labels.h"
#include "editor/script/run_overlay.h"
#include "editor/script/typing_aid.h"
#include "editor/script/view_look.h"

#include <QKeyEvent>

namespace cantrip {

namespace {

constexpr long mostLinesFitted = 14;

BufferView* newView(TextBuffer& buffer, ScriptEditor::Size size) {
    auto* view = new BufferView(buffer);
    view->setProperty(inFormProperty, size == ScriptEditor::Size::FitsText);
    return view;
}

} // namespace

ScriptEditor::ScriptEditor(TextBuffer& buffer, Presentation presentation, Size size)
    : view_(newView(buffer, size)), decorations_(new Decorations(*view_, presentation)),
      findBar_(new FindBar(*view_, *decorations_, *presentation.theme)),
      overlay_(new RunOverlay(*view_, *presentation.theme)), aid_(new TypingAid(*view_, *decorations_, presentation)),
      language_(presentation.language) {
    new LiteralLabels(*view_, *presentation.theme);
    auto* frame = new QFrame;
    frame->setObjectName("scriptFrame");
    stack(frame, {view_})->setContentsMargins(0, 6, 0, 0);
    stack(this, {findBar_, frame});
    if (size == Size::FitsText) {
        frame->setObjectName("scriptField");
        frame->layout()->setContentsMargins(1, 3, 3, 3);
        // Typing, wrapping, zooming and a run's notes all end in a paint.
        connect(view_, &Scintilla::SCN_PAINTED, this, &ScriptEditor::fitHeight, Qt::QueuedConnection);
        connect(&buffer, &TextBuffer::edited, this, &ScriptEditor::fitHeight, Qt::QueuedConnection);
        fitHeight();
    }
    setFocusProxy(view_);
    view_->setObjectName("scriptText");
    view_->setAccessibleName(tr("Script"));
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { emit menuWanted(view_->mapToGlobal(position)); });
    connect(view_, &Scintilla::SCN_UPDATEUI, this, &ScriptEditor::caretMoved);
    connect(view_, &BufferView::zoomWanted, this,
            [theme = presentation.theme](int steps) { theme->setZoom(theme->zoom() + steps); });
    connect(&buffer, &TextBuffer::edited, this, [this] { setRunMarks({}); });
    connect(view_, &Scintilla::SCN_MARGINCLICK, this, [this](int position, int /*modifiers*/, int margin) {
        if (margin != static_cast<int>(Margin::Folds)) {
            emit marginClicked(static_cast<std::uint32_t>(position));
        }
    });
}

void ScriptEditor::fitHeight() {
    const long lines = std::max(view_->send(Scintilla::SCI_VISIBLEFROMDOCLINE, lineCount()), 1L);
    const auto height = static_cast<int>(std::min(lines, mostLinesFitted) * view_->send(Scintilla::SCI_TEXTHEIGHT));
    if (height != view_->maximumHeight()) {
        view_->send(Scintilla::SCI_SETVSCROLLBAR, lines > mostLinesFitted ? 1 : 0);
        view_->setFixedHeight(height);
        emit grown();
    }
    if (lines <= mostLinesFitted) {
        view_->send(Scintilla::SCI_SETFIRSTVISIBLELINE, 0);
    }
}

TextBuffer& ScriptEditor::buffer() const {
    return view_->buffer();
}

Range ScriptEditor::selection() const {
    return view_->selection();
}

Position ScriptEditor::caretPosition() const {
    const long line = view_->lineAt(view_->caret());
    const long begin = view_->send(Scintilla::SCI_POSITIONFROMLINE, line);
    return {static_cast<std::uint32_t>(line + 1),
            view_->offset(Scintilla::SCI_COUNTCHARACTERS, begin, view_->caret()) + 1};
}

int ScriptEditor::lineCount() const {
    return static_cast<int>(view_->send(Scintilla::SCI_GETLINECOUNT));
}

void ScriptEditor::select(Range range) {
    view_->settle();
    view_->select(range);
}

void ScriptEditor::goTo(const Place& place) {
    view_->settle();
    view_->select(buffer().locate(place.source->text(), place.range));
}

void ScriptEditor::goToLine(int line) {
    view_->settle();
    const std::uint32_t begin =
        view_->offset(Scintilla::SCI_GETLINEINDENTPOSITION, std::clamp(line, 1, lineCount()) - 1);
    view_->select({begin, begin});
}

void ScriptEditor::reveal(Range range) {
    view_->settle();
    view_->reveal({range.begin, std::min(range.end, lineEnd(buffer().text(), range.begin))});
}

void ScriptEditor::setRunMarks(RunMarks marks) {
    if (!view_->matchesBuffer()) {
        marks = {};
    }
    decorations_->setMarks(Mark::Call, marks.current ? std::span(&*marks.current, 1) : std::span<Range>());
    decorations_->setMarks(Mark::Deciding, marks.deciding);
    overlay_->setRunMarks(std::move(marks));
}

const RunMarks& ScriptEditor::runMarks() const {
    return overlay_->runMarks();
}

void ScriptEditor::setBreakMarks(std::vector<BreakMark> marks) {
    overlay_->setBreakMarks(std::move(marks));
}

void ScriptEditor::setUnreached(std::span<const Range> ranges) {
    if (view_->matchesBuffer()) {
        decorations_->setMarks(Mark::Unreached, ranges);
    }
}

void ScriptEditor::showParameterNames(Theme& theme, bool shown) {
    LiteralLabels::setShown(theme, shown);
}

void ScriptEditor::suggest() {
    aid_->suggest();
}

void ScriptEditor::showSignature() {
    aid_->showSignature();
}

std::vector<QuickFix> ScriptEditor::quickFixes() const {
    const AnalysisPtr& analysis = buffer().analysis();
    if (!analysis || !view_->matchesBuffer() || buffer().isFrozen()) {
        return {};
    }
    const ScriptContext script = contextOf(*analysis, buffer().text(), language_);
    const std::shared_ptr<const Vocabulary> known = aid_->knowledge().latest().vocabulary;
    if (known && &known->library() == &script.library) {
        return quickFixesAt(script, *known, view_->caret());
    }
    return quickFixesAt(script, Vocabulary(script.library), view_->caret());
}

QPoint ScriptEditor::caretPoint() const {
    return view_->onScreen(view_->caret()).value_or(QRect(mapToGlobal(QPoint()), QSize(1, 1))).bottomLeft();
}

void ScriptEditor::insert(const SlottedInsertion& edit) {
    view_->settle();
    aid_->insert(edit);
}

void ScriptEditor::insertCall(const CallText& call) {
    aid_->insertCall(call);
}

void ScriptEditor::cut() {
    view_->command(Scintilla::SCI_CUT);
}

void ScriptEditor::copy() {
    view_->command(Scintilla::SCI_COPY);
}

void ScriptEditor::paste() {
    view_->command(Scintilla::SCI_PASTE);
}

void ScriptEditor::selectAll() {
    view_->command(Scintilla::SCI_SELECTALL);
}

void ScriptEditor::toggleComment() {
    view_->settle();
    view_->apply(cantrip::toggleComment(buffer().text(), selection()));
}

void ScriptEditor::setAllFolded(bool folded) {
    view_->send(Scintilla::SCI_FOLDALL, folded ? Scintilla::SC_FOLDACTION_CONTRACT : Scintilla::SC_FOLDACTION_EXPAND);
}

void ScriptEditor::openFind(bool replacing) {
    findBar_->open(replacing);
}

void ScriptEditor::findNext(bool forwards) {
    findBar_->step(forwards);
}

void ScriptEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        // First, since dismissing takes the focus, which whoever listens may want elsewhere.
        const bool wasFinding = !findBar_->isHidden();
        findBar_->dismiss();
        if (!wasFinding) {
            emit escaped();
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace cantrip
