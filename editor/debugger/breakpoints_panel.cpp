#include "editor/debugger/breakpoints_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/machine_wording.h"
#include "editor/debugger/mark_store.h"
#include "editor/debugger/run_wording.h"

#include <QKeyEvent>
#include <QPushButton>

namespace cantrip {
namespace {

constexpr std::size_t longestCode = 80;
constexpr std::size_t mostProblems = 3;

QPushButton* remedy(const QString& objectName, const QString& text, MarkStore& marks, void (MarkStore::*act)()) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    QObject::connect(button, &QPushButton::clicked, &marks, act);
    return button;
}

} // namespace

BreakpointsPanel::BreakpointsPanel(MarkStore& marks, const DebugSession& session, Presentation presentation)
    : marks_(marks), session_(session), presentation_(presentation), model_(new QStandardItemModel(0, 1, this)),
      bar_(new PanelBar({new QWidget})), view_(new PanelView(*presentation.theme, "breakpointList", tr("Breakpoints"))),
      banner_(new Banner),
      remedies_(new PanelBar({new QWidget, remedy("readMarksAgain", tr("Read Again"), marks, &MarkStore::readAgain),
                              remedy("discardUnreadMarks", tr("Discard"), marks, &MarkStore::discardUnread)})) {
    view_->setModel(model_);
    view_->setRootIsDecorated(false);
    view_->setEmptyMessage("breakpoint-off", tr("Click beside a line’s number to pause there. Right-click a call to "
                                                "pause at that call, or at every call of its method."));
    stack(this, {bar_, view_, banner_, remedies_});
    setFocusProxy(view_);
    connect(&marks, &MarkStore::breakpointsChanged, this, &BreakpointsPanel::showBreakpoints);
    connect(&marks, &MarkStore::problemsChanged, this, &BreakpointsPanel::showProblems);
    connect(&session, &DebugSession::hitsChanged, this, &BreakpointsPanel::showBreakpoints);
    connect(presentation.theme, &Theme::changed, this, &BreakpointsPanel::showBreakpoints);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BreakpointsPanel::selectionChanged);
    connect(view_, &PanelView::confirmed, this, &BreakpointsPanel::editWanted);
    connect(view_, &QTreeView::clicked, this, [this](const QModelIndex& at) {
        const Breakpoint breakpoint = marks_.breakpoints()[static_cast<std::size_t>(at.row())];
        if (const SourcePtr text = marks_.textOf(breakpoint)) {
            emit placeChosen({text, {breakpoint.offset, breakpoint.offset}});
        }
        const MachineModelPtr machine = marks_.machineOf(breakpoint);
        if (const std::optional<MachinePart> part = machine ? partOf(breakpoint, *machine) : std::nullopt) {
            emit placeChosen({machine->file(), machine->jsonOf(*part)->range});
        }
    });
    showBreakpoints();
    showProblems();
}

void BreakpointsPanel::showProblems() {
    const Diagnostics& problems = marks_.problems();
    remedies_->setVisible(!problems.empty());
    if (problems.empty()) {
        banner_->hide();
        return;
    }
    QStringList lines{tr("Not all of %1 could be read.").arg(toQt(problems.front().source->id().document))};
    for (const Diagnostic& problem : std::span(problems).first(std::min(problems.size(), mostProblems))) {
        lines << tr("Line %1: %2")
                     .arg(problem.source->position(problem.range.begin).line)
                     .arg(toQt(problem.text(presentation_.language)));
    }
    if (problems.size() > mostProblems) {
        lines << "…";
    }
    banner_->present(presentation_.theme->icon(Severity::Warning), lines.join('\n'));
}

std::optional<std::size_t> BreakpointsPanel::selected() const {
    const QModelIndexList rows = view_->selectionModel()->selectedRows();
    const auto row = static_cast<std::size_t>(rows.value(0).row());
    return row < marks_.breakpoints().size() ? std::optional(row) : std::nullopt;
}

void BreakpointsPanel::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<std::size_t> index = selected(); index && event->matches(QKeySequence::Delete)) {
        marks_.remove(*index);
    } else {
        QWidget::keyPressEvent(event);
    }
}

