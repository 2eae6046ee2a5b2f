// What a cell's style says about its value: a workbook stores dates as numbers, and only their format tells them apart.
#pragma once

#include "core/tables/cell_text.h"
#include "core/tables/xlsx/package.h"

namespace cantrip::tables {

enum class NumberFormat : std::uint8_t { Plain, Date, Text };

struct NumberFormats {
    std::vector<NumberFormat> byStyle;
    DateSystem dateSystem = DateSystem::From1900;

    NumberFormat of(std::uint16_t style) const { return style < byStyle.size() ? byStyle[style] : NumberFormat::Plain; }
    /// How a number reads in a cell of that style.
    Sheet::EditedCell shown(double value, std::uint16_t style) const;
};

/// `part` is empty if the workbook has no styles.
Result<NumberFormats> readNumberFormats(const Package& package, const std::string& part, DateSystem dateSystem);

} // namespace cantrip::tables
