#include "editor/debugger/machine_sight.h"

#include "core/debug/describe.h"
#include "core/graph/part_ids.h"

namespace cantrip {
namespace {

MachineSight judged(const MachineHistory& history, MachineMoment moment, const std::string& outermost) {
    MachineSight sight{std::move(moment)};
    sight.verdicts[outermost] = history.verdicts(outermost, sight.moment.tick);
    for (const MachineLevel& level : sight.moment.levels) {
        if (!sight.verdicts.contains(level.document)) {
            sight.verdicts[level.document] = history.verdicts(level.document, sight.moment.tick);
        }
    }
    return sight;
}

bool isShared(const MachineVariable& variable, const MachineDefinition* parent) {
    return parent != nullptr && std::ranges::any_of(parent->variables, [&](const MachineVariable& each) {
               return each.name.text == variable.name.text && each.type.text == variable.type.text;
           });
}

void addFields(MachineSight& sight, const LiveVariable& owner, std::size_t level, const Catalogue& catalogue) {
    if (!owner.type.is(TypeKind::Object) || owner.value.kind() != Value::Kind::Record) {
        return;
    }
    const auto& known = owner.value.asRecord().fields;
    for (const Field& field : catalogue.type(owner.type.id).fields) {
        if (const auto found = std::ranges::find_if(known, [&](const auto& each) { return each.first == field.name; });
            found != known.end()) {
            sight.blackboard.push_back({owner.name + '.' + field.name, describe(found->second), level,
                                        LiveVariable{field.name, field.type, found->second}, owner.name});
        }
    }
}

} // namespace

const MachineLevel* MachineSight::levelOf(std::string_view document) const {
    const auto found = std::ranges::find(moment.levels, document, &MachineLevel::document);
    return found == moment.levels.end() ? nullptr : &*found;
}

std::span<const Verdict> MachineSight::verdictsIn(const std::string& document) const {
    const auto found = verdicts.find(document);
    return found == verdicts.end() ? std::span<const Verdict>() : found->second;
}

MachineSight sightOf(const Simulation& simulation, const std::string& document, const Catalogue& catalogue) {
    const MachineHistory history = simulation.history();
    if (history.isEmpty() || history.tickCount() == 0) {
        return {};
    }
    MachineSight sight = judged(history, history.momentAfter(history.tickCount() - 1), document);
    std::vector<LiveVariable> parents;
    for (std::size_t level = 0; level < sight.moment.levels.size(); ++level) {
        std::vector<LiveVariable> own = simulation.variables(level);
        for (const LiveVariable& variable : own) {
            if (std::ranges::none_of(parents, [&](const LiveVariable& each) {
                    return each.name == variable.name && each.type == variable.type;
                })) {
                sight.blackboard.push_back({variable.name, describe(variable.value), level, variable});
                addFields(sight, variable, level, catalogue);
            }
        }
        parents = std::move(own);
    }
    for (const LiveVariable& common : simulation.commonParameters()) {
        addFields(sight, common, 0, catalogue);
    }
    return sight;
}

MachineSight sightOf(const FinishedRun& run, MachineMoment moment, StepId step, const StepView& view) {
    MachineSight sight = judged(run.result.history, std::move(moment), run.request.script->id().document);
    const Trace& trace = run.trace();
    const MachineDefinition* parent = nullptr;
    // A stopped machine has no level, and its blackboard is still worth seeing.
    for (std::size_t level = 0; level < std::max<std::size_t>(sight.moment.levels.size(), 1); ++level) {
        const std::string& document =
            level == 0 ? run.request.script->id().document : sight.moment.levels[level].document;
        const auto machine = run.machines.find(document);
        if (machine == run.machines.end()) {
            break;
        }
        // Any row of the machine has its blackboard, and a step may be in none of them.
        const auto frame = std::ranges::find_if(view.stack, [&](const StackFrame& each) {
            return trace.siteOf(each.row).kind >= TraceSite::Kind::Script && each.source->id().document == document;
        });
        RowId row = frame == view.stack.end() ? noRow : frame->row;
        if (row == noRow && level < sight.moment.levels.size()) {
            const auto sites = run.index->sitesIn({document, sight.moment.levels[level].state});
            row = sites.empty() ? noRow : run.index->rowNear(sites.front(), step);
        }
        const std::vector<ValueLine> seen =
            row == noRow ? std::vector<ValueLine>() : variablesOf(*run.index, step, row);
        const MachineDefinition& definition = machine->second.model->definition();
        for (const MachineVariable& variable : definition.variables) {
            const auto line = std::ranges::find(seen, variable.name.text, &ValueLine::name);
            if (line != seen.end() && !isShared(variable, parent)) {
                sight.blackboard.push_back({line->name, line->text, level});
            }
        }
        parent = &definition;
    }
    return sight;
}

MachinePart partOf(TransitionId transition) {
    return MachinePart::transition(transition.state ? MachinePart::state(*transition.state) : MachinePart::anyState(),
                                   transition.index);
}

std::optional<MachinePart> partOf(const TraceSite& site, const MachineModel& machine) {
    const std::string& id = site.source->id().part;
    return site.kind == TraceSite::Kind::State ? machine.findState(id) : findTransition(machine, id);
}

} // namespace cantrip
