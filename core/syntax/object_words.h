// The words that object scripts add to the language, in English and Chinese. The lexer gives them as names.
#pragma once

#include "core/syntax/object_text.h"

namespace cantrip {

// clang-format off
enum class ObjectWord : std::uint8_t {
    None,
    /// In the order of `Heading`.
    Now, Once, Loop,
    Up, Down, North, South, East, West,
    Generate, Delete, Enable, Disable, Wait,
    From, To, Find, All, At, Until, Write, Function, OverrideFunction, Import,
};
// clang-format on

struct ObjectSpelling {
    std::string_view text;
    ObjectWord word;
};

/// The English spelling of each word comes first.
std::span<const ObjectSpelling> objectSpellings();
ObjectWord objectWordOf(std::string_view name);
std::string_view spellingOf(ObjectWord word, Language language);

constexpr bool isHeading(ObjectWord word) {
    return word >= ObjectWord::Now && word <= ObjectWord::Loop;
}

constexpr Heading headingOf(ObjectWord word) {
    return isHeading(word) ? static_cast<Heading>(static_cast<int>(word) - 1) : Heading::Now;
}

constexpr bool isDirection(ObjectWord word) {
    return word >= ObjectWord::Up && word <= ObjectWord::West;
}

/// It means the same wherever it stands, so nothing can be named so. The others are words only in their phrase.
constexpr bool isReserved(ObjectWord word) {
    return word >= ObjectWord::Up && word <= ObjectWord::Wait;
}

/// "Name" for 名字, and so for the other fields, values and names that have a Chinese spelling. Else the name itself.
std::string_view inEnglish(std::string_view name);
/// Whether the bare name is a field of the script's own object, as `x` and `Name` are.
bool isOwnField(std::string_view name);
/// Such as `OnClickLeft`, whose braces hold statements and not arguments.
bool isPointerEvent(std::string_view name);
/// Chinese is typed without spaces, so 上2 and 等待5 are each a word and a number. Gives the word's length in those,
/// and the whole length of any other name.
std::size_t lengthBeforeAmount(std::string_view name);

} // namespace cantrip
