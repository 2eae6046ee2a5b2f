#include "core/tables/cell_address.h"

#include <charconv>

namespace cantrip {

std::string CellAddress::name() const {
    return columnLetters(column) + std::to_string(std::uint64_t{row} + 1);
}

std::string columnLetters(std::uint32_t column) {
    std::string letters;
    for (std::uint64_t rest = std::uint64_t{column} + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    return letters;
}

std::optional<std::uint32_t> parseColumnLetters(std::string_view letters) {
    if (letters.starts_with('$')) {
        letters.remove_prefix(1);
    }
    std::uint32_t number = 0;
    for (const char letter : letters) {
        const auto place = static_cast<std::uint32_t>((letter | 0x20) - 'a');
        number = number * 26 + place + 1;
        if (place >= 26 || number > mostColumns) {
            return std::nullopt;
        }
    }
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

std::optional<CellAddress> parseCellAddress(std::string_view name) {
    std::size_t digits = name.size();
    while (digits > 0 && name[digits - 1] >= '0' && name[digits - 1] <= '9') {
        --digits;
    }
    std::uint32_t row = 0;
    std::from_chars(name.data() + digits, name.data() + name.size(), row);
    name = name.substr(0, digits);
    if (name.ends_with('$')) {
        name.remove_suffix(1);
    }
    const std::optional<std::uint32_t> column = parseColumnLetters(name);
    if (!column || row == 0 || row > mostRows) {
        return std::nullopt;
    }
    return CellAddress{row - 1, *column};
}

} // namespace cantrip
