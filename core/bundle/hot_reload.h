// Gives a running game new scripts, cells, modules and machines, whether it loaded them one by one or from a bundle:
//
//     cantrip::ReloadReport report = cantrip::hotReload(runtime, {.changed = std::move(*newerBundle)});
//
// The handles that the game holds run the new code from then on, and runs under way finish on the old. Machines keep
// their state and variables by name, or restart if that state is gone. What has errors against the game's own methods
// is refused and keeps its old code, and modules are refused if they would break anything that works.
#pragma once

#include "core/bundle/bundle.h"

namespace cantrip {

class Runtime;

struct ReloadSet {
    /// Whatever the game already has, to the letter, is passed over. Scripts are matched by document, cells by part.
    Bundle changed;
    /// Whether `changed.modules` are all the enabled ones. Otherwise the modules stay as they are.
    bool hasModules = true;
    /// Bundles give these out no longer, but handles to them keep their code. A module among them is switched off.
    std::vector<SourceId> removed;
    /// If set, `changed` and these are all that there is: a bundle of the same name loses whatever else it has.
    std::optional<std::vector<SourceId>> allOthers;
};

struct ReloadReport {
    /// Those whose text or row is new to the game, sorted.
    std::vector<SourceId> reloaded;
    std::vector<SourceId> removed;
    /// Those that keep their old code, and the errors that say why.
    std::vector<SourceId> refused;
    Diagnostics errors;
    /// How many running machines had to restart.
    std::size_t restarted = 0;
};

/// Refuses to work from inside a script or a tick.
Result<ReloadReport> hotReload(Runtime& runtime, const ReloadSet& set);

/// Whether the two would compile to the same code.
bool isSameScript(const BundledScript& one, const BundledScript& other);

} // namespace cantrip
