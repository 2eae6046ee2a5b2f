#include "core/assist/candidates.h"

#include "core/assist/candidate_list.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {

Vocabulary::Vocabulary(const Library& library, std::span<const SourcePtr> sources) : library_(library) {
    std::unordered_map<std::string_view, std::uint32_t> uses;
    for (const SourcePtr& source : sources) {
        Lexer lexer(source->text());
        for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            if (token.kind == TokenKind::Name) {
                ++uses[source->text(token.range)];
            }
        }
    }
    std::vector<const Method*> methods = library.methods();
    // Candidates that rank the same keep this order.
    std::ranges::sort(methods, {}, &Method::name);
    for (const Method* method : methods) {
        Entry& entry = entries_.emplace_back(Entry{method});
        const auto add = [&](const std::string& name) {
            if (library.find(name) == method) {
                entry.names.emplace_back(name);
                const auto used = uses.find(name);
                entry.uses += used == uses.end() ? 0 : used->second;
            }
        };
        add(method->name);
        std::ranges::for_each(method->aliases, add);
    }
}

std::vector<Candidate> candidatesFor(Type expected, std::string_view typed, std::uint32_t offset,
                                     const ScriptContext& script, const Vocabulary& vocabulary) {
    const Scope scope(script, offset);
    CandidateList list(scope, expected, typed);
    list.addValues(vocabulary);
    return std::move(list).ranked();
}

} // namespace cantrip
