// Decides where each variable of a body lives. Most get a register. One that a block shares and that may change gets a
// cell; one that never changes is simply copied into the block.
#pragma once

#include "core/check/code.h"
#include "core/vm/execute/bindings.h"

namespace cantrip::vm {

struct BodyShape {
    const Body& body;
    /// Null for a script's top level.
    const Function* function = nullptr;
    std::size_t commonCount = 0;
    /// Null with no game.
    const Bindings* bindings = nullptr;
    bool withInstance = false;
    /// Every variable has a cell, every block is a block and every list is made, as a tracer and a checkpoint that is
    /// being restored expect.
    bool literal = false;
    /// A machine's script, which gets its board after the common parameters.
    bool inMachine = false;
};

class Storage {
public:
    explicit Storage(const BodyShape& shape);

    // Hidden variables, numbered after the body's own.
    VariableId context() const { return ownCount_; }
    VariableId table() const { return ownCount_ + 1; }
    /// Only at a script's top level: a function reads these two from the context.
    VariableId board() const { return ownCount_ + 2; }
    VariableId common(std::uint32_t index) const { return ownCount_ + 3 + index; }
    std::size_t count() const { return uses_.size(); }

    bool isUsed(VariableId variable) const { return uses_[variable].used; }
    bool isInTable(VariableId variable) const;
    bool isInCell(VariableId variable) const;
    /// A machine's variable that no block shares needs no register.
    bool staysOnBoard(VariableId variable) const {
        return shape_.body.variables[variable].kind == Variable::Kind::Blackboard && !uses_[variable].captured;
    }
    bool mayBeRemoved(VariableId variable) const { return uses_[variable].removed; }
    /// The variables from outside a `Block` that it uses.
    std::span<const VariableId> captures(ExprId block) const { return captures_.at(block); }
    /// A `Loop` whose body cannot wait runs it in place, with no block and no branch.
    bool runsInPlace(const Expr& loop) const { return !shape_.literal && !mayWait_[shape_.body.children(loop).back()]; }
    bool passesContext(const Expr& call) const;

private:
    struct Uses {
        /// How many blocks were open where it was declared.
        std::uint32_t depth = 0;
        bool used = false;
        bool captured = false;
        bool changes = false;
        bool removed = false;
    };

    void findWaits();
    void walk(ExprId id, bool isTopStatement = false);
    void walkBlock(ExprId id, bool inPlace);
    void useCallInputs(const Expr& call);
    void use(VariableId variable);
    void useCommon(std::uint32_t index);

    BodyShape shape_;
    VariableId ownCount_;
    std::vector<Uses> uses_;
    std::vector<bool> mayWait_;
    std::vector<std::vector<VariableId>> openBlocks_;
    std::unordered_map<ExprId, std::vector<VariableId>> captures_;
};

} // namespace cantrip::vm
