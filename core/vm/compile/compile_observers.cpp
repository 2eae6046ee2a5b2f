// The instructions that go around a script's own when it is traced, recorded or replayed.
#include "core/vm/compile/body_compiler.h"
#include "core/vm/execute/instructions.h"
#include "core/vm/seam.h"

namespace cantrip::vm {
namespace {

TraceSite::Logic logicOf(Op op) {
    switch (op) {
    case Op::And: return TraceSite::Logic::And;
    case Op::Or: return TraceSite::Logic::Or;
    case Op::Not: return TraceSite::Logic::Not;
    default: return op >= Op::Equal && op <= Op::GreaterEqual ? TraceSite::Logic::Comparison : TraceSite::Logic::None;
    }
}

TraceSite::Argument argumentAt(const SyntaxTree& tree, NodeId node) {
    constexpr std::size_t longestLiteral = 200;
    const NodeKind kind = tree.node(node).kind;
    if (kind == NodeKind::Literal) {
        return {tree.range(node), shorten(tree.source()->text(tree.range(node)), longestLiteral)};
    }
    const bool isBlock = kind == NodeKind::Braces || kind == NodeKind::NewAction || kind == NodeKind::NewFunc;
    return {tree.range(node), isBlock ? "{…}" : "…"};
}

} // namespace

Register BodyCompiler::enterRow(TraceSite site) {
    const Register outerRow = take();
    site.function = frame_->routine.function;
    site.source = tree_.source();
    code().place(site.range);
    const std::uint32_t number = tracer_->addSite(std::move(site));
    code().emit(op::traceEnter, {number, outerRow, frame_->scope});
    hold({Holding::Kind::OuterRow, outerRow, number});
    return outerRow;
}

Register BodyCompiler::enterStatement(const Expr& expr) {
    if (tracer_ == nullptr || !expr.statement) {
        return nowhere;
    }
    return enterRow({.kind = TraceSite::Kind::Statement,
                     .name = std::string(tree_.spelling(expr.statement->word)),
                     .range = tree_.range(expr.statement->node)});
}

Register BodyCompiler::enterCall(const Expr& expr) {
    if (!expr.call) {
        return nowhere;
    }
    TraceSite site{.kind = expr.call->method != nullptr ? TraceSite::Kind::Call : TraceSite::Kind::Operator,
                   .logic = logicOf(expr.op),
                   .name = std::string(tree_.spelling(tree_.node(expr.call->node).token)),
                   .method = expr.call->method != nullptr ? expr.call->method->name : "",
                   .callsGame = expr.op == Op::GameCall,
                   .startsBranches = expr.op >= Op::Loop && expr.op <= Op::Race,
                   .range = tree_.range(expr.call->node)};
    for (const NodeId argument : tree_.children(expr.call->node)) {
        site.arguments.push_back(argumentAt(tree_, argument));
    }
    return enterRow(std::move(site));
}

void BodyCompiler::leaveRow(Register outerRow, Register result) {
    if (outerRow == nowhere) {
        return;
    }
    code().emit(op::traceLeave, {result == nowhere ? constant(Slot::unset()) : result, outerRow});
    while (frame_->held != noHolding && frame_->routine.map->holdings[frame_->held].at >= outerRow) {
        frame_->held = frame_->routine.map->holdings[frame_->held].outer;
    }
}

void BodyCompiler::traced(ExprId id, Register dest) {
    const Expr& expr = at(id);
    const Register result = expr.type.is(TypeKind::Nothing) && expr.op != Op::Assign ? nowhere : take();
    const Register aroundStatement = enterStatement(expr);
    if (expr.op >= Op::Break && expr.op <= Op::Return) {
        leaveRow(aroundStatement, nowhere);
        return compute(id, nowhere);
    }
    const Register aroundCall = enterCall(expr);
    compute(id, result);
    leaveRow(aroundCall, result);
    leaveRow(aroundStatement, result);
    if (expr.argument && result != nowhere) {
        code().emit(op::traceArgument, {result, *expr.argument});
    }
    if (result != nowhere) {
        move(dest, result);
    }
}

void BodyCompiler::tracedBlockBody(ExprId id, Register firstParameter) {
    const std::span<const ExprId> parts = children(id);
    TraceSite site{.kind = TraceSite::Kind::Block, .name = "{…}", .range = at(id).range};
    for (const ExprId parameter : parts.first(parts.size() - 1)) {
        if (!body_.variables[at(parameter).variable].name.empty()) {
            site.arguments.push_back({at(id).range, "…"});
        }
    }
    const auto shown = static_cast<std::uint32_t>(site.arguments.size());
    const Register outerRow = enterRow(std::move(site));
    // An object script's section may `return`.
    frame_->outerRow = outerRow;
    const Register result = take();
    for (std::uint32_t index = 0; index < shown; ++index) {
        code().emit(op::peekCell, {result, static_cast<Register>(firstParameter + (index * sizeof(Slot)))});
        code().emit(op::traceArgument, {result, index});
    }
    const bool givesValue = frame_->routine.givesValue;
    givesValue ? into(parts.back(), result) : effect(parts.back());
    leaveRow(outerRow, givesValue ? result : nowhere);
    code().emit(op::leave, {givesValue ? result : constant(Slot::null())});
}

void BodyCompiler::showVariable(VariableId variable) {
    const Variable& shown = body_.variables[variable];
    if (tracer_ != nullptr && !shown.name.empty()) {
        const Register scope = take();
        code().emit(op::traceDeclare,
                    {scope, frame_->scope, homes_[variable].at, tracer_->addName({shown.name, shown.type})});
        frame_->scope = scope;
        hold({Holding::Kind::Scope, scope});
    }
}

bool BodyCompiler::observes(CrossingKind kind, const Method* method) const {
    const Seam::Memory memory = program_.vm.seam != nullptr ? program_.vm.seam->memory() : Seam::Memory::None;
    if (!program_.recorded && memory == Seam::Memory::None) {
        return false;
    }
    const BuiltIn id = method != nullptr ? method->builtIn : BuiltIn::None;
    if (kind == CrossingKind::Method || (id >= BuiltIn::RandomRange && id <= BuiltIn::Pick)) {
        return true;
    }
    // Fields and globals are the outside's only where there is or was a game, and a stand-in plays the game.
    const bool playsGame = shape_.function != nullptr && shape_.function->standsInFor != nullptr;
    return (kind != CrossingKind::BuiltIn || id == BuiltIn::GetGlobal || id == BuiltIn::SetGlobal) && !playsGame &&
           (shape_.bindings != nullptr || memory == Seam::Memory::Game);
}

BodyCompiler::OpenCrossing BodyCompiler::beginCrossing(const CrossingSite& site, std::span<const Arg> arguments) {
    if (!observes(site.kind, site.method)) {
        return {};
    }
    const std::string_view name = site.method != nullptr ? site.method->name : site.field;
    const Crossing& crossing =
        program_.details->crossings.emplace_back(Crossing{site.kind, std::string(name), site.expr.type});
    const auto count = static_cast<std::uint32_t>(arguments.size());
    const bool usesVariables = site.method != nullptr && site.method->usesVariables;
    const Register table = usesVariables ? homes_[storage_.table()].at : nowhere;
    const Register result = site.expr.type.is(TypeKind::Nothing) ? nowhere : site.dest;
    OpenCrossing open{.result = result, .type = site.expr.type};
    if (program_.recorded) {
        open.number = site.numberHome != nowhere ? site.numberHome : take();
        code().emit(op::logCall(crossing.isField(), count, usesVariables), &crossing, {open.number, table, count},
                    arguments);
    }
    if (program_.vm.seam != nullptr && program_.vm.seam->memory() != Seam::Memory::None) {
        open.answered = code().newLabel();
        const bool needed = site.kind != CrossingKind::Method || site.expr.use == Use::Needed;
        const auto [low, high] = routineFields();
        code().emit(
            op::recall, &crossing,
            {result, frame_->top, low, high, *open.answered, needed && result != nowhere ? 1U : 0U, table, count},
            arguments);
        open.asked = code().offset() - static_cast<std::uint32_t>(instructionBytes(10 + count));
    }
    return open;
}

void BodyCompiler::endCrossing(const OpenCrossing& open) {
    if (open.answered) {
        code().bind(*open.answered);
    }
    if (open.number != nowhere) {
        code().emit(op::logAnswer(open.type),
                    {open.number, open.result == nowhere ? constant(Slot::unset()) : open.result});
    }
}

} // namespace cantrip::vm
