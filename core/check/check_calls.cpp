// Calls, their arguments, and the blocks that arguments are wrapped in.
#include "core/check/body_checker.h"
#include "core/check/messages.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

namespace say = check_messages;

NameRole roleOf(const Method& method) {
    switch (method.origin) {
    case Origin::Game: return NameRole::GameMethod;
    case Origin::BuiltIn: return NameRole::BuiltIn;
    default: return NameRole::Function;
    }
}

bool isBlockLiteral(NodeKind kind) {
    return kind == NodeKind::Braces || kind == NodeKind::NewAction || kind == NodeKind::NewFunc;
}

} // namespace

const Method* BodyChecker::findMethod(std::string_view name) const {
    const Function* around = setting_.function;
    if (around == nullptr || around->hidden == nullptr) {
        return context_.layers.find(name);
    }
    const Method* method = name == "base" ? around->hidden : context_.layers.find(name);
    return method == around && isObjectScript() ? around->hidden : method;
}

ExprId BodyChecker::unknownCall(NodeId node) {
    const TokenId token = tree_.node(node).token;
    const std::string_view text = tree_.spelling(token);
    if (text == "base") {
        report(say::noBase, rangeOf(token));
    } else if (const auto variable = findVariable(text); variable && body_.variables[*variable].type.isBlock()) {
        report(say::variableCalled, rangeOf(token), {text});
    } else if (!context_.doubtfulNames.contains(text)) {
        report(say::unknownMethod, rangeOf(token), {text});
    }
    return looseArguments(node);
}

/// For a call that is already reported. What its arguments should be is not known, so they get the benefit of doubt.
ExprId BodyChecker::looseArguments(NodeId node) {
    for (const NodeId given : tree_.children(node)) {
        if (const std::optional<std::string> text = literalText(given)) {
            doubt(*text); // The name of a variable, perhaps, as in `SetVar` or `Foreach`.
        }
        const std::size_t before = report_.diagnostics.size();
        expression(given, TypeKind::Unknown, Use::Dropped);
        if (isBlockLiteral(tree_.node(given).kind)) {
            // Its unknown names may be the parameters that the intended method gives the block.
            const auto first = report_.diagnostics.begin() + static_cast<std::ptrdiff_t>(before);
            const auto isName = [](const Diagnostic& each) { return each.code() == say::unknownName.code; };
            report_.diagnostics.erase(std::remove_if(first, report_.diagnostics.end(), isName),
                                      report_.diagnostics.end());
        }
    }
    return makeUnknown(tree_.range(node));
}

ExprId BodyChecker::call(const Method& method, NodeId node, Type expected, Use use) {
    if (context_.stage && arranges(method, node)) {
        return arrangedCall(method, node, expected, use);
    }
    const CallSite site{method, node, rangeOf(tree_.node(node).token), tree_.children(node), expected, use};
    if (!admit(site)) {
        for (std::size_t index = 0; method.origin == Origin::Game && index < method.parameters.size(); ++index) {
            for (const Parameter& passed : method.parameters[index].blockParameters) {
                doubt(passed.name);
            }
        }
        return looseArguments(node);
    }
    const ExprId expr = method.origin == Origin::BuiltIn
                            ? builtInCall(site)
                            : plainCall(site, method.origin == Origin::Game ? Op::GameCall : Op::FunctionCall);
    at(expr).call = {node, &method};
    at(expr).use = use;
    return expr;
}

void BodyChecker::useDomain(const Method& method, std::string_view spelt, Range range) {
    if (method.domain != noDomain || method.origin == Origin::Function) {
        report_.dependsOnDomain = true;
        if (!setting_.domain) {
            report_.domainUses.push_back({range.begin, &method});
        }
        requireDomain(spelt, method.domain, range);
    }
}

/// Checks all but the arguments.
void BodyChecker::noteCall(const CallSite& site) {
    const Method& method = site.method;
    const std::string_view spelt = tree_.spelling(tree_.node(site.node).token);
    note(site.name, roleOf(method), method.resultType(), &method);
    useDomain(method, spelt, site.name);
    if ((method.waits != Waits::Never || method.origin == Origin::Function) && (inCleanup_ || !inStoredBlock_)) {
        report_.waitUses.push_back({&method, site.name, inCleanup_});
    }
    if (method.usesMachine || method.origin == Origin::Function) {
        report_.machineUses.push_back({&method, site.name});
    }
    if (method.deprecated) {
        report(say::deprecated, site.name, {spelt, *method.deprecated}, Severity::Warning);
    }
    if (method.usesVariables) {
        exposeVariables(true);
    }
}

