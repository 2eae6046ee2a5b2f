#include "editor/shell/picked_machine_bar.h"

#include "core/graph/model.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/debugger/live_link.h"
#include "editor/debugger/virtual_time.h"

namespace cantrip {

PickedMachineBar::PickedMachineBar(LiveLink& live, const Theme& theme)
    : live_(live), position_(new LineLabel(theme, "pickedStatus")) {
    setObjectName("pickedMachineBar");
    auto* icon = new QLabel;
    const auto paintIcon = [icon, &theme] { icon->setPixmap(theme.icon("game", Tone::Success).pixmap(16, 16)); };
    paintIcon();
    connect(&theme, &Theme::changed, this, paintIcon);
    QToolButton* close = iconButton(theme.icon("close"), tr("Stop Following"), "stopFollowing");
    connect(close, &QToolButton::clicked, &live, [&live] { live.pick(0, 0); });
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(10, 3, 6, 3);
    line->addWidget(icon);
    line->addWidget(position_, 1);
    line->addWidget(close);
    hide();
}

void PickedMachineBar::light(CanvasMarks& marks, const MachineModel& machine) {
    const link::Picked* picked = live_.picked();
    const std::span levels = picked != nullptr ? std::span(picked->levels) : std::span<const link::PickedLevel>();
    const auto level = std::ranges::find(levels, machine.file()->id().document, &link::PickedLevel::document);
    setVisible(level != levels.end());
    if (level == levels.end()) {
        return;
    }
    position_->present(level->state.empty()
                           ? tr("In the game: %1 is stopped").arg(live_.pickedName())
                           : tr("In the game: %1 is in %2, for %3")
                                 .arg(live_.pickedName(), toQt(level->state), timeText(level->stateTime)),
                       Tone::Text);
    marks.current = machine.findState(level->state);
    for (const std::string& name : level->stack) {
        if (const std::optional<MachinePart> state = machine.findState(name)) {
            marks.stack.push_back(*state);
        }
    }
    const MachineDefinition& written = machine.definition();
    if (const auto& last = level->lastTransition) {
        const std::optional<MachinePart> from =
            last->from.empty() ? MachinePart::anyState() : machine.findState(last->from);
        const auto state =
            std::ranges::find(written.states, last->from, [](const State& each) { return each.name.text; });
        const std::vector<Transition>& all = state != written.states.end() ? state->transitions : written.anyState;
        // An edit that the game does not have yet may have put another in its place.
        if (from && last->index < all.size() && all[last->index].to.text == level->state) {
            marks.lastTransition = MachinePart::transition(*from, last->index);
        }
    }
    for (std::uint32_t index = 0; index < written.concurrent.size(); ++index) {
        if (std::ranges::contains(level->running, written.concurrent[index].name.text)) {
            marks.running.push_back(MachinePart::concurrent(index));
        }
    }
}

} // namespace cantrip
