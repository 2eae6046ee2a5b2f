#include "editor/script/decorations.h"

#include "core/assist/brackets.h"
#include "core/assist/call_help.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/script/script_context.h"
#include "editor/script/view_look.h"

#include <QHelpEvent>
#include <QToolTip>

namespace cantrip {
namespace {

using S = Scintilla;

constexpr std::uint32_t deepestFold = 1000;

/// A problem at a point, such as a missing bracket, underlines the character next to it.
Range visibleRange(const S& view, Range range) {
    const std::string_view text = view.shownText();
    const auto size = static_cast<std::uint32_t>(text.size());
    range = {std::min(range.begin, size), std::min(range.end, size)};
    if (range.size() > 0) {
        return range;
    }
    const std::size_t last = text.substr(0, range.begin).find_last_not_of(" \t\r\n");
    if (lineEnd(text, range.begin) > range.begin || last == std::string_view::npos) {
        return {range.begin, view.offset(S::SCI_POSITIONAFTER, range.begin)};
    }
    const auto end = static_cast<std::uint32_t>(last + 1);
    return {view.offset(S::SCI_POSITIONBEFORE, end), end};
}

} // namespace

Decorations::Decorations(BufferView& view, Presentation presentation)
    : QObject(&view), view_(view), presentation_(presentation) {
    followTheme(view, *presentation.theme);
    view.viewport()->installEventFilter(this);
    connect(&view, &BufferView::shownTextChanged, this, &Decorations::followEdit);
    connect(&view, &BufferView::compositionEnded, this, &Decorations::adoptAnalysis);
    connect(&view.buffer(), &TextBuffer::analysed, this, &Decorations::adoptAnalysis);
    connect(&view, &S::SCN_STYLENEEDED, this, &Decorations::styleUpTo);
    connect(&view, &S::SCN_UPDATEUI, this, &Decorations::matchBrackets);
    adoptAnalysis();
}

void Decorations::adoptAnalysis() {
    const AnalysisPtr& latest = view_.buffer().analysis();
    if (!latest || latest == analysis_ || !view_.matchesBuffer()) {
        return;
    }
    const std::vector<NameUse>& names = latest->checked.names;
    const auto [changed, changedTo] = std::ranges::mismatch(
        names_, names, [](const NameUse& a, const NameUse& b) { return a.range == b.range && a.role == b.role; });
    std::uint32_t restyleFrom = view_.offset(S::SCI_GETENDSTYLED);
    restyleFrom = changed == names_.end() ? restyleFrom : std::min(restyleFrom, changed->range.begin);
    restyleFrom = changedTo == names.end() ? restyleFrom : std::min(restyleFrom, changedTo->range.begin);
    // Only an analysis tells that this is an object script.
    view_.send(S::SCI_STARTSTYLING, analysis_ ? restyleFrom : 0);

    analysis_ = latest;
    names_ = names;
    squiggles_.clear();
    for (const Diagnostic& diagnostic : analysis_->checked.diagnostics) {
        squiggles_.push_back({visibleRange(view_, diagnostic.range), &diagnostic});
    }
    showSquiggles();
    view_.viewport()->update();
}

void Decorations::showSquiggles() const {
    std::vector<Range> errors;
    std::vector<Range> warnings;
    view_.send(S::SCI_MARKERDELETEALL, -1);
    for (const auto& [range, diagnostic] : squiggles_) {
        if (std::ranges::contains(excused_, range)) {
            continue;
        }
        const bool warns = diagnostic->severity == Severity::Warning;
        (warns ? warnings : errors).push_back(range);
        view_.send(S::SCI_MARKERADD, view_.lineAt(range.begin),
                   static_cast<long>(warns ? Marker::Warning : Marker::Error));
    }
    setMarks(Mark::Warning, warnings);
    setMarks(Mark::Error, errors);
}

void Decorations::setMarks(Mark mark, std::span<const Range> ranges) const {
    view_.send(S::SCI_SETINDICATORCURRENT, static_cast<long>(mark));
    view_.send(S::SCI_INDICATORCLEARRANGE, 0, view_.send(S::SCI_GETLENGTH));
    for (const Range range : ranges) {
        view_.send(S::SCI_INDICATORFILLRANGE, range.begin, range.size());
    }
}

void Decorations::excuse(std::span<const Range> unfilled) {
    excused_.append_range(unfilled);
}

void Decorations::excuseNothing() {
    if (!std::exchange(excused_, {}).empty()) {
        showSquiggles();
    }
}

void Decorations::followEdit(Range replaced, std::uint32_t insertedBytes) {
    std::erase_if(excused_, [&](Range slot) { return replaced.begin <= slot.end && slot.begin <= replaced.end; });
    for (Range& slot : excused_) {
        slot = follow(slot, replaced, insertedBytes);
    }
    for (NameUse& use : names_) {
        use.range = follow(use.range, replaced, insertedBytes);
    }
    for (Squiggle& squiggle : squiggles_) {
        squiggle.range = follow(squiggle.range, replaced, insertedBytes);
    }
    matchedAt_.reset();
}

void Decorations::styleUpTo(int position) const {
    if (!view_.buffer().holdsScript()) {
        view_.send(S::SCI_STARTSTYLING, position);
        return;
    }
    // A line's state is twice its depth, plus one inside a comment. That of the first unstyled line is not known yet.
    long line = std::max(view_.lineAt(view_.offset(S::SCI_GETENDSTYLED)) - 1, 0L);
    while (line > 0 && view_.send(S::SCI_GETLINESTATE, line) % 2 == 1) {
        --line;
    }
    const Range lines{view_.offset(S::SCI_POSITIONFROMLINE, line), static_cast<std::uint32_t>(position)};
    const std::uint32_t depth = line == 0 ? 0 : view_.offset(S::SCI_GETLINESTATE, line) / 2;
    const Highlighting found = highlight(view_.shownText(), lines, depth, names_, view_.buffer().dialect());

    std::string styles(std::max(lines.begin, lines.end) - lines.begin, static_cast<char>(Style::Plain));
    for (const auto& [range, style] : found.spans) {
        for (std::uint32_t at = range.begin; at < std::min(range.end, lines.end); ++at) {
            // By its neighbour and not by its offset, or each key would restyle and repaint all that follows.
            const bool second = style == Style::Operator && range.size() <= 2 && at > lines.begin &&
                                styles[at - lines.begin - 1] == static_cast<char>(Style::Operator);
            styles[at - lines.begin] = static_cast<char>(second ? secondOperatorStyle : static_cast<long>(style));
        }
    }
    view_.send(S::SCI_STARTSTYLING, lines.begin);
    view_.SendScintilla(S::SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()), styles.data());
    for (const LineOutline& outline : found.lines) {
        view_.send(S::SCI_SETLINESTATE, line, (2L * outline.depth) + (outline.inComment ? 1 : 0));
        view_.send(S::SCI_SETFOLDLEVEL, line++,
                   (long{S::SC_FOLDLEVELBASE} + std::min(outline.foldLevel, deepestFold)) |
                       (outline.opensFold ? S::SC_FOLDLEVELHEADERFLAG : 0));
    }
}

