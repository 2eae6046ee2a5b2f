#include "core/assist/candidate_list.h"

#include "core/assist/id_list.h"
#include "core/assist/row_help.h"
#include "core/assist/signature.h"
#include "core/assist/typing_messages.h"
#include "core/check/type_rules.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {

using Kind = Candidate::Kind;
using Suits = Candidate::Suits;

CandidateList::CandidateList(const Scope& scope, Type expected, std::string_view typed)
    : scope_(scope), catalogue_(scope.script().library.catalogue()), expected_(expected), typed_(typed), query_(typed) {
    for (const Token& token : scope.around().tokens()) {
        if (token.kind == TokenKind::Name && &token != scope.around().word()) {
            ++usesHere_[scope.script().text.substr(token.range.begin, token.range.size())];
        }
    }
}

std::uint32_t CandidateList::usesOf(std::string_view name) const {
    const auto found = usesHere_.find(name);
    return found == usesHere_.end() ? 0 : found->second;
}

Suits CandidateList::suits(const Candidate& candidate) const {
    const Type type = candidate.type;
    if (expected_.is(TypeKind::Nothing)) {
        // A variable may start an assignment, and a method that says nothing of itself is most likely a step.
        const bool isUnknown = candidate.method != nullptr && !candidate.method->signatureKnown;
        return type.is(TypeKind::Nothing) || candidate.kind == Kind::Variable || isUnknown ? Suits::Exactly
                                                                                           : Suits::Perhaps;
    }
    if (type.is(TypeKind::Nothing)) {
        return expected_.is(TypeKind::Action) ? Suits::Exactly : Suits::No;
    }
    if (expected_.is(TypeKind::Any) || expected_.is(TypeKind::Unknown) || expected_.is(TypeKind::Func)) {
        return Suits::Exactly;
    }
    // Such as `Min`, whose result is whole if its arguments are.
    const bool followsArguments = type.is(TypeKind::Number) && expected_.is(TypeKind::Int) &&
                                  candidate.method != nullptr && candidate.method->origin == Origin::BuiltIn;
    if (type.is(TypeKind::Any) || type.is(TypeKind::Unknown) || expected_.is(TypeKind::Action) || followsArguments) {
        return Suits::Perhaps;
    }
    switch (fitOf(type, expected_, catalogue_)) {
    case Fit::Exact: return type.is(TypeKind::Null) ? Suits::Converted : Suits::Exactly;
    case Fit::Converted: return Suits::Converted;
    default: return Suits::No;
    }
}

void CandidateList::add(Candidate candidate, std::string_view name) {
    if (const std::optional<NameMatch> match = query_.match(NameKey(name))) {
        candidate.name = candidate.name.empty() ? name : candidate.name;
        candidate.match = *match;
        candidate.suits = suits(candidate);
        candidate.uses = usesOf(name);
        found_.push_back(std::move(candidate));
    }
}

void CandidateList::addMethod(const Method& method, std::span<const NameKey> names, std::uint32_t uses) {
    const NameKey* best = nullptr;
    Candidate candidate{.type = method.resultType(), .method = &method, .help = &method.help, .uses = uses};
    for (const NameKey& key : names) {
        const std::optional<NameMatch> match = query_.match(key);
        if (match && (best == nullptr || *match < candidate.match ||
                      (*match == candidate.match && key.name() == nameIn(method, scope_.script().language)))) {
            best = &key;
            candidate.match = *match;
        }
    }
    if (best == nullptr || (!scope_.ownFunctions().empty() && scope_.findMethod(best->name()) != &method)) {
        return;
    }
    for (const NameKey& key : names) {
        candidate.uses += usesOf(key.name());
    }
    candidate.name = best->name();
    candidate.suits = suits(candidate);
    candidate.obstacle = scope_.obstacleTo(method);
    if (scope_.around().isObjectScript()) {
        candidate.shorthand = shorthandCallOf(method, candidate.name, catalogue_);
    }
    found_.push_back(std::move(candidate));
}

void CandidateList::addEnumValues() {
    const OpenBracket* call = scope_.around().call();
    const Method* byType = call != nullptr && scope_.goesByType(*call) ? scope_.methodOf(*call) : nullptr;
    for (const TypeInfo& info : catalogue_.types()) {
        const bool bare = info.type == expected_ ||
                          (byType != nullptr && std::ranges::contains(byType->parameters, info.type, &Parameter::type));
        for (const std::string& value : bare || !typed_.empty() ? info.values : std::span<const std::string>()) {
            const bool qualified = !bare || scope_.values().contains(value);
            add({Kind::EnumValue, qualified ? info.name + '.' + value : value, info.type, nullptr, &info.help}, value);
        }
        if (info.type.is(TypeKind::Enum) && !typed_.empty()) {
            add({.kind = Kind::Type, .type = info.type, .help = &info.help}, info.name);
        }
    }
}

void CandidateList::addColumns(const std::string& prefix) {
    const TableRow& row = scope_.script().options.row;
    for (const RowColumn* column : offeredColumns(scope_.script())) {
        add({.kind = Kind::Column,
             .name = prefix + column->name,
             .type = column->type,
             .note = valueInRow(row, *column)},
            column->name);
    }
}

void CandidateList::addRow() {
    static const Help help{std::string(typing_messages::ownRow.english), std::string(typing_messages::ownRow.chinese)};
    addColumns(std::string(rowName) + '.');
    // It leads to values of several types, so it counts as whichever is wanted.
    add({.kind = Kind::Row, .type = expected_.is(TypeKind::Nothing) ? TypeKind::Any : expected_, .help = &help},
        rowName);
}

