#include "core/project/shared_variables.h"

#include "core/syntax/lexer.h"

namespace cantrip {

std::set<std::string> variablesAskedFor(const std::vector<ProjectScript>& scripts) {
    constexpr std::string_view ending = "Var";
    std::set<std::string> names;
    for (const ProjectScript& script : scripts) {
        // This runs for every snapshot, so it lexes only where such a call may be.
        const std::string_view text = script.source->text();
        for (std::size_t at = text.find(ending); at != std::string_view::npos; at = text.find(ending, at + 1)) {
            const std::string_view before = text.substr(0, at);
            Lexer lexer(text, static_cast<std::uint32_t>(at + ending.size()));
            if ((before.ends_with("Get") || before.ends_with("Has") || before.ends_with("Remove")) &&
                lexer.next().kind == TokenKind::OpenParen) {
                if (const Token name = lexer.next(); name.kind == TokenKind::String) {
                    names.insert(readString(script.source->text(name.range)).text);
                }
            }
        }
    }
    return names;
}

} // namespace cantrip
