// Spoils a good text in seeded ways, for tests that any bytes are taken calmly.
#pragma once

#include "core/base/random.h"

#include <string>

namespace cantrip {

/// After one to three cuts, copies or changed bytes.
inline std::string damaged(std::string text, Random& random) {
    constexpr std::string_view marks = "{}[]\",:\\ \n-.01etn";
    for (std::uint64_t edits = 1 + random.below(3); edits > 0 && !text.empty(); --edits) {
        const std::size_t at = random.below(text.size());
        switch (random.below(5)) {
        case 0: text.erase(at, 1 + random.below(12)); break;
        case 1: text.insert(at, text.substr(random.below(text.size()), 12)); break;
        case 2: text[at] = marks[random.below(marks.size())]; break;
        case 3: text[at] = static_cast<char>('a' + random.below(26)); break;
        default: text[at] = static_cast<char>(random.below(256)); break;
        }
    }
    return text;
}

} // namespace cantrip
