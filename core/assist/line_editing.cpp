#include "core/assist/line_editing.h"

#include "core/assist/brackets.h"
#include "core/project/text_file.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <limits>

namespace cantrip {
namespace {

std::string textOf(std::string_view text, Range range) {
    return std::string(text.substr(range.begin, range.size()));
}

/// The `//` that starts at the offset, in whichever width it was typed, and one space after it.
std::optional<Range> commentMarkAt(std::string_view text, std::uint32_t offset) {
    std::uint32_t end = offset;
    for (int slash = 0; slash < 2 && end < text.size(); ++slash) {
        end += codePointAt(text, end).size;
    }
    if (normalised(textOf(text, {offset, end})) != "//") {
        return std::nullopt;
    }
    return Range{offset, text.substr(end).starts_with(' ') ? end + 1 : end};
}

bool documents(std::string_view line) {
    return Lexer(line).next().kind == TokenKind::DocComment;
}

} // namespace

Insertion breakLine(std::string_view text, Range selection, Dialect dialect) {
    const std::string_view before = text.substr(0, selection.begin);
    const std::uint32_t thisLine = lineBegin(text, selection.begin);
    // A line that closes a bracket from above ends a statement that began up there.
    std::uint32_t statement = thisLine;
    OpenBrackets open;
    Lexer lexer(before, 0, dialect);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        const std::optional<Range> opener = open.take(token);
        if (opener && token.range.begin >= thisLine) {
            statement = std::min(statement, opener->begin);
        }
    }

    const std::string indentation = textOf(before, indentationAt(before, statement));
    const std::string newLine = std::string(lineEndOf(text)) + indentation;
    const std::size_t rest = std::min(text.find_first_not_of(" \t", selection.end), text.size());
    TextEdit edit{{selection.begin, static_cast<std::uint32_t>(rest)}, newLine};
    if (selection.begin == thisLine) {
        edit.range = selection;
    }
    const std::optional<Range> innermost = open.innermost();
    const bool opens = innermost && innermost->begin >= thisLine;
    if (opens) {
        edit.text += indentation.starts_with('\t') ? std::string("\t") : std::string(indentWidth, ' ');
    }
    const auto caret = static_cast<std::uint32_t>(selection.begin + edit.text.size());
    const Token after = Lexer(text, edit.range.end, dialect).next();
    if (opens && innermost->end == selection.begin && !after.startsLine && closesBracket(after.kind)) {
        edit.text += newLine;
    }
    return {std::move(edit), {caret, caret}};
}

std::optional<TextEdit> alignCloser(std::string_view text, std::uint32_t caret, Dialect dialect) {
    const Range indentation = indentationAt(text, caret);
    const Token first = Lexer(text, indentation.end).next();
    if (!closesBracket(first.kind) || first.range.end != caret) {
        return std::nullopt;
    }
    const std::optional<BracketPair> pair = bracketPairAt(text, caret, dialect);
    if (!pair || !pair->partner) {
        return std::nullopt;
    }
    return TextEdit{indentation, textOf(text, indentationAt(text, pair->partner->begin))};
}

std::vector<TextEdit> toggleComment(std::string_view text, Range selection) {
    std::vector<Range> indentations;
    std::vector<TextEdit> edits;
    std::uint32_t column = std::numeric_limits<std::uint32_t>::max();
    // A selection that ends at the start of a line does not include that line.
    const std::uint32_t stop = std::max(selection.end, selection.begin + 1);
    for (std::uint32_t line = lineBegin(text, selection.begin); line < stop; line = nextLineBegin(text, line)) {
        const Range indentation = indentationAt(text, line);
        const std::uint32_t end = lineEnd(text, line);
        if (indentation.end == end) {
            continue;
        }
        indentations.push_back(indentation);
        column = std::min(column, indentation.size());
        const std::optional<Range> mark = commentMarkAt(text, indentation.end);
        if (mark && !documents(text.substr(line, end - line))) {
            edits.push_back({*mark, {}});
        }
    }
    if (edits.size() != indentations.size()) {
        edits.clear();
        for (const Range indentation : indentations) {
            edits.push_back({{indentation.begin + column, indentation.begin + column}, "// "});
        }
    }
    return edits;
}

} // namespace cantrip
