#include "core/assist/table_line.h"

#include "core/check/library.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {

StyledText scriptLine(std::string_view script, std::size_t mostBytes, const Library* library) {
    // A comment on top would fill the cell, and hide what the script does.
    Lexer lexer(script);
    Token first = lexer.next();
    while (isComment(first.kind)) {
        first = lexer.next();
    }
    const std::string text = shorten(script.substr(first.kind == TokenKind::End ? 0 : first.range.begin), mostBytes);
    StyledText line;
    std::uint32_t end = 0;
    for (const Span& span : highlight(text, {0, static_cast<std::uint32_t>(text.size())}, 0, {}).spans) {
        if (const std::string_view gap = std::string_view(text).substr(end, span.range.begin - end);
            end > 0 && !gap.empty()) {
            line.append(gap.contains('\n') ? lineBreakSign : " ", Style::Comment);
        }
        std::string token = text.substr(span.range.begin, span.range.size());
        std::ranges::replace_if(token, [](char each) { return each == '\n' || each == '\r' || each == '\t'; }, ' ');
        Style style = span.style;
        end = span.range.end;
        if (style == Style::Plain && line.text.ends_with('.')) {
            style = Style::Field;
        } else if (style == Style::Plain && Lexer(text, end).next().kind == TokenKind::OpenParen) {
            const Method* method = library != nullptr ? library->find(normalised(token)) : nullptr;
            style = method != nullptr ? styleOf(method->origin) : library != nullptr ? style : Style::GameMethod;
        }
        line.append(token, style);
    }
    return line;
}

} // namespace cantrip
