#include "core/fsm/instance.h"

#include <algorithm>

namespace cantrip::fsm {

Instance& System::add(std::unique_ptr<Instance> instance) {
    instance->serial = ++made_;
    boards_.push_back(instance->board);
    return *instances_.emplace_back(std::move(instance));
}

void System::addType(const std::shared_ptr<LoadedType>& type) {
    if (types_.size() == types_.capacity()) {
        std::erase_if(types_, [](const std::weak_ptr<LoadedType>& each) { return each.expired(); });
    }
    types_.push_back(type);
}

std::vector<std::shared_ptr<LoadedType>> System::types() const {
    std::vector<std::shared_ptr<LoadedType>> held;
    for (const std::weak_ptr<LoadedType>& each : types_) {
        if (!each.expired()) {
            held.push_back(each.lock());
        }
    }
    return held;
}

void System::refreshBoard(const Instance& instance) {
    const auto found = std::ranges::lower_bound(instances_, instance.serial, {}, &Instance::serial);
    boards_[static_cast<std::size_t>(found - instances_.begin())] = instance.board;
}

Instance* System::find(std::uint64_t serial) const {
    const auto found = std::ranges::lower_bound(instances_, serial, {}, &Instance::serial);
    return found != instances_.end() && (*found)->serial == serial && !(*found)->abandoned ? found->get() : nullptr;
}

void System::abandon(Instance& instance) {
    instance.abandoned = hasAbandoned_ = true;
    if (machine() != nullptr) {
        instance.notify({Notice::Kind::Command, static_cast<std::size_t>(Command::Destroy)});
        // While it is busy, this happens again on leaving, for the script that is running now.
        instance.setPaused(true);
        instance.paused = !instance.isBusy();
    }
}

void System::bury() {
    hasAbandoned_ = false;
    const auto living = std::ranges::stable_partition(instances_, [](const auto& each) { return !each->abandoned; });
    // Taken out first: a cleanup may lead the game to create or destroy other machines.
    const std::vector<std::unique_ptr<Instance>> dead(std::make_move_iterator(living.begin()),
                                                      std::make_move_iterator(living.end()));
    instances_.erase(living.begin(), living.end());
    boards_.resize(instances_.size());
    std::ranges::transform(instances_, boards_.begin(), [](const auto& each) { return each->board; });
    for (const std::unique_ptr<Instance>& each : dead) {
        each->cancelScripts();
    }
}

void System::tick() {
    if (hasAbandoned_) {
        bury();
    }
    const std::size_t count = instances_.size();
    for (std::size_t index = 0; index < count && !vm_->isHalted();) {
        std::optional<Run> chain;
        if (boards_[index]->steady != nullptr && !(chain = vm_->runSteady(boards_, index, count))) {
            continue;
        }
        if (Instance& instance = *instances_[index++]; instance.running && !instance.paused) {
            const Busy busy(instance);
            chain ? instance.finishSteadyTick(*chain) : instance.tick();
        }
        vm_->resumeReadyIfAny();
    }
}

} // namespace cantrip::fsm
