// The top level of an object script, which only hands its sections and overrides to the stage, and its phrases.
#include "core/check/body_checker.h"
#include "core/check/object/messages.h"
#include "core/check/stage_names.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

namespace say = object_messages;

const Value& unitVector(const SyntaxTree& tree, TokenId token) {
    // In the order of `ObjectWord`.
    static const std::array<Value, 6> units{Vector{0, 1, 0},  Vector{0, -1, 0}, Vector{0, 0, 1},
                                            Vector{0, 0, -1}, Vector{1, 0, 0},  Vector{-1, 0, 0}};
    const std::string_view text = tree.spelling(token);
    if (const ObjectWord word = objectWordOf(text); isDirection(word)) {
        return units[static_cast<std::size_t>(word) - static_cast<std::size_t>(ObjectWord::Up)];
    }
    return units[(2 * std::string_view("yzx").find(text)) + (tree.token(token + 1).kind == TokenKind::Minus ? 1 : 0)];
}

bool startsWithDirection(const SyntaxTree& tree, NodeId node) {
    while (tree.node(node).kind == NodeKind::Chain || tree.node(node).kind == NodeKind::Parentheses) {
        node = tree.children(node)[0];
    }
    return tree.node(node).kind == NodeKind::Direction;
}

Type parameterType(const Method* method, std::size_t index) {
    return method != nullptr && index < method->parameters.size() ? method->parameters[index].type : Type();
}

} // namespace

ExprId BodyChecker::objectTopLevel() {
    const std::span<const NodeId> all = tree_.children(tree_.root());
    if (setting_.result && !all.empty() && tree_.node(all[0]).kind == NodeKind::Section) {
        // What must give a result, as a debugger's watch does, is worked out at once.
        body_.needsResult = true;
        const std::size_t start = pending_.size();
        pending_.push_back(fit(statements(all[0], Use::Needed), *setting_.result, tree_.range(all[0])));
        return makeFromPending(Op::Sequence, typeOf(pending_.back()), tree_.range(all[0]), start);
    }
    const std::size_t from = pending_.size();
    for (const Function* function : setting_.ownOverrides) {
        pending_.push_back(addOverride(*function));
    }
    for (const NodeId node : all) {
        const Node& syntax = tree_.node(node);
        quiet_ = syntax.broken;
        if (syntax.kind == NodeKind::Section) {
            pending_.push_back(section(node));
        } else if (syntax.kind != NodeKind::Import) {
            pending_.push_back(asStatement(statement(node), node, syntax.firstToken));
        }
    }
    quiet_ = false;
    return makeFromPending(Op::Sequence, TypeKind::Nothing, tree_.range(tree_.root()), from);
}

ExprId BodyChecker::section(NodeId node) {
    const Node& syntax = tree_.node(node);
    const Range range = rangeOf(syntax.firstToken);
    const ObjectWord heading = syntax.token == noToken ? ObjectWord::Now : objectWordOf(tree_.spelling(syntax.token));
    const bool wasStored = std::exchange(inStoredBlock_, true);
    const ExprId block = make(Op::Block, TypeKind::Action, tree_.range(node), {statements(node, Use::Dropped)});
    inStoredBlock_ = wasStored;
    const Type kinds = parameterType(catalogue_.findMethod(stage_names::addSection), 0);
    return stageCall(stage_names::addSection, {makeEnum(kinds, spellingOf(heading, Language::English), range), block},
                     range);
}

std::optional<ExprId> BodyChecker::objectStatement(NodeId node) {
    const NodeKind kind = tree_.node(node).kind;
    if (kind == NodeKind::Body) {
        return statements(node, Use::Dropped);
    }
    if (kind == NodeKind::Find) {
        return find(node);
    }
    if (const auto group = kind == NodeKind::Assign || kind == NodeKind::If || kind >= NodeKind::Literal
                               ? groupUsedIn(node, false)
                               : std::nullopt) {
        return forEachOf(*group, node);
    }
    if (startsWithDirection(tree_, node)) {
        const Range range = rangeOf(tree_.node(node).firstToken);
        const ExprId by = valueOfType(node, TypeKind::Vector);
        const ExprId how = makeEnum(parameterType(catalogue_.findMethod(stage_names::move), 2), "Instant", range);
        return stageCall(stage_names::move, {ownObject(range), by, how}, range);
    }
    if (const auto lowered = clockStatement(node)) {
        return lowered;
    }
    if (kind == NodeKind::Chain) {
        refuseIdleChange(node);
    }
    return kind == NodeKind::Assign ? objectAssignment(node) : std::nullopt;
}

