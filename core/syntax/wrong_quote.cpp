#include "core/syntax/wrong_quote.h"

#include "core/syntax/messages.h"

namespace cantrip {

std::optional<Diagnostic> wrongClosingQuote(const SourcePtr& source, Range string) {
    const std::string_view text = source->text();
    const bool straight = text[string.begin] == '"';
    std::optional<Range> unpaired;
    for (std::uint32_t at = string.begin; at < string.end;) {
        const CodePoint next = codePointAt(text, at);
        const bool curly = next.value == U'“' || next.value == U'”' || next.value == U'＂';
        if (straight ? curly : next.value == U'"' && text[at - 1] != '\\') {
            unpaired = unpaired ? std::nullopt : std::optional(Range{at, at + next.size});
        }
        at += next.size;
    }
    if (!unpaired) {
        return std::nullopt;
    }
    return Diagnostic{&syntax_messages::wrongClosingQuote,
                      source,
                      *unpaired,
                      {std::string(source->text(*unpaired)), straight ? "\"" : "”"}};
}

} // namespace cantrip
