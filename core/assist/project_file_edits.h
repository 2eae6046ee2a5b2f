// Keeps cantrip.json in step with files that are made, renamed or deleted. Each change touches only its own entry, so
// the layout and unknown keys survive. Each gives the new text, or nothing if the text is no project file of a format
// that this version may write. Paths are relative to the project, with `/`.
#pragma once

#include "core/base/text.h"

#include <optional>
#include <string>
#include <string_view>

namespace cantrip {

/// Whether `path` is `fileOrFolder` or lies below it.
bool isAtOrBelow(std::string_view path, std::string_view fileOrFolder);

/// Lists the module last, unless it is listed already.
std::optional<std::string> withModule(std::string_view projectFile, std::string_view module);
/// Drops the modules at or below the path.
std::optional<std::string> withoutModules(std::string_view projectFile, std::string_view path);
/// The same for tables, of which one file may hold several.
std::optional<std::string> withoutTables(std::string_view projectFile, std::string_view path);
/// Moves the catalogues, modules, tables and script patterns at or below `from`.
std::optional<std::string> withPathRenamed(std::string_view projectFile, std::string_view from, std::string_view to);

struct ColumnDefault {
    std::string script;
    /// Of its JSON string in the project file.
    Range range;
};

/// Nothing unless the text gives that column a "default", which may be empty.
std::optional<ColumnDefault> findDefault(std::string_view projectFile, std::string_view table, std::string_view column);

} // namespace cantrip