/// `x + 2` looks like `x+ 2` and `Time + 2`, which do something.
void BodyChecker::refuseIdleChange(NodeId node) {
    const NodeId first = tree_.children(node)[0];
    const Node& subject = tree_.node(first);
    const TokenId sign = tree_.node(node).token;
    const std::string_view name = inEnglish(tree_.spelling(subject.firstToken));
    const bool changeable =
        subject.kind == NodeKind::Field || (subject.kind == NodeKind::Name && (isOwnField(name) || name == "Time"));
    if (changeable && tree_.token(sign).kind >= TokenKind::Plus && tree_.token(sign).kind <= TokenKind::Slash) {
        report(say::changesNothing, rangeOf(sign),
               {tree_.source()->text(tree_.range(first)), name == "Time" ? "+" : tree_.spelling(sign)});
    }
}

/// What an object's name is compared with or set to.
ExprId BodyChecker::objectNameValue(NodeId node) {
    if (!probe(node).isLoose) {
        return valueOfType(node, TypeKind::String);
    }
    report(say::nameNeedsQuotes, tree_.range(node), {tree_.source()->text(tree_.range(node))});
    return makeUnknown(tree_.range(node));
}

ExprId BodyChecker::find(NodeId node) {
    const Node& syntax = tree_.node(node);
    const NodeId test = tree_.children(node)[0];
    const std::string_view name = tree_.spelling(syntax.token);
    const Range range = rangeOf(syntax.firstToken);
    const bool all = syntax.token > syntax.firstToken + 1;
    const Type thing = typeOf(ownObject(range));
    const Type type = all ? thing.list() : thing;

    const std::span<const NodeId> sides = tree_.children(test);
    const bool byName = tree_.node(test).kind == NodeKind::Chain && tree_.node(test).token == syntax.token + 3 &&
                        tree_.token(syntax.token + 3).kind == TokenKind::Equal &&
                        inEnglish(tree_.spelling(syntax.token + 2)) == "Name" &&
                        std::ranges::none_of(std::views::iota(syntax.token + 4, syntax.endToken),
                                             [&](TokenId token) { return tree_.spelling(token) == name; });
    const std::size_t from = pending_.size();
    ExprId found = 0;
    if (byName) {
        // The stage has an index of these, so that a crowd can find each other.
        note(rangeOf(syntax.token), NameRole::Variable, thing);
        note(rangeOf(syntax.token + 2), NameRole::Field, TypeKind::String);
        found = stageCall(all ? stage_names::findAllNamed : stage_names::findNamed, {objectNameValue(sides[1])}, range);
    } else {
        const VariableId result = freshVariable({}, type);
        pending_.push_back(
            make(Op::Let, TypeKind::Nothing, range, {all ? builtInOn("List", type, range, {}) : makeNull(range)}));
        at(pending_.back()).variable = result;
        const ExprId things = fit(stageCall(stage_names::things, {}, range), thing.list(), range);
        const std::size_t scope = scope_.size();
        const VariableId each = freshVariable(name, thing);
        const ExprId matches = condition(test);
        leaveScope(scope);
        const ExprId kept =
            all ? builtInOn("Append", type, range, std::array{readOf(result, range), readOf(each, range)})
                : readOf(each, range);
        const ExprId keep = make(
            Op::Sequence, TypeKind::Nothing, range,
            {assign(Op::Assign, result, kept, range), make(all ? Op::Continue : Op::Break, TypeKind::Nothing, range)});
        pending_.push_back(make(Op::Foreach, TypeKind::Nothing, range,
                                {things, make(Op::If, TypeKind::Nothing, range, {matches, keep})}));
        at(pending_.back()).variable = each;
        found = readOf(result, range);
    }
    const std::optional<VariableId> variable = assignable(name, rangeOf(syntax.token));
    return sequenceEndingIn(variable ? assign(Op::Assign, *variable, found, rangeOf(syntax.token)) : found, from);
}

ExprId BodyChecker::direction(NodeId node) {
    const Range range = rangeOf(tree_.node(node).token);
    const ExprId unit = make(Op::Default, TypeKind::Vector, range);
    at(unit).value = &unitVector(tree_, tree_.node(node).token);
    const std::span<const NodeId> amount = tree_.children(node);
    return amount.empty() ? unit : arithmetic(Op::Multiply, unit, valueOfType(amount[0], TypeKind::Float), range);
}

