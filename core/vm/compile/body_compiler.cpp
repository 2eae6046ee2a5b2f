#include "core/vm/compile/body_compiler.h"

#include "core/vm/execute/instructions.h"
#include "core/vm/execute/plain_value.h"

#include <algorithm>

namespace cantrip::vm {

BodyCompiler::BodyCompiler(ProgramDraft& program, const BodyShape& shape, const SyntaxTree& tree)
    : program_(program), shape_(shape), body_(shape.body), tree_(tree), storage_(shape),
      tracer_(program.vm.options.tracer), homes_(storage_.count()) {}

void BodyCompiler::compile(Routine& routine, const ChainLink* link) {
    Frame frame{.routine = routine, .link = link};
    frame_ = &frame;
    beginMap();
    const Arg start = code().newLabel();
    code().bind(start);
    code().place({});
    if (tracer_ != nullptr) {
        frame.scope = constant(Slot::integer(0));
    }
    bindInputs();
    if (shape_.inMachine) {
        beginMachineScript();
    }
    const Register firstLocal = frame.top;
    bindFlatVariables();
    const Register localsEnd = frame.top;
    if (at(body_.root).type.is(TypeKind::Nothing)) {
        effect(body_.root);
        leaveEmpty(body_.end);
    } else {
        leaveWith(body_.root);
    }

    if (link != nullptr && body_.needsResult && (!link->nextEntry || link->breathes)) {
        code().bind(frame.ifFalse);
        frame.ifFalse = code().newLabel();
        endChainLink();
    }

    // Only now is it known which variables must start unset, so that code comes last and jumps back.
    const std::uint32_t clearing = code().offset();
    const bool mayBeRead = routine.map && (!routine.map->points.empty() || lastBlock_ != nullptr);
    for (VariableId variable = 0; variable < body_.variables.size(); ++variable) {
        const Home& home = homes_[variable];
        const bool inRegister = body_.variables[variable].kind == Variable::Kind::Flat && !storage_.isInCell(variable);
        if ((home.mustStartUnset || (mayBeRead && inRegister)) && home.at >= firstLocal && home.at < localsEnd) {
            move(home.at, constant(Slot::unset()));
        }
    }
    const bool clears = code().offset() != clearing;
    if (clears) {
        code().emit(op::jump, {start});
    }
    if (link != nullptr && link->nextEntry) {
        code().bindAt(frame.ifFalse,
                      *link->nextEntry - static_cast<std::uint32_t>(program_.code.size() * sizeof(std::uint32_t)));
    }
    finishRoutine(clears ? clearing : 0);
    frame_ = nullptr;
}

std::size_t BodyCompiler::commonsRead() const {
    const bool readsAll = storage_.isUsed(storage_.context()) || hasMaps();
    auto count = static_cast<std::uint32_t>(shape_.commonCount);
    while (!readsAll && count > 0 && !storage_.isUsed(storage_.common(count - 1))) {
        --count;
    }
    return count;
}

void BodyCompiler::beginMachineScript() {
    const Register board = homes_[storage_.board()].at;
    if (const ChainLink* link = frame_->link) {
        frame_->ifFalse = code().newLabel();
        if (link->announces) {
            code().emit(op::enterLink,
                        {board, static_cast<std::uint32_t>(link->role), link->index, link->cannotWait ? 1U : 0U});
        }
    } else if (tracer_ != nullptr) {
        frame_->scope = take();
        code().emit(op::traceBoard, {frame_->scope, board});
        hold({Holding::Kind::Scope, frame_->scope.value});
        frame_->outerRow = enterRow({.kind = TraceSite::Kind::Script,
                                     .name = tree_.source()->id().part,
                                     .range = {0, static_cast<std::uint32_t>(tree_.source()->text().size())}});
    }
}

/// For a false condition that cannot jump straight into another script.
void BodyCompiler::endChainLink() {
    if (frame_->link->nextEntry) {
        code().emit(op::breathe);
        code().emit(op::jump, {frame_->ifFalse});
    } else {
        code().emit(op::leave, {constant(Slot::unset())});
    }
}

/// What the caller puts at the start of the frame.
void BodyCompiler::bindInputs() {
    if (shape_.function != nullptr) {
        homes_[storage_.context()] = {take(), true};
        holdVariable(storage_.context());
        for (VariableId variable = 0; variable < shape_.function->parameters.size(); ++variable) {
            homes_[variable] = {take(), !shape_.function->parameters[variable].optional};
        }
        frame_->routine.parameterCount = frame_->top / sizeof(Slot);
        return;
    }
    if (tracer_ != nullptr && !shape_.inMachine) {
        code().emit(op::traceBegin, &frame_->routine, {});
    }
    std::vector<Arg> commons;
    for (std::uint32_t index = 0; index < shape_.commonCount; ++index) {
        homes_[storage_.common(index)] = {take(), shape_.bindings != nullptr};
        holdVariable(storage_.common(index));
        if (storage_.isUsed(storage_.context())) {
            commons.emplace_back(homes_[storage_.common(index)].at);
        }
    }
    if (shape_.inMachine) {
        homes_[storage_.board()] = {take(), true};
        holdVariable(storage_.board());
        commons.emplace_back(homes_[storage_.board()].at);
    } else if (shape_.withInstance) {
        homes_[storage_.table()] = {take(), true};
        holdVariable(storage_.table());
    }
    if (storage_.isUsed(storage_.context())) {
        homes_[storage_.context()] = {take(), true};
        holdVariable(storage_.context());
        code().emit(op::newClosure, &frame_->routine,
                    {homes_[storage_.context()].at, static_cast<std::uint32_t>(commons.size())}, commons);
    }
}

void BodyCompiler::bindFlatVariables() {
    Home& table = homes_[storage_.table()];
    if (body_.needsVariableTable && !shape_.withInstance) {
        table = {take(), true};
        holdVariable(storage_.table());
        shape_.inMachine ? code().emit(op::newMachineTable, {table.at, homes_[storage_.board()].at})
                         : code().emit(op::newTable, {table.at});
    }
    bindBlackboard();
    for (VariableId variable = 0; variable < body_.variables.size(); ++variable) {
        if (body_.variables[variable].kind != Variable::Kind::Flat || !storage_.isUsed(variable)) {
            continue;
        }
        Home& home = homes_[variable];
        const Register parameter = home.at;
        if (parameter == nowhere || storage_.isInTable(variable)) {
            home.at = take();
        }
        if (storage_.isInTable(variable)) {
            code().emit(op::tableCell, {home.at, table.at, text(body_.variables[variable].name)});
            if (parameter != nowhere) {
                code().emit(op::storeCell, {home.at, parameter});
            }
        } else if (storage_.isInCell(variable)) {
            code().emit(op::newCell, {home.at, parameter == nowhere ? constant(Slot::unset()) : parameter});
        }
        holdVariable(variable);
        showVariable(variable);
    }
}

void BodyCompiler::bindBlackboard() {
    const Register first = frame_->top;
    std::vector<Arg> indices;
    for (VariableId variable = 0; shape_.inMachine && variable < body_.variables.size(); ++variable) {
        if (body_.variables[variable].kind == Variable::Kind::Blackboard && !storage_.staysOnBoard(variable)) {
            homes_[variable] = {take(), true};
            holdVariable(variable);
            indices.emplace_back(body_.variables[variable].commonIndex);
        }
    }
    if (!indices.empty()) {
        code().emit(op::bindBoard, {homes_[storage_.board()].at, first, static_cast<std::uint32_t>(indices.size())},
                    indices);
    }
}

void BodyCompiler::finishRoutine(std::uint32_t entry) {
    Routine& routine = frame_->routine;
    routine.codeOffset = static_cast<std::uint32_t>(program_.code.size() * sizeof(std::uint32_t));
    routine.entryOffset = routine.codeOffset + entry;
    routine.frameBytes = frame_->highest;
    routine.places = code().takePlaces();
    code().finish(program_.code);
}

void BodyCompiler::block(ExprId id, Register dest) {
    const std::span<const ExprId> parts = children(id);
    const std::span<const ExprId> parameters = parts.first(parts.size() - 1);
    const std::span<const VariableId> captures = storage_.captures(id);
    Routine& routine = program_.details->routines.emplace_back();
    routine.function = frame_->routine.function;
    routine.source = frame_->routine.source;
    routine.domain = frame_->routine.domain;
    routine.givesValue = at(id).type.is(TypeKind::Func);
    routine.parameterCount = static_cast<std::uint32_t>(parameters.size());

    const Register scope = tracer_ != nullptr ? inRegister(frame_->scope) : nowhere;
    const auto inner = std::make_unique<Frame>(Frame{routine});
    Frame* const outer = std::exchange(frame_, inner.get());
    beginMap();
    const std::size_t certain = certain_.size();
    const Register first = take(routine.parameterCount);
    std::vector<Arg> captured;
    for (const VariableId variable : captures) {
        captured.emplace_back(std::exchange(homes_[variable].at, take()));
        holdVariable(variable);
    }
    if (tracer_ != nullptr) {
        captured.emplace_back(scope);
        frame_->scope = take();
        hold({Holding::Kind::Scope, frame_->scope.value});
    }
    if (routine.map) {
        routine.map->isBlock = true;
        routine.map->captures = static_cast<std::uint32_t>(captured.size());
        routine.map->offset = at(id).range.begin;
    }
    code().place(at(id).range);
    for (std::uint32_t index = 0; index < parameters.size(); ++index) {
        const Expr& parameter = at(parameters[index]);
        const auto home = static_cast<Register>(first + (index * sizeof(Slot)));
        convert(home, home, parameter.type);
        bindLet(parameter.variable, home);
        homes_[parameter.variable].certain = false;
    }
    if (tracer_ != nullptr) {
        tracedBlockBody(id, first);
    } else if (routine.givesValue) {
        leaveWith(parts.back());
    } else {
        effect(parts.back());
        code().emit(op::leave, {constant(Slot::null())});
    }
    finishRoutine(0);

    forgetSince(certain);
    lastBlock_ = &routine;
    frame_ = outer;
    for (std::size_t index = 0; index < captures.size(); ++index) {
        homes_[captures[index]].at = captured[index].value;
    }
    code().place(at(id).range);
    code().emit(op::newClosure, &routine, {dest, static_cast<std::uint32_t>(captured.size())}, captured);
}

Register BodyCompiler::take(std::uint32_t count) {
    const Register first = frame_->top;
    frame_->top += static_cast<Register>(count * sizeof(Slot));
    frame_->highest = std::max(frame_->highest, frame_->top);
    return first;
}

Arg BodyCompiler::text(std::string_view string) {
    return constant(program_.details->constants.emplace_back(makeString(program_.vm.heap, string, true)));
}

Arg BodyCompiler::constantOf(const Expr& expr) {
    if (expr.op == Op::Default) {
        return constant(program_.details->constants.emplace_back(toSlot(program_.vm, *expr.value)));
    }
    switch (expr.type.kind) {
    case TypeKind::Int: return constant(Slot::integer(expr.integer));
    case TypeKind::Float: return constant(Slot::real(expr.real));
    case TypeKind::Bool: return constant(Slot::boolean(expr.integer != 0));
    case TypeKind::Enum: return constant(Slot::enumValue(expr.type.id, static_cast<std::uint64_t>(expr.integer)));
    case TypeKind::String: return text(body_.strings[expr.index]);
    case TypeKind::Nothing: return constant(Slot::unset());
    default: return constant(Slot::null());
    }
}

void BodyCompiler::move(Register dest, Arg value) {
    if (dest != nowhere && (!value.isRegister() || value.value != dest)) {
        code().emit(op::move, {dest, value});
    }
}

void BodyCompiler::convert(Register dest, Arg value, Type type) {
    if (type.is(TypeKind::Any)) {
        return move(dest, value);
    }
    code().emit(op::convertTo(type), {dest, value, std::bit_cast<std::uint32_t>(type)});
}

Register BodyCompiler::inRegister(Arg value) {
    const Register home = value.isRegister() ? value.value : take();
    move(home, value);
    return home;
}

} // namespace cantrip::vm
