#include "core/graph/machine_paths.h"

#include "core/assist/project_file_edits.h"
#include "core/graph/file_edit.h"
#include "core/project/files.h"

namespace cantrip {

std::string pathBetween(std::string_view from, std::string_view to) {
    const Path path = pathFromUtf8(to).lexically_relative(pathFromUtf8(from).parent_path());
    const std::u8string generic = path.generic_u8string();
    return generic.empty() ? std::string(to) : std::string(generic.begin(), generic.end());
}

void followRenamedPath(MachineDraft& draft, std::string_view from, std::string_view to) {
    const auto moved = [&](const std::string& document) {
        return isAtOrBelow(document, from) ? std::string(to) + document.substr(from.size()) : document;
    };
    FileEdit edit(draft);
    const MachineDefinition& machine = edit.model().definition();
    const MachineDefinition movedMachine{.file = makeSource(moved(machine.file->id().document), {})};
    for (const MachinePart& part : edit.model().all(MachinePart::Kind::State)) {
        const State& state = machine.states[part.index];
        const std::string wanted = moved(subMachineDocument(machine, state));
        if (subMachineDocument(movedMachine, state) != wanted) {
            FileEdit::setText(edit.node(part), "machine", pathBetween(movedMachine.file->id().document, wanted));
        }
    }
    edit.commit();
}

} // namespace cantrip
