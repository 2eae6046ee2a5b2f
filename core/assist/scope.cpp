#include "core/assist/scope.h"

#include "core/assist/brackets.h"
#include "core/assist/object_help.h"
#include "core/assist/row_help.h"
#include "core/assist/typing_messages.h"
#include "core/check/code.h"
#include "core/check/stage_names.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <set>

namespace cantrip {

namespace say = typing_messages;

const Parameter* parameterFor(const Method& method, std::size_t argument) {
    const std::vector<Parameter>& all = method.parameters;
    if (argument < all.size()) {
        return &all[argument];
    }
    return !all.empty() && all.back().variadic ? &all.back() : nullptr;
}

Scope::Scope(const ScriptContext& script, std::uint32_t offset)
    : script_(script), catalogue_(script.library.catalogue()),
      around_(script.text, offset, script.checked.tree ? script.checked.tree->dialect() : Dialect::Plain) {
    if (script.checked.code) {
        for (const auto& function : script.checked.code->functions) {
            function_ = function->name == around_.function() ? function.get() : function_;
            if (function->standsInFor == nullptr && function->operation == nullptr &&
                script.library.find(function->name) != function.get()) {
                ownFunctions_.push_back(function.get());
            }
        }
    }
    ownFunctions_.append_range(importsOf(script.checked));
    findDomains();
    findVariables(offset);
}

void Scope::findDomains() {
    const std::vector<Token>& tokens = around_.tokens();
    const bool named = tokens[0].kind == TokenKind::Directive && tokens[1].kind == TokenKind::Name;
    const std::string_view usual = around_.isObjectScript() ? stage_names::domain : script_.options.domain;
    domain_ = catalogue_.findDomain(named ? around_.spelling(1) : usual);
    const bool stated = domain_ != noDomain;
    if (!stated) {
        domain_ = function_ != nullptr ? function_->domain : script_.checked.domain;
    }
    domains_ = {domain_};
    for (DomainId id = 0; !stated && id < std::ssize(catalogue_.domains()); ++id) {
        if (id != domain_ && catalogue_.serves(id, domain_)) {
            domains_.push_back(id);
        }
    }
}

void Scope::findVariables(std::uint32_t offset) {
    for (const DomainId id : domains_) {
        for (const Parameter& parameter : catalogue_.commonParameters(id)) {
            values_.try_emplace(parameter.name, Named{parameter.type, &parameter.help, true});
        }
    }
    for (const std::string& name : around_.variables()) {
        values_[name] = {};
    }
    for (const OpenBracket& open : around_.open()) {
        findBlockParameters(open);
    }
    // Of several variables with one name, the last that was used before the place is the likeliest to be in sight.
    std::set<const Named*> typed;
    for (const NameUse& use : script_.checked.names) {
        if (use.role != NameRole::Variable || use.type.is(TypeKind::Unknown)) {
            continue;
        }
        const auto found = values_.find(script_.checked.source->text(use.range));
        if (found != values_.end() && found->second.help == nullptr &&
            (typed.insert(&found->second).second || use.range.begin < offset)) {
            found->second.type = use.type;
        }
    }
    for (const auto& [name, field] : around_.isObjectScript() ? ownNames(catalogue_) : OwnNames()) {
        values_[std::string(name)] = {field.type, &field.help, true};
    }
    if (script_.options.machine && !around_.function()) {
        for (const Parameter& variable : script_.options.machine->variables) {
            values_[variable.name] = {variable.type, &variable.help};
        }
    }
}

void Scope::findBlockParameters(const OpenBracket& call) {
    const Method* method = methodOf(call);
    const Parameter* parameter = method == nullptr ? nullptr : parameterFor(*method, call.argument);
    if (parameter == nullptr) {
        return;
    }
    for (const Parameter& passed : parameter->blockParameters) {
        values_[passed.name] = {passed.type, &passed.help};
    }
    if ((method->builtIn != BuiltIn::Foreach && method->builtIn != BuiltIn::Loop) || !parameter->type.isBlock()) {
        return;
    }
    // These two name their variable in their last argument.
    const std::vector<Token>& tokens = around_.tokens();
    int depth = 0;
    for (std::size_t at = call.token + 1; at < tokens.size() && depth >= 0; ++at) {
        depth += (opensBracket(tokens[at].kind) ? 1 : 0) - (closesBracket(tokens[at].kind) ? 1 : 0);
        if (depth == 0 && tokens[at].kind == TokenKind::String && tokens[at + 1].kind == TokenKind::CloseParen) {
            values_[readString(around_.spelling(at)).text] = {};
        }
    }
}

const Method* Scope::findMethod(std::string_view name) const {
    if (name == "base" && function_ != nullptr) {
        return static_cast<const Function*>(function_)->hidden;
    }
    const auto own = std::ranges::find_if(ownFunctions_, [&](const Method* each) {
        return each->name == name || std::ranges::count(each->aliases, name) > 0;
    });
    return own != ownFunctions_.end() ? *own : script_.library.find(name);
}

const Method* Scope::methodOf(const OpenBracket& call) const {
    return call.kind == OpenBracket::Kind::Call ? findMethod(around_.spelling(call.token - 1)) : nullptr;
}

bool Scope::goesByType(const OpenBracket& call) const {
    const Method* method = around_.isObjectScript() ? methodOf(call) : nullptr;
    return method != nullptr &&
           (around_.tokens()[call.token].kind == TokenKind::OpenBrace || takesOwnObject(*method, catalogue_));
}

std::string Scope::obstacleTo(const Method& method) const {
    if (std::ranges::none_of(domains_, [&](DomainId id) { return catalogue_.serves(id, method.domain); })) {
        const std::array names{catalogue_.domain(method.domain).name, catalogue_.domain(domain_).name};
        return say::needsDomain.format(script_.language, names);
    }
    if (around_.function()) {
        return {};
    }
    if (method.usesMachine && !script_.options.machine) {
        return say::needsMachine.format(script_.language);
    }
    return method.waits == Waits::Yes && script_.options.mustNotWait ? say::waits.format(script_.language) : "";
}

std::span<const Field> Scope::fieldsOf(Type type) const {
    static const std::vector<Field> ofVector{{"x", TypeKind::Float},
                                             {"y", TypeKind::Float},
                                             {"z", TypeKind::Float},
                                             {"distance", TypeKind::Float},
                                             {"direction", TypeKind::Vector}};
    if (type.is(TypeKind::Object)) {
        return catalogue_.type(type.id).fields;
    }
    return type.is(TypeKind::Vector) ? ofVector : std::span<const Field>();
}

const TypeInfo* Scope::enumBefore(std::size_t dot) const {
    if (around_.kindBefore(dot) != TokenKind::Name || around_.kindBefore(dot - 1) == TokenKind::Dot) {
        return nullptr;
    }
    const std::string name = around_.spelling(dot - 1);
    const TypeInfo* info = values_.contains(name) ? nullptr : catalogue_.findType(name);
    return info != nullptr && info->type.is(TypeKind::Enum) ? info : nullptr;
}

bool Scope::hasRow() const {
    return script_.options.row.table && !values_.contains(rowName);
}

bool Scope::isRowBefore(std::size_t dot) const {
    return hasRow() && around_.kindBefore(dot) == TokenKind::Name && around_.spelling(dot - 1) == rowName &&
           around_.kindBefore(dot - 1) != TokenKind::Dot;
}

const Parameter* Scope::idParameter() const {
    const TokenKind before = around_.kindBefore(around_.here());
    const OpenBracket* call = before == TokenKind::OpenParen || before == TokenKind::Comma ? around_.call() : nullptr;
    const Method* method = call == nullptr ? nullptr : methodOf(*call);
    const Parameter* parameter = method == nullptr ? nullptr : parameterFor(*method, call->argument);
    return parameter != nullptr && !parameter->ref.empty() ? parameter : nullptr;
}

Type Scope::typeBefore(std::size_t token) const {
    std::size_t first = token;
    while (around_.kindBefore(first) == TokenKind::Name && around_.kindBefore(first - 1) == TokenKind::Dot) {
        first -= 2;
    }
    if (const TypeInfo* info = first < token ? enumBefore(first) : nullptr) {
        return info->type;
    }
    if (first + 2 == token && isRowBefore(first)) {
        const RowColumn* column = findColumn(script_.options.row, around_.spelling(first + 1));
        return column != nullptr ? column->type : TypeKind::Unknown;
    }
    Type type = operandBefore(first);
    for (; first < token; first += 2) {
        const std::span<const Field> fields = fieldsOf(type);
        const auto field = std::ranges::find(fields, around_.spelling(first + 1), &Field::name);
        type = field == fields.end() ? TypeKind::Unknown : field->type;
    }
    return type;
}

Type Scope::operandBefore(std::size_t token) const {
    switch (around_.kindBefore(token)) {
    case TokenKind::Int: return TypeKind::Int;
    case TokenKind::Float: return TypeKind::Float;
    case TokenKind::String: return TypeKind::String;
    case TokenKind::True:
    case TokenKind::False: return TypeKind::Bool;
    case TokenKind::Name:
        if (const auto value = values_.find(around_.spelling(token - 1)); value != values_.end()) {
            return value->second.type;
        }
        break;
    case TokenKind::CloseParen: {
        int depth = 0;
        do {
            const TokenKind kind = around_.kindBefore(token--);
            depth += (kind == TokenKind::CloseParen ? 1 : 0) - (kind == TokenKind::OpenParen ? 1 : 0);
        } while (depth > 0 && token > 0);
        if (around_.tokens()[token + 1].kind == TokenKind::Word &&
            objectWordOf(around_.spelling(token + 1)) == ObjectWord::From) {
            return TypeKind::Vector;
        }
        break;
    }
    default: return TypeKind::Unknown;
    }
    const bool named = around_.kindBefore(token) == TokenKind::Name;
    const Method* method = named ? findMethod(around_.spelling(token - 1)) : nullptr;
    return method != nullptr ? method->resultType() : TypeKind::Unknown;
}

Type Scope::resultWanted() const {
    if (around_.function()) {
        return function_ != nullptr && function_->result ? function_->result->type : Type();
    }
    return catalogue_.parseType(script_.options.returns).value_or(Type());
}

Type Scope::expectedArgument() const {
    if (around_.open().empty()) {
        return {};
    }
    const OpenBracket& open = around_.open().back();
    if (open.kind == OpenBracket::Kind::Condition) {
        return TypeKind::Bool;
    }
    const Method* method = methodOf(open);
    const Parameter* parameter = method == nullptr || goesByType(open) ? nullptr : parameterFor(*method, open.argument);
    if (parameter == nullptr) {
        return {};
    }
    // What is written for a block is wrapped in one.
    if (parameter->type.is(TypeKind::Func)) {
        return parameter->name == "condition" ? TypeKind::Bool : TypeKind::Any;
    }
    return parameter->type.is(TypeKind::Action) ? TypeKind::Nothing : parameter->type;
}

Type Scope::expected() const {
    using enum TokenKind;
    if (around_.startsStatement()) {
        const bool isResult = around_.open().empty() && !around_.function() && !script_.options.returns.empty();
        return isResult ? resultWanted() : TypeKind::Nothing;
    }
    const std::size_t here = around_.here();
    const TokenKind before = around_.kindBefore(here);
    if (before == Equal || before == NotEqual || before >= Assign) {
        const Type left = typeBefore(here - 1);
        return left.is(TypeKind::Unknown) || left.is(TypeKind::Nothing) ? Type() : left;
    }
    if (before >= Plus && before <= GreaterEqual) {
        const Type left = typeBefore(here - 1);
        if (before <= Minus && left.is(TypeKind::Vector)) {
            return left;
        }
        return before == Plus && !left.isNumeric() ? TypeKind::Any : TypeKind::Number;
    }
    switch (before) {
    case OpenParen:
    case Comma: return expectedArgument();
    case And:
    case Or:
    case Not: return TypeKind::Bool;
    case In: return Type().list();
    case Return: return resultWanted();
    default: return {};
    }
}

} // namespace cantrip
