// Tells a table's format from its name, and names the cause when its first bytes say otherwise.
#pragma once

#include "core/base/result.h"

namespace cantrip::tables {

enum class FileFormat : std::uint8_t { Xlsx, Delimited };

Result<FileFormat> formatOf(std::string_view bytes, const std::string& name);

/// With no folders and no ending.
std::string_view stemOf(std::string_view name);
/// In lower case, with its dot.
std::string endingOf(std::string_view name);

} // namespace cantrip::tables
