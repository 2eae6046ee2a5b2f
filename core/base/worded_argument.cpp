#include "core/base/worded_argument.h"

namespace cantrip {
namespace {

/// Starts each language's part. It is U+FDD0, which Unicode keeps for a program's own use.
constexpr std::string_view mark = "\xEF\xB7\x90";

} // namespace

std::string wordedArgument(const Message& phrase, const std::vector<std::string>& arguments) {
    return std::string(mark)
        .append(phrase.format(Language::English, arguments))
        .append(mark)
        .append(phrase.format(Language::Chinese, arguments));
}

std::string_view argumentIn(Language language, std::string_view argument) {
    const std::size_t second = argument.starts_with(mark) ? argument.find(mark, mark.size()) : std::string_view::npos;
    if (second == std::string_view::npos) {
        return argument;
    }
    return language == Language::Chinese ? argument.substr(second + mark.size())
                                         : argument.substr(mark.size(), second - mark.size());
}

} // namespace cantrip
