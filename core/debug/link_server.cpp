#include "core/debug/link_server.h"

#include "core/debug/linked_runs.h"
#include "core/debug/messages.h"
#include "core/project/project_folder.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <set>

namespace cantrip {
namespace {

constexpr std::size_t mostNews = 256;
constexpr std::size_t mostReruns = 8;
constexpr std::size_t longestName = 80;

Result<> announce(const Path& project, const link::Ticket& ticket) {
    if (const Result<Path> folder = makePrivateFolder(project); !folder) {
        return folder.refusal();
    }
    if (const std::error_code error = link::writeTicket(project, ticket)) {
        return Refusal{&debug_messages::cannotLink, {error.message()}};
    }
    return link::readTicket(project) ? Result<>() : Refusal{&debug_messages::linkNotPrivate};
}

} // namespace

class LinkServer::Desk final : public link::Endpoint {
public:
    struct Guest {
        LinkedGame game;
        LinkedRuns runs;
        std::uint64_t picked = 0;
        bool isPickDue = false;
        std::optional<link::Listing> listingDue;
        std::deque<SourceId> reruns;
    };

    Desk(Path folder, std::function<void()> changed) : project(std::move(folder)), changed_(std::move(changed)) {}

    void opened(GameId /*peer*/) override {}
    void refused() override { ++refusals; }

    void closed(GameId peer) override {
        sent_.erase(peer);
        refusers_.erase(peer);
        change([&] {
            const auto found = guests.find(peer);
            if (found == guests.end()) {
                return;
            }
            LinkedGame& game = found->second.game;
            game = {.id = peer, .name = game.name, .isAttached = false};
            tell(game, LinkNews::Left());
            const auto isGone = [](const auto& each) { return !each.second.game.isAttached; };
            if (found->second.runs.list()->empty()) {
                guests.erase(found);
            } else if (std::cmp_greater(std::ranges::count_if(guests, isGone), mostGamesGone)) {
                guests.erase(std::ranges::find_if(guests, isGone));
            }
        });
    }

    bool received(GameId peer, link::Frame frame) override {
        std::optional<link::FromGame> message = link::decodeFromGame(frame);
        if (!message || (!sent_.contains(peer) && !std::holds_alternative<link::Hello>(*message))) {
            return false;
        }
        change([&] {
            Guest& guest = guests[peer];
            guest.game.id = peer;
            std::visit([&](auto& each) { take(guest, std::move(each), frame.payload.size()); }, *message);
        });
        return true;
    }

    std::optional<link::Frame> next(GameId peer) override {
        const auto sent = sent_.find(peer);
        if (sent == sent_.end()) {
            return std::nullopt;
        }
        std::unique_lock lock(mutex);
        const SavedScriptsPtr latest = saved;
        lock.unlock();
        // Worked out only now, so saves never pile up for a game that is slow.
        std::optional<link::FromStudio> command = sent->second.catchUp(latest);
        lock.lock();
        // If more was published meanwhile, that must come first, and it has woken the switchboard.
        if (Guest& guest = guests.at(peer); !command && latest == saved) {
            if (std::exchange(guest.isPickDue, false)) {
                command = link::Pick{guest.picked};
            } else if (std::optional<link::Listing> listing = std::exchange(guest.listingDue, std::nullopt)) {
                command = std::move(*listing);
            } else if (!guest.reruns.empty()) {
                command = link::Rerun{guest.reruns.front()};
                guest.reruns.pop_front();
            }
        }
        lock.unlock();
        return command.transform([](const link::FromStudio& each) { return link::encode(each); });
    }

    /// Another studio on the same project takes link.json with it when it closes.
    void attend() override {
        const std::scoped_lock lock(ticketMutex);
        std::error_code unknown;
        if (ticket && !std::filesystem::exists(link::ticketFile(project), unknown) &&
            std::filesystem::is_directory(link::ticketFile(project).parent_path(), unknown)) {
            link::writeTicket(project, *ticket);
        }
    }

    const Path project;
    std::atomic<std::uint64_t> refusals = 0;
    std::mutex ticketMutex;
    std::optional<link::Ticket> ticket;
    /// For all that follows.
    std::mutex mutex;
    std::map<GameId, Guest> guests;
    std::deque<LinkNews> news;
    SavedScriptsPtr saved;
    bool hasTold = false;

private:
    void change(const std::function<void()>& work) {
        std::unique_lock lock(mutex);
        work();
        const bool mustTell = !std::exchange(hasTold, true);
        lock.unlock();
        if (mustTell && changed_) {
            changed_();
        }
    }

