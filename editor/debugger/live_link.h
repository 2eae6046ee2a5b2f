// The live link as the window sees it. While a project is open it listens for games, gives them whatever is saved,
// takes over their catalogue, and words what happens. All reading, checking and talking is done on other threads.
#pragma once

#include "core/debug/link_server.h"
#include "editor/common/job_lane.h"
#include "editor/common/presentation.h"

#include <QTime>
#include <QTimer>

namespace cantrip {

class Workspace;

struct LinkNote {
    QString text;
    Tone tone = Tone::Success;
    /// Its document is empty if the note is about no script.
    SourceId script;
    std::uint32_t line = 1;
    QTime time = QTime::currentTime();
};

class LiveLink : public QObject {
    Q_OBJECT

public:
    LiveLink(Workspace& workspace, Language language, QObject* parent);

    /// With the last few that have left.
    const std::vector<LinkedGame>& games() const { return games_; }
    /// Why no game can attach; empty if one can.
    const QString& obstacle() const { return obstacle_; }
    /// The one that was chosen if it is attached, or else the last to attach. Null if there is none.
    const LinkedGame* currentGame() const;
    void choose(GameId game);
    /// Does nothing for a run that no game has sent.
    void chooseGameOf(const RecordedRunPtr& run);
    std::size_t attachedCount() const;

    /// For every game's machines. It goes back to their first pages.
    void filterMachines(const QString& words);
    /// Has a game list one machine's instances from that one on.
    void listMachinesFrom(GameId game, const std::string& document, std::uint64_t first);

    /// The newest that any game has sent. Null if there is none.
    RecordedRunPtr latestRunOf(const SourceId& script) const;

    /// One machine at a time, of any game; 0 for none.
    void pick(GameId game, std::uint64_t machine);
    /// Null if none is picked, or the game has yet to answer.
    const link::Picked* picked() const;
    /// As in "Sentry (Unit#3)".
    QString pickedName() const;

    /// In the current game, once that has all that is saved.
    void rerun(const SourceId& script);

signals:
    void changed();
    void noted(const cantrip::LinkNote& note);
    /// The run that `rerun` began, when it has ended or has had a while.
    void reran(const cantrip::RecordedRunPtr& run);

private:
    void followProject();
    void close();
    void gather();
    void lookAtFiles();
    void adopt(const SavedScriptsPtr& saved);
    void sendListing(GameId game);
    void showRerun(bool evenIfWaiting);
    const LinkedGame* find(GameId game) const;

    // live_link_notes.cpp
    void hear(const LinkNews& news, const link::Hello& hello);
    void hear(const LinkNews& news, const link::Reloaded& report);
    void hear(const LinkNews& news, const link::Reran& reply);
    void hear(const LinkNews& news, LinkNews::Left left);
    void noteWithheld(const SavedScripts& now);

    Workspace& workspace_;
    Language language_;
    QString obstacle_;
    std::vector<LinkedGame> games_;
    std::set<GameId> introduced_;
    GameId chosen_ = 0;
    std::pair<GameId, std::uint64_t> picked_;
    /// Kept, since it may be on another page by now.
    std::string pickedOwner_;
    std::string filter_;
    std::map<GameId, std::map<std::string, std::uint64_t>> pages_;
    /// Only the lane touches it. Null while no project is open.
    std::shared_ptr<SavedProject> onDisk_;
    SavedScriptsPtr saved_;
    /// A game's, until it is written.
    std::shared_ptr<const std::string> catalogue_;
    /// Something changed while the files were being read.
    bool isOutdated_ = false;
    std::optional<std::pair<GameId, SourceId>> rerunWanted_;
    std::optional<std::pair<GameId, std::uint64_t>> rerunAwaited_;
    QTimer gathering_;
    QTimer patience_;
    JobLane lane_;
    /// Last, since its thread calls into this object.
    std::unique_ptr<LinkServer> server_;
};

} // namespace cantrip
