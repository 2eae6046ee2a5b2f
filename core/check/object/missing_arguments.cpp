// In a function written as `Function:{…}`, an argument that is left out is [NULL]. So a parameter holds any value, and
// is checked to be of its own type wherever it is used as one.
#include "core/check/body_checker.h"

#include <algorithm>

namespace cantrip {

void BodyChecker::bindLenientParameters(const Function& function) {
    for (VariableId variable = 0; variable < function.parameters.size(); ++variable) {
        const Type type = function.parameters[variable].type;
        if (variable == usualTypes_.size()) {
            usualTypes_.push_back(type);
        }
        give(variable, type);
        note(rangeOf(tree_.node(tree_.children(function.node)[variable]).firstToken), NameRole::Variable, type);
    }
}

ExprId BodyChecker::asUsualType(ExprId read) {
    const VariableId variable = at(read).variable;
    if (variable >= usualTypes_.size() || usualTypes_[variable].is(TypeKind::Any)) {
        return read;
    }
    report_.names.back().type = usualTypes_[variable];
    return make(Op::Convert, usualTypes_[variable], at(read).range, {read});
}

/// Takes away what `asUsualType` added, for a place where [NULL] will do.
ExprId BodyChecker::mayBeMissing(ExprId id) {
    if (usualTypes_.empty() || at(id).op != Op::Convert) {
        return id;
    }
    const ExprId read = body_.children(at(id))[0];
    const bool added = at(read).op == Op::Variable && at(read).variable < usualTypes_.size() &&
                       usualTypes_[at(read).variable] == typeOf(id);
    return added ? read : id;
}

/// `!a`, if `a` is such a parameter. It is true of `false` too.
std::optional<ExprId> BodyChecker::isMissing(NodeId node, Range range) {
    const Node& syntax = tree_.node(withoutParentheses(node));
    const Function* function = setting_.function;
    if (function == nullptr || !function->lenient || syntax.kind != NodeKind::Name) {
        return std::nullopt;
    }
    const std::optional<VariableId> variable = findVariable(tree_.spelling(syntax.token));
    const auto isParameter = [&](NodeId part) {
        const Node& written = tree_.node(part);
        return written.kind == NodeKind::Parameter && written.token != noToken &&
               tree_.spelling(written.token) == tree_.spelling(syntax.token);
    };
    if (!variable || std::ranges::none_of(tree_.children(function->node), isParameter)) {
        return std::nullopt;
    }
    const ExprId read = mayBeMissing(value(node));
    at(read).type = TypeKind::Any;
    const ExprId isNull = make(Op::Equal, TypeKind::Bool, range, {read, makeNull(range)});
    const ExprId isFalse = make(Op::Equal, TypeKind::Bool, range, {again(read), makeInteger(TypeKind::Bool, 0, range)});
    return make(Op::Or, TypeKind::Bool, range, {isNull, isFalse});
}

} // namespace cantrip
