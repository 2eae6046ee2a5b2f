// What one part of a workbook refers to.
#pragma once

#include "core/tables/xlsx/package.h"

#include <cstdint>

namespace cantrip::tables {

struct Relationship {
    /// The last word of its type, which Strict OOXML shares.
    std::string kind;
    /// Or the path of another file.
    std::string part;
};

/// By id.
using Relationships = std::map<std::string, Relationship>;

enum class Targets : std::uint8_t { Parts, OtherFiles };

Result<Relationships> relationshipsOf(const Package& package, const std::string& part,
                                      Targets targets = Targets::Parts);

} // namespace cantrip::tables
