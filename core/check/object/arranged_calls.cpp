// Calls whose arguments find their parameters by type, and calls of the stage's operations in any script.
#include "core/check/body_checker.h"
#include "core/check/object/messages.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

namespace say = object_messages;

bool hasBraces(const SyntaxTree& tree, const Node& call) {
    return call.kind == NodeKind::Call && tree.token(call.token + 1).kind != TokenKind::OpenParen;
}

bool asks(const SyntaxTree& tree, const Node& call) {
    return tree.token(call.firstToken).kind == TokenKind::Question;
}

bool isLenient(const Method& method) {
    return method.origin == Origin::Function && static_cast<const Function&>(method).lenient;
}

/// In `?Meet{east, 10, A, "lamp"}` the name says what is expected, so the object is where the ray starts.
void expectByNameAlone(Arrangement& found, std::span<const Parameter> parameters) {
    const std::size_t expected = parameters.size() - 2;
    for (std::size_t other = 0; other < expected && found.fills(expected + 1); ++other) {
        if (parameters[other].type.is(TypeKind::Any) && !found.fills(other)) {
            std::ranges::replace(found.places, std::optional(expected), std::optional(other));
        }
    }
}

} // namespace

bool BodyChecker::arranges(const Method& method, NodeId node) const {
    const Node& call = tree_.node(node);
    if (operationOf(method) != nullptr || asks(tree_, call)) {
        return true;
    }
    if (!isObjectScript() || !method.signatureKnown || method.builtIn == BuiltIn::NewAction ||
        method.builtIn == BuiltIn::NewFunc) {
        return false;
    }
    if (method.builtIn == BuiltIn::Wait) {
        return hasBraces(tree_, call) || call.childCount == 2;
    }
    if (method.parameters.empty()) {
        return false;
    }
    const bool isStages = context_.stage && method.origin == Origin::Game && method.domain == context_.stage->domain;
    return hasBraces(tree_, call) || isLenient(method) || isStages || isThing(method.parameters[0].type);
}

/// Finds an argument's type, and leaves no trace. It is checked for good once its parameter is known.
WrittenArgument BodyChecker::probe(NodeId node) {
    const Node& syntax = tree_.node(withoutParentheses(node));
    if (syntax.kind >= NodeKind::NewAction && syntax.kind <= NodeKind::Braces) {
        return {syntax.kind == NodeKind::NewFunc ? TypeKind::Func : TypeKind::Action};
    }
    // Remembered, or nested calls would be probed twice as often at each level.
    if (const auto known = probed_.find(node); known != probed_.end()) {
        return known->second;
    }
    const auto exprs = body_.exprs.size();
    const auto children = body_.childIds.size();
    const auto lets = declaredLets_;
    BodyReport kept = std::exchange(report_, {});
    WrittenArgument found{typeOf(expression(node, {}, Use::Needed))};
    if (syntax.kind == NodeKind::Name && !findVariable(tree_.spelling(syntax.token))) {
        found.word = inEnglish(tree_.spelling(syntax.token));
        found.isLoose = found.type.is(TypeKind::Unknown);
    }
    report_ = std::move(kept);
    body_.exprs.resize(exprs);
    body_.childIds.resize(children);
    declaredLets_ = lets;
    return probed_[node] = found;
}

/// Nothing if an argument is left over or missing, which is then reported.
std::optional<Arrangement> BodyChecker::arrange(const CallSite& site, std::span<const Parameter> parameters) {
    const Node& call = tree_.node(site.node);
    const bool passedOn = setting_.function != nullptr && setting_.function->hidden == &site.method &&
                          operationOf(site.method) != nullptr;
    const ArrangingRules rules{isObjectScript() && isThing(parameters[0].type), !hasBraces(tree_, call)};
    Arrangement found;
    std::vector<WrittenArgument> written;
    for (std::size_t index = 0; index < site.arguments.size(); ++index) {
        found.places.push_back(index < parameters.size() ? std::optional(index) : std::nullopt);
        written.push_back(isObjectScript() ? probe(site.arguments[index]) : WrittenArgument());
    }
    if (isObjectScript()) {
        found = arrangeByType(written, parameters, rules, catalogue_);
        if (asks(tree_, call)) {
            expectByNameAlone(found, parameters);
        }
        const Method* operation = operationOf(site.method);
        const std::span<const Parameter> lasting = site.method.builtIn == BuiltIn::Wait
                                                       ? parameters
                                                       : (operation != nullptr ? *operation : site.method).parameters;
        for (std::size_t index = 0; index < written.size(); ++index) {
            const std::size_t place = found.places[index].value_or(lasting.size());
            report_.placed.push_back(
                {tree_.range(site.arguments[index]), place < lasting.size() ? &lasting[place] : nullptr});
        }
    }
    const std::string_view spelt = tree_.spelling(call.token);
    const auto typed = [&](const Parameter& each) { return each.name + ": " + nameOf(each.type); };
    const auto all = [&] { return listNames(parameters | std::views::transform(typed)); };
    for (std::size_t index = 0; index < written.size(); ++index) {
        const Range range = tree_.range(site.arguments[index]);
        if (found.places[index]) {
            continue;
        }
        if (written[index].isLoose) {
            // Most likely a misspelt variable or value, which is then reported as such.
            const auto isEnum = [](const Parameter& each) { return each.type.is(TypeKind::Enum); };
            const auto choice = std::ranges::find_if(parameters, isEnum);
            const std::size_t before = report_.diagnostics.size();
            const bool isFree =
                choice != parameters.end() && !found.fills(static_cast<std::size_t>(choice - parameters.begin()));
            if (value(site.arguments[index], isFree ? choice->type : Type()); report_.diagnostics.size() > before) {
                return std::nullopt;
            }
        }
        report(say::leftOver, range, {spelt, shorten(tree_.source()->text(range), 60), all()});
        return std::nullopt;
    }
    for (std::size_t index = rules.firstIsOwnObject ? 1 : 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        if (!found.fills(index) && !parameter.optional && !parameter.variadic && !passedOn) {
            report(say::missing, site.name, {spelt, parameter.name, std::string(spelt) + '(' + all() + ')'});
            return std::nullopt;
        }
    }
    return found;
}

