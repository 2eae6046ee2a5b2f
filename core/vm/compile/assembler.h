// Lays out one routine's instructions and constants, and resolves its jumps.
#pragma once

#include "core/base/text.h"
#include "core/vm/execute/instruction.h"

#include <span>

namespace cantrip::vm {

/// A register's byte offset in its frame.
using Register = std::uint32_t;

/// One field of an instruction.
struct Arg {
    enum class Kind : std::uint8_t { Plain, Constant, Jump, JumpFromEnd };

    Arg(std::uint32_t plain) : value(plain) {}
    Arg(Kind ofKind, std::uint32_t index) : kind(ofKind), value(index) {}

    bool isRegister() const { return kind == Kind::Plain; }

    Kind kind = Kind::Plain;
    std::uint32_t value;
};

class Assembler {
public:
    Assembler();

    Arg constant(Slot value);
    Slot valueOf(Arg constant) const { return constants_[constant.value]; }
    Arg newLabel();
    void bind(Arg label);
    /// To code outside the routine, by an offset that wraps round.
    void bindAt(Arg label, std::uint32_t offset) { labels_[label.value].offset = offset; }
    /// Where in the source the instructions from here on come from.
    void place(Range range);
    std::uint32_t offset() const { return static_cast<std::uint32_t>(code_.size() * sizeof(std::uint32_t)); }

    void emit(Handler handler, std::initializer_list<Arg> fields = {}, std::span<const Arg> more = {});
    /// For an instruction whose first two fields are a pointer.
    void emit(Handler handler, const void* pointer, std::initializer_list<Arg> fields, std::span<const Arg> more = {});

    /// Adds the instructions and then the constants to a program's code.
    void finish(std::vector<std::uint32_t>& program);
    std::vector<std::pair<std::uint32_t, Range>> takePlaces() { return std::move(places_); }

private:
    struct Label {
        std::uint32_t offset = 0;
        /// The longest chain of handlers that jumps here.
        std::uint32_t chain = 0;
    };

    struct Fixup {
        std::uint32_t word;
        std::uint32_t instruction;
        Arg target;
    };

    void begin(Handler handler);
    void addWide(std::uint64_t value);
    void end(std::uint32_t instruction, std::initializer_list<Arg> fields, std::span<const Arg> more);

    std::vector<std::uint32_t> code_;
    std::vector<Slot> constants_;
    std::vector<Label> labels_;
    std::vector<Fixup> fixups_;
    std::vector<std::pair<std::uint32_t, Range>> places_;
    std::uint32_t chain_ = 0;
};

} // namespace cantrip::vm
