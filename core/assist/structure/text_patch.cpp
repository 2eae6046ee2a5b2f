#include "core/assist/structure/text_patch.h"

#include "core/assist/line_editing.h"
#include "core/project/text_file.h"
#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <numeric>

namespace cantrip {
namespace {

std::uint32_t sizeOf(std::string_view text) {
    return static_cast<std::uint32_t>(text.size());
}

/// A step that starts so would continue the one on the line above.
bool continuesStep(TokenKind first) {
    return first == TokenKind::OpenParen || first == TokenKind::Minus;
}

std::string_view guardFor(std::string_view step) {
    Lexer lexer(step);
    Token first = lexer.next();
    while (isComment(first.kind)) {
        first = lexer.next();
    }
    return continuesStep(first.kind) ? ";" : "";
}

bool endsInComment(std::string_view text) {
    Lexer lexer(text);
    bool comment = false;
    for (Token each = lexer.next(); each.kind != TokenKind::End; each = lexer.next()) {
        comment = isComment(each.kind);
    }
    return comment;
}

std::span<const Token> commentsIn(const SyntaxTree& tree, Range range) {
    const auto from = [&](std::uint32_t offset) {
        return std::ranges::lower_bound(tree.comments(), offset, {}, [](const Token& of) { return of.range.begin; });
    };
    return {from(range.begin), from(range.end)};
}

} // namespace

std::string reindented(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const char next = text[at++];
        result += next;
        if ((next == '\n' || next == '\r') && at < text.size() && text[at] != '\n' && text[at] != '\r') {
            at += text.substr(at).starts_with(from) ? from.size() : 0;
            result += to;
        }
    }
    return result;
}

TextPatch::TextPatch(const Structure& structure)
    : structure_(structure), tree_(*structure.tree), text_(structure.text()) {}

std::string TextPatch::indentAt(std::uint32_t offset) const {
    return std::string(textOf(indentationAt(text_, offset)));
}

std::string TextPatch::newLineAt(std::uint32_t offset, int levels) const {
    const bool tabs = text_.contains("\n\t");
    const auto deeper = static_cast<std::size_t>(levels);
    return std::string(lineEndOf(text_)) + indentAt(offset) +
           (tabs ? std::string(deeper, '\t') : std::string(deeper * indentWidth, ' '));
}

bool TextPatch::startsLine(std::uint32_t offset) const {
    return indentationAt(text_, offset).end == offset;
}

std::uint32_t TextPatch::afterSpaces(std::uint32_t offset) const {
    return static_cast<std::uint32_t>(std::min(text_.find_first_not_of(" \t", offset), text_.size()));
}

std::uint32_t TextPatch::beforeSpaces(std::uint32_t offset, std::string_view spaces) const {
    return static_cast<std::uint32_t>(text_.substr(0, offset).find_last_not_of(spaces) + 1);
}

TokenId TextPatch::afterSemicolons(const StructureRow& step) const {
    const std::span<const Token> tokens = tree_.tokens();
    auto next = std::ranges::lower_bound(tokens, step.range.end, {}, [](const Token& of) { return of.range.begin; });
    for (; next->kind == TokenKind::Semicolon && next->range.begin == afterSpaces(std::prev(next)->range.end); ++next) {
    }
    return static_cast<TokenId>(next - tokens.begin());
}

Range TextPatch::withComments(const StructureRow& step) const {
    const TokenId next = afterSemicolons(step);
    Range range{step.range.begin, tree_.token(next - 1).range.end};
    for (const Token& after : commentsIn(tree_, {range.end, lineEnd(text_, range.end)})) {
        if (after.range.begin == afterSpaces(range.end) && tree_.token(next).range.begin >= lineEnd(text_, range.end)) {
            range.end = after.range.end;
        }
    }
    const std::span<const Token> earlier = commentsIn(tree_, {0, range.begin});
    for (auto above = earlier.rbegin(); above != earlier.rend() && startsLine(above->range.begin); ++above) {
        const bool adjoins =
            startsLine(range.begin) && afterSpaces(above->range.end) == lineEnd(text_, above->range.end);
        if (!adjoins || nextLineBegin(text_, above->range.end) != lineBegin(text_, range.begin)) {
            break;
        }
        range.begin = above->range.begin;
    }
    return range;
}

void TextPatch::write(Range range, std::string_view before, std::string_view text, std::string_view after) {
    selected_ = {edits_.size(), {sizeOf(before), sizeOf(before) + sizeOf(text)}};
    edits_.push_back({range, std::string(before).append(text).append(after)});
}

void TextPatch::put(const StructureRow& row, std::string_view text, Binding binding) {
    const bool enclosed = binding < row.binding;
    std::string before = row.lead;
    if (row.place == StructureRow::Place::Step && row.range.begin > tree_.range(tree_.children(row.owner)[0]).begin) {
        before = guardFor(text);
    }
    // A word must not run into the keyword before or after it, as in `not(a)and(b)`.
    const auto touchesWord = [&](std::size_t at) {
        return at < text_.size() && (static_cast<unsigned char>(text_[at]) > 0x7F || std::isalnum(text_[at]) != 0) &&
               row.place == StructureRow::Place::Operand;
    };
    if (before.empty() && touchesWord(row.range.begin - 1)) {
        before = " ";
    }
    write(row.range, before, enclosed ? '(' + std::string(text) + ')' : std::string(text),
          touchesWord(row.range.end) ? " " : "");
}