QString BreakpointsPanel::nameOf(const Breakpoint& breakpoint, const SourcePtr& text) const {
    if (breakpoint.isOnPart()) {
        const MachineModelPtr machine = marks_.machineOf(breakpoint);
        const std::optional<MachinePart> part = machine ? partOf(breakpoint, *machine) : std::nullopt;
        return part ? MachineWording::nameOf(*machine, *part) : toQt(breakpoint.source.part);
    }
    if (!text) {
        return toQt(breakpoint.method);
    }
    const SourceId& id = text->id();
    return (id.part.empty() ? fileNameOf(id.document).remove(".pseudo") : toQt(id.part)) + ':' +
           QString::number(text->position(breakpoint.offset).line);
}

/// Its condition and count, or else the code that it is on.
QString BreakpointsPanel::ruleOf(const Breakpoint& breakpoint) const {
    QStringList parts;
    if (!breakpoint.condition.empty()) {
        parts << tr("if %1").arg(toQt(breakpoint.condition));
    }
    switch (breakpoint.hitRule) {
    case Breakpoint::HitRule::Exactly: parts << tr("hit %1").arg(breakpoint.hitCount); break;
    case Breakpoint::HitRule::AtLeast: parts << tr("from hit %1").arg(breakpoint.hitCount); break;
    case Breakpoint::HitRule::Every: parts << tr("every %1 hits").arg(breakpoint.hitCount); break;
    case Breakpoint::HitRule::Always: break;
    }
    if (breakpoint.isOnPart()) {
        return parts.isEmpty() ? tr("in %1").arg(MachineWording::nameOf(breakpoint.source.document)) : parts.join(", ");
    }
    const SourcePtr text = marks_.textOf(breakpoint);
    if (!parts.isEmpty() || !text) {
        return parts.isEmpty() ? tr("any call") : parts.join(", ");
    }
    const Range line = text->lineAt(breakpoint.offset);
    const bool onCall = breakpoint.kind == Breakpoint::Kind::Call;
    return toQt(shorten(text->text({onCall ? std::min(breakpoint.offset, line.end) : line.begin, line.end}),
                        longestCode))
        .trimmed();
}

void BreakpointsPanel::describeStatus(QStandardItem& item, const BreakpointStatus& status) const {
    const Theme& theme = *presentation_.theme;
    if (status.problem) {
        item.setData(tr("error"), RowRole::badge);
        item.setData(theme.color(Tone::Error), RowRole::badgeColor);
        item.setToolTip(item.toolTip() + '\n' + toQt(status.problem->text(presentation_.language)));
    } else if (status.hasCode) {
        item.setData(tr("%n hit(s)", nullptr, static_cast<int>(status.pauses)), RowRole::badge);
        item.setData(theme.color(status.pauses > 0 ? Tone::Accent : Tone::Dim), RowRole::badgeColor);
    } else {
        item.setToolTip(item.toolTip() + '\n' + tr("The run that is shown has no code there."));
    }
}

void BreakpointsPanel::showBreakpoints() {
    const Breakpoints& breakpoints = marks_.breakpoints();
    const std::optional<BreakpointHits>& hits = session_.hits();
    // The rows stay, and so does the selection.
    model_->setRowCount(static_cast<int>(breakpoints.size()));
    for (std::size_t index = 0; index < breakpoints.size(); ++index) {
        const Breakpoint& breakpoint = breakpoints[index];
        auto* item = new QStandardItem(
            presentation_.theme->icon(RunWording::iconOf(breakpoint), breakpoint.enabled ? Tone::Error : Tone::Dim),
            nameOf(breakpoint, marks_.textOf(breakpoint)));
        item->setData(ruleOf(breakpoint), RowRole::detail);
        item->setToolTip(
            (toQt(breakpoint.source.document) + '\n' + item->text() + '\n' + ruleOf(breakpoint)).trimmed());
        if (breakpoint.enabled && hits && hits->statuses.size() == breakpoints.size()) {
            describeStatus(*item, hits->statuses[index]);
        }
        model_->setItem(static_cast<int>(index), item);
    }
    emit selectionChanged();
}

} // namespace cantrip
