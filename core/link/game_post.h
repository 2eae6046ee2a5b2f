// What passes between a game's thread and its link's. Every queue is bounded, and the lock is only ever held to move
// something in or out: encoding, decoding and waiting all happen on the link's thread, outside it.
#pragma once

#include "core/link/protocol.h"
#include "core/record/run_feed.h"

#include <mutex>

namespace cantrip::link {

class GamePost final : public Endpoint {
public:
    explicit GamePost(std::size_t bufferBytes) : bufferBytes_(bufferBytes) {}

    // For the game's thread. What is meant for a connection that has ended is dropped.
    /// 0 while there is none.
    PeerId studio() const { return studio_; }
    record::RunFeed::Room room() const;
    void sendRuns(PeerId peer, std::vector<record::FedRun> runs);
    /// Any but a reply takes the place of one of its kind that is still waiting.
    void send(PeerId peer, FromGame message);
    std::optional<FromStudio> takeCommand(PeerId peer);

    std::uint64_t refusals() const { return refusals_; }
    std::uint64_t attachments() const { return attachments_; }

    void opened(PeerId peer) override;
    void closed(PeerId peer) override;
    void refused() override { ++refusals_; }
    bool received(PeerId peer, Frame frame) override;
    std::optional<Frame> next(PeerId peer) override;
    bool isFull() override;

private:
    struct Queues {
        std::deque<FromGame> messages;
        std::deque<record::FedRun> urgent;
        std::deque<record::FedRun> others;
        std::deque<FromStudio> commands;
    };

    std::optional<FromGame> takeMessage();

    std::size_t bufferBytes_;
    std::atomic<PeerId> studio_ = 0;
    std::atomic<std::uint64_t> refusals_ = 0;
    std::atomic<std::uint64_t> attachments_ = 0;
    std::atomic<std::size_t> runBytes_ = 0;
    std::atomic<std::size_t> commandCount_ = 0;
    std::mutex mutex_;
    Queues queues_;
};

} // namespace cantrip::link
