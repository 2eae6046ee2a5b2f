#include "core/vm/compile/body_compiler.h"
#include "core/vm/execute/instructions.h"

#include <algorithm>

namespace cantrip::vm {

void BodyCompiler::becomesCertain(VariableId variable) {
    if (!std::exchange(homes_[variable].certain, true)) {
        certain_.push_back(variable);
    }
}

void BodyCompiler::forgetSince(std::size_t mark) {
    for (; certain_.size() > mark; certain_.pop_back()) {
        homes_[certain_.back()].certain = false;
    }
}

/// Makes a register that holds a value the home of a new `let` variable.
void BodyCompiler::bindLet(VariableId variable, Register at) {
    homes_[variable] = {at, true};
    if (storage_.isInCell(variable)) {
        code().emit(op::newCell, {at, at});
    }
    holdVariable(variable);
    showVariable(variable);
}

/// The value of a variable, for `Variable`, or else whatever it holds. Uses `dest` only if the value must be loaded.
Arg BodyCompiler::read(const Expr& expr, Register dest) {
    const Variable& variable = body_.variables[expr.variable];
    const bool required = expr.op == Op::Variable || (expr.op == Op::RemoveVariable && expr.use == Use::Needed);
    Home& home = homes_[expr.variable];
    if (variable.kind == Variable::Kind::Common) {
        code().place(expr.range);
        return readCommon(variable.commonIndex, dest, required);
    }
    if (!storage_.isInCell(expr.variable)) {
        if (!home.certain || storage_.mayBeRemoved(expr.variable)) {
            home.mustStartUnset = home.mustStartUnset || variable.kind == Variable::Kind::Flat;
            if (required) {
                code().place(expr.range);
                require(expr.variable, variable.name, false);
            }
        }
        return home.at;
    }
    dest = dest == nowhere ? take() : dest;
    code().place(expr.range);
    if (storage_.staysOnBoard(expr.variable)) {
        code().emit(op::loadVariable, {homes_[storage_.board()].at,
                                       static_cast<std::uint32_t>(shape_.commonCount) + variable.commonIndex, dest});
    } else if (required && variable.kind != Variable::Kind::Blackboard) {
        code().emit(op::loadCell, {dest, home.at, text(variable.name)});
    } else {
        code().emit(op::peekCell, {dest, home.at});
    }
    if ((shape_.withInstance || shape_.inMachine) && storage_.isInTable(expr.variable) && expr.op != Op::HasVariable) {
        // The game and other scripts set it too, and the checker has not seen their values.
        convert(dest, dest, expr.type);
    }
    return dest;
}

Arg BodyCompiler::readCommon(std::uint32_t index, Register dest, bool required) {
    // A game gives them all; with no game, the designer may have left some out.
    required = required && shape_.bindings == nullptr;
    const auto name = [&] {
        return std::ranges::find_if(body_.variables,
                                    [&](const Variable& each) {
                                        return each.kind == Variable::Kind::Common && each.commonIndex == index;
                                    })
            ->name;
    };
    if (shape_.function == nullptr) {
        if (required && !homes_[storage_.common(index)].certain) {
            require(storage_.common(index), name(), true);
        }
        return homes_[storage_.common(index)].at;
    }
    dest = dest == nowhere ? take() : dest;
    code().emit(op::loadCommon, {dest, homes_[storage_.context()].at, index});
    if (required) {
        code().emit(op::requireSet, {dest, text(name()), 1});
    }
    return dest;
}

void BodyCompiler::require(VariableId variable, std::string_view name, bool common) {
    code().emit(op::requireSet, {homes_[variable].at, text(name), common ? 1U : 0U});
    becomesCertain(variable);
}

void BodyCompiler::store(VariableId variable, Arg value) {
    if (storage_.staysOnBoard(variable)) {
        const auto index = static_cast<std::uint32_t>(shape_.commonCount) + body_.variables[variable].commonIndex;
        code().emit(op::storeVariable, {homes_[storage_.board()].at, index, value});
    } else {
        code().emit(storage_.isInCell(variable) ? op::storeCell : op::move, {homes_[variable].at, value});
    }
}

void BodyCompiler::assign(ExprId id, Register dest) {
    const VariableId variable = at(id).variable;
    const Register home = homes_[variable].at;
    if (storage_.isInCell(variable)) {
        const Arg given = value(children(id)[0]);
        store(variable, given);
        return move(dest, given);
    }
    into(children(id)[0], home);
    becomesCertain(variable);
    move(dest, home);
}

void BodyCompiler::remove(const Expr& expr, Register dest) {
    const Register old = take();
    move(old, read(expr, old));
    store(expr.variable, constant(Slot::unset()));
    move(dest, old);
}

} // namespace cantrip::vm
