// The studio's end of the live link. It listens on loopback, keeps `.cantrip/link.json` while it does, and gathers what
// each game sends. A thread of its own does all reading, writing and decoding, so no call waits for a game, and all
// that it keeps is bounded however rarely it is asked.
#pragma once

#include "core/debug/saved_scripts.h"
#include "core/link/protocol.h"

namespace cantrip {

using GameId = link::PeerId;

struct LinkedRun {
    std::uint64_t id = 0;
    RecordedRunPtr run;
};

/// A game at one moment. What it points to never changes.
struct LinkedGame {
    /// Of its runs, the last that failed and the last of the others, both within the bytes.
    static constexpr std::size_t mostFailures = 200;
    static constexpr std::size_t mostOtherRuns = 1000;
    static constexpr std::size_t mostRunBytes = std::size_t{32} << 20U;

    GameId id = 0;
    std::string name;
    bool isAttached = true;
    std::shared_ptr<const link::Status> status = std::make_shared<const link::Status>();
    /// Null unless a machine is picked.
    std::shared_ptr<const link::Picked> picked;
    /// In the order that they started.
    std::shared_ptr<const std::vector<LinkedRun>> runs = std::make_shared<const std::vector<LinkedRun>>();
};

struct LinkNews {
    struct Left {};

    GameId game = 0;
    std::string name;
    std::variant<link::Hello, link::Reloaded, link::Reran, Left> what;
};

class LinkServer {
public:
    /// The last few games that left stay, since their runs may say why.
    static constexpr std::size_t mostGamesGone = 3;

    /// `changed` is called on the server's thread, and not again until `takeNews` has been.
    static Result<std::unique_ptr<LinkServer>> open(const Path& projectFolder, std::function<void()> changed = {});
    LinkServer(const LinkServer&) = delete;
    LinkServer& operator=(const LinkServer&) = delete;
    /// Removes link.json, unless another studio has written it since.
    ~LinkServer();

    std::vector<LinkNews> takeNews();
    /// In the order that they attached.
    std::vector<LinkedGame> games();
    /// How many peers were turned away for a wrong token or for talking nonsense.
    std::uint64_t refusals() const;

    /// Every game gets what it lacks of these, now or when it attaches. Null while they are out of date.
    void publish(SavedScriptsPtr saved);
    /// 0 for none.
    void pick(GameId game, std::uint64_t machine);
    /// Says which of the game's machines its status is to list.
    void list(GameId game, link::Listing listing);
    /// After any reload that is due.
    void rerun(GameId game, const SourceId& script);

private:
    class Desk;

    LinkServer(const Path& projectFolder, std::function<void()> changed);

    std::unique_ptr<Desk> desk_;
    std::unique_ptr<link::Switchboard> switchboard_;
};

} // namespace cantrip
