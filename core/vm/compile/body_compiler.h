// Turns one checked body into register code: its own routine, and one more for each block in it.
//
// Registers are handed out like a stack: variables first, then `let`s and temporaries as they come into scope. An
// expression writes its destination only as its last step, so the destination may be a variable that it reads.
#pragma once

#include "core/vm/compile/assembler.h"
#include "core/vm/compile/storage.h"
#include "core/vm/execute/instructions.h"
#include "core/vm/execute/vm.h"
#include "core/vm/seam.h"

namespace cantrip::vm {

inline bool replaysGame(const Vm& vm) {
    return vm.seam != nullptr && vm.seam->memory() == Seam::Memory::Game;
}

/// A program while it is compiled.
struct ProgramDraft {
    Vm& vm;
    bool recorded = false;
    std::unique_ptr<ProgramDetails> details = std::make_unique<ProgramDetails>();
    std::vector<std::uint32_t> code;
};

/// A machine's script as one of a chain. A condition that holds leaves with its `index`, and the others go on.
struct ChainLink {
    std::uint32_t index = 0;
    Role role = Role::Machine;
    bool cannotWait = false;
    /// It needs its role, its own budget and so on to be set.
    bool announces = false;
    /// Where the next script starts in the program's code, and whether to return to the plain loop on the way.
    std::optional<std::uint32_t> nextEntry;
    bool breathes = false;
};

class BodyCompiler {
public:
    BodyCompiler(ProgramDraft& program, const BodyShape& shape, const SyntaxTree& tree);

    void compile(Routine& routine, const ChainLink* link = nullptr);
    /// How many of the first common parameters the code may read.
    std::size_t commonsRead() const;

private:
    static constexpr Register nowhere = noRegister;

    struct LoopLabels {
        Arg exit;
        Arg next;
    };

    /// The routine being compiled.
    struct Frame {
        Routine& routine;
        Assembler code;
        Register top = 0;
        Register highest = 0;
        std::vector<LoopLabels> loops;
        /// Holds the tracer's number for the variables that are in scope.
        Arg scope = 0;
        /// For a machine's script: its place in a chain and where a false condition goes, or the row around its own.
        const ChainLink* link = nullptr;
        Arg ifFalse = 0;
        Register outerRow = nowhere;
        /// The last of what the routine's map says that it holds here.
        std::uint32_t held = noHolding;
    };

    struct CrossingSite {
        CrossingKind kind;
        const Expr& expr;
        Register dest;
        const Method* method = nullptr;
        std::string_view field;
        /// Where the call's number may be kept, if not in a new register.
        Register numberHome = nowhere;
    };

    struct OpenCrossing {
        Register number = nowhere;
        Register result = nowhere;
        Type type;
        std::optional<Arg> answered;
        /// The offset of the instruction that asks a replay.
        std::uint32_t asked = 0;
    };

    struct Home {
        Register at = nowhere;
        /// It has a value on every path to the code being compiled.
        bool certain = false;
        /// Some code reads it that is not certain of a value, so it must start unset.
        bool mustStartUnset = false;
    };

    /// Gives back the registers that were taken while it lived.
    class Temporaries {
    public:
        explicit Temporaries(BodyCompiler& compiler)
            : frame_(*compiler.frame_), top_(frame_.top), scope_(frame_.scope), held_(frame_.held) {}
        Temporaries(const Temporaries&) = delete;
        Temporaries& operator=(const Temporaries&) = delete;
        ~Temporaries() {
            frame_.top = top_;
            frame_.scope = scope_;
            frame_.held = held_;
        }

    private:
        Frame& frame_;
        Register top_;
        Arg scope_;
        std::uint32_t held_;
    };

    /// Lets go of the operands that were held while it lived, but not of their registers.
    class Operands {
    public:
        explicit Operands(BodyCompiler& compiler) : frame_(*compiler.frame_), held_(frame_.held) {}
        Operands(const Operands&) = delete;
        Operands& operator=(const Operands&) = delete;
        ~Operands() { release(); }

        void release() const { frame_.held = held_; }

    private:
        Frame& frame_;
        std::uint32_t held_;
    };

    // body_compiler.cpp: routines and registers.
    void bindInputs();
    void bindFlatVariables();
    void bindBlackboard();
    void beginMachineScript();
    void endChainLink();
    void finishRoutine(std::uint32_t entry);
    void block(ExprId id, Register dest);
    Register take(std::uint32_t count = 1);
    Assembler& code() { return frame_->code; }
    Arg constant(Slot value) { return code().constant(value); }
    Arg text(std::string_view string);
    Arg constantOf(const Expr& expr);
    void move(Register dest, Arg value);
    void convert(Register dest, Arg value, Type type);
    Register inRegister(Arg value);
    const Expr& at(ExprId id) const { return body_[id]; }
    std::span<const ExprId> children(ExprId id) const { return body_.children(body_[id]); }

