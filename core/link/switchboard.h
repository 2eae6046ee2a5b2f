// The sockets of one end of the link, and the thread that serves them. It listens on, and connects to, 127.0.0.1 only.
// Of a new connection it reads the greeting and nothing more, until that has proved right.
#pragma once

#include "core/link/ticket.h"

#include <functional>
#include <memory>

namespace cantrip::link {

/// Counts connections from 1.
using PeerId = std::uint64_t;

/// On the wire: its kind, the payload's length as four bytes with the lowest first, and the payload.
struct Frame {
    char kind = 0;
    std::string payload;
};

inline constexpr std::size_t largestPayload = std::size_t{256} << 20U;

/// All of these are called on the switchboard's thread. One that throws ends its connection.
class Endpoint {
public:
    virtual ~Endpoint() = default;

    /// The peer knows the token.
    virtual void opened(PeerId peer) = 0;
    virtual void closed(PeerId peer) = 0;
    /// A peer did not know the token, or sent nonsense.
    virtual void refused() = 0;
    /// Says false for nonsense, which ends the connection.
    virtual bool received(PeerId peer, Frame frame) = 0;
    /// Asked only once the frame before has gone, so what waits for a slow peer stays with the endpoint.
    virtual std::optional<Frame> next(PeerId peer) = 0;
    /// While it is, nothing is read. It must `wake` the switchboard afterwards.
    virtual bool isFull() { return false; }
    /// A few times a second.
    virtual void attend() {}
};

class Switchboard {
public:
    /// The endpoint must outlive it. Each is null if the system has no socket or thread to spare.
    static std::unique_ptr<Switchboard> dial(Endpoint& endpoint, std::filesystem::path project);
    static std::unique_ptr<Switchboard> listen(Endpoint& endpoint, std::string token);

    /// Closes every connection, and waits for no peer.
    virtual ~Switchboard() = default;

    /// Of one that listens.
    virtual Ticket ticket() const = 0;
    /// From any thread: the endpoint has something to send, or room again.
    virtual void wake() = 0;
};

} // namespace cantrip::link
