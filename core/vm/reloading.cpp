#include "core/vm/reloading.h"

#include <algorithm>

namespace cantrip::vm {

std::vector<HeldScript> heldScripts(const Vm& vm) {
    std::vector<Program*> pinned = vm.programs();
    std::erase_if(pinned, [](const Program* each) {
        const ProgramDetails& details = *each->details;
        return each->holders.load() == 1 || !details.source || details.plain != nullptr || details.options.machine;
    });
    std::vector<HeldScript> held;
    std::unordered_map<const Program*, std::size_t> places;
    for (Program* program : pinned) {
        Program* current = program;
        while (current->isReplaced) {
            current = current->details->successor;
        }
        const auto [place, isNew] = places.try_emplace(current, held.size());
        if (isNew) {
            held.push_back({Pin(current)});
        }
        if (program != current) {
            held[place->second].earlier.emplace_back(program);
        }
    }
    return held;
}

void replaceScript(const HeldScript& script, Program& next) {
    const Program& old = *script.current.get();
    const auto shared = std::ranges::mismatch(old.commonTypes, next.commonTypes).in1 - old.commonTypes.begin();
    std::copy_n(old.lastCommons, shared, next.lastCommons);
    const auto redirect = [&](const Pin<Program>& pin) {
        Program& replaced = *pin.get();
        replaced.isReplaced = true;
        replaced.details->successor = &next;
        // `Script::run` already tests this, so a reload adds nothing to it.
        replaced.diversion = &replaced;
    };
    redirect(script.current);
    // Straight to the newest, so that a handle which is never used does not keep every version in between.
    std::ranges::for_each(script.earlier, redirect);
}

} // namespace cantrip::vm
