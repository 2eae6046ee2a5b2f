#include "editor/table/sheet_painter.h"

#include "core/assist/table_line.h"
#include "editor/common/strings.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr int iconSize = 14;

QString oneLine(std::string_view text, std::size_t mostBytes) {
    return toQt(shorten(text, mostBytes)).remove('\r').replace('\n', toQt(lineBreakSign)).replace('\t', ' ');
}

/// More than can be seen in that many pixels.
std::size_t bytesFor(int width) {
    return static_cast<std::size_t>(std::max(width, 0) / 3) + 16;
}

QRect rectOf(const AxisSlot& row, const AxisSlot& column) {
    return {column.start, row.start, column.size - 1, row.size - 1};
}

QFont emphasised(QFont font, bool bold, bool italic) {
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    font.setItalic(italic);
    return font;
}

} // namespace

int fittingWidth(const SheetContent& content, std::uint32_t column, const QFont& font, const Theme& theme,
                 int mostLetters) {
    constexpr std::uint32_t sampleRows = 40;
    const Sheet& sheet = content.sheet();
    const QFontMetrics plain(font);
    const QFontMetrics bold(emphasised(font, true, false));
    const QFontMetrics code(theme.codeFont());
    const int letter = plain.horizontalAdvance('0');
    const bool holdsScripts = content.shape.holdsScripts(column);
    int width = letter * (holdsScripts ? 26 : 5);
    const int most = letter * (mostLetters + (holdsScripts ? 12 : 0));
    const auto measure = [&](std::uint32_t row) {
        const Cell cell = sheet.cell({row, column});
        if (cell.text.empty() || width >= most) {
            return;
        }
        const RowRole role = content.shape.roleOf(sheet, row);
        const QFontMetrics& metrics = role == RowRole::Names ? bold : holdsScripts ? code : plain;
        const int wanted =
            metrics.horizontalAdvance(oneLine(cell.text, bytesFor(most))) + (cell.isFormula ? iconSize : 0);
        // Titles and comments are often sentences, which should not widen a column of numbers.
        width = std::max(width,
                         role == RowRole::Header || role == RowRole::Skipped ? std::min(wanted, 10 * letter) : wanted);
    };
    for (std::uint32_t row = 0; row < std::min(sheet.rowCount(), sampleRows); ++row) {
        measure(row);
        if (sheet.rowCount() > sampleRows) {
            measure(sheet.rowCount() - 1 - (row * (sheet.rowCount() / sampleRows)));
        }
    }
    return std::min(width, most) + (2 * cellPadding) + 4;
}

SheetPainter::SheetPainter(QWidget& viewport, const Theme& theme, const SheetContent& content,
                           const SheetSelection& selection, const SheetAxis& rows, const SheetAxis& columns)
    : painter_(&viewport), area_(viewport.rect()), font_(viewport.font()), theme_(theme), content_(content),
      selection_(selection), rowAxis_(rows), columnAxis_(columns), rows_(rows.inView()), columns_(columns.inView()) {}

void SheetPainter::paint(bool hasFocus) {
    painter_.fillRect(area_, theme_.color(Tone::Editor));
    if (rows_.empty() || columns_.empty()) {
        return;
    }
    for (const AxisSlot& row : rows_) {
        const RowRole role = content_.shape.roleOf(content_.sheet(), content_.rows.rowAt(row.index));
        paintBackground(row, role);
        int textEnd = 0;
        for (std::size_t place = 0; place < columns_.size(); ++place) {
            textEnd = std::max(textEnd, paintCell(row, role, place));
            if (const int edge = columns_[place].end() - 1; edge > textEnd) {
                painter_.fillRect(edge, row.start, 1, row.size - 1, theme_.wash(Tone::Border, 170));
            }
        }
    }
    paintLetters();
    paintNumbers();
    paintFrozenEdges();
    paintSelectionFrame(hasFocus);
}

void SheetPainter::paintBackground(const AxisSlot& row, RowRole role) {
    const std::uint32_t number = content_.rows.rowAt(row.index);
    const QColor lines = theme_.wash(Tone::Border, 170);
    const QRect whole(columnAxis_.start, row.start, columns_.back().end() - columnAxis_.start, row.size);
    if (role == RowRole::Names || role == RowRole::Header) {
        painter_.fillRect(whole, theme_.color(role == RowRole::Names ? Tone::Hover : Tone::Panel));
    } else if (number == selection_.current.row) {
        painter_.fillRect(whole, theme_.color(Tone::CurrentLine));
    }
    painter_.fillRect(whole.left(), whole.bottom(), whole.width(), 1, lines);
    for (const AxisSlot& column : columns_) {
        const CellAddress at{number, column.index};
        const QRect rect = rectOf(row, column);
        if (content_.shape.holdsScripts(at.column)) {
            painter_.fillRect(rect, theme_.wash(Tone::Accent, role == RowRole::Names ? 40 : 12));
        }
        if (selection_.hasRow(number) && selection_.hasColumn(at.column) && at != selection_.current) {
            painter_.fillRect(rect, theme_.wash(Tone::Selection, 170));
        }
        if (content_.sought.matches(content_.sheet().cell(at).text)) {
            painter_.fillRect(rect, theme_.wash(Tone::Success, 56));
        }
        paintMarks(at, rect);
    }
}

