#include "editor/graph/canvas/tooltips.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

namespace cantrip {
namespace {

constexpr qsizetype mostScriptLines = 12;
constexpr qsizetype longestScriptLine = 90;
constexpr std::size_t mostProblems = 8;

QString row(const QString& caption, const QString& html, const CanvasStyle& style) {
    return "<tr><td style='padding-right:8px'>" + htmlText(caption, style.dim) + "</td><td style='white-space:pre'>" +
           html + "</td></tr>";
}

/// Never wrapped: a tooltip would cut off what it cannot break.
QString scriptHtml(const QString& script, const CanvasStyle& style) {
    QStringList lines = script.trimmed().split('\n');
    if (lines.size() > mostScriptLines) {
        lines.resize(mostScriptLines);
        lines.back() += " …";
    }
    for (QString& line : lines) {
        line = line.size() > longestScriptLine ? line.left(longestScriptLine) + "…" : line;
    }
    return htmlCode(describeSample(lines.join('\n').toStdString()), style.theme())
        .replace("'white-space:pre-wrap", "'white-space:pre");
}

QString scriptRows(const Board& board, MachinePart part) {
    QString rows;
    for (const ScriptSlot& slot : MachineModel::slotsOf(part)) {
        if (const MachineScript script = board.document().model()->script(slot)) {
            rows += row(toQt(keyOf(slot.role)), scriptHtml(toQt(script->text()), board.style()), board.style());
        }
    }
    return rows;
}

QString describe(const Board& board, const ArrowItem& arrow) {
    const Transition& transition = board.document().model()->transition(arrow.part);
    const QString from = board.scene().box(arrow.link.from).title;
    QString html =
        "<b>" + htmlText(transition.to.empty() ? from : from + " → " + toQt(transition.to.text)) + "</b><table>";
    if (!transition.on.empty()) {
        html += row("on", htmlText(toQt(transition.on.text)), board.style());
    }
    html += scriptRows(board, arrow.part) + "</table>";

    QStringList notes{Board::tr("Priority %1.").arg(arrow.part.priority + 1)};
    if (transition.to.empty()) {
        notes << Board::tr("It takes the event and stays in the state.");
    } else if (arrow.mode == Transition::Mode::Stacked) {
        notes << Board::tr("Stacked: comes back to the state that it leaves.");
    } else if (arrow.mode == Transition::Mode::Clean) {
        notes << Board::tr("Clean: empties the stack.");
    }
    return html + "<div>" + htmlText(notes.join(' '), board.style().dim) + "</div>";
}

QString describe(const Board& board, const BoxItem& card) {
    const MachineModel& model = *board.document().model();
    QString rows = scriptRows(board, card.part);
    if (card.hasSubMachine) {
        rows.prepend(
            row("machine", htmlText(toQt(model.definition().states[card.part.index].machine.text)), board.style()));
    }
    const QString name = toQt(model.nameOf(card.part));
    return "<b>" + htmlText(name.isEmpty() ? card.title : name) + "</b><table>" + rows + "</table>";
}

/// A badge sticks out of its part.
std::optional<MachinePart> badgeAt(const Board& board, geo::Point point) {
    for (const auto& [part, badge] : board.badges()) {
        const std::optional<geo::Box> box = board.scene().boxOf(part);
        if (box && geo::length(point - geo::Point{box->right, box->top}) < 12 / std::min(board.camera().zoom(), 1.0)) {
            return part;
        }
    }
    return {};
}

} // namespace

QString tooltipAt(const Board& board, geo::Point point) {
    const MachinePart part = badgeAt(board, point).value_or(board.scene().hitAt(point, board.camera().zoom(), {}).part);
    const ArrowItem* arrow = board.scene().findArrow(part);
    if (board.isOpening() || (arrow == nullptr && !part.isCard())) {
        return {};
    }
    QString html = arrow != nullptr ? describe(board, *arrow) : describe(board, *board.scene().findBox(part));
    const auto paragraph = [&](const QString& text, const QColor& color) {
        html += "<div style='margin-top:4px'>" + htmlText(text, color) + "</div>";
    };
    for (const TransitionRemark& remark : board.marks.remarks) {
        if (remark.transition == part) {
            paragraph(remark.detail.isEmpty() ? remark.brief : remark.detail, board.style().text);
        }
    }
    if (const auto badge = board.badges().find(part); badge != board.badges().end()) {
        const Diagnostics& all = badge->second.diagnostics;
        for (const Diagnostic& each : std::span(all).first(std::min(all.size(), mostProblems))) {
            paragraph(toQt(each.text(board.style().language())),
                      each.severity == Severity::Warning ? board.style().warning : board.style().error);
        }
    }
    return html;
}

} // namespace cantrip
