// The game's end of the live link, through which the studio sees runs as they happen and reloads what a designer saves:
//
//     cantrip::Link link(runtime, {.project = "design/scripts", .name = "Ember Keep"});
//     ...
//     runtime.tick(dt);
//     link.update();                              // once a frame, also while the game is paused
//
// There is no link unless the game makes one. With -DCANTRIP_LINK=OFF this module is not built, and CANTRIP_NO_LINK is
// defined. A link connects to this computer's loopback address only, and only to a studio that proves that it knows the
// token in the project's .cantrip/link.json. A thread of its own does all reading and writing, so no call here waits
// for the studio. It belongs to its runtime's thread, where all its callbacks are called, and may outlive the runtime.
#pragma once

#include "core/base/source.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace cantrip {

class Runtime;

struct LinkOptions {
    /// The folder that holds cantrip.json. Neither it nor a studio need be there yet.
    std::filesystem::path project;
    /// What the studio calls this game.
    std::string name = "Game";
    /// The text of the catalogue file. If empty, it is written from the runtime's catalogue.
    std::string catalogue;
    /// Which scripts and state machines send their runs; all, if empty. Asked once for each.
    std::function<bool(const SourceId&)> choose;
    /// Called inside `update` for each script, cell, module or machine that was reloaded.
    std::function<void(const SourceId&)> onReload;
    /// How much may wait to be sent. Beyond it runs are dropped, those that failed last.
    std::size_t bufferBytes = std::size_t{4} << 20U;
    /// Asked first for Debug Run in Game, by a game that runs scripts with more than their common parameters. It says
    /// true if it ran the script, false if the objects are gone, and nothing to leave it to the link.
    std::function<std::optional<bool>(const SourceId&)> rerun;
};

/// Since the link was made.
struct LinkCounts {
    /// How often a studio was attached, and how often one was turned away for a wrong token or for talking nonsense.
    std::uint64_t attachments = 0;
    std::uint64_t refusals = 0;
    std::uint64_t runsSent = 0;
    std::uint64_t runsDropped = 0;
    std::uint64_t reloads = 0;
};

class Link {
public:
    /// A runtime has one link at a time. While a studio is attached the link records runs, or passes on those of
    /// the game's own `Recorder`.
    Link(Runtime& runtime, LinkOptions options);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link();

    /// Sends what has happened, and carries out the studio's reloads and runs. A large reload is spread over several
    /// calls. Does nothing from inside a script.
    void update();

    /// As of the last `update`.
    bool isAttached() const;
    LinkCounts counts() const;

private:
    class Session;
    std::shared_ptr<Session> session_;
};

} // namespace cantrip
