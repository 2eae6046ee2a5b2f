#include "core/syntax/parser.h"

#include "core/syntax/grammar.h"
#include "core/syntax/messages.h"

namespace cantrip {

SyntaxTree parse(SourcePtr source, const Limits& limits) {
    namespace say = syntax_messages;
    const std::string_view text = source->text();
    TreeBuilder builder(std::move(source));
    if (text.size() > limits.scriptBytes) {
        builder.refuse(say::tooLarge, 0, std::to_string(limits.scriptBytes));
        return builder.finish();
    }
    if (const std::size_t invalid = findInvalidUtf8(text); invalid != std::string_view::npos) {
        builder.refuse(say::notUtf8, static_cast<std::uint32_t>(invalid));
        return builder.finish();
    }
    builder.lex();
    Grammar grammar(builder, limits.nesting);
    grammar.script();
    if (grammar.tooDeepAt() != noToken) {
        const std::uint32_t offset = builder.tree().token(grammar.tooDeepAt()).range.begin;
        builder.refuse(say::tooDeep, offset, std::to_string(limits.nesting));
    } else if (!builder.tree().diagnostics().empty()) {
        if (const std::size_t conflict = findConflictMark(text); conflict != std::string_view::npos) {
            builder.refuse(say::mergeConflict, static_cast<std::uint32_t>(conflict));
        }
    }
    return builder.finish();
}

} // namespace cantrip