ExprId BodyChecker::phrase(NodeId node) {
    const Node& syntax = tree_.node(node);
    const std::span<const NodeId> parts = tree_.children(node);
    const Range range = rangeOf(syntax.token);
    const auto thing = [&] {
        const ExprId own = ownObject(range);
        return parts.empty() ? own : asArgument(valueOfType(parts[0], typeOf(own)), 0);
    };
    switch (objectWordOf(tree_.spelling(syntax.token))) {
    case ObjectWord::From: {
        const ExprId start = placeOf(parts[0]);
        return arithmetic(Op::Subtract, placeOf(parts[1]), start, range);
    }
    case ObjectWord::Generate: {
        const ExprId original = thing();
        return stageCall(stage_names::generate, {original, asArgument(placeOf(parts[1]), 1)}, range, node);
    }
    case ObjectWord::Delete: return stageCall(stage_names::remove, {thing()}, range, node);
    case ObjectWord::Enable: return stageCall(stage_names::enable, {thing()}, range, node);
    case ObjectWord::Disable: return stageCall(stage_names::disable, {thing()}, range, node);
    case ObjectWord::Write: return writePhrase(node);
    default: break;
    }
    const bool until = objectWordOf(tree_.spelling(syntax.token + 1)) == ObjectWord::Until;
    const Method* method = findBuiltIn(until ? "WaitUntil" : "Wait");
    if (inCleanup_ || !inStoredBlock_) {
        report_.waitUses.push_back({method, range, inCleanup_});
    }
    const ExprId wait = timeCall({*method, node, range, parts, {}, Use::Dropped});
    at(wait).call = {node, method};
    return wait;
}

/// An object's position, or a point.
ExprId BodyChecker::placeOf(NodeId node) {
    const Range range = tree_.range(node);
    const ExprId given = value(node);
    const Type type = typeOf(given);
    if (type.is(TypeKind::Any)) {
        const ExprId origin =
            builtInOn("Vector", TypeKind::Vector, range,
                      std::array{make(Op::Constant, TypeKind::Float, range), make(Op::Constant, TypeKind::Float, range),
                                 make(Op::Constant, TypeKind::Float, range)});
        return stageCall(stage_names::between, {origin, given}, range);
    }
    if (type.is(TypeKind::Object) && indexOfName(catalogue_.type(type.id).fields, "position")) {
        return fieldOf(given, "position", range);
    }
    if (!type.is(TypeKind::Vector) && !type.is(TypeKind::Unknown)) {
        reportTypes(say::notAPlace, range, {}, type);
        return makeUnknown(range);
    }
    return given;
}

/// `Write text to B.Script.Loop`
ExprId BodyChecker::writePhrase(NodeId node) {
    const Range range = rangeOf(tree_.node(node).token);
    const ExprId text = asArgument(valueOfType(tree_.children(node)[0], TypeKind::String), 0);
    const NodeId target = tree_.children(node)[1];
    const TokenId last = tree_.node(target).endToken - 1;
    const ObjectWord heading =
        tree_.node(target).kind == NodeKind::Field ? objectWordOf(tree_.spelling(last)) : ObjectWord::None;
    const Type sections = parameterType(catalogue_.findMethod(stage_names::write), 2);
    ExprId owner = isHeading(heading) ? fields(target, last) : value(target);
    if (const Type script = typeOf(fieldOf(ownObject(range), "Script", range)); !isThing(typeOf(owner))) {
        if (typeOf(owner) != script && !typeOf(owner).is(TypeKind::Any) && !typeOf(owner).is(TypeKind::Unknown)) {
            reportTypes(say::notAScript, tree_.range(target), {}, typeOf(owner));
            return makeUnknown(range);
        }
        owner = fieldOf(fit(owner, script, range), "owner", tree_.range(target));
    }
    if (isHeading(heading)) {
        note(rangeOf(last), NameRole::EnumValue, sections);
    }
    const ExprId where =
        isHeading(heading) ? makeEnum(sections, spellingOf(heading, Language::English), range) : omitted;
    return stageCall(stage_names::write, {asArgument(owner, 1), text, where}, range, node);
}

} // namespace cantrip
