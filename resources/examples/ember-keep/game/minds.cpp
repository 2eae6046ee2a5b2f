#include "minds.h"

#include <algorithm>

namespace ember {
namespace {

/// The machine's file still decides when the state is entered and left.
class Rest final : public cantrip::StateObject {
public:
    Rest(Unit& unit, Combat& combat) : unit_(unit), combat_(combat) {}

    void enter(std::span<const cantrip::Value> /*arguments*/) override { combat_.heal(unit_, unit_.maxHp / 4); }

private:
    Unit& unit_;
    Combat& combat_;
};

} // namespace

cantrip::Machine& Minds::give(Unit& unit, const std::string& name) {
    return minds_.emplace_back(Mind{&unit, scripts_.machine("ai/" + name + ".fsm.json").create(&unit)}).machine;
}

cantrip::Machine& Minds::makeGuard(Unit& unit) {
    cantrip::Machine& machine = give(unit, "guard");
    if (scripts_.expect(machine.bindState("Rest", std::make_shared<Rest>(unit, combat_)))) {
        scripts_.expect(machine.start());
    }
    return machine;
}

void Minds::tick() {
    for (Mind& mind : minds_) {
        if (mind.unit->stunnedUntil > std::max(mind.knownStunEnd, world_.now()) && mind.machine.isRunning()) {
            mind.knownStunEnd = mind.unit->stunnedUntil;
            scripts_.expect(mind.machine.send("Stun", mind.knownStunEnd - world_.now()));
        }
    }
}

cantrip::ObjectIds Minds::objectIds() {
    std::deque<Unit>& units = world_.units();
    return {.idOf =
                [&units](const cantrip::GameObject& object) {
                    const auto found = std::ranges::find(
                        units, &object, [](const Unit& each) -> const cantrip::GameObject* { return &each; });
                    return static_cast<std::uint64_t>(found - units.begin());
                },
            .objectWith =
                [this, &units](std::string_view /*type*/, std::uint64_t id) {
                    return id < units.size() ? scripts_.runtime().valueOf(units[id]) : cantrip::Value();
                }};
}

} // namespace ember
