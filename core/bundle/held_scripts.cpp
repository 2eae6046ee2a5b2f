#include "core/bundle/held_scripts.h"

#include <map>
#include <unordered_set>
#include <utility>

namespace cantrip {
namespace {

using vm::Pin;
using vm::Program;

bool isHeld(const Program& program) {
    return program.holders.load() != 1;
}

bool isScript(const Program& program) {
    const vm::ProgramDetails& details = *program.details;
    return details.source && details.plain == nullptr && !details.options.machine;
}

Program* newestOf(Program* program) {
    while (program->isReplaced) {
        program = program->details->successor;
    }
    return program;
}

} // namespace

Steps visitHeldScripts(const vm::Vm* machine, std::function<const Program*(vm::HeldScript)> visit) {
    std::vector<Pin<Program>> held;
    for (Program* program : machine->programs()) {
        if (isHeld(*program)) {
            held.emplace_back(program);
        }
    }
    // A tree, since a hash table would grow in one long step.
    std::map<const Program*, vm::HeldScript> reloadedBefore;
    std::unordered_set<const Program*> done(held.size() * 2);
    for (const Pin<Program>& each : held) {
        if (each.get()->isReplaced) {
            Program* const newest = newestOf(each.get());
            reloadedBefore.try_emplace(newest, Pin(newest)).first->second.earlier.push_back(each);
        }
        co_yield {};
    }
    for (const Pin<Program>& each : held) {
        if (!each.get()->isReplaced && !reloadedBefore.contains(each.get()) && isScript(*each.get())) {
            done.insert(visit({each}));
        }
        co_yield {};
    }
    while (!reloadedBefore.empty()) {
        auto script = reloadedBefore.extract(reloadedBefore.begin());
        done.insert(script.key());
        done.insert(visit(std::move(script.mapped())));
        co_yield {};
    }
    // The programs always come in the same order.
    auto next = held.begin();
    for (Program* program : machine->programs()) {
        if (next != held.end() && next->get() == program) {
            ++next;
        } else if (isHeld(*program) && !program->isReplaced && isScript(*program) && !done.contains(program)) {
            visit({Pin(program)});
        }
    }
}

} // namespace cantrip