void Decorations::matchBrackets() {
    if (matchedAt_ == view_.caret() || !view_.matchesBuffer()) {
        return;
    }
    matchedAt_ = view_.caret();
    std::vector<Range> paired;
    std::vector<Range> lone;
    if (const std::optional<BracketPair> pair =
            bracketPairAt(view_.buffer().text(), view_.caret(), view_.buffer().dialect())) {
        if (pair->partner) {
            paired = {pair->atCaret, *pair->partner};
        } else {
            lone = {pair->atCaret};
        }
    }
    setMarks(Mark::Bracket, paired);
    setMarks(Mark::LoneBracket, lone);
}

QString Decorations::describe(std::uint32_t offset, bool wholeLine) const {
    const Theme& theme = *presentation_.theme;
    QStringList paragraphs;
    for (const auto& [range, diagnostic] : squiggles_) {
        if (wholeLine ? view_.lineAt(range.begin) == view_.lineAt(offset) : range.contains(offset)) {
            const Tone tone = diagnostic->severity == Severity::Warning ? Tone::Warning : Tone::Error;
            paragraphs << htmlText(toQt(diagnostic->text(presentation_.language)), theme.color(tone));
        }
    }
    if (!wholeLine && analysis_ && view_.buffer().holdsScript()) {
        const ScriptContext script = contextOf(*analysis_, view_.shownText(), presentation_.language);
        if (const std::optional<HoverHelp> help = hoverHelpAt(script, offset, nameAt(names_, offset))) {
            paragraphs << htmlCode(help->code, theme);
            for (const std::string& paragraph : help->paragraphs) {
                paragraphs << htmlText(toQt(paragraph));
            }
        }
    }
    if (paragraphs.isEmpty()) {
        return {};
    }
    // A tooltip would otherwise wrap its text into a narrow column.
    return "<table width=420><tr><td>" + paragraphs.join("</td></tr><tr><td style='padding-top:5px'>") +
           "</td></tr></table>";
}

bool Decorations::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const bool inMargin = help->x() < view_.send(S::SCI_GETMARGINWIDTHN, static_cast<long>(Margin::Problems));
    const long offset =
        view_.send(inMargin ? S::SCI_POSITIONFROMPOINT : S::SCI_CHARPOSITIONFROMPOINTCLOSE, help->x(), help->y());
    const QString text = offset < 0 ? QString() : describe(static_cast<std::uint32_t>(offset), inMargin);
    // Moving off the character hides it.
    QToolTip::showText(help->globalPos(), text, view_.viewport(), QRect(help->pos() - QPoint(12, 10), QSize(24, 20)));
    return true;
}

} // namespace cantrip
