// A statement that uses a list of things as if it were one thing, as after `Find All`, is done to each of them.
#include "core/check/body_checker.h"
#include "core/check/stage_names.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cantrip {
namespace {

bool jumps(const SyntaxTree& tree, NodeId node) {
    const NodeKind kind = tree.node(node).kind;
    return kind == NodeKind::Break || kind == NodeKind::Continue ||
           ((kind == NodeKind::If || kind == NodeKind::Body) &&
            std::ranges::any_of(tree.children(node), [&](NodeId child) { return jumps(tree, child); }));
}

} // namespace

bool BodyChecker::isGroup(NodeId node) {
    const Node& syntax = tree_.node(node);
    const auto variable = syntax.kind == NodeKind::Name ? findVariable(tree_.spelling(syntax.token)) : std::nullopt;
    if (!variable) {
        return false;
    }
    states_[*variable].readInPass = true;
    const Type type = body_.variables[*variable].type;
    return type.isList() && isThing(type.item());
}

/// Whether a `Field` node starts with `this.Object`.
bool BodyChecker::isOwnCarriers(NodeId node) {
    const Node& syntax = tree_.node(node);
    return syntax.kind == NodeKind::Field && syntax.token == syntax.firstToken + 2 &&
           inEnglish(tree_.spelling(syntax.firstToken)) == "this" &&
           inEnglish(tree_.spelling(syntax.token)) == stage_names::object &&
           !findVariable(tree_.spelling(syntax.firstToken));
}

/// The first `Name` of a group, or `Field` that starts with `this.Object`, that stands where one thing is meant.
/// Statements inside braces speak for themselves.
std::optional<NodeId> BodyChecker::groupUsedIn(NodeId node, bool asOne) {
    const Node& syntax = tree_.node(node);
    if (asOne && isGroup(node)) {
        return node;
    }
    if (!carrier_ && isOwnCarriers(node) && (asOne || syntax.endToken > syntax.token + 1)) {
        return node;
    }
    if (syntax.kind == NodeKind::Body || syntax.kind == NodeKind::Braces || syntax.kind == NodeKind::NewAction ||
        (syntax.kind == NodeKind::If && jumps(tree_, node))) {
        return std::nullopt;
    }
    bool takesOne = syntax.kind == NodeKind::Field || syntax.kind == NodeKind::Phrase ||
                    (asOne && syntax.kind == NodeKind::Parentheses);
    if (const Method* method = syntax.kind == NodeKind::Call ? findMethod(tree_.spelling(syntax.token)) : nullptr) {
        takesOne = std::ranges::any_of(method->parameters, [&](const Parameter& each) { return isThing(each.type); }) &&
                   std::ranges::none_of(method->parameters, [](const Parameter& each) { return each.type.isList(); });
    }
    for (const NodeId child : tree_.children(node)) {
        if (const auto group = groupUsedIn(child, takesOne)) {
            return group;
        }
    }
    return std::nullopt;
}

ExprId BodyChecker::forEachOf(NodeId group, NodeId node) {
    const Node& syntax = tree_.node(group);
    const Range range = rangeOf(syntax.firstToken);
    const bool named = syntax.kind == NodeKind::Name;
    const std::size_t from = pending_.size();
    const std::size_t names = report_.names.size();
    const ExprId list = held(named ? value(group) : fields(group, syntax.token + 1));
    // The statement notes a variable's name itself.
    report_.names.resize(named ? names : report_.names.size());

    const std::size_t scope = scope_.size();
    const VariableId each = freshVariable(named ? tree_.spelling(syntax.token) : "", typeOf(ownObject(range)));
    const std::optional<VariableId> outer = std::exchange(carrier_, named ? carrier_ : each);
    const ExprId inner = statement(node);
    carrier_ = outer;
    leaveScope(scope);
    // One that has been deleted since it was found is passed over.
    const ExprId exists = make(Op::NotEqual, TypeKind::Bool, range, {readOf(each, range), makeNull(range)});
    const ExprId pass = make(Op::If, TypeKind::Nothing, range, {exists, inner});

    const Method* method =
        tree_.node(node).kind == NodeKind::Call ? findMethod(tree_.spelling(tree_.node(node).token)) : nullptr;
    if (method == nullptr || (method->waits == Waits::Never && method->origin != Origin::Function) || inCleanup_) {
        const ExprId loop = make(Op::Foreach, TypeKind::Nothing, range, {list, pass});
        at(loop).variable = each;
        return sequenceEndingIn(loop, from);
    }
    // What takes time is done to them all together, by a `Loop` whose starts are all due at once.
    const VariableId index = freshVariable({}, TypeKind::Int);
    const ExprId item =
        builtInOn("At", body_.variables[each].type, range, std::array{again(list), readOf(index, range)});
    const ExprId pick = make(Op::Let, TypeKind::Nothing, range, {item});
    at(pick).variable = each;
    const ExprId body = make(Op::Block, TypeKind::Action, range,
                             {readOf(index, range), make(Op::Sequence, TypeKind::Nothing, range, {pick, pass})});
    const ExprId interval = make(Op::Constant, TypeKind::Float, range);
    at(interval).real = 1e-20F;
    const ExprId count = builtInOn("Count", TypeKind::Int, range, std::array{again(list)});
    return sequenceEndingIn(
        make(Op::Loop, TypeKind::Nothing, range, {count, make(Op::Constant, TypeKind::Float, range), interval, body}),
        from);
}

} // namespace cantrip
