// What the two ends of the link say to each other, as plain data and as frames. Any bytes decode to a message or to
// nothing. A payload is one line of JSON, and then perhaps a catalogue, a recording or a bundle in its file's format.
#pragma once

#include "core/bundle/hot_reload.h"
#include "core/link/switchboard.h"
#include "core/record/recording.h"

#include <variant>

namespace cantrip::link {

/// The game's first message, and again whenever it has registered more methods.
struct Hello {
    std::string name;
    /// If the game leaves it empty, it is written from `methods` on the way.
    std::string catalogue;
    CataloguePtr methods;
};

struct SentRun {
    /// It replaces a run with the same id and a lower revision.
    std::uint64_t id = 0;
    std::uint64_t revision = 0;
    std::vector<RecordedRunPtr> pieces;
};

struct Runs {
    std::vector<SentRun> runs;
};

struct StuckRun {
    /// As the script spells it.
    std::string method;
    SourceId source;
    Position position;
    /// On the game's clock.
    double seconds = 0;
};

struct ListedMachine {
    std::uint64_t id = 0;
    std::string document;
    /// Its first common parameter, such as "Sentry (Unit#3)".
    std::string owner;
    /// Empty while it is stopped.
    std::string state;
};

/// The instances of one machine.
struct MachineFile {
    std::string document;
    std::uint64_t count = 0;
    /// Of those that the `Listing` finds, how many come before and after the ones that are listed.
    std::uint64_t before = 0;
    std::uint64_t after = 0;
};

/// Each list is only the start of a long one.
struct Status {
    std::uint64_t runsDropped = 0;
    /// Longest first.
    std::vector<StuckRun> stuck;
    std::uint64_t stuckCount = 0;
    std::vector<ListedMachine> machines;
    std::uint64_t machineCount = 0;
    /// By document.
    std::vector<MachineFile> machineFiles;
    /// How many of each file are listed at once.
    std::uint64_t pageSize = 0;
};

struct PickedLevel {
    struct Transition {
        /// Empty for `anyState`.
        std::string from;
        std::uint32_t index = 0;
    };

    std::string document;
    std::string state;
    double stateTime = 0;
    /// Oldest first.
    std::vector<std::string> stack;
    std::optional<Transition> lastTransition;
    /// The concurrent scripts that are waiting.
    std::vector<std::string> running;
    /// Names, and values as text.
    std::vector<std::pair<std::string, std::string>> variables;
};

struct Picked {
    std::uint64_t id = 0;
    /// Outermost first. None if the machine is gone.
    std::vector<PickedLevel> levels;
};

struct ReloadError {
    SourceId source;
    Position position;
    Help message;
};

/// A `ReloadReport`.
struct Reloaded {
    std::vector<SourceId> reloaded;
    std::vector<SourceId> removed;
    std::vector<SourceId> refused;
    std::vector<ReloadError> errors;
    std::uint64_t restarted = 0;
};

struct Reran {
    enum class Outcome : std::uint8_t {
        Ran,
        NotLoaded,
        ObjectsGone,
        /// It has not run yet, or nothing at all is left of its last run.
        NoParameters,
    };

    SourceId script;
    Outcome outcome = Outcome::Ran;
    /// The common parameters that are gone.
    std::vector<std::string> missing;
    /// The id that its run comes with; 0 if it is not recorded.
    std::uint64_t run = 0;
};

/// The game has loaded a bundle, which may be older than the project.
struct WantsEverything {};

struct Pick {
    /// 0 for none.
    std::uint64_t id = 0;
};

struct Rerun {
    SourceId script;
};

/// Which machines each `Status` is to list from now on.
struct Listing {
    /// Each of its words must be in the owner, the state or the file, in any case; or be the id, after a "#".
    std::string filter;
    /// By document, how many of those that are found to pass over.
    std::vector<std::pair<std::string, std::uint64_t>> skipped;
};

using FromGame = std::variant<Hello, Runs, Status, Picked, Reloaded, Reran, WantsEverything>;
using FromStudio = std::variant<ReloadSet, Pick, Rerun, Listing>;

Frame encode(const FromGame& message);
Frame encode(const FromStudio& message);
std::optional<FromGame> decodeFromGame(const Frame& frame);
std::optional<FromStudio> decodeFromStudio(const Frame& frame);

} // namespace cantrip::link