int SheetPainter::paintCell(const AxisSlot& row, RowRole role, std::size_t place) {
    const Sheet& sheet = content_.sheet();
    const CellAddress at{content_.rows.rowAt(row.index), columns_[place].index};
    const Cell cell = sheet.cell(at);
    QRect rect = rectOf(row, columns_[place]).adjusted(cellPadding, 0, -cellPadding, 0);
    if (cell.isFormula) {
        theme_.icon("function", Tone::Success)
            .paint(&painter_, rect.left() - 4, rect.center().y() + 1 - (iconSize / 2), iconSize, iconSize);
        rect.setLeft(rect.left() + iconSize - 2);
    }
    if (const std::string_view fallback = content_.shape.defaultAt(sheet, at); !fallback.empty()) {
        painter_.setOpacity(0.42);
        paintScript(fallback, rect);
        painter_.setOpacity(1);
    } else if (content_.shape.isScript(sheet, at)) {
        paintScript(cell.text, rect);
    } else if (!cell.text.empty()) {
        const bool isAside = role == RowRole::Header || role == RowRole::Skipped;
        const bool isNumber = cell.kind == CellKind::Number || cell.kind == CellKind::Date;
        // A title or a comment runs on over empty cells, as in a spreadsheet.
        for (std::size_t next = place + 1; (isAside || content_.shape.tables.empty()) && !isNumber &&
                                           next < columns_.size() && columns_[next].index == at.column + next - place &&
                                           sheet.cell({at.row, columns_[next].index}).text.empty();
             ++next) {
            rect.setRight(columns_[next].end() - cellPadding);
        }
        painter_.setFont(emphasised(font_, role == RowRole::Names, cell.isFormula));
        painter_.setPen(theme_.color(cell.kind == CellKind::Error ? Tone::Error : isAside ? Tone::Dim : Tone::Text));
        const QString text = oneLine(cell.text, bytesFor(rect.width()));
        drawLine(rect, text, isNumber ? Qt::AlignRight : Qt::AlignLeft);
        if (rect.right() > columns_[place].end()) {
            return std::min(rect.right(), rect.left() + painter_.fontMetrics().horizontalAdvance(text));
        }
    }
    return 0;
}

void SheetPainter::drawLine(const QRect& rect, const QString& text, Qt::Alignment alignment) {
    // On a fixed baseline, which a fallback font for Chinese would otherwise shift.
    const QFontMetrics metrics = painter_.fontMetrics();
    const int spare = rect.width() - metrics.horizontalAdvance(text);
    const int indent = spare < 0 || alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    painter_.drawText(rect.left() + indent,
                      rect.top() + ((rect.height() - metrics.height() + 1) / 2) + metrics.ascent(),
                      spare < 0 ? metrics.elidedText(text, Qt::ElideRight, rect.width()) : text);
}

void SheetPainter::paintScript(std::string_view script, QRect rect) {
    const StyledText line = scriptLine(script, 4 * bytesFor(rect.width()), content_.library.get());
    painter_.setFont(theme_.codeFont());
    const QFontMetrics metrics = painter_.fontMetrics();
    const int ellipsis = metrics.horizontalAdvance(u'…');
    for (const Span& span : line.spans) {
        QString text = toQt(std::string_view(line.text).substr(span.range.begin, span.range.size()));
        const int width = metrics.horizontalAdvance(text);
        const bool isCut = width + (&span == &line.spans.back() ? 0 : ellipsis) > rect.width();
        painter_.setPen(theme_.color(span.style));
        drawLine(rect, isCut ? text + u'…' : text, Qt::AlignLeft);
        if (isCut) {
            break;
        }
        rect.setLeft(rect.left() + width);
    }
}

void SheetPainter::paintMarks(CellAddress at, const QRect& rect) {
    if (const auto problem = content_.problems.find(at); problem != content_.problems.end()) {
        constexpr int side = 8;
        const Tone tone = problem->second.severity == Severity::Warning ? Tone::Warning : Tone::Error;
        const QPoint corner(rect.right() + 1, rect.top());
        painter_.fillRect(rect, theme_.wash(tone, 36));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.color(tone));
        painter_.drawPolygon(QPolygon({corner, corner - QPoint(side, 0), corner + QPoint(0, side)}));
    }
    if (content_.isUnsaved(at)) {
        painter_.fillRect(rect.left() + 1, rect.top() + 2, 3, rect.height() - 4, theme_.color(Style::GameMethod));
    }
}

