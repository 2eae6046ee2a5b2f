// Compiled code. A program is collected like any value, so a run or a block keeps its old code after a reload.
#pragma once

#include "core/check/check.h"
#include "core/vm/crossing.h"
#include "core/vm/execute/board.h"
#include "core/vm/execute/frame_map.h"
#include "core/vm/execute/instruction.h"
#include "core/vm/memory/objects.h"

#include <list>

namespace cantrip {
struct Function;
}

namespace cantrip::vm {

struct Program;

/// A script's top level, a function or a block. A frame starts with the parameters, then what a block captured.
struct Routine {
    Code entry = nullptr;
    std::uint32_t frameBytes = 0;
    std::uint32_t parameterCount = 0;
    Program* program = nullptr;
    bool givesValue = false;
    DomainId domain = noDomain;
    /// The function that this is or is inside; empty at a script's top level.
    std::string function;
    SourcePtr source;
    /// In the program's code.
    std::uint32_t codeOffset = 0;
    std::uint32_t entryOffset = 0;
    /// By code offset: the place in the source of each instruction that can fail or wait.
    std::vector<std::pair<std::uint32_t, Range>> places;
    /// Null unless it was compiled to be recorded, or to replay a game's run.
    std::unique_ptr<FrameMap> map;
};

struct Variant {
    /// The script's variables are in a table that comes after the common parameters.
    bool withInstance = false;
    bool recorded = false;

    std::size_t index() const { return (withInstance ? 1U : 0U) + (recorded ? 2U : 0U); }
};

/// All of a program that running it does not touch.
struct ProgramDetails {
    std::list<Routine> routines;
    std::vector<Slot> constants;
    std::list<Crossing> crossings;
    std::unordered_map<const Method*, Routine*> functions;
    /// By the game's method.
    std::unordered_map<const Method*, const Routine*> standIns;

    /// For modules.
    std::shared_ptr<const Library> library;
    /// For a script: the program of the library's modules, and what it takes to compile the script in another way.
    Program* modules = nullptr;
    SourcePtr source;
    ScriptOptions options;
    Diagnostics diagnostics;
    /// For a chain, in place of a source: its scripts.
    std::vector<Link> chained;
    /// The same source compiled in other ways, by `Variant::index`, and for one of those the plain program.
    std::array<Program*, 4> variants{};
    Program* plain = nullptr;
    /// For a script that was reloaded: the code that its handles run instead.
    Program* successor = nullptr;
};

/// The code follows this header, so that starting a script touches one stretch of memory.
struct Program : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Program;

    bool recorded = false;
    bool cannotWait = false;
    /// A machine's script gets only this many of the first common parameters.
    std::uint16_t commonsRead = 0;
    std::uint32_t codeBytes = 0;
    /// It has a `successor`.
    bool isReplaced = false;
    std::unique_ptr<ProgramDetails> details;
    Vm* vm = nullptr;
    /// A script's top level; null for modules, and for a script with errors.
    Code entry = nullptr;
    /// For a script that is being recorded: the variant that runs in its place. Never null for one that is replaced.
    Program* diversion = nullptr;
    /// The common parameters of its last run, which all its variants share. They do not keep objects alive.
    Slot* lastCommons = nullptr;
    std::span<const Type> commonTypes;
    std::uint32_t frameBytes = 0;
    DomainId domain = noDomain;

    std::byte* code() { return reinterpret_cast<std::byte*>(trailing<Slot>(this)); }
    /// Null if it has no code.
    const Routine* routineAt(Code pc);
    /// The function and place of the instruction that holds this address.
    StackEntry locate(Code pc);
};

/// Asks for a typical script's cache lines all at once, so that their misses overlap.
inline void prefetchCode([[maybe_unused]] const Program* program) {
#ifdef __GNUC__
    constexpr std::uintptr_t line = 64;
    for (const std::uintptr_t offset : {line, 2 * line, 3 * line, 4 * line, 5 * line, 0 - line}) {
        __builtin_prefetch(std::bit_cast<const void*>(reinterpret_cast<std::uintptr_t>(program) + offset));
    }
#endif
}

} // namespace cantrip::vm
