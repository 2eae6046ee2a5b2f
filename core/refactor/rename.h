// Works out a renaming, and writes nothing. It then checks the renamed scripts, and refuses unless every name in them
// still stands for what it did.
#pragma once

#include "core/refactor/usages.h"

namespace cantrip {

/// Why no new name would do, if that is so.
std::optional<Refusal> whyNotRenamable(const Subject& subject);

/// A variable or a function with all its uses, or the uses of a game's method. Only those spelt as the subject is
/// change, so its other aliases stay.
Result<ProjectChange> planRename(const Project& project, const Subject& subject, std::string_view newName,
                                 StopSignal stop = nullptr);

/// The same by name. The catalogue may have the old name, the new one or both, so it works before and after the game
/// renames a method. `within` is a file or folder of the project, or empty for all of it.
Result<ProjectChange> planMethodRename(const Project& project, std::string_view oldName, std::string_view newName,
                                       const std::string& within = {}, StopSignal stop = nullptr);

} // namespace cantrip