void SheetPainter::paintLetters() {
    const AxisSlot strip{0, 0, rowAxis_.start};
    painter_.setFont(font_);
    painter_.fillRect(0, 0, area_.width(), strip.size, theme_.color(Tone::Border));
    painter_.fillRect(0, 0, area_.width(), strip.size - 1, theme_.color(Tone::Panel));
    for (const AxisSlot& column : columns_) {
        const QRect rect = rectOf(strip, column);
        const bool isSelected = selection_.hasColumn(column.index);
        const bool isKey = std::ranges::contains(content_.shape.keyColumns(), column.index);
        painter_.fillRect(rect, theme_.color(isSelected ? Tone::Selection : Tone::Panel));
        painter_.fillRect(column.end() - 1, 0, 1, strip.size, theme_.color(Tone::Border));
        if (isKey || content_.shape.holdsScripts(column.index)) {
            (isKey ? theme_.icon("key", Tone::Warning) : theme_.icon("script", Tone::Accent))
                .paint(&painter_, rect.left() + 4, (strip.size - iconSize) / 2, iconSize, iconSize);
        }
        painter_.setPen(theme_.color(isSelected ? Tone::Text : Tone::Dim));
        drawLine(rect, toQt(columnLetters(column.index)), Qt::AlignHCenter);
    }
}

void SheetPainter::paintNumbers() {
    const AxisSlot strip{0, 0, columnAxis_.start};
    painter_.fillRect(0, 0, strip.size - 1, area_.height(), theme_.color(Tone::Panel));
    painter_.fillRect(strip.size - 1, 0, 1, area_.height(), theme_.color(Tone::Border));
    for (const AxisSlot& row : rows_) {
        const std::uint32_t number = content_.rows.rowAt(row.index);
        const QRect rect = rectOf(row, strip);
        const QRect inner = rect.adjusted(cellPadding, 0, -cellPadding, 0);
        if (selection_.hasRow(number)) {
            painter_.fillRect(rect.adjusted(0, 0, 0, 1), theme_.color(Tone::Selection));
        }
        if (const auto note = content_.rowNotes.find(number); note != content_.rowNotes.end()) {
            painter_.setPen(theme_.color(Tone::Accent));
            drawLine(inner, note->second, Qt::AlignLeft);
        }
        // The problem may be in a column that is out of view.
        std::optional<Tone> tone;
        for (auto each = content_.problems.lower_bound({number, 0});
             each != content_.problems.end() && each->first.row == number && tone != Tone::Error; ++each) {
            tone = each->second.severity == Severity::Warning ? Tone::Warning : Tone::Error;
        }
        painter_.setPen(theme_.color(tone.value_or(selection_.hasRow(number) ? Tone::Text : Tone::Dim)));
        drawLine(inner, QString::number(number + 1), Qt::AlignRight);
    }
}

void SheetPainter::paintFrozenEdges() {
    for (const AxisSlot& row : rows_) {
        if (!rowAxis_.pinned.empty() && row.index == rowAxis_.pinned.back()) {
            painter_.fillRect(0, row.end() - 1, columns_.back().end(), 1, theme_.color(Tone::Faint));
        }
    }
    for (const AxisSlot& column : columns_) {
        if (!columnAxis_.pinned.empty() && column.index == columnAxis_.pinned.back()) {
            painter_.fillRect(column.end() - 1, 0, 1, rows_.back().end(), theme_.color(Tone::Faint));
        }
    }
}

void SheetPainter::paintSelectionFrame(bool hasFocus) {
    const auto row = std::ranges::find(rows_, content_.rows.indexOf(selection_.current.row), &AxisSlot::index);
    const auto column = std::ranges::find(columns_, selection_.current.column, &AxisSlot::index);
    if (row != rows_.end() && column != columns_.end()) {
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(
            QPen(theme_.color(Tone::Accent), hasFocus ? 2 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter_.drawRect(rectOf(*row, *column).adjusted(hasFocus ? 0 : -1, hasFocus ? 0 : -1, 0, 0));
    }
}

void SheetPainter::paintComposition(const QRect& cell, const QString& text) {
    QFont font = font_;
    font.setUnderline(true);
    painter_.setFont(font);
    QRect rect = cell.adjusted(1, 1, -1, -1);
    rect.setWidth(std::max(rect.width(), painter_.fontMetrics().horizontalAdvance(text) + (2 * cellPadding)));
    painter_.fillRect(rect, theme_.color(Tone::Field));
    painter_.setPen(theme_.color(Tone::Text));
    drawLine(rect.adjusted(cellPadding - 1, 0, 0, 0), text, Qt::AlignLeft);
}

} // namespace cantrip
