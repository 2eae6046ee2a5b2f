#include "core/fsm/instance.h"

#include <algorithm>

namespace cantrip::fsm {

void System::abandon(Instance& instance) {
    instance.abandoned = hasAbandoned_ = true;
    if (machine() != nullptr) {
        // While it is busy, this happens again on leaving, for the script that is running now.
        instance.setPaused(true);
        instance.paused = !instance.busy;
    }
}

void System::bury() {
    hasAbandoned_ = false;
    const auto living = std::ranges::stable_partition(instances_, [](const auto& each) { return !each->abandoned; });
    // Taken out first: a cleanup may lead the game to create or destroy other machines.
    const std::vector<std::unique_ptr<Instance>> dead(std::make_move_iterator(living.begin()),
                                                      std::make_move_iterator(living.end()));
    instances_.erase(living.begin(), living.end());
    for (const std::unique_ptr<Instance>& each : dead) {
        each->cancelScripts();
    }
}

void System::tick() {
    if (hasAbandoned_) {
        bury();
    }
    const std::size_t count = instances_.size();
    for (std::size_t index = 0; index < count && !vm_->isHalted(); ++index) {
        Instance& instance = *instances_[index];
#ifdef __GNUC__
        constexpr std::size_t ahead = 4;
        if (index + (2 * ahead) < count) {
            __builtin_prefetch(instances_[index + (2 * ahead)].get());
            __builtin_prefetch(instances_[index + ahead]->board);
        }
#endif
        if (instance.running && !instance.paused) {
            {
                const Busy busy(instance);
                instance.tick();
            }
            vm_->resumeReadyIfAny();
        }
    }
}

} // namespace cantrip::fsm
