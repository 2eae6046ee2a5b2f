#include "editor/shell/difference_view.h"

#include "core/assist/text_edit.h"
#include "core/debug/line_differences.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QScrollBar>

#include <ranges>

namespace cantrip {
namespace {

constexpr std::size_t mostRowsShown = 500;
constexpr std::size_t longestPart = 2000;
constexpr std::size_t longestStart = 200;

std::string endOf(std::string_view text, std::size_t bytes) {
    std::size_t from = text.size() - std::min(text.size(), bytes);
    while (from < text.size() && !codePointAt(text, from).valid) {
        ++from;
    }
    return (from > 0 ? "…" : "") + std::string(text.substr(from));
}

/// With a stronger mark on the part that the other side lacks.
QString markedHtml(std::string_view text, const std::optional<std::string>& other, const QColor& mark) {
    if (!other || text == *other) {
        return htmlText(toQt(shorten(text, longestPart)));
    }
    const Range range = difference(text, *other).range;
    return htmlText(toQt(endOf(text.substr(0, range.begin), longestStart))) +
           QString("<span style='white-space:pre-wrap;background-color:%1'>%2</span>")
               .arg(mark.name(QColor::HexArgb),
                    toQt(shorten(text.substr(range.begin, range.size()), longestPart)).toHtmlEscaped()) +
           htmlText(toQt(shorten(text.substr(range.end), longestStart)));
}

} // namespace

DifferenceView::DifferenceView(const Theme& theme, QString leftTitle, QString rightTitle)
    : theme_(theme), leftTitle_(std::move(leftTitle)), rightTitle_(std::move(rightTitle)) {
    setObjectName("differences");
    setAccessibleName(tr("Differences"));
    setReadOnly(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    connect(&theme, &Theme::changed, this, &DifferenceView::render);
}

void DifferenceView::showTexts(std::string left, std::string right) {
    const auto compare = [left = std::move(left), right = std::move(right)](const StopFlag& /*stop*/) {
        const auto textOf = [](const DifferenceRow::Side& side) {
            return side.line > 0 ? std::optional(std::string(side.text)) : std::nullopt;
        };
        const auto labelOf = [](std::size_t line) { return line > 0 ? QString::number(line) : QString(); };
        std::vector<Row> rows;
        for (const DifferenceRow& row : lineDifferences(left, right) | std::views::take(mostRowsShown + 1)) {
            rows.push_back({labelOf(row.left.line), labelOf(row.right.line), textOf(row.left), textOf(row.right)});
        }
        return rows;
    };
    lane_.start(compare, [this](std::vector<Row> rows) {
        const QString note = rows.empty() ? tr("Every line is the same. At most the line ends differ.") : QString();
        present(std::move(rows), note);
    });
}

void DifferenceView::showCells(const UnsavedCopy& copy) {
    std::vector<Row> rows;
    for (const UnsavedCell& cell : copy.cells | std::views::take(mostRowsShown + 1)) {
        const std::string saved = cell.isLost ? *cell.original : std::string(copy.baseTable->cell(cell.ref).text);
        rows.push_back({toQt(labelOf(copy, cell))});
        rows.push_back({{}, {}, saved, cell.input.text});
    }
    present(std::move(rows), {});
}

void DifferenceView::showNote(const QString& note) {
    present({}, note);
}

void DifferenceView::present(std::vector<Row> rows, QString note) {
    lane_.discard();
    rows_ = std::move(rows);
    note_ = std::move(note);
    if (rows_.size() > mostRowsShown) {
        rows_.resize(mostRowsShown);
        note_ = tr("There are more differences than are shown here.");
    }
    render();
}

void DifferenceView::render() {
    const auto sideHtml = [this](const QString& label, const std::optional<std::string>& text,
                                 const std::optional<std::string>& other, Tone tone) {
        const QString wash = (text && text != other ? theme_.wash(tone, 28) : Qt::transparent).name(QColor::HexArgb);
        return QString("<td align='right' style='white-space:pre;color:%1'>%2 </td>"
                       "<td style=\"background-color:%3;font-family:'%4';color:%5\">%6</td>")
            .arg(theme_.color(Tone::Dim).name(), label.toHtmlEscaped(), wash, theme_.codeFont().family(),
                 theme_.color(text == other ? Tone::Dim : Tone::Text).name(),
                 text ? markedHtml(*text, other, theme_.wash(tone, 80)) : QString());
    };
    QString html;
    for (const Row& row : rows_) {
        if (row.left || row.right) {
            html += "<tr>" + sideHtml(row.leftLabel, row.left, row.right, Tone::Error) +
                    sideHtml(row.rightLabel, row.right, row.left, Tone::Success) + "</tr>";
        } else if (!row.leftLabel.isEmpty()) {
            html += "<tr><td></td><td colspan='3' style='padding-top:8px'>" +
                    htmlText(row.leftLabel, theme_.color(Tone::Dim)) + "</td></tr>";
        } else {
            const QString dots = "<td></td><td>" + htmlText("⋯", theme_.color(Tone::Dim)) + "</td>";
            html += "<tr>" + dots + dots + "</tr>";
        }
    }
    if (!rows_.empty()) {
        const QString title = "<td width='4%'></td><td width='46%'><b>%1</b></td>";
        html = "<table width='100%' cellspacing='0' cellpadding='2'><tr>" + title.arg(htmlText(leftTitle_)) +
               title.arg(htmlText(rightTitle_)) + "</tr>" + html + "</table>";
    }
    if (!note_.isEmpty()) {
        html += "<p style='margin:6px'>" + htmlText(note_, theme_.color(Tone::Dim)) + "</p>";
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml(html);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace cantrip
