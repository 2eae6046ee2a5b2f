#include "core/vm/compile/storage.h"

#include <algorithm>
#include <utility>

namespace cantrip::vm {

Storage::Storage(const BodyShape& shape)
    : shape_(shape), ownCount_(static_cast<VariableId>(shape.body.variables.size())),
      uses_(ownCount_ + 3 + shape.commonCount) {
    for (std::size_t index = 0; shape.function != nullptr && index < shape.function->parameters.size(); ++index) {
        uses_[index].used = true;
    }
    findWaits();
    for (const ExprId statement : shape.body.children(shape.body[shape.body.root])) {
        walk(statement, true);
    }
}

bool Storage::isInTable(VariableId variable) const {
    return (shape_.withInstance || shape_.body.needsVariableTable) && variable < ownCount_ &&
           shape_.body.variables[variable].kind == Variable::Kind::Flat;
}

bool Storage::isInCell(VariableId variable) const {
    return (uses_[variable].captured && uses_[variable].changes) || isInTable(variable) ||
           (variable < ownCount_ &&
            (shape_.literal || shape_.body.variables[variable].kind == Variable::Kind::Blackboard));
}

bool Storage::passesContext(const Expr& call) const {
    return shape_.bindings == nullptr ||
           (call.op == Op::FunctionCall && (call.method->domain != noDomain || call.method->usesMachine));
}

void Storage::findWaits() {
    const Body& body = shape_.body;
    mayWait_.resize(body.exprs.size());
    // Children come before their parents.
    for (ExprId id = 0; id < body.exprs.size(); ++id) {
        const Expr& expr = body[id];
        const bool startsBranches = expr.op == Op::Parallel || expr.op == Op::Race;
        bool waits = expr.op == Op::FunctionCall || (expr.op >= Op::Invoke && expr.op <= Op::Loop) ||
                     (expr.op == Op::GameCall && (shape_.bindings == nullptr || expr.method->waits != Waits::Never));
        for (const ExprId child : body.children(expr)) {
            waits = waits || (mayWait_[child] && (startsBranches || body[child].op != Op::Block));
        }
        mayWait_[id] = waits;
    }
}

void Storage::walk(ExprId id, bool isTopStatement) {
    const Expr& expr = shape_.body[id];
    if (expr.op == Op::Block) {
        return walkBlock(id, false);
    }
    if (expr.op == Op::Let || expr.op == Op::Foreach) {
        uses_[expr.variable].depth = static_cast<std::uint32_t>(openBlocks_.size());
    }
    const std::span<const ExprId> children = shape_.body.children(expr);
    for (const ExprId& child : children) {
        if (expr.op == Op::Loop && &child == &children.back()) {
            walkBlock(child, runsInPlace(expr));
        } else {
            walk(child);
        }
    }
    if (expr.op >= Op::GameCall && expr.op <= Op::BuiltInCall) {
        useCallInputs(expr);
    }
    if (expr.op == Op::MachineCall) {
        use(shape_.function != nullptr ? context() : board());
    }
    if (expr.op < Op::Variable || expr.op > Op::Assign) {
        return;
    }
    const Variable& variable = shape_.body.variables[expr.variable];
    if (variable.kind == Variable::Kind::Common) {
        return useCommon(variable.commonIndex);
    }
    // Set once, at the top, before anything has looked at it: from then on it is as good as a constant.
    Uses& uses = uses_[expr.variable];
    const bool initialises = isTopStatement && !uses.used && variable.kind == Variable::Kind::Flat;
    uses.removed = uses.removed || expr.op == Op::RemoveVariable;
    uses.changes = uses.changes || uses.removed || (expr.op == Op::Assign && !initialises);
    use(expr.variable);
}

void Storage::walkBlock(ExprId id, bool inPlace) {
    const std::span<const ExprId> children = shape_.body.children(shape_.body[id]);
    if (!inPlace) {
        openBlocks_.emplace_back();
    }
    for (const ExprId parameter : children.first(children.size() - 1)) {
        uses_[shape_.body[parameter].variable].depth = static_cast<std::uint32_t>(openBlocks_.size());
    }
    walk(children.back());
    if (inPlace) {
        return;
    }
    std::vector<VariableId>& captured = captures_[id] = std::move(openBlocks_.back());
    openBlocks_.pop_back();
    std::ranges::sort(captured);
    captured.erase(std::ranges::unique(captured).begin(), captured.end());
    for (const VariableId variable : captured) {
        use(variable);
    }
}

void Storage::useCallInputs(const Expr& call) {
    const Method& method = *call.method;
    if (method.usesVariables) {
        use(table());
    }
    if (call.op == Op::BuiltInCall) {
        if (method.builtIn <= BuiltIn::RemoveVar) {
            use(table());
        }
    } else if (passesContext(call)) {
        use(context());
    } else if (call.op == Op::GameCall) {
        for (const std::uint32_t index : shape_.bindings->methods[method.index].commons) {
            useCommon(index);
        }
    }
}

void Storage::use(VariableId variable) {
    Uses& uses = uses_[variable];
    uses.used = true;
    if (uses.depth < openBlocks_.size()) {
        uses.captured = true;
        openBlocks_.back().push_back(variable);
    }
}

void Storage::useCommon(std::uint32_t index) {
    use(shape_.function != nullptr ? context() : common(index));
}

} // namespace cantrip::vm
