// What cantrip.json says. Reading takes any bytes, and one bad entry is reported and spoils only itself.
#pragma once

#include "core/project/table_settings.h"

namespace cantrip {

inline constexpr int projectFormat = 1;

struct NamedFile {
    /// Relative to the project, with `/`.
    std::string document;
    /// Where the project file names it; empty for one that it does not.
    Range range;
    bool enabled = true;
};

struct ScriptRule : ScriptKind {
    /// A glob.
    std::string files;
};

struct ProjectSettings {
    std::string name;
    std::vector<NamedFile> catalogues;
    std::vector<NamedFile> modules;
    std::vector<ScriptRule> scripts;
    std::vector<TableSettings> tables;
    /// False if a table's entry could not be read.
    bool hasAllTables = true;
    /// False if a catalogue or a module may be missing here because its entry could not be read.
    bool complete = true;

    /// Of the rules that match, the last to give a domain gives it, and likewise the result type.
    ScriptOptions optionsFor(std::string_view document) const;
};

ProjectSettings readProjectFile(const SourcePtr& file, Diagnostics& problems);

/// Reports each domain and type that the catalogue lacks and forgets it, so that its scripts do not all repeat that.
void dropUnknownNames(ProjectSettings& settings, const SourcePtr& file, const Catalogue& catalogue,
                      Diagnostics& problems);

} // namespace cantrip