    // compile_variables.cpp
    void becomesCertain(VariableId variable);
    /// Forgets what became certain since `certain_` had that size, in code that may be skipped.
    void forgetSince(std::size_t mark);
    void bindLet(VariableId variable, Register at);
    Arg read(const Expr& expr, Register dest);
    void store(VariableId variable, Arg value);
    Arg readCommon(std::uint32_t index, Register dest, bool required);
    void require(VariableId variable, std::string_view name, bool common);
    void assign(ExprId id, Register dest);
    void remove(const Expr& expr, Register dest);

    // compile_expressions.cpp
    /// A variable's own register or a constant where that will do, and otherwise a new temporary.
    Arg value(ExprId id);
    /// The same, but safe from whatever is worked out before it is used.
    Arg valueBefore(ExprId id, bool laterAssignments);
    std::vector<Arg> values(std::span<const ExprId> ids);
    void effect(ExprId id);
    void into(ExprId id, Register dest);
    void compute(ExprId id, Register dest);
    void jumpIf(ExprId id, bool when, Arg target);
    void testAndJump(ExprId id, bool when, Arg target);
    void logicalJump(ExprId id, bool when, Arg target);
    void chain(ExprId id, Register dest);
    /// `first` is the value of the first of the parts, and the others are steps.
    void joinTexts(Arg first, std::span<const ExprId> parts, Register partial, Register dest);
    void chainStep(ExprId id, Arg left, Type leftType, Register dest);
    std::string_view fieldName(const Expr& expr, Type owner) const;
    void setField(ExprId id);

    // compile_observers.cpp
    bool isTraced(ExprId id) const {
        return tracer_ != nullptr && (at(id).statement || at(id).call || at(id).argument);
    }
    void traced(ExprId id, Register dest);
    /// These three give the register that keeps the enclosing row, or `nowhere` if they enter none.
    Register enterRow(TraceSite site);
    Register enterStatement(const Expr& expr);
    Register enterCall(const Expr& expr);
    void leaveRow(Register outerRow, Register result);
    void tracedBlockBody(ExprId id, Register firstParameter);
    void showVariable(VariableId variable);
    bool observes(CrossingKind kind, const Method* method) const;
    /// The crossing's own instruction goes between these two.
    OpenCrossing beginCrossing(const CrossingSite& site, std::span<const Arg> arguments);
    void endCrossing(const OpenCrossing& open);

    // compile_frame_maps.cpp. These do nothing for a routine that has no map.
    bool hasMaps() const;
    void beginMap();
    void hold(Holding holding);
    void holdVariable(VariableId variable);
    /// Until the `Operands` around it go.
    void holdOperand(ExprId id, Arg value);
    Register operandInto(ExprId id, Register dest);
    /// The expression may leave its frame waiting at the end of the code so far.
    void mayRest(ExprId id, RestPoint point);
    void mayWaitOnGame(ExprId id, const OpenCrossing& crossing);

    // compile_calls.cpp
    void gameCall(ExprId id, Register dest);
    void outsideCall(ExprId id, Register dest);
    /// The routine's address as two fields.
    std::array<std::uint32_t, 2> routineFields() const;
    void functionCall(ExprId id, Register dest);
    void builtInCall(ExprId id, Register dest);
    void machineCall(ExprId id, Register dest);
    void invoke(ExprId id, Register dest);
    /// Leaves room for the slot before a frame, and gives where the frame starts.
    Register beginFrame(const Expr& call);
    void packList(std::span<const Arg> items, Register dest);

    // compile_flow.cpp
    /// All but the last statement if that gives the sequence's value, and then that one.
    std::optional<ExprId> statements(ExprId sequence);
    void choice(ExprId id, Register dest);
    void whileLoop(ExprId id);
    void countedLoop(ExprId id);
    void loopBody(ExprId body, LoopLabels labels);
    void leave(Arg result);
    void leaveWith(ExprId id);
    void leaveEmpty(Range place);
    void waitUntil(ExprId id);
    void timedLoop(ExprId id);
    void branches(ExprId id);
    void finally(ExprId id);

    ProgramDraft& program_;
    BodyShape shape_;
    const Body& body_;
    const SyntaxTree& tree_;
    Storage storage_;
    Tracer* tracer_;
    Frame* frame_ = nullptr;
    std::vector<Home> homes_;
    std::vector<VariableId> certain_;
    /// The block that was compiled last.
    const Routine* lastBlock_ = nullptr;
};

} // namespace cantrip::vm
