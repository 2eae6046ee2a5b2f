// How much a table may hold, besides the size of its file and its rows and columns.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cantrip {

/// All the parts of a workbook together. 500,000 rows of 20 columns take 300 to 600 MB.
inline constexpr std::uint64_t maxUnpackedBytes = std::uint64_t{1024} << 20U;
/// What an edit may put in a cell, in UTF-16 units, which is how Excel counts.
inline constexpr std::size_t maxCellCharacters = 32'767;
/// What a cell may hold when it is read: other programs write more than Excel can.
inline constexpr std::size_t maxCellBytes = std::size_t{16} << 20U;
/// In all its sheets, counting those that only have a style or that an array formula covers.
inline constexpr std::uint64_t maxTableCells = 30'000'000;

} // namespace cantrip
