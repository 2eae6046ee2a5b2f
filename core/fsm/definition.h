// A state machine as its file describes it. Plain data, read from any JSON: whatever is wrong with it is kept as it
// was written, so that a machine with mistakes can still be shown and edited.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"

#include <map>
#include <optional>

namespace cantrip {

inline constexpr int machineFormat = 1;
inline constexpr std::size_t mostMachineVariables = 1000;
/// Of states, of concurrent scripts, and of the transitions in one list.
inline constexpr std::size_t mostMachineEntries = 10'000;

/// Something written in the file, and where.
struct MachineText {
    std::string text;
    Range range;

    bool empty() const { return text.empty(); }
};

/// Null if it is absent or blank. Its id's part is "onStart", "Patrol.update", "Patrol.transitions[0].when",
/// "anyState[1].do" or "Regenerate.run", and is unique in the machine.
using MachineScript = SourcePtr;

struct MachineVariable {
    MachineText name;
    MachineText type;
    /// The JSON of its first value; empty if it has none.
    MachineText value;
    Range range;
};

struct Transition {
    enum class Mode : std::uint8_t { Normal, Stacked, Clean };

    MachineText to;
    MachineText on;
    MachineScript when;
    MachineScript action;
    Mode mode = Mode::Normal;
    bool retrigger = false;
    Range range;
};

struct State {
    enum class Check : std::uint8_t { Continuously, AfterFinished, Manually };

    MachineText name;
    MachineScript enter;
    MachineScript update;
    MachineScript exit;
    MachineScript resume;
    /// The sub-machine's file, relative to this one.
    MachineText machine;
    bool isFinal = false;
    Check check = Check::Continuously;
    std::vector<Transition> transitions;
    Range range;
};

struct ConcurrentScript {
    MachineText name;
    MachineScript when;
    MachineScript run;
    bool repeats = false;
    Range range;
};

struct MachineDefinition {
    SourcePtr file;
    MachineText domain;
    MachineText start;
    MachineScript onStart;
    MachineScript onStop;
    std::vector<MachineVariable> variables;
    std::vector<State> states;
    std::vector<Transition> anyState;
    std::vector<ConcurrentScript> concurrent;
    /// By part: the JSON string of each of a script's lines, quotes included.
    std::map<std::string, std::vector<Range>> scriptLines;
    /// What is wrong with the file's form. `checkMachine` finds the rest.
    Diagnostics problems;
    /// False if the file is not JSON, not a machine, or of a newer format. It then has nothing but `problems`.
    bool readable = false;
};

/// Takes any bytes. `layout` is not read: it never affects behaviour.
MachineDefinition readMachine(const SourcePtr& file);

/// The document that a state's `machine` names, relative to the project.
std::string subMachineDocument(const MachineDefinition& parent, const State& state);

} // namespace cantrip
