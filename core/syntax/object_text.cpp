#include "core/syntax/object_text.h"

#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace cantrip {
namespace {

Heading headingOf(const SyntaxTree& tree, const Node& section) {
    return section.token == noToken ? Heading::Now : headingOf(objectWordOf(tree.spelling(section.token)));
}

bool isBlank(std::string_view text) {
    return normalised(text).find_first_not_of(" \t") == std::string::npos;
}

/// A statement with its `;` and the spaces after it.
Range withItsEnd(const SyntaxTree& tree, NodeId statement) {
    const std::string_view text = tree.source()->text();
    Range range = tree.range(statement);
    for (TokenId after = tree.node(statement).endToken; tree.token(after).kind == TokenKind::Semicolon; ++after) {
        range.end = tree.token(after).range.end;
    }
    return {range.begin, static_cast<std::uint32_t>(std::min(text.find_first_not_of(" \t", range.end), text.size()))};
}

/// Its whole lines, if nothing else stands on them.
Range withItsLines(const Source& source, Range range) {
    const std::uint32_t lineBegin = source.lineAt(range.begin).begin;
    if (range.end != source.lineAt(range.end).end || !isBlank(source.text({lineBegin, range.begin}))) {
        return range;
    }
    const std::size_t lineBreak = source.text().substr(range.end).starts_with("\r\n") ? 2 : 1;
    return {lineBegin, static_cast<std::uint32_t>(std::min(range.end + lineBreak, source.text().size()))};
}

void addImports(const Source& script, std::set<std::string, std::less<>>& names) {
    const std::string_view text = script.text();
    Lexer lexer(text, 0, Dialect::Object);
    bool afterImport = false;
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        if (isComment(token.kind)) {
            continue;
        }
        const std::string word = token.kind == TokenKind::String ? readString(script.text(token.range)).text
                                                                 : normalised(script.text(token.range));
        if (afterImport) {
            names.insert(word);
        }
        afterImport = token.kind == TokenKind::Name && objectWordOf(word) == ObjectWord::Import;
    }
}

} // namespace

std::vector<ObjectSection> sectionsOf(const SourcePtr& script) {
    const SyntaxTree tree = parse(script);
    std::vector<ObjectSection> sections;
    for (const NodeId id : tree.children(tree.root())) {
        const Node& node = tree.node(id);
        if (node.kind != NodeKind::Section) {
            continue;
        }
        ObjectSection& section = sections.emplace_back(headingOf(tree, node), tree.range(id));
        for (TokenId token = node.firstToken; token < node.endToken; ++token) {
            section.fingerprint.append(tree.spelling(token)).push_back('\0');
        }
    }
    return sections;
}

std::vector<Range> submittedParts(const SourcePtr& script) {
    const SyntaxTree tree = parse(script);
    std::vector<Range> parts;
    const auto add = [&](NodeId statement) {
        const Range range = withItsEnd(tree, statement);
        if (parts.empty() || range.begin > parts.back().end) {
            parts.push_back(range);
        } else {
            parts.back().end = range.end;
        }
    };
    for (const NodeId id : tree.children(tree.root())) {
        const Node& node = tree.node(id);
        if (node.kind != NodeKind::Section || headingOf(tree, node) != Heading::Now) {
            continue;
        }
        if (node.token != noToken) {
            add(id);
        } else {
            // One by one, so that the comments between them stay.
            std::ranges::for_each(tree.children(id), add);
        }
    }
    for (Range& part : parts) {
        part = withItsLines(*script, part);
    }
    return parts;
}

std::string afterSubmitting(const SourcePtr& script) {
    std::string text;
    std::uint32_t kept = 0;
    for (const Range part : submittedParts(script)) {
        text += script->text({kept, part.begin});
        kept = part.end;
    }
    return text.append(script->text().substr(kept));
}

std::string_view scriptNameOf(std::string_view document) {
    const std::string_view file = document.substr(document.rfind('/') + 1);
    return file.substr(0, file.rfind('.'));
}

std::vector<SourcePtr> importedScripts(std::span<const SourcePtr> scripts) {
    std::set<std::string, std::less<>> names;
    for (const SourcePtr& script : scripts) {
        addImports(*script, names);
    }
    const auto isImported = [&](const SourcePtr& script) {
        return names.contains(scriptNameOf(script->id().document));
    };
    return scripts | std::views::filter(isImported) | std::ranges::to<std::vector>();
}

} // namespace cantrip
