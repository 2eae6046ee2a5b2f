#include "core/fsm/active_states.h"

#include "core/fsm/instance.h"

namespace cantrip {

std::vector<std::string> activeStates(const Machine& machine) {
    std::vector<std::string> names;
    for (const fsm::Instance* level = machine.instance(); level != nullptr && level->running;
         level = level->subMachine.get()) {
        if (const std::string_view name = vm::textOf(level->nameOf(level->current).slot); !name.empty()) {
            names.emplace_back(name);
        }
    }
    return names;
}

} // namespace cantrip
