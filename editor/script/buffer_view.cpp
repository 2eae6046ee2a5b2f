#include "editor/script/buffer_view.h"

#include "core/assist/line_editing.h"
#include "core/project/text_file.h"
#include "editor/common/dragged_call.h"
#include "editor/common/strings.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QUndoStack>
#include <QtEvents>

namespace cantrip {
namespace {

/// Keys that would bypass the document's history, or that delete or reorder text unexpectedly.
void unbindSurprisingKeys(const Scintilla& view) {
    const auto unbind = [&](long key, long modifiers) {
        view.send(Scintilla::SCI_CLEARCMDKEY, key | (modifiers << 16));
    };
    for (const long key : std::initializer_list<long>{'Z', 'Y', 'L', 'T', 'U', '/', '\\', '[', ']'}) {
        unbind(key, Scintilla::SCMOD_CTRL);
        unbind(key, Scintilla::SCMOD_CTRL | Scintilla::SCMOD_SHIFT);
    }
    unbind(Scintilla::SCK_BACK, Scintilla::SCMOD_ALT);
    unbind(Scintilla::SCK_INSERT, 0);
}

long lineEndMode(std::string_view lineEnd) {
    if (lineEnd == "\n") {
        return Scintilla::SC_EOL_LF;
    }
    return lineEnd == "\r" ? Scintilla::SC_EOL_CR : Scintilla::SC_EOL_CRLF;
}

} // namespace

BufferView::BufferView(TextBuffer& buffer) : buffer_(buffer) {
    send(SCI_SETCODEPAGE, SC_CP_UTF8);
    send(SCI_SETTABWIDTH, indentWidth);
    send(SCI_SETUSETABS, 0);
    send(SCI_SETBACKSPACEUNINDENTS, 1);
    send(SCI_SETMODEVENTMASK, SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT);
    unbindSurprisingKeys(*this);
    showEdit({}, static_cast<std::uint32_t>(buffer.text().size()));
    connect(this, &Scintilla::SCN_MODIFIED, this, &BufferView::noteModified);
    connect(&buffer, &TextBuffer::edited, this, &BufferView::showEdit);
    connect(&buffer, &TextBuffer::selectionWanted, this, [this](Range selection) {
        if (!syncing_) {
            select(selection);
        }
    });
}

void BufferView::noteModified(int position, int flags, const char* /*text*/, int length) {
    const auto at = static_cast<std::uint32_t>(position);
    const auto bytes = static_cast<std::uint32_t>(length);
    const std::uint32_t inserted = (flags & SC_MOD_INSERTTEXT) != 0 ? bytes : 0;
    const Range replaced{at, at + bytes - inserted};
    emit shownTextChanged(replaced, inserted);
    if (syncing_) {
        return;
    }
    const Untouched untouched{at, offset(SCI_GETLENGTH) - at - inserted};
    if (!pending_) {
        pending_ = untouched;
        selectionBefore_ = replaced;
        // Some changes come by no event that is handled here: the end of a drag, a middle click, a screen reader.
        QMetaObject::invokeMethod(this, [this] { flush(); }, Qt::QueuedConnection);
    }
    pending_ = {std::min(pending_->head, untouched.head), std::min(pending_->tail, untouched.tail)};
}

void BufferView::flush(EditKind kind) {
    if (!pending_ || composing_) {
        return;
    }
    const auto [head, tail] = *pending_;
    pending_.reset();
    // Scintilla needs its own history only to take back a composition.
    send(SCI_EMPTYUNDOBUFFER);
    const std::string_view shown = shownText();
    TextEdit edit{{head, static_cast<std::uint32_t>(buffer_.text().size()) - tail},
                  std::string(shown.substr(head, shown.size() - tail - head))};
    const QScopedValueRollback guard(syncing_, true);
    buffer_.apply({std::move(edit), selection()}, selectionBefore_, kind);
}

void BufferView::showEdit(Range replaced, std::uint32_t insertedBytes) {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const std::string_view text = buffer_.text();
    if (matchesBuffer()) {
        replaceShown(replaced, text.substr(replaced.begin, insertedBytes));
    } else {
        dropComposition();
        pending_.reset();
        const TextEdit edit = difference(shownText(), text);
        replaceShown(edit.range, edit.text);
    }
    send(SCI_SETEOLMODE, lineEndMode(lineEndOf(text)));
}

void BufferView::replaceShown(Range range, std::string_view text) {
    // A frozen buffer that mirrors part of another can still be turned to a different part.
    send(SCI_SETREADONLY, 0);
    send(SCI_SETTARGETRANGE, range.begin, range.end);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(text.size()), text.data());
    send(SCI_EMPTYUNDOBUFFER);
    send(SCI_SETREADONLY, buffer_.isFrozen() ? 1 : 0);
}

