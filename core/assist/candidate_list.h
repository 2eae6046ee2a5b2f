// Gathers the names that some typed text finds, and ranks them.
#pragma once

#include "core/assist/object_help.h"
#include "core/assist/scope.h"

namespace cantrip {

class CandidateList {
public:
    CandidateList(const Scope& scope, Type expected, std::string_view typed);

    /// Everything that can stand as a value or a statement.
    void addValues(const Vocabulary& vocabulary);
    /// The ids that the parameter takes, if it is a `ref`. It may be null.
    void addIds(const Parameter* parameter, const Vocabulary& vocabulary);
    /// For inside a string: the states or variables that the call takes there, each in quotes.
    void addQuoted();
    void addMembers(std::size_t dot);
    void addTypes();
    void addDomains();
    /// The words of object shorthand that start a statement, a value, or what follows a value.
    void addShorthand(ShorthandPlace place);
    void addKeywords(std::initializer_list<std::string_view> words, Type type = TypeKind::Nothing);

    std::vector<Candidate> ranked() &&;

private:
    /// It is found by `name`, and written so unless it has a name already.
    void add(Candidate candidate, std::string_view name);
    void addMethod(const Method& method, std::span<const NameKey> names, std::uint32_t uses);
    void addEnumValues();
    void addColumns(const std::string& prefix);
    void addRow();
    Candidate::Suits suits(const Candidate& candidate) const;
    std::uint32_t usesOf(std::string_view name) const;

    const Scope& scope_;
    const Catalogue& catalogue_;
    Type expected_;
    std::string typed_;
    NameQuery query_;
    std::unordered_map<std::string_view, std::uint32_t> usesHere_;
    std::vector<Candidate> found_;
};

} // namespace cantrip
