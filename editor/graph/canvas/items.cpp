#include "editor/graph/canvas/items.h"

#include "editor/common/strings.h"
#include "editor/graph/canvas/qt_shapes.h"

#include <QCoreApplication>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;
using Role = ScriptSlot::Role;

constexpr std::size_t longestPreview = 160;
constexpr std::size_t mostLinesPerScript = 2;
constexpr double largestNote = 2000;

/// With every run of blanks as one space.
std::string oneLine(std::string_view text) {
    std::string line;
    for (const char byte : text) {
        const bool continuesCharacter = (byte & 0xC0) == 0x80;
        if (line.size() >= longestPreview && !continuesCharacter) {
            break;
        }
        if (static_cast<unsigned char>(byte) > ' ') {
            line += byte;
        } else if (!line.empty() && line.back() != ' ') {
            line += ' ';
        }
    }
    return line.ends_with(' ') ? line.substr(0, line.size() - 1) : line;
}

double roundUp(double value, double step) {
    return std::ceil(value / step) * step;
}

class ItemReader {
    Q_DECLARE_TR_FUNCTIONS(ItemReader)

public:
    ItemReader(const MachineModel& model, const CanvasStyle& style) : model_(model), style_(style) {
        finished_ = tr("when finished").toStdString();
        needsTrigger_ = tr("no event or condition").toStdString();
    }

    BoxItem card(MachinePart part) const {
        const MachineDefinition& machine = model_.definition();
        const CardLook& look = *model_.picture().card(part);
        BoxItem item{part, {}, toQt(oneLine(model_.nameOf(part))), look.tint};
        if (part.kind == Kind::State) {
            describeState(item, machine.states[part.index]);
        } else if (part.kind == Kind::Concurrent) {
            const ConcurrentScript& script = machine.concurrent[part.index];
            item.tag = script.repeats ? tr("Repeats") : tr("Once");
            addScript(item, script.when, Role::When);
            addScript(item, script.run, Role::Run);
        } else if (part.kind == Kind::AnyState) {
            item.title = tr("Any State");
        } else {
            const bool starts = part.kind == Kind::OnStart;
            item.title = starts ? tr("On Start") : tr("On Stop");
            addScript(item, starts ? machine.onStart : machine.onStop, starts ? Role::OnStart : Role::OnStop);
        }

        const double tag = item.tag.isEmpty() ? 0 : style_.widthOf(item.tag, Face::Tag) + 20;
        const double heading = metrics::titleIndent + style_.widthOf(item.title, Face::Title) + tag + 14;
        const double least = part.kind == Kind::AnyState ? 144 : metrics::cardWidth;
        const double body = metrics::rowHeight * static_cast<double>(item.rows.size()) + 2 * metrics::bodyPadding;
        item.box = geo::Box::at(pointOf(look.spot.value_or(Spot{})),
                                {std::clamp(roundUp(heading, 16), least, metrics::widestCard),
                                 item.rows.empty() ? newCardSize.height : metrics::headerHeight + body});
        return item;
    }

    BoxItem panel(MachinePart part) const {
        const PanelLook& look = *model_.picture().panel(part);
        const double largest = part.kind == Kind::Note ? largestNote : farthestSpot;
        const geo::Size size{std::clamp<double>(look.extent.width, smallestPanel.width, largest),
                             std::clamp<double>(look.extent.height, smallestPanel.height, largest)};
        return {part, geo::Box::at(pointOf(look.spot), size),
                toQt(part.kind == Kind::Note ? look.text : oneLine(look.text)), look.tint};
    }

    ArrowItem arrow(MachinePart part, int from) const {
        const Transition& transition = model_.transition(part);
        const std::optional<MachinePart> target =
            transition.to.empty() ? std::nullopt : model_.findState(transition.to.text);
        // States come first among the boxes.
        ArrowItem item{part,
                       {from, target ? static_cast<int>(target->index) : geo::noCard},
                       {},
                       transition.mode,
                       !target && !transition.to.empty()};
        if (!transition.on.empty()) {
            item.rows.push_back({ItemRow::Kind::Event, {}, oneLine(transition.on.text)});
        }
        if (transition.when) {
            addCondition(item, oneLine(transition.when->text()));
        }
        if (item.rows.empty()) {
            item.rows.push_back({ItemRow::Kind::Remark,
                                 {},
                                 from >= std::ssize(model_.definition().states) ? needsTrigger_ : finished_});
        }
        if (transition.action) {
            item.rows.push_back({ItemRow::Kind::Code, caption(Role::Do), oneLine(transition.action->text()), Role::Do});
        }
        if (item.dangles) {
            item.rows.push_back({ItemRow::Kind::Missing, {}, "→ " + oneLine(transition.to.text)});
        }

        double widest = 0;
        for (const ItemRow& row : item.rows) {
            widest = std::max(widest,
                              style_.widthOf(toQt(row.text), row.face()) + (row.kind == ItemRow::Kind::Event ? 14 : 0));
        }
        const double modeIcon = item.mode == Transition::Mode::Normal ? 0 : 17;
        item.link.label = {roundUp(metrics::labelIndent + std::min(widest, metrics::widestLabelText) + modeIcon + 8, 2),
                           metrics::labelRowHeight * static_cast<double>(item.rows.size()) + 2 * metrics::labelPadding};
        return item;
    }

private:
    /// The file's own words, as the manual and the messages use them.
    static QString caption(Role role) {
        return role == Role::OnStart || role == Role::OnStop ? QString() : toQt(keyOf(role));
    }

