#include "core/check/body_checker.h"

#include "core/check/messages.h"
#include "core/check/type_words.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = check_messages;

constexpr int freePasses = 4;
constexpr std::size_t mostArgumentBytes = 1000;

} // namespace

BodyChecker::BodyChecker(SourceContext& context, BodySetting setting, Body& body)
    : context_(context), tree_(context.tree), catalogue_(context.catalogue), setting_(std::move(setting)), body_(body) {
    body_ = {};
    const Node& whole = tree_.node(setting_.function != nullptr ? setting_.function->node : tree_.root());
    const std::size_t tokens = whole.endToken - whole.firstToken;
    body_.exprs.reserve(tokens);
    body_.childIds.reserve(tokens);
    pending_.reserve(16);
    if (setting_.function != nullptr) {
        for (const Parameter& parameter : setting_.function->parameters) {
            const VariableId variable = addVariable(parameter.name, Variable::Kind::Flat);
            body_.variables[variable].isSet = true;
            stateOf(parameter.name).flat = variable;
        }
    }
}

BodyReport BodyChecker::check() {
    int passes = 0;
    for (bool again = true; again;) {
        pass();
        const bool extra = ++passes > freePasses;
        context_.spareVisits -= extra ? std::ssize(body_.exprs) + std::ssize(body_.variables) : 0;
        if (namesChanged_) {
            for (Variable& variable : body_.variables) {
                variable.type = variable.kind == Variable::Kind::Blackboard ? variable.type : TypeKind::Unknown;
            }
        }
        const bool giveUp = extra && context_.spareVisits < 0;
        again = namesChanged_ || (typesChanged_ && !giveUp) || settleTypes(typesChanged_);
    }
    if (setting_.function == nullptr) {
        shareVariableNames();
    }
    addSuggestions();
    return std::move(report_);
}

void BodyChecker::pass() {
    body_.exprs.clear();
    body_.childIds.clear();
    body_.strings.clear();
    report_.diagnostics.clear();
    report_.names.clear();
    report_.placed.clear();
    report_.domainUses.clear();
    report_.waitUses.clear();
    report_.machineUses.clear();
    gameBlockReads_.clear();
    probed_.clear();
    std::ranges::fill(states_, VariableState{});
    for (auto& [name, state] : names_) {
        state.missed = false;
    }
    declaredLets_ = assignments_ = 0;
    typesChanged_ = namesChanged_ = returnsValue_ = domainReported_ = false;
    body_.root = setting_.function != nullptr ? functionBody(*setting_.function) : topLevel();
}

/// Makes `any` of the variables that no value gave a type, and says whether that calls for another pass.
bool BodyChecker::settleTypes(bool giveUp) {
    bool again = giveUp;
    for (VariableId id = 0; id < body_.variables.size(); ++id) {
        Variable& variable = body_.variables[id];
        const bool open = variable.type.is(TypeKind::Unknown) || variable.type.is(TypeKind::Null);
        if (variable.kind < Variable::Kind::Common && (open || giveUp)) {
            variable.type = TypeKind::Any;
            again = again || states_[id].readInPass;
        }
    }
    return again;
}

ExprId BodyChecker::topLevel() {
    if (isObjectScript()) {
        return objectTopLevel();
    }
    const std::span<const NodeId> all = tree_.children(tree_.root());
    body_.needsResult = setting_.result.has_value();
    body_.end = all.empty() ? Range{} : tree_.range(all.back());
    const ExprId root =
        statements(tree_.root(), setting_.result ? Use::Needed : Use::Optional, setting_.result.value_or(Type()));
    if (setting_.result && typeOf(root).is(TypeKind::Nothing) && !returnsValue_ && tree_.diagnostics().empty()) {
        reportTypes(say::scriptHasNoResult, body_.end, wordsFor(*setting_.result), {});
    }
    return root;
}

ExprId BodyChecker::functionBody(const Function& function) {
    const Node& whole = tree_.node(function.node);
    const std::span<const NodeId> parts = tree_.children(function.node);
    const std::size_t from = pending_.size();
    body_.needsResult = function.result.has_value();
    body_.end = rangeOf(whole.endToken - 1);
    quiet_ = whole.broken;
    if (function.operation != nullptr) {
        bindOperationParameters(function);
    } else if (function.lenient) {
        bindLenientParameters(function);
    } else {
        bindParameters(function);
    }
    pending_.push_back(statements(parts.back(), Use::Dropped));
    return makeFromPending(Op::Sequence, TypeKind::Nothing, body_.end, from);
}

void BodyChecker::bindParameters(const Function& function) {
    const std::span<const NodeId> parts = tree_.children(function.node);
    for (VariableId variable = 0; variable < function.parameters.size(); ++variable) {
        const Parameter& parameter = function.parameters[variable];
        const Range range = rangeOf(tree_.node(parts[variable]).firstToken);
        give(variable, parameter.type);
        note(range, NameRole::Variable, parameter.type);
        if (parameter.optional) {
            const ExprId fallback = valueFor(parameter, tree_.children(parts[variable]).back(), Runner::Script);
            const ExprId missing = make(Op::Not, TypeKind::Bool, range, {onVariable(Op::HasVariable, variable, range)});
            pending_.push_back(
                make(Op::If, TypeKind::Nothing, range, {missing, assign(Op::Assign, variable, fallback, range)}));
        }
    }
}

ExprId BodyChecker::make(Op op, Type type, Range range, std::initializer_list<ExprId> children) {
    const std::size_t from = pending_.size();
    for (const ExprId child : children) {
        pending_.push_back(child);
    }
    return makeFromPending(op, type, range, from);
}

ExprId BodyChecker::makeFromPending(Op op, Type type, Range range, std::size_t from) {
    Expr& expr = body_.exprs.emplace_back();
    expr.op = op;
    expr.type = type;
    expr.range = range;
    expr.assigns = op == Op::Assign || op == Op::RemoveVariable;
    expr.firstChild = static_cast<std::uint32_t>(body_.childIds.size());
    expr.childCount = static_cast<std::uint32_t>(pending_.size() - from);
    for (std::size_t index = from; index < pending_.size(); ++index) {
        body_.childIds.push_back(pending_[index]);
        expr.assigns = expr.assigns || at(pending_[index]).assigns;
    }
    pending_.resize(from);
    return static_cast<ExprId>(body_.exprs.size() - 1);
}

ExprId BodyChecker::makeInteger(Type type, std::int64_t value, Range range) {
    const ExprId constant = make(Op::Constant, type, range);
    at(constant).integer = value;
    return constant;
}

void BodyChecker::report(const Message& message, Range range, std::initializer_list<std::string_view> arguments,
                         Severity severity) {
    // Warnings stop at half, so that they never crowd out the error that keeps a script from running.
    const std::size_t room = severity == Severity::Warning ? maxDiagnosticsPerSource / 2 : maxDiagnosticsPerSource;
    if (!quiet_ && report_.diagnostics.size() < room) {
        Diagnostic& added = report_.diagnostics.emplace_back(Diagnostic{&message, tree_.source(), range, {}, severity});
        for (const std::string_view argument : arguments) {
            added.arguments.push_back(shorten(argument, mostArgumentBytes));
        }
    }
}

void BodyChecker::reportTypes(const Message& message, Range range, std::string_view subject, Type first, Type second) {
    report(message, range, {subject, wordsFor(first), wordsFor(second)});
}

std::string BodyChecker::wordsFor(Type type) const {
    return typeInWords(nameOf(type));
}

void BodyChecker::note(Range range, NameRole role, Type type, const Method* method) {
    report_.names.push_back({range, role, type, method});
}

} // namespace cantrip
