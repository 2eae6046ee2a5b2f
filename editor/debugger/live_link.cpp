#include "editor/debugger/live_link.h"

#include "core/debug/linked_catalogue.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

/// However much the games say, the window hears of it no more often than this.
constexpr int gatheringMilliseconds = 40;
constexpr int patienceMilliseconds = 5000;

} // namespace

LiveLink::LiveLink(Workspace& workspace, Language language, QObject* parent)
    : QObject(parent), workspace_(workspace), language_(language) {
    gathering_.setSingleShot(true);
    gathering_.setInterval(gatheringMilliseconds);
    patience_.setSingleShot(true);
    patience_.setInterval(patienceMilliseconds);
    connect(&gathering_, &QTimer::timeout, this, &LiveLink::gather);
    connect(&patience_, &QTimer::timeout, this, [this] { showRerun(true); });
    connect(&workspace, &Workspace::projectChanged, this, &LiveLink::followProject);
    followProject();
}

void LiveLink::followProject() {
    const ProjectPtr& project = workspace_.project();
    if (!project) {
        return close();
    }
    if (onDisk_) {
        return lookAtFiles();
    }
    if (!project->hasProjectFile()) {
        obstacle_ = tr("A game can attach only to a folder that has a cantrip.json.");
        emit changed();
        return;
    }
    onDisk_ = std::make_shared<SavedProject>(project);
    auto opened = LinkServer::open(project->folder(), [this] {
        QMetaObject::invokeMethod(this, [this] { gathering_.start(); }, Qt::QueuedConnection);
    });
    obstacle_ = opened ? QString() : toQt(opened.refusal().text(language_));
    server_ = opened ? std::move(*opened) : nullptr;
    emit changed();
}

void LiveLink::close() {
    server_.reset();
    lane_.discard();
    onDisk_.reset();
    saved_.reset();
    catalogue_.reset();
    rerunWanted_.reset();
    rerunAwaited_.reset();
    introduced_.clear();
    chosen_ = 0;
    picked_ = {};
    pages_.clear();
    games_.clear();
    obstacle_.clear();
    emit changed();
}

void LiveLink::gather() {
    if (!server_) {
        return;
    }
    const std::vector<LinkNews> news = server_->takeNews();
    games_ = server_->games();
    for (const LinkNews& each : news) {
        std::visit([&](const auto& what) { hear(each, what); }, each.what);
    }
    emit changed();
    showRerun(false);
}

void LiveLink::lookAtFiles() {
    if (!server_) {
        return;
    }
    if (currentGame() == nullptr) {
        // Nobody would get them, and a game that attaches later must not get these.
        lane_.discard();
        saved_.reset();
        rerunWanted_.reset();
        return server_->publish(nullptr);
    }
    // Starting again at each keystroke might never finish, and a save would not arrive.
    if ((isOutdated_ = lane_.isBusy())) {
        return;
    }
    lane_.start(
        [onDisk = onDisk_, project = workspace_.project(), catalogue = catalogue_](const StopFlag& stop) {
            const Result<bool> refreshed = catalogue ? refreshCatalogue(*project, *catalogue) : Result<bool>(false);
            return std::pair(refreshed, onDisk->look({.stop = &stop}));
        },
        [this, written = catalogue_](const std::pair<Result<bool>, SavedScriptsPtr>& found) {
            if (catalogue_ == written) {
                catalogue_.reset();
            }
            if (!found.first) {
                emit noted({toQt(found.first.refusal().text(language_)), Tone::Warning});
            } else if (*found.first) {
                emit noted({tr("The catalogue now has the game’s methods.")});
                workspace_.refresh();
            }
            adopt(found.second);
        });
}

void LiveLink::adopt(const SavedScriptsPtr& saved) {
    if (saved != saved_) {
        noteWithheld(*saved);
        server_->publish(saved_ = saved);
    }
    if (isOutdated_) {
        lookAtFiles();
    } else if (const auto wanted = std::exchange(rerunWanted_, std::nullopt)) {
        const std::vector<SourceId>& withheld = saved_->withheld;
        if (std::ranges::contains(withheld, wanted->second) || !saved_->whole.hasModules) {
            emit noted({tr("%1 did not run: it or a module has errors, and the game has only the old code.")
                            .arg(toQt(wanted->second.label())),
                        Tone::Warning, wanted->second});
        } else {
            server_->rerun(wanted->first, wanted->second);
        }
    }
}

