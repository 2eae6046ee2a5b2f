// Lowers calls of the built-ins. Those that have a shorthand become the same nodes as the shorthand.
#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/check/type_rules.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = check_messages;

Op operatorOf(BuiltIn id) {
    switch (id) {
    case BuiltIn::And: return Op::And;
    case BuiltIn::Or: return Op::Or;
    case BuiltIn::Not: return Op::Not;
    case BuiltIn::IsEqualsTo: return Op::Equal;
    case BuiltIn::IsGreaterTo: return Op::Greater;
    case BuiltIn::IsGreaterOrEqualsTo: return Op::GreaterEqual;
    case BuiltIn::IsLessTo: return Op::Less;
    case BuiltIn::IsLessOrEqualsTo: return Op::LessEqual;
    case BuiltIn::Add:
    case BuiltIn::SelfAdd: return Op::Add;
    case BuiltIn::Subtract:
    case BuiltIn::SelfSubtract: return Op::Subtract;
    case BuiltIn::Multiply: return Op::Multiply;
    case BuiltIn::Divide: return Op::Divide;
    case BuiltIn::Remainder: return Op::Remainder;
    default: return Op::Negate;
    }
}

} // namespace

ExprId BodyChecker::builtInCall(const CallSite& site) {
    const BuiltIn id = site.method.builtIn;
    if (id >= BuiltIn::SetVar && id <= BuiltIn::RemoveVar) {
        return variableCall(site);
    }
    if (id >= BuiltIn::Send) {
        return machineCall(site);
    }
    if (id >= BuiltIn::If && id <= BuiltIn::Invoke) {
        return flowCall(site);
    }
    if (id >= BuiltIn::Wait && id <= BuiltIn::Race) {
        return timeCall(site);
    }
    return id >= BuiltIn::And && id <= BuiltIn::SelfSubtract ? operatorCall(site) : valueCall(site);
}

ExprId BodyChecker::operatorCall(const CallSite& site) {
    const Op op = operatorOf(site.method.builtIn);
    if (op == Op::And || op == Op::Or || op == Op::Not) {
        const std::size_t from = pending_.size();
        for (std::size_t index = 0; index < site.arguments.size(); ++index) {
            pending_.push_back(asArgument(condition(site.arguments[index]), index));
        }
        return makeFromPending(op, TypeKind::Bool, site.name, from);
    }
    if (op >= Op::Equal && op <= Op::GreaterEqual) {
        const ExprId expr = comparison(op, site.arguments[0], site.arguments[1], site.name);
        asArgument(body_.children(at(expr))[0], 0);
        asArgument(body_.children(at(expr))[1], 1);
        return expr;
    }
    const ExprId left = asArgument(value(site.arguments[0]), 0);
    if (op == Op::Negate) {
        return negate(left, site.name);
    }
    const bool byOne = site.arguments.size() == 1;
    const ExprId right = byOne ? makeInteger(TypeKind::Int, 1, site.name) : asArgument(value(site.arguments[1]), 1);
    return arithmetic(op, left, right, site.name);
}

ExprId BodyChecker::inlineCondition(const CallSite& site) {
    const NodeId node = site.arguments[0];
    return asArgument(fit(inlineBlock(node, TypeKind::Func), TypeKind::Bool, tree_.range(node)), 0);
}

ExprId BodyChecker::flowCall(const CallSite& site) {
    const std::span<const NodeId> given = site.arguments;
    const std::size_t from = pending_.size();
    const auto action = [&](std::size_t index) { return inlineBlock(given[index], TypeKind::Action); };
    switch (site.method.builtIn) {
    case BuiltIn::If:
        pending_.push_back(inlineCondition(site));
        for (std::size_t index = 1; index < given.size(); ++index) {
            pending_.push_back(action(index));
        }
        return makeFromPending(Op::If, TypeKind::Nothing, site.name, from);
    case BuiltIn::While:
    case BuiltIn::For: {
        const bool counted = site.method.builtIn == BuiltIn::For;
        const LoopStart loop = enterLoop();
        const ExprId expr = make(counted ? Op::Repeat : Op::While, TypeKind::Nothing, site.name,
                                 {counted ? argument(site, 0) : inlineCondition(site), action(1)});
        leaveLoop(loop);
        return expr;
    }
    case BuiltIn::Foreach: {
        const ExprId list = argument(site, 0);
        return eachItem(list, loopVariable(site, 2), given[1], site.name);
    }
    case BuiltIn::Finally:
        return make(Op::Finally, TypeKind::Nothing, site.name,
                    {action(0), closure(given[1], TypeKind::Action, {}, Runner::Cleanup)});
    case BuiltIn::Select: {
        const ExprId test = asArgument(condition(given[0]), 0);
        const ExprId first = asArgument(inlineBlock(given[1], TypeKind::Func, {}, site.expected), 1);
        const ExprId second = asArgument(inlineBlock(given[2], TypeKind::Func, {}, site.expected), 2);
        return make(Op::If, mixOf(typeOf(first), typeOf(second)), site.name, {test, first, second});
    }
    case BuiltIn::Invoke: {
        const ExprId expr = plainCall(site, Op::Invoke);
        const Type block = typeOf(body_.children(at(expr))[0]);
        if (fitOf(block, TypeKind::Action, catalogue_) == Fit::Never) {
            report(say::notBlock, tree_.range(given[0]), {wordsFor(block)});
        }
        return expr;
    }
    default: return plainCall(site, Op::BuiltInCall);
    }
}