/// Notes the call, and says whether it has the right number of arguments.
bool BodyChecker::admit(const CallSite& site) {
    const Method& method = site.method;
    noteCall(site);
    if (!method.signatureKnown) {
        return true;
    }
    const std::vector<Parameter>& parameters = method.parameters;
    const bool endless = !parameters.empty() && parameters.back().variadic;
    const auto isRequired = [](const Parameter& each) { return !each.optional && !each.variadic; };
    const auto least =
        static_cast<std::size_t>(std::ranges::partition_point(parameters, isRequired) - parameters.begin());
    const std::size_t given = site.arguments.size();
    if (given >= least && (endless || given <= parameters.size())) {
        const bool bareSyntax = method.builtIn == BuiltIn::NewAction;
        if (bareSyntax) {
            report(say::unknownName, site.name, {tree_.spelling(tree_.node(site.node).token)});
        }
        return !bareSyntax;
    }
    reportArgumentCount(site, least);
    return false;
}

void BodyChecker::reportArgumentCount(const CallSite& site, std::size_t least) {
    const std::string spelt(tree_.spelling(tree_.node(site.node).token));
    const std::span<const Parameter> parameters = site.method.parameters;
    // The parameters are named in the language of the main name, which an alias may not share.
    const std::string signature = site.method.name + '(' + (parameters.empty() ? "" : listNames(parameters)) + ')';
    const std::size_t given = site.arguments.size();
    if (given < least) {
        report(say::missingArgument, site.name,
               {spelt, listNames(parameters.subspan(given, least - given)), signature});
        return;
    }
    const Range spare{tree_.range(site.arguments[parameters.size()]).begin, tree_.range(site.arguments.back()).end};
    report(say::spareArgument, site.name, {spelt, shorten(tree_.source()->text(spare), 60), signature});
}

ExprId BodyChecker::asArgument(ExprId id, std::size_t index) {
    at(id).argument = static_cast<std::uint32_t>(index);
    return id;
}

ExprId BodyChecker::argument(const CallSite& site, std::size_t index) {
    const NodeId node = site.arguments[index];
    const Runner runner = site.method.origin == Origin::Game ? Runner::Game : Runner::Script;
    if (!site.method.signatureKnown) {
        const NodeKind kind = tree_.node(node).kind;
        const Type block = kind == NodeKind::NewFunc ? TypeKind::Func : TypeKind::Action;
        return asArgument(isBlockLiteral(kind) ? closure(node, block, {}, runner) : value(node), index);
    }
    const Parameter& parameter = site.method.parameters[std::min(index, site.method.parameters.size() - 1)];
    noteId(parameter, node);
    return asArgument(valueFor(parameter, node, runner), index);
}

/// An argument or a default, wrapped in a block if the parameter takes one.
ExprId BodyChecker::valueFor(const Parameter& parameter, NodeId node, Runner runner) {
    const Node& syntax = tree_.node(withoutParentheses(node));
    if (!parameter.blockParameters.empty() && parameter.type.is(TypeKind::Any) && isBlockLiteral(syntax.kind)) {
        const Type kind = syntax.kind == NodeKind::NewFunc ? TypeKind::Func : TypeKind::Action;
        return closure(node, kind, parameter.blockParameters, runner);
    }
    if (!parameter.type.isBlock()) {
        return valueOfType(node, parameter.type, parameter.name);
    }
    if (syntax.kind == NodeKind::Literal && tree_.token(syntax.token).kind == TokenKind::Null &&
        parameter.type.is(TypeKind::Action)) {
        return value(node);
    }
    return closure(node, parameter.type, parameter.blockParameters, runner);
}

ExprId BodyChecker::plainCall(const CallSite& site, Op op) {
    const Method& method = site.method;
    const std::size_t from = pending_.size();
    for (std::size_t index = 0; index < site.arguments.size(); ++index) {
        pending_.push_back(argument(site, index));
    }
    for (std::size_t index = site.arguments.size(); op == Op::GameCall && index < method.parameters.size(); ++index) {
        if (const std::optional<Value>& fallback = method.parameters[index].defaultValue) {
            pending_.push_back(make(Op::Default, method.parameters[index].type, site.name));
            at(pending_.back()).value = &*fallback;
        }
    }
    const ExprId expr = makeFromPending(op, method.resultType(), site.name, from);
    at(expr).method = &method;
    return expr;
}