void BufferView::dropComposition() {
    if (std::exchange(composing_, false)) {
        QInputMethodEvent nothing;
        Scintilla::inputMethodEvent(&nothing);
        QGuiApplication::inputMethod()->reset();
    }
}

void BufferView::settle() {
    if (composing_) {
        QGuiApplication::inputMethod()->commit();
        dropComposition();
        flush();
        emit compositionEnded();
    }
    flush();
}

void BufferView::command(unsigned int message) {
    settle();
    send(message);
    flush();
}

void BufferView::apply(Insertion insertion) {
    buffer_.apply(std::move(insertion), selection());
}

void BufferView::apply(std::span<const TextEdit> edits) {
    if (edits.empty()) {
        return;
    }
    Range kept = selection();
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        kept = follow(kept, edit->range, static_cast<std::uint32_t>(edit->text.size()));
    }
    apply({combined(buffer_.text(), edits), kept});
}

void BufferView::reveal(Range range) {
    send(SCI_ENSUREVISIBLE, lineAt(range.end));
    send(SCI_ENSUREVISIBLE, lineAt(range.begin));
    send(SCI_SCROLLRANGE, range.end, range.begin);
}

void BufferView::select(Range range) {
    reveal(range);
    send(SCI_SETSEL, range.begin, range.end);
    send(SCI_CHOOSECARETX);
}

std::optional<QRect> BufferView::onScreen(std::uint32_t at) const {
    const QRect line(static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, at)),
                     static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, at)), 1, static_cast<int>(send(SCI_TEXTHEIGHT)));
    // A field grows to hold a new line only after it has been painted.
    const bool inView = viewport()->rect().adjusted(0, 0, 0, line.height()).intersects(line);
    return inView ? std::optional(line.translated(viewport()->mapToGlobal(QPoint()))) : std::nullopt;
}

void BufferView::alignTypedCloser() {
    if (const auto edit =
            pending_ && buffer_.holdsScript() ? alignCloser(shownText(), caret(), buffer_.dialect()) : std::nullopt) {
        replaceShown(edit->range, edit->text);
    }
}