ExprId BodyChecker::arrangedValue(const Method& method, const Parameter& parameter, NodeId node) {
    const Range range = tree_.range(node);
    const WrittenArgument written = isObjectScript() ? probe(node) : WrittenArgument();
    if (written.isLoose && parameter.type.is(TypeKind::String)) {
        return makeText(tree_.spelling(tree_.node(withoutParentheses(node)).token), range);
    }
    if (written.type.is(TypeKind::String) && parameter.type.is(TypeKind::Enum)) {
        const std::size_t from = pending_.size();
        const ExprId text = held(value(node));
        const std::size_t choices = pending_.size();
        for (const std::string& name : catalogue_.type(parameter.type.id).values) {
            pending_.push_back(make(Op::Equal, TypeKind::Bool, range, {again(text), makeText(name, range)}));
            pending_.push_back(makeEnum(parameter.type, name, range));
        }
        // Any other text fails here.
        pending_.push_back(make(Op::Convert, parameter.type, range, {again(text)}));
        return sequenceEndingIn(makeFromPending(Op::If, parameter.type, range, choices), from);
    }
    const Node& syntax = tree_.node(node);
    if (syntax.kind == NodeKind::Direction && syntax.childCount > 0 && parameter.name == "direction" &&
        method.origin == Origin::Game && indexOfName(method.parameters, "distance")) {
        const Range amount = tree_.range(tree_.children(node)[0]);
        report(say::distanceApart, range,
               {tree_.source()->text({range.begin, rangeOf(tree_.node(tree_.children(node)[0]).firstToken - 1).end}),
                tree_.source()->text(amount)});
    }
    noteId(parameter, node);
    if (isLenient(method) && operationOf(method) == nullptr && !parameter.type.isBlock()) {
        return mayBeMissing(written.type.is(TypeKind::Null) ? value(node) : valueFor(parameter, node, Runner::Script));
    }
    return valueFor(parameter, node, method.origin == Origin::Game ? Runner::Game : Runner::Script);
}

/// By parameter. Where that is not the order in which they were written, pending statements work them out in that.
std::vector<ExprId> BodyChecker::arrangedValues(const CallSite& site, std::span<const Parameter> parameters,
                                                const Arrangement& found) {
    const bool endless = parameters.back().variadic;
    std::vector<ExprId> values(parameters.size() - (endless ? 1 : 0), omitted);
    const bool inOrder = std::ranges::is_sorted(found.places) && !asks(tree_, tree_.node(site.node));
    for (std::size_t index = 0; index < site.arguments.size(); ++index) {
        const std::size_t place = found.places[index].value_or(0);
        const ExprId given = asArgument(arrangedValue(site.method, parameters[place], site.arguments[index]), index);
        const ExprId kept = inOrder ? given : held(given);
        (parameters[place].variadic ? values.emplace_back() : values[place]) = kept;
    }
    if (isObjectScript() && isThing(parameters[0].type) && !values.empty() && values[0] == omitted &&
        operationOf(site.method) == nullptr) {
        values[0] = ownObject(site.name);
    }
    return values;
}

