#include "core/bundle/loaded_bundle.h"

#include "core/bundle/cell_id.h"

namespace cantrip {

RowKey::RowKey(std::string_view text) : text_(joinKey(std::span(&text, 1))) {}

RowKey::RowKey(std::initializer_list<RowKey> cells) {
    for (const RowKey& cell : cells) {
        text_.append(&cell == cells.begin() ? "" : ",").append(cell.text_);
    }
}

LoadedBundle::LoadedBundle(Runtime& runtime, Bundle bundle)
    : runtime_(runtime), bundle_(std::move(bundle)), moduleProblems_(runtime.setModules(bundle_.modules)) {
    for (std::size_t index = 0; index < bundle_.scripts.size(); ++index) {
        const SourceId& id = bundle_.scripts[index].source->id();
        (id.part.empty() ? files_[id.document] : cells_[id.part]).index = index;
    }
    for (const SourcePtr& machine : bundle_.machines) {
        machineFiles_[machine->id().document] = machine;
    }
}

const Script* LoadedBundle::compiled(std::unordered_map<std::string, Entry>& entries, const std::string& name) {
    const auto found = entries.find(name);
    if (found == entries.end()) {
        return nullptr;
    }
    auto& [index, script] = found->second;
    if (!script) {
        script = runtime_.load(bundle_.scripts[index].source, bundle_.scripts[index].options);
    }
    return &*script;
}

const Script* LoadedBundle::cell(std::string_view table, const RowKey& key, std::string_view column) {
    return compiled(cells_, cellPart(table, key.text(), column));
}

const Script* LoadedBundle::script(std::string_view file) {
    return compiled(files_, std::string(file));
}

const MachineType* LoadedBundle::machine(std::string_view file) {
    const MachineLoader load = [this](const std::string& document) {
        const auto found = machineFiles_.find(document);
        return found == machineFiles_.end() ? nullptr : found->second;
    };
    const std::string document(file);
    const SourcePtr source = load(document);
    return source ? &machines_.try_emplace(document, runtime_, source, load).first->second : nullptr;
}

Diagnostics LoadedBundle::compileAll() {
    Diagnostics errors = moduleProblems_;
    // While a module has errors, every script would only repeat them.
    if (!hasErrors(errors)) {
        for (const BundledScript& each : bundle_.scripts) {
            const SourceId& id = each.source->id();
            errors.append_range((id.part.empty() ? script(id.document) : compiled(cells_, id.part))->diagnostics());
        }
        for (const SourcePtr& file : bundle_.machines) {
            errors.append_range(machine(file->id().document)->diagnostics());
        }
    }
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity == Severity::Warning; });
    return errors;
}

} // namespace cantrip
