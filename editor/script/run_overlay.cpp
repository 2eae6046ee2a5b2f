#include "editor/script/run_overlay.h"

#include "editor/common/strings.h"

#include <QMouseEvent>
#include <QPainter>

namespace cantrip {
namespace {

using S = Scintilla;

constexpr int mostRows = 6;
constexpr std::size_t mostNotesOnALine = 60;
constexpr std::size_t longestQuotedCode = 24;
constexpr int widestValue = 360;
constexpr int padding = 6;
constexpr int iconSize = 16;

long marginWidth(const S& view, Margin margin) {
    return view.send(S::SCI_GETMARGINWIDTHN, static_cast<long>(margin));
}

bool isDrawn(const RunMarks& marks) {
    return marks.current || !marks.notes.empty();
}

} // namespace

RunOverlay::RunOverlay(BufferView& view, const Theme& theme) : QWidget(view.viewport()), view_(view), theme_(theme) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view.viewport()->installEventFilter(this);
    // Scrolling, wrapping and zooming all end in a paint, and may each change how many rows a line's notes need.
    connect(&view, &S::SCN_PAINTED, this, &RunOverlay::makeRoom, Qt::QueuedConnection);
    connect(&view, &BufferView::shownTextChanged, this, [this](Range replaced, std::uint32_t insertedBytes) {
        if (isDrawn(std::exchange(marks_, {}))) {
            update();
        }
        editedSinceNotes_ = true;
        for (BreakMark& mark : breaks_) {
            mark.offset = follow({mark.offset, mark.offset + 1}, replaced, insertedBytes).begin;
        }
    });
}

void RunOverlay::setRunMarks(RunMarks marks) {
    // Every key clears the marks, and repainting the overlay repaints the whole view under it.
    const bool repaints = isDrawn(marks_) || isDrawn(marks);
    marks_ = std::move(marks);
    std::ranges::stable_sort(marks_.notes, {}, [](const CodeNote& note) { return note.range.begin; });
    if (marks_.notes.empty() && !annotated_.empty()) {
        view_.send(S::SCI_ANNOTATIONCLEARALL);
        annotated_.clear();
    }
    for (auto line = annotated_.begin(); line != annotated_.end();) {
        if (notesOn(*line).empty()) {
            view_.send(S::SCI_ANNOTATIONSETTEXT, *line);
            line = annotated_.erase(line);
        } else {
            ++line;
        }
    }
    // The rows under the calls must not push away the line that the designer is typing.
    const bool afterEdit = !marks_.notes.empty() && std::exchange(editedSinceNotes_, false);
    const long cursorLine = view_.lineAt(view_.offset(S::SCI_GETCURRENTPOS));
    const bool keepsCursor = afterEdit && std::ranges::binary_search(linesInView(), cursorLine);
    makeRoom();
    if (keepsCursor) {
        view_.send(S::SCI_SCROLLCARET);
    }
    if (repaints) {
        update();
    }
}

void RunOverlay::setBreakMarks(std::vector<BreakMark> marks) {
    breaks_ = std::move(marks);
    update();
}

std::vector<long> RunOverlay::linesInView() const {
    std::vector<long> lines;
    const long first = view_.send(S::SCI_GETFIRSTVISIBLELINE);
    for (long shown = first; shown <= first + view_.send(S::SCI_LINESONSCREEN); ++shown) {
        const long line = view_.send(S::SCI_DOCLINEFROMVISIBLE, shown);
        if (line < view_.send(S::SCI_GETLINECOUNT) && (lines.empty() || lines.back() != line)) {
            lines.push_back(line);
        }
    }
    return lines;
}

QPoint RunOverlay::pointOf(std::uint32_t offset) const {
    return {static_cast<int>(view_.send(S::SCI_POINTXFROMPOSITION, 0, offset)),
            static_cast<int>(view_.send(S::SCI_POINTYFROMPOSITION, 0, offset))};
}

