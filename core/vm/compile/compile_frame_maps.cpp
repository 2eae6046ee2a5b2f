// Notes what each frame holds wherever it may wait, for checkpoints.
#include "core/vm/compile/body_compiler.h"

namespace cantrip::vm {
namespace {

/// Whether the expression holds no value of its own while that child is worked out.
bool isClearDuring(const Expr& expr, std::size_t child) {
    if (expr.op >= Op::Equal && expr.op <= Op::Chain) {
        return child == 0;
    }
    return (expr.op >= Op::Assign && expr.op <= Op::Not) || expr.op == Op::Finally;
}

std::vector<bool> findClear(const Body& body) {
    std::vector<bool> clear(body.exprs.size());
    std::vector<ExprId> pending{body.root};
    clear[body.root] = true;
    while (!pending.empty()) {
        const ExprId id = pending.back();
        pending.pop_back();
        for (std::size_t index = 0; const ExprId child : body.children(body[id])) {
            clear[child] = body[id].op == Op::Block || (clear[id] && isClearDuring(body[id], index++));
            pending.push_back(child);
        }
    }
    return clear;
}

} // namespace

void BodyCompiler::beginMap() {
    if ((program_.recorded && shape_.bindings != nullptr) || replaysGame(program_.vm)) {
        frame_->routine.map = std::make_unique<FrameMap>();
        if (standsClear_.empty()) {
            standsClear_ = findClear(body_);
        }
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
              .name = held.name});
    }
}

void BodyCompiler::mayRest(ExprId id, RestPoint point) {
    if (FrameMap* map = frame_->routine.map.get(); map != nullptr && standsClear_[id]) {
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