void TextPatch::putSteps(const StructureRow& row, std::span<const Range> steps) {
    const std::uint32_t at = row.range.begin;
    std::string text;
    for (const Range run : steps) {
        text += text.empty() ? "" : newLineAt(at) + std::string(guardFor(textOf(run)));
        text += reindented(textOf(run), indentAt(run.begin), indentAt(at));
    }
    const bool isStep = row.place == StructureRow::Place::Step;
    const bool endsLine = afterSpaces(row.range.end) == lineEnd(text_, row.range.end);
    if (endsInComment(text) && (!isStep || !endsLine)) {
        text += newLineAt(at);
    }
    put(row, isStep ? text : "{ " + text + " }", Binding::Whole);
}

void TextPatch::insertStep(const StructureRow& before, std::string_view text, std::string_view indent) {
    if (!before.node) {
        return appendStep(before.owner, text, indent);
    }
    const std::uint32_t at = withComments(before).begin;
    const bool ownLine = startsLine(at) || endsInComment(text);
    const std::string separator = ownLine ? newLineAt(at) : text.ends_with(';') ? " " : "; ";
    write({at, at}, guardFor(text), reindented(text, indent, indentAt(at)),
          separator + std::string(ownLine ? guardFor(textOf(before.range)) : ""));
}

void TextPatch::appendStep(NodeId block, std::string_view text, std::string_view indent) {
    const Node& node = tree_.node(block);
    const std::span<const NodeId> steps = tree_.children(block);
    const bool isRoot = block == tree_.root();
    const TokenKind closer = node.kind == NodeKind::NewAction ? TokenKind::CloseParen : TokenKind::CloseBrace;
    if (node.firstToken == node.endToken) {
        const std::uint32_t at = tree_.token(node.firstToken - 1).range.end;
        return write({at, at}, " { ", text, endsInComment(text) ? newLineAt(at) + '}' : " }");
    }
    const Token& last = tree_.token(node.endToken - 1);
    const bool closed =
        !isRoot && last.kind == closer && (steps.empty() || tree_.node(steps.back()).endToken < node.endToken);
    const std::uint32_t limit = closed ? last.range.begin : last.range.end;
    const std::uint32_t at = beforeSpaces(limit, " \t\r\n");
    const std::uint32_t opener = tree_.range(block).begin;
    const bool closesOnSameLine = closed && lineEnd(text_, at) >= limit;
    if (at == 0) {
        return write({0, 0}, "", reindented(text, indent, ""));
    }
    if (closesOnSameLine && !steps.empty() && !endsInComment(text)) {
        return write({at, at}, text_[at - 1] == ';' ? " " : "; ", reindented(text, indent, indentAt(at)));
    }
    const bool likeLast = !steps.empty() && startsLine(tree_.range(steps.back()).begin);
    const std::string newLine =
        likeLast ? newLineAt(tree_.range(steps.back()).begin) : newLineAt(opener, isRoot ? 0 : 1);
    write({at, closesOnSameLine ? limit : at}, newLine + std::string(steps.empty() ? "" : guardFor(text)),
          reindented(text, indent, newLine.substr(lineEndOf(text_).size())), closesOnSameLine ? newLineAt(opener) : "");
}

void TextPatch::eraseStep(const StructureRow& step, Range range) {
    const TokenId next = afterSemicolons(step);
    range.end = std::max(range.end, tree_.token(next - 1).range.end);
    const bool endsLine = afterSpaces(range.end) == lineEnd(text_, range.end);
    if (continuesStep(tree_.token(next).kind)) {
        edits_.push_back({range, ";"});
    } else if (!startsLine(range.begin) && endsLine) {
        erase({beforeSpaces(range.begin), range.end});
    } else if (!endsLine) {
        erase({range.begin, afterSpaces(range.end)});
    } else if (const std::uint32_t begin = lineBegin(text_, range.begin); lineEnd(text_, range.end) < text_.size()) {
        erase({begin, nextLineBegin(text_, range.end)});
    } else {
        erase({beforeSpaces(begin, "\r\n"), sizeOf(text_)});
    }
}

void TextPatch::keepComments(RowId row, std::span<const Range> kept) {
    RowId step = row;
    while (structure_.rows[step].place != StructureRow::Place::Step && structure_.rows[step].parent != noRow) {
        step = structure_.rows[step].parent;
    }
    const std::uint32_t at = structure_.rows[step].range.begin;
    for (const Token& comment : commentsIn(tree_, structure_.rows[row].range)) {
        if (std::ranges::none_of(kept, [&](Range each) { return each.contains(comment.range.begin); })) {
            edits_.push_back({{at, at}, std::string(textOf(comment.range)) + newLineAt(at)});
        }
    }
}

std::optional<Insertion> TextPatch::finish() {
    if (edits_.empty()) {
        return std::nullopt;
    }
    std::vector<std::size_t> order(edits_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t at) { return std::pair(edits_[at].range.begin, edits_[at].range.end); });
    const std::uint32_t begin = edits_[order.front()].range.begin;
    Insertion whole{{{begin, begin}, {}}, {begin, begin}};
    for (const std::size_t index : order) {
        const TextEdit& edit = edits_[index];
        if (edit.range.begin < whole.edit.range.end) {
            return std::nullopt;
        }
        whole.edit.text += textOf({whole.edit.range.end, edit.range.begin});
        if (selected_ && selected_->first == index) {
            const std::uint32_t at = begin + sizeOf(whole.edit.text);
            whole.selection = {at + selected_->second.begin, at + selected_->second.end};
        }
        whole.edit.text += edit.text;
        whole.edit.range.end = edit.range.end;
    }
    const std::string after = std::string(text_).replace(begin, whole.edit.range.size(), whole.edit.text);
    if (after == text_ || (tree_.diagnostics().empty() &&
                           !parse(makeSource(tree_.source()->id().document, after)).diagnostics().empty())) {
        return std::nullopt;
    }
    whole.edit = difference(text_, after);
    return whole;
}

} // namespace cantrip
