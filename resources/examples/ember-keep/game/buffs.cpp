#include "buffs.h"

#include <algorithm>

namespace ember {
namespace {

std::string fileOf(const std::string& buff, const char* moment) {
    return "buffs/" + buff + '/' + moment + ".pseudo";
}

} // namespace

void Buffs::add(const std::string& name, Unit& source, Unit& unit, double seconds) {
    if (scripts_.find(fileOf(name, "apply")) == nullptr) {
        // This fails the script that asked, at the place of its call, and harms nothing else.
        throw std::invalid_argument("there is no " + fileOf(name, "apply"));
    }
    if (!unit.isAlive()) {
        return;
    }
    Buff* buff = find(name, unit);
    if (buff == nullptr) {
        buff = &buffs_.emplace_back(Buff{name, &source, &unit, scripts_.runtime().makeInstance()});
    }
    ++buff->stacks;
    buff->secondsLeft = seconds;
    journal_.write(unit.name, " gains ", name, " x", buff->stacks);
    start(*buff, fileOf(name, "apply"));
}

bool Buffs::remove(std::string_view name, const Unit& unit) {
    Buff* buff = find(name, unit);
    if (buff != nullptr) {
        end(*buff);
    }
    return buff != nullptr;
}

int Buffs::stacks(std::string_view name, const Unit& unit) {
    const Buff* buff = find(name, unit);
    return buff != nullptr ? buff->stacks : 0;
}

void Buffs::tick(double dt) {
    for (Buff& buff : buffs_) {
        buff.sinceTick += std::min(dt, buff.secondsLeft);
        buff.secondsLeft -= dt;
    }
    for (Buff& buff : buffs_) {
        while (buff.stacks > 0 && buff.sinceTick >= 1 && buff.unit->isAlive()) {
            buff.sinceTick -= 1;
            start(buff, fileOf(buff.name, "tick"));
        }
        if (buff.stacks > 0 && (buff.secondsLeft <= 0 || !buff.unit->isAlive())) {
            end(buff);
        }
    }
    buffs_.remove_if([](const Buff& buff) { return buff.stacks == 0; });
}

Buffs::Buff* Buffs::find(std::string_view name, const Unit& unit) {
    const auto found = std::ranges::find_if(
        buffs_, [&](const Buff& buff) { return buff.unit == &unit && buff.name == name && buff.stacks > 0; });
    return found == buffs_.end() ? nullptr : &*found;
}

cantrip::Run Buffs::run(const Buff& buff, const std::string& file, int stacks) {
    const cantrip::Script* script = scripts_.find(file);
    return script != nullptr ? script->runWith(buff.instance, buff.unit, buff.source, stacks) : cantrip::Run();
}

void Buffs::start(Buff& buff, const std::string& file) {
    const cantrip::Run started = run(buff, file, buff.stacks);
    if (buff.stacks == 0) {
        started.cancel(); // The script ended its own buff.
    } else if (started.isWaiting()) {
        buff.runs.push_back(started);
    }
}

void Buffs::end(Buff& buff) {
    const int lastStacks = std::exchange(buff.stacks, 0);
    journal_.write(buff.unit->name, " loses ", buff.name);
    for (const cantrip::Run& waiting : std::exchange(buff.runs, {})) {
        waiting.cancel();
    }
    run(buff, fileOf(buff.name, "remove"), lastStacks);
}

} // namespace ember
