#include "core/fsm/script_effects.h"

#include "core/check/code.h"

#include <algorithm>

namespace cantrip {
namespace {

const Expr& firstChild(const Body& body, const Expr& expr) {
    return body[body.children(expr).front()];
}

bool isTrue(const Body& body, const Expr& expr) {
    if ((expr.op == Op::Sequence || expr.op == Op::Return) && expr.childCount == 1) {
        return isTrue(body, firstChild(body, expr));
    }
    return expr.op == Op::Constant && expr.type.is(TypeKind::Bool) && expr.integer != 0;
}

bool isMinusOne(const Body& body, const Expr& expr) {
    const bool negated = expr.op == Op::Negate;
    const Expr& number = negated ? firstChild(body, expr) : expr;
    return number.op == Op::Constant && number.type.is(TypeKind::Int) && number.integer == (negated ? 1 : -1);
}

/// Assumes that nothing breaks or returns.
bool isEndless(const Body& body, const Expr& expr) {
    switch (expr.op) {
    case Op::Finally: return isEndless(body, firstChild(body, expr));
    case Op::Parallel:
        return std::ranges::any_of(body.children(expr), [&](ExprId block) {
            return isEndless(body, body[body.children(body[block]).back()]);
        });
    case Op::Sequence:
        return std::ranges::any_of(body.children(expr), [&](ExprId each) { return isEndless(body, body[each]); });
    case Op::While: return isTrue(body, firstChild(body, expr));
    case Op::Loop: return isMinusOne(body, firstChild(body, expr));
    default: return false;
    }
}

class EffectFinder {
public:
    explicit EffectFinder(const Body& main) : main_(main) {}

    ScriptEffects find() {
        for (const Expr& expr : main_.exprs) {
            noteOwn(expr);
        }
        effects_.neverEnds = !leavesEarly_ && isEndless(main_, main_[main_.root]);
        effects_.isAlwaysTrue = isTrue(main_, main_[main_.root]);
        noteRequestsThroughFunctions();
        return std::move(effects_);
    }

private:
    void noteOwn(const Expr& expr) {
        switch (expr.op) {
        case Op::Assign: effects_.isRepeatable = false; [[fallthrough]];
        case Op::Variable:
        case Op::HasVariable:
            if (const Variable& variable = main_.variables[expr.variable];
                variable.kind == Variable::Kind::Blackboard) {
                effects_.variables.insert(variable.commonIndex);
            }
            break;
        case Op::GameCall:
        case Op::FunctionCall:
            effects_.isRepeatable = false;
            effects_.mayWait = effects_.mayWait || expr.method->waits != Waits::Never;
            effects_.usesComputedNames = effects_.usesComputedNames || expr.method->usesVariables;
            break;
        case Op::BuiltInCall: noteBuiltIn(expr.method->builtIn); break;
        case Op::Invoke:
        case Op::InvokeIfBlock:
        case Op::Wait:
        case Op::WaitUntil:
        case Op::Loop: effects_.mayWait = true; [[fallthrough]];
        case Op::SetField:
        case Op::SetNamedField: effects_.isRepeatable = false; break;
        case Op::Break:
        case Op::Return: leavesEarly_ = true; break;
        default: break;
        }
    }

    void noteBuiltIn(BuiltIn id) {
        if (id == BuiltIn::SetVar || id == BuiltIn::GetVar || id == BuiltIn::HasVar) {
            effects_.usesComputedNames = true;
        }
        if (id == BuiltIn::SetVar || id == BuiltIn::SetGlobal || id == BuiltIn::RandomRange || id == BuiltIn::Chance ||
            id == BuiltIn::Pick) {
            effects_.isRepeatable = false;
        }
    }

    void noteRequestsThroughFunctions() {
        std::vector<const Body*> bodies{&main_};
        std::set<const Method*> seen;
        for (std::size_t next = 0; next < bodies.size(); ++next) {
            const Body& body = *bodies[next];
            for (const Expr& expr : body.exprs) {
                if (expr.op == Op::MachineCall) {
                    noteRequest(body, expr);
                } else if (expr.op == Op::FunctionCall && expr.method->usesMachine && seen.insert(expr.method).second) {
                    bodies.push_back(&static_cast<const Function*>(expr.method)->body);
                }
            }
        }
    }

    void noteRequest(const Body& body, const Expr& call) {
        const BuiltIn id = call.method->builtIn;
        effects_.checksTransitions = effects_.checksTransitions || id == BuiltIn::CheckTransitions;
        effects_.stopsMachine = effects_.stopsMachine || id == BuiltIn::StopMachine;
        if (id == BuiltIn::GoTo) {
            const Expr& name = firstChild(body, call);
            const bool isLiteral = name.op == Op::Constant && name.type.is(TypeKind::String);
            effects_.goTos.push_back({isLiteral ? std::optional(body.strings[name.index]) : std::nullopt,
                                      &body == &main_ ? std::optional(call.range) : std::nullopt});
        }
    }

    const Body& main_;
    ScriptEffects effects_;
    bool leavesEarly_ = false;
};

} // namespace

ScriptEffects effectsOf(const CheckedSource& script) {
    return EffectFinder(script.code->main).find();
}

} // namespace cantrip