ExprId BodyChecker::arrangedCall(const Method& method, NodeId node, Type expected, Use use) {
    const bool asked = asks(tree_, tree_.node(node));
    const CallSite site{
        method, node, rangeOf(tree_.node(node).token), tree_.children(node), expected, asked ? Use::Needed : use};
    const std::size_t waits = report_.waitUses.size();
    noteCall(site);
    if (method.builtIn == BuiltIn::Wait && !asked) {
        return waitForEither(site);
    }
    const Method* operation = operationOf(method);
    std::vector<Parameter> parameters = (operation != nullptr ? *operation : method).parameters;
    for (Parameter& parameter : parameters) {
        parameter.optional = parameter.optional || (isLenient(method) && operation == nullptr);
    }
    if (asked) {
        if (!isThing(method.resultType()) || (!parameters.empty() && parameters.back().variadic)) {
            report(say::nothingToFind, site.name, {method.name});
            return looseArguments(node);
        }
        parameters.push_back({.name = "expected", .type = method.resultType(), .optional = true});
        parameters.push_back({.name = "name", .type = TypeKind::String, .optional = true});
    }
    const std::optional<Arrangement> found = arrange(site, parameters);
    if (!found) {
        const std::size_t reported = report_.diagnostics.size();
        const ExprId loose = looseArguments(node);
        report_.diagnostics.resize(reported);
        return loose;
    }
    if (method.origin == Origin::BuiltIn) {
        return arrangedBuiltIn(site, *found);
    }

    const std::size_t from = pending_.size();
    std::vector<ExprId> values = arrangedValues(site, parameters, *found);
    const std::vector<ExprId> wanted(values.end() - (asked ? 2 : 0), values.end());
    values.resize(values.size() - wanted.size());
    const auto isInstant = [&](ExprId id) {
        return id != omitted && at(id).op == Op::Constant && typeOf(id).is(TypeKind::Enum) &&
               catalogue_.type(typeOf(id).id).values[static_cast<std::size_t>(at(id).integer)] == "Instant";
    };
    if (operation != nullptr && waits < report_.waitUses.size() && report_.waitUses[waits].method == operation &&
        std::ranges::any_of(values, isInstant)) {
        report_.waitUses.erase(report_.waitUses.begin() + static_cast<std::ptrdiff_t>(waits));
    }
    ExprId result = 0;
    if (operation != nullptr) {
        const bool passedOn = setting_.function != nullptr && setting_.function->hidden == &method;
        result = operate(method, std::move(values), {site.name, node, site.use, passedOn});
    } else {
        result = boundCall(method, values, site.name, site.use);
        at(result).call = {node, &method};
    }
    return sequenceEndingIn(asked ? whetherFound(result, wanted[0], wanted[1], site.name) : result, from);
}

ExprId BodyChecker::arrangedBuiltIn(const CallSite& site, const Arrangement& found) {
    std::vector<std::size_t> order(std::from_range, std::views::iota(std::size_t{0}, site.arguments.size()));
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return found.places[index]; });
    const std::vector<NodeId> nodes(
        std::from_range, order | std::views::transform([&](std::size_t index) { return site.arguments[index]; }));
    const ExprId call = builtInCall({site.method, site.node, site.name, nodes, site.expected, site.use});
    for (const ExprId part : body_.children(at(call))) {
        if (std::optional<std::uint32_t>& index = at(part).argument; index && *index < order.size()) {
            index = static_cast<std::uint32_t>(order[*index]);
        }
    }
    at(call).call = {site.node, &site.method};
    at(call).use = site.use;
    return call;
}

/// `Wait{seconds, condition}`
ExprId BodyChecker::waitForEither(const CallSite& site) {
    static const std::vector<Parameter> parameters{{.name = "seconds", .type = TypeKind::Float, .optional = true},
                                                   {.name = "condition", .type = TypeKind::Func, .optional = true}};
    const std::optional<Arrangement> found = arrange(site, parameters);
    if (!found) {
        return makeUnknown(site.name);
    }
    std::vector<ExprId> waits;
    for (std::size_t index = 0; index < site.arguments.size(); ++index) {
        const NodeId given = site.arguments[index];
        const Range range = tree_.range(given);
        if (found->places[index] == 0) {
            waits.push_back(make(Op::Wait, TypeKind::Nothing, range, {valueOfType(given, TypeKind::Float)}));
        } else {
            const ExprId test = fit(inlineBlock(given, TypeKind::Func), TypeKind::Bool, range);
            waits.push_back(make(Op::WaitUntil, TypeKind::Nothing, range, {test}));
        }
    }
    ExprId wait = 0;
    if (waits.size() == 2) {
        const auto branch = [&](ExprId body) { return make(Op::Block, TypeKind::Action, at(body).range, {body}); };
        wait = make(Op::Race, TypeKind::Nothing, site.name, {branch(waits[0]), branch(waits[1])});
    } else {
        wait = waits.empty()
                   ? make(Op::WaitUntil, TypeKind::Nothing, site.name, {makeInteger(TypeKind::Bool, 0, site.name)})
                   : waits[0];
        at(wait).range = site.name;
    }
    at(wait).call = {site.node, &site.method};
    return wait;
}

/// `?Meet{…}`. It adds pending statements.
ExprId BodyChecker::whetherFound(ExprId found, ExprId expected, ExprId name, Range range) {
    const ExprId thing = held(found);
    const std::size_t from = pending_.size();
    pending_.push_back(make(Op::NotEqual, TypeKind::Bool, range, {again(thing), makeNull(range)}));
    if (expected != omitted) {
        pending_.push_back(make(Op::Equal, TypeKind::Bool, range, {again(thing), again(expected)}));
    }
    if (name != omitted) {
        pending_.push_back(make(Op::Equal, TypeKind::Bool, range, {fieldOf(again(thing), "Name", range), again(name)}));
    }
    if (pending_.size() > from + 1) {
        return makeFromPending(Op::And, TypeKind::Bool, range, from);
    }
    const ExprId any = pending_.back();
    pending_.pop_back();
    return any;
}

} // namespace cantrip
