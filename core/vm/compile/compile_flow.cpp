#include "core/vm/compile/body_compiler.h"
#include "core/vm/execute/instructions.h"

namespace cantrip::vm {

std::optional<ExprId> BodyCompiler::statements(ExprId sequence) {
    const std::span<const ExprId> all = children(sequence);
    const bool givesValue = !at(sequence).type.is(TypeKind::Nothing);
    for (const ExprId statement : all.first(all.size() - (givesValue ? 1 : 0))) {
        if (at(statement).op != Op::Let) {
            effect(statement);
            continue;
        }
        const Register home = take();
        const Register outerRow = enterStatement(at(statement));
        into(children(statement)[0], home);
        leaveRow(outerRow, home);
        code().place(at(statement).range);
        bindLet(at(statement).variable, home);
    }
    return givesValue ? std::optional(all.back()) : std::nullopt;
}

void BodyCompiler::choice(ExprId id, Register dest) {
    const std::span<const ExprId> parts = children(id);
    const Arg done = code().newLabel();
    const auto branch = [&](ExprId body) {
        const std::size_t certain = certain_.size();
        at(id).type.is(TypeKind::Nothing) ? effect(body) : into(body, dest);
        forgetSince(certain);
    };
    std::size_t afterFirstTest = 0;
    for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
        const Arg next = code().newLabel();
        jumpIf(parts[index], false, next);
        afterFirstTest = index == 0 ? certain_.size() : afterFirstTest;
        branch(parts[index + 1]);
        if (index + 2 < parts.size()) {
            code().emit(op::jump, {done});
        }
        code().bind(next);
    }
    if (parts.size() % 2 == 1) {
        branch(parts.back());
    }
    forgetSince(afterFirstTest);
    code().bind(done);
}

void BodyCompiler::loopBody(ExprId body, LoopLabels labels) {
    const std::size_t certain = certain_.size();
    frame_->loops.push_back(labels);
    effect(body);
    frame_->loops.pop_back();
    forgetSince(certain);
    code().bind(labels.next);
}

void BodyCompiler::whileLoop(ExprId id) {
    const LoopLabels labels{code().newLabel(), code().newLabel()};
    const Arg top = code().newLabel();
    code().bind(top);
    jumpIf(children(id)[0], false, labels.exit);
    loopBody(children(id)[1], labels);
    code().place(at(id).range);
    code().emit(op::repeat, {top});
    code().bind(labels.exit);
}

/// `For`, and `for` over a list or a range. The test stands at the end, so a pass costs one instruction.
void BodyCompiler::countedLoop(ExprId id) {
    const Expr& expr = at(id);
    const ExprId source = children(id)[0];
    const bool overRange = expr.op == Op::Foreach && at(source).op == Op::BuiltInCall &&
                           at(source).method->builtIn == BuiltIn::Range && !shape_.literal;
    const Register state = take(expr.op == Op::Repeat ? 1 : 2);
    const auto second = static_cast<Register>(state + sizeof(Slot));
    into(overRange ? children(source)[0] : source, state);
    if (overRange) {
        const Operands held(*this);
        holdOperand(children(source)[0], state);
        into(children(source)[1], second);
        code().place(at(source).range);
        code().emit(op::beginRange, {state});
    } else if (expr.op == Op::Foreach) {
        move(second, constant(Slot::integer(0)));
    }

    const Holding::Kind overList = overRange ? Holding::Kind::Numbers : Holding::Kind::Items;
    hold({.kind = expr.op == Op::Repeat ? Holding::Kind::Count : overList, .at = state, .type = at(source).type});

    const LoopLabels labels{code().newLabel(), code().newLabel()};
    const Arg top = code().newLabel();
    const Register item = expr.op == Op::Foreach ? take() : nowhere;
    code().emit(op::jump, {labels.next});
    code().bind(top);
    if (item != nowhere) {
        code().place(expr.range);
        bindLet(expr.variable, item);
    }
    loopBody(children(id)[1], labels);
    code().place(expr.range);
    if (item == nowhere) {
        code().emit(op::nextCount, {state, top});
    } else {
        code().emit(overRange ? op::nextInRange : op::nextItem, {state, item, top});
    }
    code().bind(labels.exit);
}

void BodyCompiler::leave(Arg result) {
    if (frame_->outerRow != nowhere) {
        code().emit(op::traceLeave, {result, frame_->outerRow});
    }
    code().emit(op::leave, {result});
}

