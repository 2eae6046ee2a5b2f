#include "core/link/game_post.h"

#include <algorithm>

namespace cantrip::link {
namespace {

constexpr std::size_t mostCommands = 4;
constexpr std::size_t mostMessages = 64;
constexpr std::size_t runsInAFrame = 32;

} // namespace

record::RunFeed::Room GamePost::room() const {
    // The second half is kept for failures.
    const std::size_t used = runBytes_;
    return {bufferBytes_ - std::min(used, bufferBytes_), (bufferBytes_ / 2) - std::min(used, bufferBytes_ / 2)};
}

void GamePost::sendRuns(PeerId peer, std::vector<record::FedRun> runs) {
    const std::scoped_lock lock(mutex_);
    if (peer == studio_) {
        for (record::FedRun& run : runs) {
            runBytes_ += run.bytes;
            (run.isUrgent ? queues_.urgent : queues_.others).push_back(std::move(run));
        }
    }
}

void GamePost::send(PeerId peer, FromGame message) {
    const std::scoped_lock lock(mutex_);
    if (peer != studio_) {
        return;
    }
    std::deque<FromGame>& messages = queues_.messages;
    const bool isReply = std::holds_alternative<Reloaded>(message) || std::holds_alternative<Reran>(message);
    const auto older = isReply ? messages.end() : std::ranges::find(messages, message.index(), &FromGame::index);
    if (older != messages.end()) {
        older->swap(message);
    } else if (!isReply || messages.size() < mostMessages) {
        messages.push_back(std::move(message));
    }
}

std::optional<FromStudio> GamePost::takeCommand(PeerId peer) {
    if (commandCount_ == 0) {
        return std::nullopt;
    }
    const std::scoped_lock lock(mutex_);
    if (peer != studio_ || queues_.commands.empty()) {
        return std::nullopt;
    }
    FromStudio command = std::move(queues_.commands.front());
    queues_.commands.pop_front();
    --commandCount_;
    return command;
}

void GamePost::opened(PeerId peer) {
    ++attachments_;
    studio_ = peer;
}

void GamePost::closed(PeerId /*peer*/) {
    Queues left;
    const std::scoped_lock lock(mutex_);
    std::swap(left, queues_);
    runBytes_ = commandCount_ = 0;
    studio_ = 0;
}

bool GamePost::received(PeerId /*peer*/, Frame frame) {
    std::optional<FromStudio> command = decodeFromStudio(frame);
    if (command) {
        const std::scoped_lock lock(mutex_);
        queues_.commands.push_back(std::move(*command));
        ++commandCount_;
    }
    return command.has_value();
}

bool GamePost::isFull() {
    return commandCount_ >= mostCommands;
}

std::optional<FromGame> GamePost::takeMessage() {
    const std::scoped_lock lock(mutex_);
    if (!queues_.messages.empty()) {
        FromGame message = std::move(queues_.messages.front());
        queues_.messages.pop_front();
        return message;
    }
    Runs batch;
    // One recording has one catalogue.
    const auto fits = [&batch](const record::FedRun& run) {
        return batch.runs.empty() || (batch.runs.size() < runsInAFrame &&
                                      batch.runs[0].pieces[0]->script->catalogue == run.pieces[0]->script->catalogue);
    };
    for (std::deque<record::FedRun>* queue : {&queues_.urgent, &queues_.others}) {
        for (; !queue->empty() && fits(queue->front()); queue->pop_front()) {
            record::FedRun& run = queue->front();
            runBytes_ -= run.bytes;
            batch.runs.push_back({run.id, run.revision, std::move(run.pieces)});
        }
    }
    return batch.runs.empty() ? std::nullopt : std::optional<FromGame>(std::move(batch));
}

std::optional<Frame> GamePost::next(PeerId /*peer*/) {
    return takeMessage().transform([](const FromGame& message) { return encode(message); });
}

} // namespace cantrip::link
