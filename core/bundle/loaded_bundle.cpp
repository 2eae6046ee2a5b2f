#include "core/bundle/loaded_bundle.h"

#include "core/bundle/bundle_contents.h"
#include "core/bundle/cell_id.h"

namespace cantrip {

RowKey::RowKey(std::string_view text) : text_(joinKey(std::span(&text, 1))) {}

RowKey::RowKey(std::initializer_list<RowKey> cells) {
    for (const RowKey& cell : cells) {
        text_.append(&cell == cells.begin() ? "" : ",").append(cell.text_);
    }
}

LoadedBundle::LoadedBundle(Runtime& runtime, Bundle bundle)
    : contents_(BundleContents::load(runtime, std::move(bundle))) {}

const Script* LoadedBundle::cell(std::string_view table, const RowKey& key, std::string_view column) {
    return contents_->script({true, cellPart(table, key.text(), column)});
}

const Script* LoadedBundle::script(std::string_view file) {
    return contents_->script({false, std::string(file)});
}

const MachineType* LoadedBundle::machine(std::string_view file) {
    return contents_->machine(std::string(file));
}

Diagnostics LoadedBundle::compileAll() {
    Diagnostics errors = contents_->moduleProblems;
    // While a module has errors, every script would only repeat them.
    if (!hasErrors(errors)) {
        for (const BundledScript& each : bundle().scripts) {
            errors.append_range(contents_->script(ScriptKey::of(each.source->id()))->diagnostics());
        }
        for (const SourcePtr& file : bundle().machines) {
            errors.append_range(machine(file->id().document)->diagnostics());
        }
    }
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity == Severity::Warning; });
    return errors;
}

const Bundle& LoadedBundle::bundle() const {
    return contents_->bundle();
}

} // namespace cantrip
