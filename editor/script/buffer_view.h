// Shows a buffer and edits it. Scintilla handles each key first; when it is done, what changed goes to the buffer as
// one edit. Text that an input method is composing stays in the view alone, so it is never checked, saved or undone.
#pragma once

#include "core/assist/signature.h"
#include "editor/document/text_buffer.h"
#include "editor/script/scintilla.h"

namespace cantrip {

class BufferView : public Scintilla {
    Q_OBJECT

public:
    explicit BufferView(TextBuffer& buffer);

    TextBuffer& buffer() const { return buffer_; }
    /// While not, offsets in the view and in the buffer differ.
    bool matchesBuffer() const { return !pending_ && !composing_; }
    /// Ends any composition, and hands the buffer whatever it lacks.
    void settle();

    /// Runs one of Scintilla's commands, such as paste, as one undo step.
    void command(unsigned int message);
    void apply(Insertion insertion);
    /// Makes edits that are in order as one step, and keeps the selection on the same text.
    void apply(std::span<const TextEdit> edits);
    /// Unfolds and scrolls to a range.
    void reveal(Range range);
    void select(Range range);
    /// The height of the line at that place, on the screen. Nothing if it is scrolled out of view.
    std::optional<QRect> onScreen(std::uint32_t at) const;

signals:
    void shownTextChanged(cantrip::Range replaced, std::uint32_t insertedBytes);
    void compositionEnded();
    /// By a key or an input method's commit, once the buffer has it. Never empty.
    void typed(const QString& text);
    /// The caret is where it was dropped. Nothing has been inserted.
    void callDropped(const cantrip::CallText& call);
    void zoomWanted(int steps);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    /// How many bytes at either end of the view are still the buffer's.
    struct Untouched {
        std::uint32_t head = 0;
        std::uint32_t tail = 0;
    };

    void noteModified(int position, int flags, const char* text, int length);
    void flush(EditKind kind = EditKind::Whole);
    void showEdit(Range replaced, std::uint32_t insertedBytes);
    void replaceShown(Range range, std::string_view text);
    void alignTypedCloser();
    void dropComposition();
    void selectForReplacement(int start, int length);

    TextBuffer& buffer_;
    std::optional<Untouched> pending_;
    Range selectionBefore_;
    bool composing_ = false;
    /// While the view and the buffer are being brought into step, neither's change is news to the other.
    bool syncing_ = false;
    int wheelAngle_ = 0;
};

} // namespace cantrip
