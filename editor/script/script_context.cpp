#include "editor/script/script_context.h"

namespace cantrip {

ScriptContext contextOf(const Analysis& analysis, std::string_view text, Language language) {
    ScriptOptions options;
    const SourceId id = analysis.checked.source ? analysis.checked.source->id() : SourceId();
    if (const CheckedMachinePtr& machine = analysis.machine) {
        const auto slot = machine->parts.find(id.part);
        options = slot != machine->parts.end() ? slot->second.options : options;
        // A domain that the machine does not state may still grow.
        options.domain = machine->definition.domain.text;
        options.machine = machine->context;
    } else if (analysis.project) {
        options = analysis.project->optionsFor(id);
        // Today's cells say nothing of a script as it once ran.
        options.row = analysis.ownLibrary ? TableRow() : options.row;
    }
    return {text, analysis.library(), analysis.checked, std::move(options), language, analysis.project.get()};
}

} // namespace cantrip
