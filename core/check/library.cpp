#include "core/check/library.h"

#include "core/check/layers.h"
#include "core/check/source_checker.h"

#include <algorithm>

namespace cantrip {

Library::Library(CataloguePtr catalogue, const std::vector<SourcePtr>& modules, const LibraryOptions& options)
    : catalogue_(std::move(catalogue)), options_(options), layers_(std::make_unique<Layers>(*catalogue_)),
      modules_(checkModules(modules, *layers_, *catalogue_, options_)) {}

Library::~Library() = default;

Diagnostics Library::errors() const {
    Diagnostics errors;
    for (const CheckedSource& module : modules_) {
        std::ranges::copy_if(module.diagnostics, std::back_inserter(errors),
                             [](const Diagnostic& each) { return each.severity == Severity::Error; });
    }
    return errors;
}

const Method* Library::find(std::string_view name) const {
    return layers_->find(name);
}

std::vector<const Method*> Library::methods() const {
    return layers_->methods();
}

} // namespace cantrip
