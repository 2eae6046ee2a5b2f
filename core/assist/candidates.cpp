#include "core/assist/candidates.h"

#include "core/assist/candidate_list.h"

namespace cantrip {

std::vector<Candidate> candidatesFor(Type expected, std::string_view typed, std::uint32_t offset,
                                     const ScriptContext& script, const Vocabulary& vocabulary) {
    const Scope scope(script, offset);
    CandidateList list(scope, expected, typed);
    list.addValues(vocabulary);
    return std::move(list).ranked();
}

} // namespace cantrip
