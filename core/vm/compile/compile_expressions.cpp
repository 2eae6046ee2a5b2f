#include "core/vm/compile/body_compiler.h"
#include "core/vm/execute/instructions.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

/// No value is ever NaN, so each comparison has an exact opposite.
Op opposite(Op comparison) {
    switch (comparison) {
    case Op::Equal: return Op::NotEqual;
    case Op::NotEqual: return Op::Equal;
    case Op::Less: return Op::GreaterEqual;
    case Op::LessEqual: return Op::Greater;
    case Op::Greater: return Op::LessEqual;
    default: return Op::Less;
    }
}

} // namespace

Arg BodyCompiler::value(ExprId id) {
    const Expr& expr = at(id);
    if (!isTraced(id)) {
        if (expr.op == Op::Constant || expr.op == Op::Default) {
            return constantOf(expr);
        }
        if (expr.op == Op::Variable) {
            return read(expr, nowhere);
        }
    }
    const Register dest = take();
    into(id, dest);
    return dest;
}

Arg BodyCompiler::valueBefore(ExprId id, bool laterAssignments) {
    if (!laterAssignments || at(id).op != Op::Variable) {
        return value(id);
    }
    const Register copy = take();
    into(id, copy);
    return copy;
}

std::vector<Arg> BodyCompiler::values(std::span<const ExprId> ids) {
    std::size_t lastAssigning = 0;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        lastAssigning = at(ids[index]).assigns ? index : lastAssigning;
    }
    std::vector<Arg> operands;
    operands.reserve(ids.size() + 2);
    const Operands held(*this);
    for (std::size_t index = 0; index < ids.size(); ++index) {
        holdOperand(ids[index], operands.emplace_back(valueBefore(ids[index], index < lastAssigning)));
    }
    return operands;
}

void BodyCompiler::effect(ExprId id) {
    const Temporaries temporaries(*this);
    const bool needsNoRegister = at(id).type.is(TypeKind::Nothing) || at(id).op == Op::Assign;
    into(id, needsNoRegister ? nowhere : take());
}

void BodyCompiler::into(ExprId id, Register dest) {
    const Temporaries temporaries(*this);
    if (isTraced(id)) {
        traced(id, dest);
    } else {
        compute(id, dest);
    }
}

void BodyCompiler::compute(ExprId id, Register dest) {
    const Expr& expr = at(id);
    switch (expr.op) {
    case Op::Constant:
    case Op::Default: return move(dest, constantOf(expr));
    case Op::Variable:
    case Op::Forward: return move(dest, read(expr, dest));
    case Op::RemoveVariable: return remove(expr, dest);
    case Op::Assign: return assign(id, dest);
    case Op::Convert:
    case Op::Negate:
    case Op::Wait: {
        const Register live = frame_->top;
        const Arg operand = value(children(id)[0]);
        code().place(expr.range);
        if (expr.op == Op::Convert) {
            return convert(dest, operand, expr.type);
        }
        if (expr.op == Op::Negate) {
            return code().emit(op::negative, {dest, operand});
        }
        code().emit(op::wait, {operand, live});
        return mayRest(id, {Awaited::Timer});
    }
    case Op::Sequence:
        if (const std::optional<ExprId> last = statements(id)) {
            into(*last, dest);
        }
        return;
    case Op::If: return choice(id, dest);
    case Op::While: return whileLoop(id);
    case Op::Repeat:
    case Op::Foreach: return countedLoop(id);
    case Op::Break: return code().emit(op::jump, {frame_->loops.back().exit});
    case Op::Continue: return code().emit(op::jump, {frame_->loops.back().next});
    case Op::Return: return expr.childCount == 0 ? leaveEmpty(expr.range) : leaveWith(children(id)[0]);
    case Op::Chain: return chain(id, dest);
    case Op::SetField:
    case Op::SetNamedField: return setField(id);
    case Op::GameCall: return gameCall(id, dest);
    case Op::FunctionCall: return functionCall(id, dest);
    case Op::BuiltInCall: return builtInCall(id, dest);
    case Op::MachineCall: return machineCall(id, dest);
    case Op::Block: return block(id, dest);
    case Op::Invoke:
    case Op::InvokeIfBlock: return invoke(id, dest);
    case Op::WaitUntil: return waitUntil(id);
    case Op::Loop: return timedLoop(id);
    case Op::Parallel:
    case Op::Race: return branches(id);
    case Op::Finally: return finally(id);
    default: break;
    }
    // What is left is conditions, which are jumps.
    const Arg isFalse = code().newLabel();
    const Arg done = code().newLabel();
    testAndJump(id, false, isFalse);
    move(dest, constant(Slot::boolean(true)));
    code().emit(op::jump, {done});
    code().bind(isFalse);
    move(dest, constant(Slot::boolean(false)));
    code().bind(done);
}

void BodyCompiler::jumpIf(ExprId id, bool when, Arg target) {
    const Temporaries temporaries(*this);
    const Expr& expr = at(id);
    if (!isTraced(id)) {
        if (expr.op == Op::HasVariable || (expr.op >= Op::And && expr.op <= Op::GreaterEqual)) {
            return testAndJump(id, when, target);
        }
        if (expr.op == Op::Constant) {
            return (expr.integer != 0) == when ? code().emit(op::jump, {target}) : void();
        }
    }
    const Register tested = inRegister(value(id));
    code().emit(op::jumpIfBool(when), {tested, target});
}