int RunOverlay::lineHeight() const {
    return static_cast<int>(view_.send(S::SCI_TEXTHEIGHT));
}

QFont RunOverlay::noteFont() const {
    QFont font = theme_.codeFont();
    font.setPointSizeF((font.pointSizeF() + theme_.zoom()) * 0.92);
    return font;
}

std::span<const CodeNote> RunOverlay::notesOn(long line) const {
    const auto found = std::ranges::equal_range(
        marks_.notes, line, {}, [this](const CodeNote& note) { return view_.lineAt(note.range.begin); });
    return {found.begin(), std::min(found.size(), mostNotesOnALine)};
}

RunOverlay::PlacedNote RunOverlay::measure(const CodeNote& note, long line) const {
    const std::uint32_t end = view_.offset(S::SCI_GETLINEENDPOSITION, line);
    const Range code{note.range.begin, std::min(note.range.end, end)};
    const QPoint from = pointOf(code.begin);
    PlacedNote placed{&note, note.text};
    if (from.y() == pointOf(end).y()) {
        placed.codeLeft = from.x();
        placed.codeRight = pointOf(code.end).x();
    } else if (!note.isSentence) {
        // The line wraps between the code and its note, so the note says what it is about.
        placed.text.prepend(toQt(shorten(view_.shownText().substr(code.begin, code.size()), longestQuotedCode)) +
                            " → ");
    }
    const QFontMetrics metrics(noteFont());
    const int textLeft = pointOf(view_.offset(S::SCI_POSITIONFROMLINE, line)).x();
    const int room = std::max(width() - textLeft - (3 * padding), widestValue / 4);
    placed.text = metrics.elidedText(placed.text.replace('\n', ' '), Qt::ElideRight,
                                     note.isSentence ? room : std::min(room, widestValue));
    placed.width = metrics.horizontalAdvance(placed.text) + (2 * padding);
    placed.left = from.x() < width() ? std::min(from.x(), width() - placed.width - padding) : from.x();
    return placed;
}

/// Inner calls come nearest to the code, and each note takes the first row where it touches no other.
std::vector<RunOverlay::PlacedNote> RunOverlay::place(long line) const {
    std::vector<PlacedNote> notes;
    for (const CodeNote& note : notesOn(line)) {
        notes.push_back(measure(note, line));
    }
    std::ranges::stable_sort(notes, {}, [](const PlacedNote& each) { return each.note->range.size(); });
    const auto rightOf = [](const PlacedNote& each) { return std::max(each.left + each.width, each.codeRight) + 2; };
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        while (std::any_of(notes.begin(), note, [&](const PlacedNote& other) {
            return other.row == note->row && other.left < rightOf(*note) && note->left < rightOf(other);
        })) {
            ++note->row;
        }
    }
    std::erase_if(notes, [](const PlacedNote& each) { return each.row >= mostRows; });
    return notes;
}

void RunOverlay::makeRoom() {
    if (marks_.notes.empty()) {
        return;
    }
    for (const long line : linesInView()) {
        int rows = 0;
        for (const PlacedNote& placed : place(line)) {
            rows = std::max(rows, placed.row + 1);
        }
        if (rows > 0 && rows != view_.send(S::SCI_ANNOTATIONGETLINES, line)) {
            const std::string blank = std::string(static_cast<std::size_t>(rows - 1), '\n') + ' ';
            view_.SendScintilla(S::SCI_ANNOTATIONSETTEXT, static_cast<uintptr_t>(line), blank.c_str());
            annotated_.insert(line);
        }
    }
}

bool RunOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(view_.viewport()->size());
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        long line = -1;
        if (event->type() == QEvent::MouseMove && view_.buffer().holdsScript()) {
            const QPoint at = static_cast<QMouseEvent*>(event)->pos();
            if (at.x() < marginWidth(view_, Margin::Problems) + marginWidth(view_, Margin::Numbers)) {
                line = view_.lineAt(view_.offset(S::SCI_POSITIONFROMPOINT, at.x(), at.y()));
            }
        }
        if (std::exchange(hovered_, line) != line) {
            update();
        }
    }
    return false;
}

