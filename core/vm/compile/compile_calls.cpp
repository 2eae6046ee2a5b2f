#include "core/vm/compile/body_compiler.h"
#include "core/vm/execute/instructions.h"

namespace cantrip::vm {
namespace {

bool isVariadic(const Method& method) {
    return !method.parameters.empty() && method.parameters.back().variadic;
}

/// Those before a variadic parameter's.
std::size_t singleArguments(const Expr& call) {
    return isVariadic(*call.method) ? call.method->parameters.size() - 1 : call.childCount;
}

} // namespace

void BodyCompiler::packList(std::span<const Arg> items, Register dest) {
    code().emit(op::builtIn(BuiltIn::List), {dest, 0, static_cast<std::uint32_t>(items.size())}, items);
}

Register BodyCompiler::beginFrame(const Expr& call) {
    const auto start = static_cast<Register>(take(2) + sizeof(Slot));
    if (storage_.passesContext(call)) {
        move(start, homes_[storage_.context()].at);
        hold({Holding::Kind::Context, start});
    }
    return start;
}

std::array<std::uint32_t, 2> BodyCompiler::routineFields() const {
    return std::bit_cast<std::array<std::uint32_t, 2>>(
        std::uint64_t{reinterpret_cast<std::uintptr_t>(&frame_->routine)});
}

/// With no game, the arguments are laid out as a stand-in's frame.
void BodyCompiler::outsideCall(ExprId id, Register dest) {
    const Expr& expr = at(id);
    const Method& method = *expr.method;
    const std::span<const ExprId> given = children(id);
    dest = dest == nowhere ? take() : dest;
    const Register numberHome = program_.recorded ? take() : nowhere;
    const Operands held(*this);
    const Register start = beginFrame(expr);
    std::vector<Arg> arguments;
    for (const ExprId argument : given.first(singleArguments(expr))) {
        arguments.emplace_back(operandInto(argument, take()));
    }
    if (isVariadic(method)) {
        const Register rest = arguments.emplace_back(take()).value;
        const std::vector<Arg> items = values(given.subspan(singleArguments(expr)));
        code().place(expr.range);
        packList(items, rest);
    }
    held.release();
    code().place(expr.range);
    const OpenCrossing crossing = beginCrossing({CrossingKind::Method, expr, dest, &method, {}, numberHome}, arguments);
    code().emit(op::callOutside, &method,
                {static_cast<std::uint32_t>(arguments.size()), static_cast<std::uint32_t>(expr.use), dest, start});
    // A checkpoint finds its place by offset, which the calls behind shorthand share with the one that is written.
    if (expr.call || method.waits != Waits::Never) {
        mayWaitOnGame(id, crossing);
    }
    endCrossing(crossing);
}

void BodyCompiler::gameCall(ExprId id, Register dest) {
    if (shape_.bindings == nullptr) {
        return outsideCall(id, dest);
    }
    const Expr& expr = at(id);
    const Method& method = *expr.method;
    const Binding& binding = shape_.bindings->methods[method.index];
    const Register numberHome = program_.recorded ? take() : nowhere;
    const Register live = frame_->top;
    std::vector<Arg> operands = values(children(id));
    code().place(expr.range);
    const auto packFrom = [&](std::size_t first) {
        const Register rest = take();
        packList(std::span(operands).subspan(first), rest);
        operands.resize(first, 0);
        operands.emplace_back(rest);
    };
    if (isVariadic(method)) {
        packFrom(singleArguments(expr));
    }
    const OpenCrossing crossing = beginCrossing({CrossingKind::Method, expr, dest, &method, {}, numberHome}, operands);
    if (!method.signatureKnown) {
        // A thunk has a fixed number of operands. A recording has the arguments one by one, as a replay asks for them.
        packFrom(0);
    }
    for (std::size_t index = binding.commons.size(); index-- > 0;) {
        operands.insert(operands.begin(), readCommon(binding.commons[index], nowhere, false));
    }
    if (method.usesVariables) {
        operands.insert(operands.begin(), homes_[storage_.table()].at);
    }
    if (binding.waits) {
        const auto [low, high] = routineFields();
        code().emit(binding.thunk, binding.callable.get(), {dest, live, low, high}, operands);
        mayWaitOnGame(id, crossing);
    } else {
        code().emit(binding.thunk, binding.callable.get(), {dest}, operands);
    }
    endCrossing(crossing);
}

void BodyCompiler::functionCall(ExprId id, Register dest) {
    const Expr& expr = at(id);
    dest = dest == nowhere ? take() : dest;
    const Operands held(*this);
    const Register start = beginFrame(expr);
    for (const ExprId argument : children(id)) {
        operandInto(argument, take());
    }
    held.release();
    if (const auto omitted = static_cast<std::uint32_t>(expr.method->parameters.size()) - expr.childCount;
        omitted > 0) {
        code().place(expr.range);
        code().emit(op::unsetAll, {take(omitted), omitted});
    }
    const ProgramDetails* owner = program_.details.get();
    owner = owner->functions.contains(expr.method) ? owner : owner->modules->details.get();
    code().place(expr.range);
    code().emit(op::call, owner->functions.at(expr.method), {dest, start});
    mayRest(id, {.kind = Awaited::Call, .callee = owner->functions.at(expr.method)});
}

void BodyCompiler::builtInCall(ExprId id, Register dest) {
    const Expr& expr = at(id);
    std::vector<Arg> operands = values(children(id));
    if (expr.method->builtIn <= BuiltIn::RemoveVar) {
        operands.insert(operands.begin(), homes_[storage_.table()].at);
    }
    code().place(expr.range);
    dest = dest == nowhere ? take() : dest;
    const OpenCrossing crossing = beginCrossing({CrossingKind::BuiltIn, expr, dest, expr.method}, operands);
    code().emit(op::builtIn(expr.method->builtIn),
                {dest, static_cast<std::uint32_t>(expr.use), static_cast<std::uint32_t>(operands.size())}, operands);
    endCrossing(crossing);
}

void BodyCompiler::machineCall(ExprId id, Register dest) {
    const Expr& expr = at(id);
    const Register first = frame_->top;
    for (const ExprId argument : children(id)) {
        operandInto(argument, take());
    }
    Register board = homes_[storage_.board()].at;
    if (shape_.function != nullptr) {
        board = take();
        code().emit(op::loadBoard, {board, homes_[storage_.context()].at});
    }
    code().place(expr.range);
    code().emit(expr.method->builtIn == BuiltIn::StateTime ? op::stateTime : op::askMachine,
                {dest == nowhere ? take() : dest, static_cast<std::uint32_t>(expr.method->builtIn), board, first,
                 expr.childCount});
}

void BodyCompiler::invoke(ExprId id, Register dest) {
    const Expr& expr = at(id);
    const std::span<const ExprId> given = children(id);
    const Arg block = valueBefore(given[0], expr.assigns);
    const auto start = static_cast<Register>(take() + sizeof(Slot));
    const Operands held(*this);
    holdOperand(given[0], block);
    for (const ExprId argument : given.subspan(1)) {
        operandInto(argument, take());
    }
    held.release();
    code().place(expr.range);
    code().emit(op::invoke(expr.op == Op::InvokeIfBlock), {block, expr.childCount - 1, dest, start});
    mayRest(id, {Awaited::Call});
}

} // namespace cantrip::vm
