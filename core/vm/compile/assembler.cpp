#include "core/vm/compile/assembler.h"

#include "core/vm/execute/instructions.h"

#include <algorithm>
#include <array>

namespace cantrip::vm {
namespace {

/// Where handlers do not become jumps, as in a debug build, a chain is this many C++ frames at most.
constexpr std::uint32_t longestChain = 24;
constexpr std::uint32_t wordBytes = sizeof(std::uint32_t);

} // namespace

Assembler::Assembler() {
    code_.reserve(128);
    constants_.reserve(16);
    fixups_.reserve(16);
}

Arg Assembler::constant(Slot value) {
    constants_.push_back(value);
    return {Arg::Kind::Constant, static_cast<std::uint32_t>(constants_.size() - 1)};
}

Arg Assembler::newLabel() {
    labels_.emplace_back();
    return {Arg::Kind::Jump, static_cast<std::uint32_t>(labels_.size() - 1)};
}

void Assembler::bind(Arg label) {
    labels_[label.value].offset = offset();
    chain_ = std::max(chain_, labels_[label.value].chain);
}

void Assembler::place(Range range) {
    if (!places_.empty() && places_.back().first == offset()) {
        places_.pop_back();
    }
    places_.emplace_back(offset(), range);
}

void Assembler::addWide(std::uint64_t value) {
    const auto words = std::bit_cast<std::array<std::uint32_t, 2>>(value);
    code_.push_back(words[0]);
    code_.push_back(words[1]);
}

void Assembler::begin(Handler handler) {
    if (++chain_ > longestChain) {
        addWide(reinterpret_cast<std::uintptr_t>(&op::breathe));
        chain_ = 1;
    }
    addWide(reinterpret_cast<std::uintptr_t>(handler));
}

void Assembler::end(std::uint32_t instruction, std::initializer_list<Arg> fields, std::span<const Arg> more) {
    for (const std::span<const Arg> part : {std::span<const Arg>(fields), more}) {
        for (const Arg& each : part) {
            if (!each.isRegister()) {
                fixups_.push_back({static_cast<std::uint32_t>(code_.size()), instruction, each});
            }
            if (each.kind == Arg::Kind::Jump) {
                labels_[each.value].chain = std::max(labels_[each.value].chain, chain_);
            }
            code_.push_back(each.value);
        }
    }
    if (code_.size() % 2 != 0) {
        code_.push_back(0);
    }
}

void Assembler::emit(Handler handler, std::initializer_list<Arg> fields, std::span<const Arg> more) {
    begin(handler);
    end(offset() - handlerBytes, fields, more);
}

void Assembler::emit(Handler handler, const void* pointer, std::initializer_list<Arg> fields,
                     std::span<const Arg> more) {
    begin(handler);
    const auto instruction = static_cast<std::uint32_t>(offset() - handlerBytes);
    addWide(reinterpret_cast<std::uintptr_t>(pointer));
    end(instruction, fields, more);
}

void Assembler::finish(std::vector<std::uint32_t>& program) {
    for (const auto& [word, instruction, target] : fixups_) {
        if (target.kind == Arg::Kind::Constant) {
            code_[word] =
                (offset() + static_cast<std::uint32_t>(target.value * sizeof(Slot)) - instruction) | constantBit;
        } else {
            const std::uint32_t from = target.kind == Arg::Kind::Jump ? instruction : (word + 1) * wordBytes;
            code_[word] = labels_[target.value].offset - from;
        }
    }
    for (const Slot& constant : constants_) {
        addWide(constant.bits);
        addWide(constant.meta);
    }
    program.insert(program.end(), code_.begin(), code_.end());
}

} // namespace cantrip::vm
