#include "core/graph/format_machine.h"

#include "core/graph/file_edit.h"

#include <algorithm>

namespace cantrip {

Formatted formatMachine(const SourcePtr& file) {
    const auto model = std::make_shared<const MachineModel>(file);
    Formatted result{std::string(file->text()), {}};
    if (!model->definition().readable) {
        result.mistakes = model->definition().problems;
        return result;
    }
    MachineDraft draft(model);
    FileEdit edit(draft);
    bool changed = false;
    for (const ScriptSlot slot : model->filledSlots()) {
        const MachineScript script = model->script(slot);
        const Formatted formatted = formatScript(script);
        std::ranges::copy(formatted.mistakes, std::back_inserter(result.mistakes));
        if (formatted.text != script->text()) {
            edit.setScript(slot, formatted.text);
            changed = true;
        }
    }
    if (changed) {
        edit.commit();
        if (const std::optional<Refusal>& refusal = draft.refusal()) {
            result.mistakes.push_back({refusal->message, file, {}, refusal->arguments});
        } else {
            result.text = draft.model()->file()->text();
        }
    }
    return result;
}

} // namespace cantrip