void BodyCompiler::testAndJump(ExprId id, bool when, Arg target) {
    const Expr& expr = at(id);
    const std::span<const ExprId> operands = children(id);
    if (expr.op == Op::HasVariable) {
        const Arg held = read(expr, nowhere);
        return code().emit(op::jumpIfSet(when), {held, target});
    }
    if (expr.op == Op::Not) {
        return jumpIf(operands[0], !when, target);
    }
    if (expr.op == Op::And || expr.op == Op::Or) {
        return logicalJump(id, when, target);
    }
    const Arg left = valueBefore(operands[0], at(operands[1]).assigns);
    const Operands held(*this);
    holdOperand(operands[0], left);
    const Arg right = value(operands[1]);
    code().place(expr.range);
    code().emit(op::jumpIfCompared(when ? expr.op : opposite(expr.op), at(operands[0]).type, at(operands[1]).type),
                {left, right, target});
}

void BodyCompiler::logicalJump(ExprId id, bool when, Arg target) {
    const std::span<const ExprId> operands = children(id);
    const bool decidedBy = at(id).op == Op::Or;
    const Arg past = code().newLabel();
    jumpIf(operands[0], decidedBy, decidedBy == when ? target : past);
    const std::size_t certain = certain_.size();
    for (const ExprId operand : operands.subspan(1, operands.size() - 2)) {
        jumpIf(operand, decidedBy, decidedBy == when ? target : past);
    }
    jumpIf(operands.back(), when, target);
    forgetSince(certain);
    code().bind(past);
}

void BodyCompiler::chain(ExprId id, Register dest) {
    const std::span<const ExprId> parts = children(id);
    Arg sofar = valueBefore(parts[0], at(id).assigns);
    const Register partial = parts.size() > 2 ? take() : dest;
    for (std::size_t index = 1; index < parts.size(); ++index) {
        if (at(parts[index]).op == Op::Add && at(parts[index]).type.is(TypeKind::String)) {
            return joinTexts(sofar, parts.subspan(index - 1), partial, dest);
        }
        const Operands held(*this);
        holdOperand(parts[index - 1], sofar);
        chainStep(parts[index], sofar, at(parts[index - 1]).type, index + 1 == parts.size() ? dest : partial);
        sofar = partial;
    }
}

/// Once a sum is text, every later step joins more to it. Joining many at once saves making each text in between.
void BodyCompiler::joinTexts(Arg first, std::span<const ExprId> parts, Register partial, Register dest) {
    constexpr std::size_t mostAtOnce = 1024;
    for (std::span<const ExprId> steps = parts.subspan(1); !steps.empty(); first = partial) {
        const Temporaries temporaries(*this);
        holdOperand(parts[parts.size() - steps.size() - 1], first);
        const std::span<const ExprId> batch = steps.first(std::min(steps.size(), mostAtOnce));
        steps = steps.subspan(batch.size());
        std::vector<ExprId> pieces(batch.size());
        std::ranges::transform(batch, pieces.begin(), [&](ExprId step) { return children(step)[0]; });
        const std::vector<Arg> operands = values(pieces);
        code().place(at(batch[0]).range);
        code().emit(op::builtIn(BuiltIn::StringConnect),
                    {steps.empty() ? dest : partial, 0, static_cast<std::uint32_t>(1 + operands.size()), first},
                    operands);
    }
}

void BodyCompiler::chainStep(ExprId id, Arg left, Type leftType, Register dest) {
    const Temporaries temporaries(*this);
    const Expr& step = at(id);
    const Arg right = step.childCount > 0 ? value(children(id)[0]) : left;
    code().place(step.range);
    if (step.op != Op::Field && step.op != Op::NamedField) {
        return code().emit(op::arithmeticOn(step.op, leftType, at(children(id)[0]).type), {dest, left, right});
    }
    const OpenCrossing crossing =
        beginCrossing({CrossingKind::ReadField, step, dest, nullptr, fieldName(step, leftType)}, {&left, 1});
    if (step.op == Op::NamedField) {
        code().emit(op::loadNamedField, {dest, left, text(body_.strings[step.index])});
    } else if (shape_.bindings == nullptr) {
        code().emit(op::loadField, {dest, left, step.index});
    } else {
        const Binding& getter = shape_.bindings->types[leftType.id].fields[step.index].getter;
        code().emit(getter.thunk, getter.callable.get(), {dest, left});
    }
    endCrossing(crossing);
}

std::string_view BodyCompiler::fieldName(const Expr& expr, Type owner) const {
    const bool declared = expr.op == Op::Field || expr.op == Op::SetField;
    return declared ? program_.vm.catalogue().type(owner.id).fields[expr.index].name : body_.strings[expr.index];
}

void BodyCompiler::setField(ExprId id) {
    const Expr& expr = at(id);
    const std::vector<Arg> operands = values(children(id));
    code().place(expr.range);
    const std::string_view name = fieldName(expr, at(children(id)[0]).type);
    const OpenCrossing crossing = beginCrossing({CrossingKind::WriteField, expr, nowhere, nullptr, name}, operands);
    if (expr.op == Op::SetNamedField) {
        const bool playsGame = shape_.function != nullptr && shape_.function->standsInFor != nullptr;
        code().emit(op::storeNamedField,
                    {operands[0], operands[1], text(body_.strings[expr.index]), playsGame ? 1U : 0U});
    } else if (shape_.bindings == nullptr) {
        code().emit(op::storeField, {operands[0], operands[1], expr.index});
    } else {
        const Binding& setter = shape_.bindings->types[at(children(id)[0]).type.id].fields[expr.index].setter;
        code().emit(setter.thunk, setter.callable.get(), {nowhere}, operands);
    }
    endCrossing(crossing);
}

} // namespace cantrip::vm
