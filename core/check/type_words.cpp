#include "core/check/type_words.h"

#include "core/base/worded_argument.h"
#include "core/check/messages.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

namespace say = check_messages;
using Wording = std::pair<std::string_view, const Message*>;

constexpr std::size_t longestName = 200;
constexpr auto builtInTypes = std::to_array<Wording>({{"int", &say::intWords},
                                                      {"float", &say::floatWords},
                                                      {"int/float", &say::numberWords},
                                                      {"bool", &say::boolWords},
                                                      {"string", &say::stringWords},
                                                      {"vector", &say::vectorWords},
                                                      {"action", &say::actionWords},
                                                      {"func", &say::funcWords},
                                                      {"any", &say::anyWords},
                                                      {"[NULL]", &say::nullWords},
                                                      {"list", &say::listWords}});

} // namespace

std::string typeInWords(std::string_view typeName) {
    if (const auto found = std::ranges::find(builtInTypes, typeName, &Wording::first); found != builtInTypes.end()) {
        return wordedArgument(*found->second);
    }
    const bool vowel = typeName.find_first_of("AEIOaeio") == 0;
    const Message& named = vowel ? say::vowelNamedWords : say::namedWords;
    return wordedArgument(typeName.starts_with("list<") ? say::typedListWords : named,
                          {shorten(typeName, longestName)});
}

} // namespace cantrip