    void describeState(BoxItem& item, const State& state) const {
        item.isStart = model_.findState(model_.definition().start.text) == item.part;
        item.isFinal = state.isFinal;
        item.hasSubMachine = !state.machine.empty();
        item.tag = item.isStart ? tr("Start") : item.isFinal ? tr("Final") : QString();
        if (item.hasSubMachine) {
            item.rows.push_back({ItemRow::Kind::SubMachine, {}, oneLine(state.machine.text)});
        }
        addScript(item, state.enter, Role::Enter);
        addScript(item, state.resume, Role::Resume);
        addScript(item, state.update, Role::Update);
        addScript(item, state.exit, Role::Exit);
    }

    /// It is what a designer reads first, so a long one gets a second line.
    void addCondition(ArrowItem& item, const std::string& condition) const {
        const auto fits = [&](std::size_t end) {
            return style_.widthOf(toQt(condition.substr(0, end)), Face::Code) <= metrics::widestLabelText;
        };
        std::size_t cut = std::string::npos;
        if (!fits(condition.size())) {
            for (std::size_t blank = condition.find(' '); blank != std::string::npos && fits(blank);
                 blank = condition.find(' ', blank + 1)) {
                cut = blank;
            }
        }
        item.rows.push_back({ItemRow::Kind::Code, {}, condition.substr(0, cut), Role::When});
        if (cut != std::string::npos) {
            item.rows.push_back({ItemRow::Kind::Code, {}, condition.substr(cut + 1), Role::When});
        }
    }

    static void addScript(BoxItem& item, const MachineScript& script, Role role) {
        std::string_view rest = script ? std::string_view(script->text()) : std::string_view();
        for (std::size_t shown = 0; !rest.empty();) {
            const std::size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
            std::string line = oneLine(rest.substr(0, end));
            rest.remove_prefix(end);
            if (line.empty()) {
                continue;
            }
            if (shown == mostLinesPerScript) {
                item.rows.back().text += " …";
                return;
            }
            item.rows.push_back({ItemRow::Kind::Code, shown++ == 0 ? caption(role) : QString(), std::move(line), role});
        }
    }

    const MachineModel& model_;
    const CanvasStyle& style_;
    std::string finished_;
    std::string needsTrigger_;
};

} // namespace

geo::Box BoxItem::outline() const {
    geo::Box all = box.grown(isFinal ? metrics::finalRing : 0);
    return hasSubMachine ? all.joined(box.moved({metrics::deckDepth, metrics::deckDepth})) : all;
}

geo::Box BoxItem::rowBox(std::size_t row) const {
    const double top =
        box.top + metrics::headerHeight + metrics::bodyPadding + metrics::rowHeight * static_cast<double>(row);
    return {box.left, top, box.right, top + metrics::rowHeight};
}

Items readItems(const MachineModel& model, const CanvasStyle& style) {
    const ItemReader reader(model, style);
    Items items;
    MachineParts cards = model.cards();
    std::ranges::sort(cards);
    for (const MachinePart& part : cards) {
        const int from = static_cast<int>(items.boxes.size());
        items.boxes.push_back(reader.card(part));
        for (std::size_t priority = 0; priority < model.transitionsOf(part).size(); ++priority) {
            items.arrows.push_back(reader.arrow(MachinePart::transition(part, priority), from));
        }
    }
    for (std::size_t i = 0; i < model.picture().groups.size(); ++i) {
        items.boxes.push_back(reader.panel(MachinePart::group(i)));
    }
    for (std::size_t i = 0; i < model.picture().notes.size(); ++i) {
        items.boxes.push_back(reader.panel(MachinePart::note(i)));
    }
    return items;
}

} // namespace cantrip
