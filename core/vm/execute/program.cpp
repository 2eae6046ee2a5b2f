#include "core/vm/execute/program.h"

#include <algorithm>

namespace cantrip::vm {

const Routine* Program::routineAt(Code pc) {
    const auto offset = static_cast<std::uint32_t>(pc - code());
    const Routine* holder = nullptr;
    for (const Routine& routine : details->routines) {
        if (routine.codeOffset <= offset && (holder == nullptr || routine.codeOffset > holder->codeOffset)) {
            holder = &routine;
        }
    }
    return holder;
}

StackEntry Program::locate(Code pc) {
    const auto offset = static_cast<std::uint32_t>(pc - code());
    const Routine* const holder = routineAt(pc);
    if (holder == nullptr) {
        return {{}, details->source, {}};
    }
    const auto next = std::ranges::upper_bound(holder->places, offset - holder->codeOffset, {},
                                               [](const auto& place) { return place.first; });
    return {holder->function, holder->source, next == holder->places.begin() ? Range() : std::prev(next)->second};
}

} // namespace cantrip::vm
