// Finds a machine's mistakes: in its scripts, in how its parts refer to each other, and in its sub-machines' fit.
#pragma once

#include "core/check/library.h"
#include "core/fsm/definition.h"

#include <functional>
#include <map>

namespace cantrip {

/// How many machines may be inside one another.
inline constexpr std::size_t deepestMachines = 32;

/// Gives a machine's file by its document; null if there is none.
using MachineLoader = std::function<SourcePtr(const std::string& document)>;

struct CheckedMachine;
using CheckedMachinePtr = std::shared_ptr<const CheckedMachine>;
/// By document.
using CheckedMachines = std::map<std::string, CheckedMachinePtr>;

struct CheckedMachine {
    struct Slot {
        ScriptOptions options;
        CheckedSource checked;
    };

    MachineDefinition definition;
    /// The stated one, or else the smallest that serves all its scripts and sub-machines.
    DomainId domain = noDomain;
    /// Its variables with their types, each with its first value as `defaultValue`, and its states' names.
    std::shared_ptr<const MachineContext> context;
    /// By the `part` of each script's id.
    std::map<std::string, Slot> parts;
    /// One for each state; null where it has none, or that cannot be used.
    std::vector<CheckedMachinePtr> subMachines;
    /// How many machines deep it is, itself included.
    std::size_t levels = 1;
    /// Those of the file, then of its scripts. A sub-machine has its own.
    Diagnostics diagnostics;

    /// Itself, then each machine that is inside it, once.
    std::vector<const CheckedMachine*> family() const;
    /// Its errors and warnings and those of all its sub-machines, each once. It can run if there is no error.
    Diagnostics allDiagnostics() const;
};

/// Those of these machines and of all their sub-machines, each once. A variable that one of them shares with its parent
/// counts as used, which that machine's own `diagnostics` cannot know.
Diagnostics diagnosticsOf(std::vector<const CheckedMachine*> machines);

/// One with no states, whose file is empty.
CheckedMachinePtr emptyMachine();
CheckedMachinePtr checkMachine(const SourcePtr& file, const Library& library, const MachineLoader& load);
/// Takes what it can from `known`, which must be up to date, and adds every machine that it checks.
CheckedMachinePtr checkMachine(const SourcePtr& file, const Library& library, const MachineLoader& load,
                               CheckedMachines& known);

} // namespace cantrip
