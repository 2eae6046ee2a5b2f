// Everything that the scripts of one project can call, in layers: the enabled modules (last listed first), the game's
// methods, the built-ins. A library never changes, so threads may share it; an edit to a module makes a new one.
#pragma once

#include "core/check/check.h"

namespace cantrip {

class Layers;

struct LibraryOptions {
    Limits limits;
    /// A game ignores stand-ins, mistakes in them included.
    bool standIns = true;
};

class Library {
public:
    /// Checks the modules, which come in the project file's order. Object scripts after them are there to be imported
    /// from.
    Library(CataloguePtr catalogue, const std::vector<SourcePtr>& modules, const LibraryOptions& options = {});
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();

    const Catalogue& catalogue() const { return *catalogue_; }
    const CataloguePtr& sharedCatalogue() const { return catalogue_; }
    const LibraryOptions& options() const { return options_; }
    const std::vector<CheckedSource>& modules() const { return modules_; }
    /// While a module has errors no script runs: a broken line might have been an override.
    Diagnostics errors() const;

    /// What a name or alias means in a script that does not define it; null if nothing.
    const Method* find(std::string_view name) const;
    /// Each method that some name reaches, once.
    std::vector<const Method*> methods() const;
    const Layers& layers() const { return *layers_; }

private:
    CataloguePtr catalogue_;
    LibraryOptions options_;
    std::unique_ptr<Layers> layers_;
    std::vector<CheckedSource> modules_;
};

using LibraryPtr = std::shared_ptr<const Library>;

} // namespace cantrip
