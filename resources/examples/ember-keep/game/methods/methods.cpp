#include "methods.h"

#include <algorithm>

namespace ember {

cantrip::Registry registerEverything(Game& game) {
    cantrip::Registry registry;
    for (const auto registerTopic :
         {registerTypes, registerTargeting, registerStats, registerCombat, registerMissiles, registerEffects,
          registerBuffs, registerMovement, registerInventory, registerQuests, registerPresentation}) {
        registerTopic(registry, game);
    }
    return registry;
}

cantrip::Value exampleUnit(const char* name, int hp, Vector position) {
    return cantrip::Record{"Unit", {{"name", name}, {"hp", hp}, {"maxHp", hp}, {"attack", 12}, {"position", position}}};
}

int addClamped(int total, int change) {
    constexpr std::int64_t most = 1'000'000;
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{total} + change, 0, most));
}

} // namespace ember
