// Runs a script or a state machine with no game, in virtual time: what the command line and the studio do to run,
// replay or debug one. The game's methods are answered by the recording, then by stand-ins, then by the catalogue's
// examples, then by asking. It may be called on any thread.
#pragma once

#include "core/check/library.h"
#include "core/debug/machine_history.h"
#include "core/fsm/machine_check.h"
#include "core/record/recording.h"

#include <atomic>
#include <functional>
#include <map>

namespace cantrip {

/// A game method whose result is needed, and that has no stand-in and no example.
struct Question {
    const Method* method = nullptr;
    /// As text, like a trace's.
    std::vector<std::string> arguments;
};

/// Something that the game would do to a state machine, just before a tick. Ticks count from 1.
struct MachineInput {
    std::uint64_t tick = 1;
    /// A variable or an event.
    std::string name;
    /// With a value, which must be fitted to the variable's type, it sets the variable. Otherwise it sends the event.
    std::optional<Value> value;
    std::vector<Value> arguments;
};

struct Rehearsal {
    LibraryPtr library;
    SourcePtr script;
    ScriptOptions options;
    /// If `script` is a state machine's file: that, checked against the library.
    CheckedMachinePtr machine;
    std::vector<MachineInput> inputs;
    /// The run to replay, which need not be of this text or this catalogue. It gives the common parameters, the
    /// clock, the answers and whatever else the game did.
    RecordedRunPtr replay;
    /// By name, each already fitted to its type. Those that the script's domain lacks are ignored. In a replay they
    /// replace the recorded ones, and an object that keeps its id is still the same object.
    std::map<std::string, Value> commonParameters;
    double dt = 1.0 / 60;
    std::uint64_t seed = 0;
    /// Cancels the script after this many ticks. Without it, 10 minutes of virtual time is the failure [budget].
    std::optional<std::uint64_t> ticks;
    /// How many rows to trace; 0 compiles no tracing in.
    std::size_t traceCapacity = 0;
    /// About how many events to record, a replay's too; 0 compiles no recording in.
    std::size_t recordCapacity = 0;

    /// Gets each line that `Print` writes, and the virtual time.
    std::function<void(std::string_view line, double time)> print;
    /// Gives a value of the method's result type. No answer, or no function, is the failure [no-stand-in].
    std::function<std::optional<Value>(const Question&)> ask;
    /// Another thread may set it, to cancel the run within moments.
    const std::atomic<bool>* stop = nullptr;
};

struct RehearsalResult {
    /// A replay is `Unfinished` if its recording ends while the script is still under way.
    enum class Outcome : std::uint8_t { HasErrors, Finished, Failed, Cancelled, Unfinished };

    Outcome outcome = Outcome::HasErrors;
    /// The script's errors and warnings, then the errors of the modules.
    Diagnostics diagnostics;
    /// The first ended a script's run, and any others happened in its cleanups. A state machine goes on after each.
    std::vector<Failure> failures;
    /// The script's result as `Print` would write it.
    std::optional<std::string> result;
    Trace trace;
    /// Of a state machine that was traced.
    MachineHistory history;
    /// Null unless it was asked for and the script ran.
    RecordedRunPtr recorded;
    /// Virtual seconds.
    double duration = 0;
};

/// A replay of the run just as it was recorded, with its own script, modules and catalogue.
Rehearsal asRecorded(const RecordedRunPtr& run);

RehearsalResult rehearse(const Rehearsal& rehearsal);

} // namespace cantrip