void RunOverlay::paintNote(QPainter& painter, const PlacedNote& placed, int top) const {
    const Tone tone = placed.note->tone;
    painter.setOpacity(placed.note->faded ? 0.65 : 1);
    if (placed.codeRight > placed.codeLeft) {
        const double left = placed.codeLeft + 0.5;
        const double right = placed.codeRight - 0.5;
        const double level = top + 1.5;
        painter.setPen(theme_.wash(tone, 150));
        painter.drawPolyline(QPolygonF({{left, level - 3}, {left, level}, {right, level}, {right, level - 3}}));
    }
    const QRect pill(placed.left, top + 3, placed.width, lineHeight() - 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme_.wash(tone));
    painter.drawRoundedRect(pill, 4, 4);
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setPen(theme_.color(tone));
    painter.drawText(pill.left() + padding,
                     pill.top() + ((pill.height() - metrics.height() + 1) / 2) + metrics.ascent(), placed.text);
    painter.setOpacity(1);
}

void RunOverlay::paintMargin(QPainter& painter, long line) const {
    const QRect cell(3, pointOf(view_.offset(S::SCI_POSITIONFROMLINE, line)).y() + ((lineHeight() - iconSize) / 2),
                     iconSize, iconSize);
    bool taken = false;
    for (const BreakMark& mark : breaks_) {
        if (view_.lineAt(mark.offset) != line) {
            continue;
        }
        if (mark.onCall) {
            painter.setPen(QPen(theme_.color(Tone::Editor), 1.5));
            painter.setBrush(theme_.color(mark.tone));
            painter.drawEllipse(QPointF(pointOf(mark.offset) + QPoint(0, 5)), 4.2, 4.2);
        }
        if (!std::exchange(taken, true) || !mark.onCall) {
            painter.fillRect(cell, theme_.color(Tone::Editor));
            theme_.icon(mark.icon, mark.tone).paint(&painter, cell);
        }
    }
    if (!taken && line == hovered_) {
        painter.setOpacity(0.35);
        theme_.icon("breakpoint", Tone::Error).paint(&painter, cell);
        painter.setOpacity(1);
    }
    if (marks_.current && view_.lineAt(marks_.current->begin) == line) {
        const auto folds = static_cast<int>(marginWidth(view_, Margin::Problems) + marginWidth(view_, Margin::Numbers));
        // With no margin for folds, it lies over any breakpoint.
        const bool hasRoom = marginWidth(view_, Margin::Folds) > 0;
        const QRect arrow = cell.translated(hasRoom ? folds - 1 : 0, 0);
        if (hasRoom) {
            painter.fillRect(arrow, theme_.color(Tone::Editor));
        }
        theme_.icon("position", Tone::Warning).paint(&painter, arrow);
    }
}

void RunOverlay::paintEvent(QPaintEvent* /*event*/) {
    if (!marks_.current && marks_.notes.empty() && breaks_.empty() && hovered_ < 0) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(noteFont());
    const std::vector<long> lines = linesInView();
    for (const long line : lines) {
        paintMargin(painter, line);
    }
    const long margins =
        marginWidth(view_, Margin::Problems) + marginWidth(view_, Margin::Numbers) + marginWidth(view_, Margin::Folds);
    painter.setClipRect(rect().adjusted(static_cast<int>(margins), 0, 0, 0));
    for (const long line : lines) {
        const int top = pointOf(view_.offset(S::SCI_GETLINEENDPOSITION, line)).y() + lineHeight();
        for (const PlacedNote& placed : place(line)) {
            if (placed.row < view_.send(S::SCI_ANNOTATIONGETLINES, line)) {
                paintNote(painter, placed, top + (placed.row * lineHeight()));
            }
        }
    }
}

} // namespace cantrip
