#include "core/base/diagnostic.h"

#include "core/base/worded_argument.h"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>

namespace cantrip {
namespace {

constexpr std::size_t mostArguments = 6;
constexpr std::size_t longestArgument = 400;
constexpr std::uint32_t excerptMargin = 120;
constexpr std::size_t deepestStackShown = 12;

constexpr Message calledFromScript{"", "called from {0}", "调用自 {0}"};
constexpr Message calledFromFunction{"", "called from {0}, in {1}", "调用自 {0}（函数 {1}）"};
constexpr Message moreCalls{"", "and {0} more calls", "另有 {0} 层调用"};

/// Users' text must not break a one-line message or steer a terminal.
std::string printable(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = codePointAt(text, at);
        const bool control = next.value < U' ' || (next.value >= 0x7F && next.value < 0xA0);
        appendCodePoint(result, control ? U' ' : next.value);
        at += next.size;
    }
    return result;
}

/// Terminal columns. The standard library knows which characters are wide, and tells through its padding.
std::size_t displayWidth(const std::string& text) {
    const std::size_t field = text.size() * 2 + 1;
    return field - (std::formatted_size("{:<{}}", text, field) - text.size());
}

std::string excerpt(const Source& source, Range range) {
    const Range line = source.lineAt(range.begin);
    if (line.size() == 0) {
        return {};
    }
    const std::uint32_t begin = std::min(range.begin, line.end);
    std::uint32_t from = begin - std::min(begin - line.begin, excerptMargin);
    while (from > line.begin && from < begin && !codePointAt(source.text(), from).valid) {
        ++from;
    }
    const std::string before = (from > line.begin ? "…" : "") + printable(source.text({from, begin}));
    const std::string rest = printable(shorten(source.text({begin, line.end}), excerptMargin));
    const std::string marked = printable(shorten(source.text({begin, std::clamp(range.end, begin, line.end)}), 60));
    return std::format("    {}{}\n    {}^{}\n", before, rest, std::string(displayWidth(before), ' '),
                       std::string(std::max<std::size_t>(displayWidth(marked), 1) - 1, '~'));
}

std::string place(const Source& source, Range range) {
    const Position position = source.position(range.begin);
    return std::format("{}:{}:{}", printable(source.label()), position.line, position.column);
}

} // namespace

std::string Message::format(Language language, std::span<const std::string> arguments) const {
    std::array<std::string, mostArguments> shown;
    for (auto&& [argument, text] : std::views::zip(arguments, shown)) {
        text = printable(shorten(argumentIn(language, argument), longestArgument));
    }
    const std::string_view wording = language == Language::Chinese ? chinese : english;
    return std::apply([&](auto&... each) { return std::vformat(wording, std::make_format_args(each...)); }, shown);
}

std::string Diagnostic::text(Language language) const {
    return message->format(language, arguments);
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity != Severity::Warning; });
}

std::string_view severityName(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"warning", "error", "failure"};
    return names[static_cast<std::size_t>(severity)];
}

std::string render(const Diagnostic& diagnostic, Language language) {
    return std::format("{}: {}: {} [{}]\n{}", place(*diagnostic.source, diagnostic.range),
                       severityName(diagnostic.severity), diagnostic.text(language), diagnostic.code(),
                       excerpt(*diagnostic.source, diagnostic.range));
}

std::string render(const Failure& failure, Language language) {
    std::string text = render(failure.diagnostic, language);
    for (std::size_t index = 1; index < failure.stack.size(); ++index) {
        if (index == deepestStackShown) {
            return text + "  " + moreCalls.format(language, {{std::to_string(failure.stack.size() - index)}}) + '\n';
        }
        const StackEntry& entry = failure.stack[index];
        const Message& line = entry.function.empty() ? calledFromScript : calledFromFunction;
        text += "  " + line.format(language, {{place(*entry.source, entry.range), entry.function}}) + '\n';
    }
    return text;
}

} // namespace cantrip