void BufferView::keyPressEvent(QKeyEvent* event) {
    if (composing_) {
        return;
    }
    flush();
    const int key = event->key();
    const bool leavesScript =
        (key == Qt::Key_Up || key == Qt::Key_Down) && (event->modifiers() & ~Qt::KeypadModifier) == Qt::AltModifier;
    if (event->matches(QKeySequence::Undo)) {
        buffer_.history().undo();
    } else if (event->matches(QKeySequence::Redo)) {
        buffer_.history().redo();
    } else if (key == Qt::Key_Escape || leavesScript) {
        // Scintilla swallows even a key that is bound to nothing.
        event->ignore();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        apply(breakLine(buffer_.text(), selection(), buffer_.dialect()));
    } else {
        const Range before = selection();
        const bool types = !event->text().isEmpty() && event->text().front().isPrint() &&
                           (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != Qt::ControlModifier;
        const bool erases = (key == Qt::Key_Backspace || key == Qt::Key_Delete) && before.size() == 0;
        Scintilla::keyPressEvent(event);
        if (types) {
            alignTypedCloser();
        }
        selectionBefore_ = before;
        flush(types || erases ? EditKind::Typing : EditKind::Whole);
        if (types) {
            emit typed(event->text());
        }
    }
}

void BufferView::inputMethodEvent(QInputMethodEvent* event) {
    const bool commits = !event->commitString().isEmpty();
    if (!composing_ && event->replacementLength() > 0) {
        selectForReplacement(event->replacementStart(), event->replacementLength());
        send(SCI_CLEAR);
    }
    // Given a commit and the next composition in one event, QScintilla would drop the composition.
    if (commits || event->preeditString().isEmpty()) {
        QInputMethodEvent commit;
        commit.setCommitString(event->commitString());
        Scintilla::inputMethodEvent(&commit);
        composing_ = false;
        if (commits) {
            alignTypedCloser();
        }
        flush();
        emit compositionEnded();
        if (commits && event->preeditString().isEmpty()) {
            emit typed(event->commitString());
        }
    }
    if (!event->preeditString().isEmpty()) {
        composing_ = true;
        QInputMethodEvent composition(event->preeditString(), event->attributes());
        Scintilla::inputMethodEvent(&composition);
    }
}

/// An input method counts UTF-16 from the caret, within the line that `inputMethodQuery` showed it.
void BufferView::selectForReplacement(int start, int length) {
    const QString line = inputMethodQuery(Qt::ImSurroundingText).toString();
    const auto offsetOf = [&](int index) {
        return lineBegin(shownText(), caret()) + line.left(std::max(index, 0)).toUtf8().size();
    };
    const int begin = inputMethodQuery(Qt::ImCursorPosition).toInt() + start;
    send(SCI_SETSEL, offsetOf(begin), offsetOf(begin + length));
}

QVariant BufferView::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (query != Qt::ImSurroundingText && query != Qt::ImCursorPosition && query != Qt::ImAnchorPosition) {
        return Scintilla::inputMethodQuery(query);
    }
    // QScintilla would answer in bytes, and count the composition in.
    const std::string_view text = buffer_.text();
    const auto at = std::min(pending_ ? pending_->head : caret(), static_cast<std::uint32_t>(text.size()));
    const std::uint32_t begin = lineBegin(text, at);
    if (query == Qt::ImSurroundingText) {
        return toQt(text.substr(begin, lineEnd(text, at) - begin));
    }
    return static_cast<int>(toQt(text.substr(begin, at - begin)).size());
}

void BufferView::focusOutEvent(QFocusEvent* event) {
    settle();
    Scintilla::focusOutEvent(event);
}

void BufferView::mousePressEvent(QMouseEvent* event) {
    settle();
    // The menu's commands are about the call that was clicked.
    const std::uint32_t clicked = offset(SCI_POSITIONFROMPOINT, event->pos().x(), event->pos().y());
    if (event->button() == Qt::RightButton && !selection().contains(clicked)) {
        send(SCI_SETEMPTYSELECTION, clicked);
    }
    Scintilla::mousePressEvent(event);
}

void BufferView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        Scintilla::wheelEvent(event);
        return;
    }
    wheelAngle_ += event->angleDelta().y();
    if (const int steps = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
        emit zoomWanted(steps);
    }
}

void BufferView::dropEvent(QDropEvent* event) {
    settle();
    const std::optional<Range> slot = slotOf(*event->mimeData());
    if (slot) {
        const QPoint point = event->position().toPoint();
        send(SCI_SETEMPTYSELECTION, send(SCI_POSITIONFROMPOINT, point.x(), point.y()));
        event->acceptProposedAction();
        emit callDropped({event->mimeData()->text().toStdString(), *slot});
    } else {
        Scintilla::dropEvent(event);
    }
    // After a drop from elsewhere, QScintilla would go on drawing the drag's caret in place of the real one.
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave);
    if (slot || pending_) {
        flush();
        setFocus();
    }
}

/// A dropped file is the window's to open.
bool BufferView::canInsertFromMimeData(const QMimeData* source) const {
    const bool file = source->hasUrls() && source->urls().value(0).isLocalFile();
    return !file && Scintilla::canInsertFromMimeData(source);
}

} // namespace cantrip