ExprId BodyChecker::timeCall(const CallSite& site) {
    const std::size_t from = pending_.size();
    const BuiltIn id = site.method.builtIn;
    if (id == BuiltIn::WaitUntil) {
        return make(Op::WaitUntil, TypeKind::Nothing, site.name, {inlineCondition(site)});
    }
    if (id == BuiltIn::Wait || id == BuiltIn::Delay) {
        const ExprId wait = make(Op::Wait, TypeKind::Nothing, site.name, {argument(site, 0)});
        return id == BuiltIn::Wait ? wait
                                   : make(Op::Sequence, TypeKind::Nothing, site.name,
                                          {wait, inlineBlock(site.arguments[1], TypeKind::Action)});
    }
    if (id == BuiltIn::Loop) {
        for (std::size_t index = 0; index < 3; ++index) {
            pending_.push_back(argument(site, index));
        }
        const std::vector<Parameter> counter{{loopVariable(site, 4), TypeKind::Int}};
        const LoopStart loop = enterLoop();
        pending_.push_back(closure(site.arguments[3], TypeKind::Action, counter, Runner::BuiltIn));
        leaveLoop(loop);
        return makeFromPending(Op::Loop, TypeKind::Nothing, site.name, from);
    }
    for (const NodeId branch : site.arguments) {
        pending_.push_back(closure(branch, TypeKind::Action, {}, Runner::BuiltIn));
    }
    return makeFromPending(id == BuiltIn::Race ? Op::Race : Op::Parallel, TypeKind::Nothing, site.name, from);
}

ExprId BodyChecker::machineCall(const CallSite& site) {
    const std::optional<std::string> state =
        site.method.builtIn == BuiltIn::GoTo ? literalText(site.arguments[0]) : std::nullopt;
    if (state && setting_.machine != nullptr && !std::ranges::binary_search(setting_.machine->states, *state)) {
        report(say::unknownState, tree_.range(site.arguments[0]), {*state, listNames(setting_.machine->states)});
    }
    return plainCall(site, Op::MachineCall);
}

/// A built-in that takes values and gives one, whose type may depend on theirs.
ExprId BodyChecker::valueCall(const CallSite& site) {
    const BuiltIn id = site.method.builtIn;
    if (id == BuiltIn::Contains || id == BuiltIn::Append) {
        const ExprId list = argument(site, 0);
        const Type item = typeOf(list).isList() ? typeOf(list).item() : TypeKind::Unknown;
        const ExprId other = asArgument(value(site.arguments[1], item), 1);
        Type type = TypeKind::Bool;
        if (id == BuiltIn::Append) {
            type = fitOf(typeOf(other), item, catalogue_) == Fit::Exact ? typeOf(list) : Type().list();
        }
        const ExprId expr = make(Op::BuiltInCall, type, site.name, {list, other});
        at(expr).method = &site.method;
        return expr;
    }

    const ExprId expr = plainCall(site, Op::BuiltInCall);
    const std::span<const ExprId> given = body_.children(at(expr));
    if (id == BuiltIn::At || id == BuiltIn::Pick) {
        at(expr).type = typeOf(given[0]).isList() ? typeOf(given[0]).item() : TypeKind::Unknown;
    } else if (id == BuiltIn::RandomRange && given.size() == 3) {
        if (const Expr& isInt = at(given[2]); isInt.op == Op::Constant) {
            at(expr).type = isInt.integer != 0 ? TypeKind::Int : TypeKind::Float;
        }
    } else if (typeOf(expr).is(TypeKind::Number)) {
        Type type = TypeKind::Int;
        for (const ExprId number : given) {
            // An `any` was only checked to be a number, and what is made of it stays `any`.
            type = numberOf(type, at(number).op == Op::Convert ? Type() : typeOf(number));
        }
        at(expr).type = type;
    }
    return expr;
}

std::optional<std::string> BodyChecker::literalText(NodeId node) const {
    const Node& syntax = tree_.node(withoutParentheses(node));
    if (syntax.kind != NodeKind::Literal || tree_.token(syntax.token).kind != TokenKind::String) {
        return std::nullopt;
    }
    return readString(tree_.spelling(syntax.token)).text;
}

std::string BodyChecker::loopVariable(const CallSite& site, std::size_t index) {
    if (index >= site.arguments.size()) {
        return {};
    }
    const NodeId node = site.arguments[index];
    std::optional<std::string> text = literalText(node);
    if (text) {
        return *text;
    }
    report(say::nameNotLiteral, tree_.range(node));
    // With the quotes forgotten, the body still means this name.
    return tree_.node(node).kind == NodeKind::Name ? std::string(tree_.spelling(tree_.node(node).token)) : "";
}

} // namespace cantrip