    void tell(const LinkedGame& game, decltype(LinkNews::what) what) {
        news.push_back({game.id, game.name, std::move(what)});
        if (news.size() > mostNews) {
            news.pop_front();
        }
    }

    template <class Message>
    void take(Guest& guest, Message message, std::size_t bytes) {
        LinkedGame& game = guest.game;
        if constexpr (std::same_as<Message, link::Hello>) {
            game.name = shorten(message.name, longestName);
            // A game says hello again with each new method, which matters only for what it has refused.
            if (!sent_.contains(game.id) || refusers_.erase(game.id) > 0) {
                sent_[game.id] = {};
            }
            tell(game, std::move(message));
        } else if constexpr (std::same_as<Message, link::WantsEverything>) {
            sent_[game.id] = {};
        } else if constexpr (std::same_as<Message, link::Runs>) {
            guest.runs.add(std::move(message), bytes);
        } else if constexpr (std::same_as<Message, link::Status>) {
            game.status = std::make_shared<const link::Status>(std::move(message));
        } else if constexpr (std::same_as<Message, link::Picked>) {
            if (message.id == guest.picked) {
                game.picked = std::make_shared<const link::Picked>(std::move(message));
            }
        } else {
            if constexpr (std::same_as<Message, link::Reloaded>) {
                sent_[game.id].noteRefused(message.refused);
                if (!message.refused.empty()) {
                    refusers_.insert(game.id);
                }
            }
            tell(game, std::move(message));
        }
    }

    std::function<void()> changed_;
    /// Of the games that have said hello. Only the server's thread uses it.
    std::map<GameId, SentScripts> sent_;
    std::set<GameId> refusers_;
};

LinkServer::LinkServer(const Path& projectFolder, std::function<void()> changed)
    : desk_(std::make_unique<Desk>(projectFolder, std::move(changed))),
      switchboard_(link::Switchboard::listen(*desk_, link::randomToken())) {}

Result<std::unique_ptr<LinkServer>> LinkServer::open(const Path& projectFolder, std::function<void()> changed) {
    std::unique_ptr<LinkServer> server(new LinkServer(projectFolder, std::move(changed)));
    if (!server->switchboard_) {
        return Refusal{&debug_messages::cannotListen};
    }
    if (const Result<> announced = announce(projectFolder, server->switchboard_->ticket()); !announced) {
        return announced.refusal();
    }
    const std::scoped_lock lock(server->desk_->ticketMutex);
    server->desk_->ticket = server->switchboard_->ticket();
    return server;
}

LinkServer::~LinkServer() {
    switchboard_.reset();
    if (desk_->ticket && link::readTicket(desk_->project) == desk_->ticket) {
        std::error_code ignored;
        std::filesystem::remove(link::ticketFile(desk_->project), ignored);
    }
}

std::vector<LinkNews> LinkServer::takeNews() {
    const std::scoped_lock lock(desk_->mutex);
    desk_->hasTold = false;
    return {std::from_range, std::exchange(desk_->news, {})};
}

std::vector<LinkedGame> LinkServer::games() {
    const std::scoped_lock lock(desk_->mutex);
    std::vector<LinkedGame> games;
    for (auto& [id, guest] : desk_->guests) {
        games.emplace_back(guest.game).runs = guest.runs.list();
    }
    return games;
}

std::uint64_t LinkServer::refusals() const {
    return desk_->refusals;
}

void LinkServer::publish(SavedScriptsPtr saved) {
    const std::scoped_lock lock(desk_->mutex);
    desk_->saved.swap(saved);
    switchboard_->wake();
}

void LinkServer::pick(GameId game, std::uint64_t machine) {
    const std::scoped_lock lock(desk_->mutex);
    if (const auto found = desk_->guests.find(game); found != desk_->guests.end()) {
        found->second.picked = machine;
        found->second.isPickDue = true;
        found->second.game.picked = nullptr;
        switchboard_->wake();
    }
}

void LinkServer::list(GameId game, link::Listing listing) {
    const std::scoped_lock lock(desk_->mutex);
    if (const auto found = desk_->guests.find(game); found != desk_->guests.end()) {
        found->second.listingDue = std::move(listing);
        switchboard_->wake();
    }
}

void LinkServer::rerun(GameId game, const SourceId& script) {
    const std::scoped_lock lock(desk_->mutex);
    if (const auto found = desk_->guests.find(game);
        found != desk_->guests.end() && found->second.reruns.size() < mostReruns) {
        found->second.reruns.push_back(script);
        switchboard_->wake();
    }
}

} // namespace cantrip