void CandidateList::addIds(const Parameter* parameter, const Vocabulary& vocabulary) {
    const IdList* ids = parameter != nullptr ? vocabulary.idsOf(parameter->ref) : nullptr;
    // A default such as 0 stands for "none", and is complete as it is.
    if (ids == nullptr || (parameter->defaultValue && describeValue(*parameter->defaultValue) == typed_)) {
        return;
    }
    for (IdList::Found& id : ids->find(typed_, *parameter)) {
        found_.push_back({.kind = Kind::Id,
                          .name = std::move(id.literal),
                          .type = parameter->type,
                          .suits = Suits::Exactly,
                          .match = id.match,
                          .note = std::move(id.title)});
    }
}

void CandidateList::addValues(const Vocabulary& vocabulary) {
    for (const auto& [name, value] : scope_.values()) {
        add({.kind = value.isCommon ? Kind::CommonParameter : Kind::Variable, .type = value.type, .help = value.help},
            name);
    }
    if (scope_.hasRow()) {
        addRow();
    }
    for (const Method* function : scope_.ownFunctions()) {
        addMethod(*function, std::array{NameKey(function->name)}, 0);
    }
    for (const Vocabulary::Entry& entry : vocabulary.entries()) {
        addMethod(*entry.method, entry.names, entry.uses);
    }
    addEnumValues();
    if (expected_.is(TypeKind::String)) {
        addQuoted();
    }
}

void CandidateList::addQuoted() {
    const OpenBracket* call = scope_.around().call();
    const Method* method = call != nullptr && call->argument == 0 ? scope_.methodOf(*call) : nullptr;
    const BuiltIn id = method == nullptr ? BuiltIn::None : method->builtIn;
    const std::size_t here = scope_.around().here();
    const TokenKind before = scope_.around().kindBefore(here);
    const auto isStateCall = [&](std::size_t end) {
        const std::string name = end < 3 ? "" : scope_.around().spelling(end - 3);
        return name == "CurrentState" || name == "PreviousState";
    };
    const bool comparesState = (before == TokenKind::Equal || before == TokenKind::NotEqual) && isStateCall(here - 1);
    if (const auto& machine = scope_.script().options.machine; machine && (id == BuiltIn::GoTo || comparesState)) {
        for (const std::string& state : machine->states) {
            add({Kind::State, stringLiteral(state), TypeKind::String}, state);
        }
    } else if (id >= BuiltIn::SetVar && id <= BuiltIn::RemoveVar) {
        for (const auto& [name, value] : scope_.values()) {
            add({Kind::Variable, stringLiteral(name), TypeKind::String, nullptr, value.help}, name);
        }
    }
}

void CandidateList::addMembers(std::size_t dot) {
    if (scope_.isRowBefore(dot)) {
        return addColumns({});
    }
    if (const TypeInfo* info = scope_.enumBefore(dot)) {
        for (const std::string& value : info->values) {
            add({.kind = Kind::EnumValue, .type = info->type, .help = &info->help}, value);
        }
    }
    for (const Field& field : scope_.fieldsOf(scope_.typeBefore(dot))) {
        add({.kind = Kind::Field, .type = field.type, .help = &field.help}, field.name);
    }
}

void CandidateList::addTypes() {
    for (const char* name : {"int", "float", "bool", "string", "vector", "list", "action", "func", "any"}) {
        add({.kind = Kind::Type}, name);
    }
    for (const TypeInfo& info : catalogue_.types()) {
        add({.kind = Kind::Type, .help = &info.help}, info.name);
    }
}

void CandidateList::addDomains() {
    for (const Domain& domain : catalogue_.domains()) {
        add({.kind = Kind::Type, .help = &domain.help}, domain.name);
    }
}

void CandidateList::addKeywords(std::initializer_list<std::string_view> words, Type type) {
    for (const std::string_view word : words) {
        add({.kind = Kind::Keyword, .type = type}, word);
    }
}

void CandidateList::addShorthand(ShorthandPlace place) {
    for (const Shorthand* each :
         scope_.around().isObjectScript() ? shorthandAt(place) : std::vector<const Shorthand*>()) {
        for (const Language language : {Language::English, Language::Chinese}) {
            // Both are found by typing, but only the reader's own is listed before that.
            if (language == scope_.script().language || !typed_.empty()) {
                add({.kind = Kind::Keyword, .type = each->type, .help = &each->help, .shorthand = each->text(language)},
                    spellingOf(each->word, language));
            }
        }
    }
}

std::vector<Candidate> CandidateList::ranked() && {
    const auto rankOf = [](const Candidate& each) {
        const bool deprecated = each.method != nullptr && each.method->deprecated.has_value();
        // What belongs to this very place comes before the library's methods, however often those are used.
        const bool general = each.kind >= Kind::Method;
        const bool builtIn = each.method != nullptr && each.method->origin == Origin::BuiltIn;
        // Letters in the middle of a word are mostly there by chance, however well its type suits.
        const bool byChance = each.match == NameMatch::Fragment;
        return std::tuple(std::min(each.match, NameMatch::Prefix), !each.obstacle.empty(), byChance, each.suits,
                          each.match, deprecated, general, -std::int64_t{each.uses}, builtIn);
    };
    std::vector<std::pair<decltype(rankOf(found_[0])), std::size_t>> order;
    order.reserve(found_.size());
    for (const Candidate& each : found_) {
        order.emplace_back(rankOf(each), order.size());
    }
    std::ranges::sort(order);
    std::vector<Candidate> ranked;
    ranked.reserve(order.size());
    for (const auto& [rank, index] : order) {
        ranked.push_back(std::move(found_[index]));
    }
    return ranked;
}

} // namespace cantrip