ExprId BodyChecker::closure(NodeId node, Type kind, std::span<const Parameter> parameters, Runner runner) {
    const bool stored = runner == Runner::Game || runner == Runner::Script;
    const bool wasInCleanup = std::exchange(inCleanup_, runner == Runner::Cleanup || (inCleanup_ && !stored));
    const bool wasStored = std::exchange(inStoredBlock_, inStoredBlock_ || stored);
    const bool wasGames = std::exchange(inGameBlock_, inGameBlock_ || runner == Runner::Game);
    const std::size_t from = pending_.size();
    const std::size_t scope = scope_.size();
    const Range range = tree_.range(node);

    // A wrapped variable passes on whatever it is called with, so it takes as many parameters as any block can have.
    const bool forwards = stored && readsVariable(node);
    std::vector<VariableId> variables;
    for (std::size_t index = 0; index < (forwards ? catalogue_.mostBlockParameters() : parameters.size()); ++index) {
        const Type type = forwards ? Type() : parameters[index].type;
        variables.push_back(declare(forwards ? std::string_view() : parameters[index].name, type));
        pending_.push_back(make(Op::Variable, type, range));
        at(pending_.back()).variable = variables.back();
    }
    pending_.push_back(inlineBlock(node, kind, variables));

    leaveScope(scope);
    inCleanup_ = wasInCleanup;
    inStoredBlock_ = wasStored;
    inGameBlock_ = wasGames;
    return makeFromPending(Op::Block, kind, range, from);
}

/// The code that running the block runs. For a `func` it has a value.
ExprId BodyChecker::inlineBlock(NodeId node, Type kind, std::span<const VariableId> parameters, Type expected) {
    const NodeId inner = withoutParentheses(node);
    const Node& syntax = tree_.node(inner);
    const Range range = tree_.range(node);
    const bool givesValue = kind.is(TypeKind::Func);
    if (syntax.kind == NodeKind::NewAction || syntax.kind == NodeKind::NewFunc) {
        const Method* maker = findBuiltIn(tree_.spelling(syntax.token));
        note(rangeOf(syntax.token), NameRole::BuiltIn, maker->resultType(), maker);
    }
    if (syntax.kind == NodeKind::NewFunc) {
        return value(tree_.children(inner)[0], expected);
    }
    if (syntax.kind == NodeKind::NewAction && givesValue) {
        return fit(make(Op::Block, TypeKind::Action, range, {statements(inner, Use::Dropped)}), kind, range);
    }
    if (isBlockLiteral(syntax.kind)) {
        const ExprId sequence = statements(inner, givesValue ? Use::Needed : Use::Dropped, expected);
        if (givesValue && typeOf(sequence).is(TypeKind::Nothing)) {
            report(say::blockHasNoResult, range);
            return makeUnknown(range);
        }
        return sequence;
    }

    if (const auto lowered = isObjectScript() && !givesValue ? objectStatement(node) : std::nullopt) {
        return asStatement(*lowered, node, tree_.node(node).firstToken);
    }
    const ExprId wrapped = givesValue ? value(node, expected) : expression(node, {}, Use::Dropped);
    const Type type = typeOf(wrapped);
    if (!(type.isBlock() || type.is(TypeKind::Any)) || !readsVariable(node)) {
        return wrapped;
    }
    const std::size_t from = pending_.size();
    pending_.push_back(type.isBlock() ? fit(wrapped, kind, range) : wrapped);
    for (const VariableId parameter : parameters) {
        pending_.push_back(onVariable(Op::Forward, parameter, range));
    }
    return makeFromPending(Op::InvokeIfBlock, TypeKind::Any, range, from);
}

bool BodyChecker::readsVariable(NodeId node) {
    const Node& syntax = tree_.node(withoutParentheses(node));
    if (syntax.kind == NodeKind::Name) {
        return findVariable(tree_.spelling(syntax.token)).has_value();
    }
    const Method* method = syntax.kind == NodeKind::Call ? findMethod(tree_.spelling(syntax.token)) : nullptr;
    return method != nullptr && method->builtIn == BuiltIn::GetVar;
}

} // namespace cantrip
