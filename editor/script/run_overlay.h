// Paints over a view what Scintilla cannot: breakpoints, the run's position, and notes under the code that they are
// about, in blank annotation lines. It costs only what is in view.
#pragma once

#include "editor/script/buffer_view.h"
#include "editor/script/run_marks.h"

#include <set>

namespace cantrip {

class RunOverlay : public QWidget {
public:
    RunOverlay(BufferView& view, const Theme& theme);

    const RunMarks& runMarks() const { return marks_; }
    void setRunMarks(RunMarks marks);
    void setBreakMarks(std::vector<BreakMark> marks);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct PlacedNote {
        const CodeNote* note = nullptr;
        QString text;
        int row = 0;
        int left = 0;
        int width = 0;
        /// The code's own extent; empty if it is not on the row just above the notes.
        int codeLeft = 0;
        int codeRight = 0;
    };

    std::vector<long> linesInView() const;
    QPoint pointOf(std::uint32_t offset) const;
    int lineHeight() const;
    QFont noteFont() const;
    std::span<const CodeNote> notesOn(long line) const;
    PlacedNote measure(const CodeNote& note, long line) const;
    std::vector<PlacedNote> place(long line) const;
    void makeRoom();
    void paintNote(QPainter& painter, const PlacedNote& placed, int top) const;
    void paintMargin(QPainter& painter, long line) const;

    BufferView& view_;
    const Theme& theme_;
    /// Its notes are in order of their starts.
    RunMarks marks_;
    std::vector<BreakMark> breaks_;
    std::set<long> annotated_;
    /// The line whose margin the pointer is in, or -1.
    long hovered_ = -1;
    bool editedSinceNotes_ = false;
};

} // namespace cantrip
