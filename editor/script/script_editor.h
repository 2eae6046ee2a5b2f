// The editor for one script, which any panel may embed. It needs only a buffer, which must outlive it: the buffer's
// owner keeps the history, saves, and has the text checked. Ranges are bytes of the buffer's text.
#pragma once

#include "core/assist/quick_fixes.h"
#include "editor/common/presentation.h"
#include "editor/document/text_buffer.h"
#include "editor/script/run_marks.h"

#include <QWidget>

namespace cantrip {

class BufferView;
class Decorations;
class FindBar;
class RunOverlay;
class TypingAid;

class ScriptEditor : public QWidget {
    Q_OBJECT

public:
    enum class Size : std::uint8_t {
        Page,
        /// For a form: framed like a field, with no line numbers, and as tall as its text, up to a limit.
        FitsText,
    };

    ScriptEditor(TextBuffer& buffer, Presentation presentation, Size size = Size::Page);

    TextBuffer& buffer() const;
    Range selection() const;
    /// As messages count: from 1, in code points.
    Position caretPosition() const;
    int lineCount() const;

    void select(Range range);
    /// Selects a place, allowing for edits made since.
    void goTo(const Place& place);
    void goToLine(int line);
    /// Scrolls to it. The caret stays where it is.
    void reveal(Range range);

    /// They are of this very text, so the next edit removes them.
    void setRunMarks(RunMarks marks);
    const RunMarks& runMarks() const;
    void setBreakMarks(std::vector<BreakMark> marks);
    /// Shades these, until they are set again.
    void setUnreached(std::span<const Range> ranges);

    /// For every editor that follows this theme.
    static void showParameterNames(Theme& theme, bool shown);
    void suggest();
    void showSignature();
    /// Those at the caret. There are none until the text has been checked.
    std::vector<QuickFix> quickFixes() const;
    /// Just below the caret, on the screen.
    QPoint caretPoint() const;
    /// One undo step, after which Tab goes through its slots.
    void insert(const SlottedInsertion& edit);
    /// Replaces the selection, apart from what is around it, and selects the call's first slot.
    void insertCall(const CallText& call);
    void cut();
    void copy();
    void paste();
    void selectAll();
    void toggleComment();
    void setAllFolded(bool folded);
    void openFind(bool replacing);
    void findNext(bool forwards);

signals:
    void caretMoved();
    /// `offset` is the start of the line.
    void marginClicked(std::uint32_t offset);
    /// Escape, with nothing of the editor's own to close.
    void escaped();
    /// With `FitsText`, its height has changed.
    void grown();
    /// The owner shows its own menu.
    void menuWanted(const QPoint& globalPosition);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitHeight();

    BufferView* view_;
    Decorations* decorations_;
    FindBar* findBar_;
    RunOverlay* overlay_;
    TypingAid* aid_;
    Language language_;
};

} // namespace cantrip
