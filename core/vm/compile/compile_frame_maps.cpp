// Notes what each frame holds wherever it may wait, for checkpoints.
#include "core/vm/compile/body_compiler.h"

namespace cantrip::vm {

bool BodyCompiler::hasMaps() const {
    return (program_.recorded && shape_.bindings != nullptr) || replaysGame(program_.vm);
}

void BodyCompiler::beginMap() {
    if (hasMaps()) {
        frame_->routine.map = std::make_unique<FrameMap>();
    }
}

void BodyCompiler::hold(Holding holding) {
    if (FrameMap* map = frame_->routine.map.get()) {
        holding.outer = std::exchange(frame_->held, static_cast<std::uint32_t>(map->holdings.size()));
        map->holdings.push_back(std::move(holding));
    }
}

void BodyCompiler::holdVariable(VariableId variable) {
    using Kind = Holding::Kind;
    if (!frame_->routine.map) {
        return;
    }
    const Register home = homes_[variable].at;
    if (variable >= storage_.common(0)) {
        hold({Kind::Common, home, variable - storage_.common(0)});
    } else if (variable >= storage_.context()) {
        hold({std::array{Kind::Context, Kind::Table, Kind::Board}[variable - storage_.context()], home});
    } else {
        const Variable& held = body_.variables[variable];
        hold({.at = home,
              .index = variable,
              // Code that reads a table's variable relies on nothing.
              .type = storage_.isInTable(variable) ? TypeKind::Any : held.type,
              .inCell = storage_.isInCell(variable),
              .onBlackboard = held.kind == Variable::Kind::Blackboard,
              .isFlat = held.kind == Variable::Kind::Flat,
              .name = held.name});
    }
}

void BodyCompiler::holdOperand(ExprId id, Arg value) {
    const Expr& expr = at(id);
    if (!frame_->routine.map || !value.isRegister()) {
        return;
    }
    // One compilation may put a constant in a register where another does not.
    const bool isConstant = expr.op == Op::Constant || expr.op == Op::Default;
    hold({.kind = isConstant ? Holding::Kind::Constant : Holding::Kind::Pending,
          .at = value.value,
          .index = expr.argument.value_or(noHolding),
          .type = expr.type,
          .constant = isConstant ? code().valueOf(constantOf(expr)) : Slot::unset()});
}

Register BodyCompiler::operandInto(ExprId id, Register dest) {
    into(id, dest);
    holdOperand(id, dest);
    return dest;
}

void BodyCompiler::mayRest(ExprId id, RestPoint point) {
    if (FrameMap* map = frame_->routine.map.get()) {
        point.offset = at(id).range.begin;
        point.next = code().offset();
        point.held = frame_->held;
        map->points.push_back(point);
    }
}

void BodyCompiler::mayWaitOnGame(ExprId id, const OpenCrossing& crossing) {
    const Temporaries temporaries(*this);
    if (crossing.number != nowhere) {
        hold({Holding::Kind::CallNumber, crossing.number});
    }
    mayRest(id, {.kind = Awaited::Game, .asked = crossing.asked});
}

} // namespace cantrip::vm