void BodyCompiler::leaveWith(ExprId id) {
    const Temporaries temporaries(*this);
    const Op op = isTraced(id) ? Op::Constant : at(id).op;
    if (op == Op::Sequence) {
        return leaveWith(statements(id).value_or(id));
    }
    if (frame_->link != nullptr) {
        body_.needsResult ? jumpIf(id, false, frame_->ifFalse) : effect(id);
        return leave(constant(body_.needsResult ? Slot::integer(frame_->link->index) : Slot::unset()));
    }
    if (op < Op::And || op > Op::GreaterEqual) {
        return leave(value(id));
    }
    const Arg isFalse = code().newLabel();
    testAndJump(id, false, isFalse);
    leave(constant(Slot::boolean(true)));
    code().bind(isFalse);
    leave(constant(Slot::boolean(false)));
}

void BodyCompiler::leaveEmpty(Range place) {
    code().place(place);
    if (body_.needsResult) {
        code().emit(op::failNoResult);
    } else {
        // A stand-in for a method of unknown signature gives [NULL] if it gives nothing.
        leave(constant(shape_.function != nullptr ? Slot::null() : Slot::unset()));
    }
}

void BodyCompiler::waitUntil(ExprId id) {
    const Register again = take();
    const Arg top = code().newLabel();
    const Arg done = code().newLabel();
    move(again, constant(Slot::boolean(false)));
    hold({Holding::Kind::Again, again});
    code().bind(top);
    jumpIf(children(id)[0], true, done);
    code().place(at(id).range);
    code().emit(op::waitForCondition, {again, frame_->top});
    mayRest(id, {Awaited::Condition});
    code().emit(op::repeat, {top});
    code().bind(done);
}

void BodyCompiler::timedLoop(ExprId id) {
    const Expr& expr = at(id);
    const std::span<const ExprId> parts = children(id);
    const bool inPlace = storage_.runsInPlace(expr);
    const Register state = take(op::loopRegisters);
    const auto registerOf = [&](std::size_t index) { return static_cast<Register>(state + (index * sizeof(Slot))); };
    const Register current = registerOf(op::loopRegisters - 1);
    const Operands held(*this);
    for (std::size_t index = 0; index < 3; ++index) {
        operandInto(parts[index], registerOf(index));
    }
    held.release();
    const Register body = inPlace ? nowhere : take();
    if (!inPlace) {
        into(parts[3], body);
    }

    hold({Holding::Kind::Loop, state});
    if (!inPlace) {
        hold({.kind = Holding::Kind::Body, .at = body, .block = lastBlock_});
    }

    const Arg top = code().newLabel();
    const Arg done = code().newLabel();
    code().place(expr.range);
    code().emit(op::beginLoop, {state});
    code().bind(top);
    code().emit(op::awaitLoopStart, {state, frame_->top, done});
    mayRest(id, {Awaited::Loop});
    if (inPlace) {
        bindLet(at(children(parts[3])[0]).variable, current);
        loopBody(children(parts[3])[1], {done, code().newLabel()});
        code().place(expr.range);
    } else {
        code().emit(op::fork(false), {body, current, frame_->top, 0});
    }
    code().emit(op::repeat, {top});
    code().bind(done);
    if (!inPlace) {
        code().emit(op::join, {state, 0});
        held.release();
        mayRest(id, {Awaited::Join});
    }
}

void BodyCompiler::branches(ExprId id) {
    const bool racing = at(id).op == Op::Race;
    const Register live = frame_->top;
    const Register branch = take();
    const Arg done = code().newLabel();
    for (const ExprId each : children(id)) {
        into(each, branch);
        code().place(at(id).range);
        code().emit(op::fork(racing), {branch, branch, live, {Arg::Kind::JumpFromEnd, done.value}});
    }
    code().emit(op::join, {live, 0});
    mayRest(id, {.kind = Awaited::Join, .racing = racing});
    code().bind(done);
}

void BodyCompiler::finally(ExprId id) {
    {
        const Temporaries temporaries(*this);
        const Arg cleanup = value(children(id)[1]);
        code().emit(op::pushCleanup, {cleanup});
    }
    hold({.kind = Holding::Kind::Cleanup, .at = frame_->top, .block = lastBlock_});
    effect(children(id)[0]);
    code().place(at(id).range);
    code().emit(op::popCleanup);
}

} // namespace cantrip::vm