const LinkedGame* LiveLink::find(GameId game) const {
    const auto found = std::ranges::find(games_, game, &LinkedGame::id);
    return found == games_.end() ? nullptr : &*found;
}

const LinkedGame* LiveLink::currentGame() const {
    if (const LinkedGame* chosen = find(chosen_); chosen != nullptr && chosen->isAttached) {
        return chosen;
    }
    const auto last = std::ranges::find_last(games_, true, &LinkedGame::isAttached);
    return last.empty() ? nullptr : &last.front();
}

std::size_t LiveLink::attachedCount() const {
    return static_cast<std::size_t>(std::ranges::count(games_, true, &LinkedGame::isAttached));
}

void LiveLink::choose(GameId game) {
    if (std::exchange(chosen_, game) != game) {
        emit changed();
    }
}

void LiveLink::chooseGameOf(const RecordedRunPtr& run) {
    for (const LinkedGame& game : games_) {
        if (game.isAttached && std::ranges::contains(*game.runs, run, &LinkedRun::run)) {
            return choose(game.id);
        }
    }
}

void LiveLink::filterMachines(const QString& words) {
    filter_ = words.simplified().toStdString();
    pages_.clear();
    for (const LinkedGame& game : games_) {
        sendListing(game.id);
    }
}

void LiveLink::listMachinesFrom(GameId game, const std::string& document, std::uint64_t first) {
    pages_[game][document] = first;
    sendListing(game);
}

void LiveLink::sendListing(GameId game) {
    if (server_) {
        server_->list(game, {filter_, {std::from_range, pages_[game]}});
    }
}

RecordedRunPtr LiveLink::latestRunOf(const SourceId& script) const {
    for (const LinkedGame& game : std::views::reverse(games_)) {
        for (const LinkedRun& each : std::views::reverse(*game.runs)) {
            if (each.run->script->source->id() == script) {
                return each.run;
            }
        }
    }
    return nullptr;
}

void LiveLink::pick(GameId game, std::uint64_t machine) {
    if (!server_ || picked_ == std::pair(game, machine)) {
        return;
    }
    server_->pick(picked_.first, 0);
    server_->pick(game, machine);
    picked_ = {game, machine};
    pickedOwner_.clear();
    if (const LinkedGame* owner = find(game)) {
        const auto listed = std::ranges::find(owner->status->machines, machine, &link::ListedMachine::id);
        pickedOwner_ = listed != owner->status->machines.end() ? listed->owner : "";
    }
    games_ = server_->games();
    emit changed();
}

const link::Picked* LiveLink::picked() const {
    const LinkedGame* game = find(picked_.first);
    return game != nullptr ? game->picked.get() : nullptr;
}

QString LiveLink::pickedName() const {
    if (const LinkedGame* game = find(picked_.first)) {
        for (const link::ListedMachine& machine : game->status->machines) {
            if (machine.id == picked_.second && !machine.owner.empty()) {
                return toQt(machine.owner);
            }
        }
    }
    return pickedOwner_.empty() ? QString("#%1").arg(picked_.second) : toQt(pickedOwner_);
}

void LiveLink::rerun(const SourceId& script) {
    if (const LinkedGame* game = currentGame()) {
        rerunWanted_ = {game->id, script};
        // A save that came just before may not have been noticed yet.
        lookAtFiles();
    }
}

void LiveLink::showRerun(bool evenIfWaiting) {
    const LinkedGame* game = rerunAwaited_ ? find(rerunAwaited_->first) : nullptr;
    if (game == nullptr) {
        return;
    }
    const auto found = std::ranges::find(*game->runs, rerunAwaited_->second, &LinkedRun::id);
    const bool isReady = found != game->runs->end() && (evenIfWaiting || found->run->outcome() != RunState::Waiting);
    if (isReady || evenIfWaiting) {
        rerunAwaited_.reset();
    }
    if (isReady) {
        emit reran(found->run);
    }
}

} // namespace cantrip
