// The only file that includes Asio.
#include "core/link/switchboard.h"

#include "core/link/platform.h"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/read.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include <map>
#include <thread>

namespace cantrip::link {
namespace {

using asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto roundInterval = 200ms;
constexpr auto timeToGreet = 3s;
constexpr auto pauseAfterRefusal = 2s;
constexpr std::size_t mostConnections = 64;
constexpr std::size_t headerBytes = 5;

tcp::endpoint loopback(std::uint16_t port) {
    return {asio::ip::address_v4::loopback(), port};
}

struct Connection {
    PeerId id;
    tcp::socket socket;
    Ticket ticket;
    Clock::time_point began = Clock::now();
    bool isTrusted = false;
    bool isReading = false;
    bool isWriting = false;
    std::string incoming;
    std::string outgoing;
};

using ConnectionPtr = std::shared_ptr<Connection>;

class AsioSwitchboard final : public Switchboard {
public:
    explicit AsioSwitchboard(Endpoint& endpoint) : endpoint_(endpoint) {}
    AsioSwitchboard(const AsioSwitchboard&) = delete;
    AsioSwitchboard& operator=(const AsioSwitchboard&) = delete;
    ~AsioSwitchboard() override {
        io_.stop();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    void startDialling(std::filesystem::path project) {
        project_ = std::move(project);
        start();
    }

    void startListening(std::string token) {
        // Without reuse_address, with which another program could take the port over on Windows.
        acceptor_.open(tcp::v4());
        keepFromChildren(static_cast<std::uintptr_t>(acceptor_.native_handle()));
        acceptor_.bind(loopback(0));
        acceptor_.listen();
        ticket_ = {acceptor_.local_endpoint().port(), std::move(token)};
        start();
    }

    Ticket ticket() const override { return ticket_; }

    void wake() override {
        if (!isWaking_.exchange(true)) {
            asio::post(io_, [this] {
                isWaking_ = false;
                for (const auto& [id, each] : std::map(connections_)) {
                    guard(each, [&] { serve(each); });
                }
            });
        }
    }

private:
    void start() {
        asio::post(io_, [this] { makeRound(); });
        thread_ = std::thread([this] {
            while (!io_.stopped()) {
                try {
                    io_.run();
                } catch (...) { // NOLINT(bugprone-empty-catch): the game must outlast its link, and the next round
                                // tries again
                }
            }
        });
    }

    bool listens() const { return acceptor_.is_open(); }

    void makeRound() {
        timer_.expires_after(roundInterval);
        timer_.async_wait([this](std::error_code /*cancelled*/) { makeRound(); });
        for (const auto& [id, each] : std::map(connections_)) {
            if (!each->isTrusted && Clock::now() - each->began > timeToGreet) {
                drop(each, true);
            }
        }
        if (listens()) {
            accept();
        } else if (connections_.empty()) {
            connect();
        }
        endpoint_.attend();
    }

    ConnectionPtr adopt(tcp::socket socket, const Ticket& ticket) {
        std::error_code ignored;
        socket.set_option(tcp::no_delay(true), ignored);
        keepFromChildren(static_cast<std::uintptr_t>(socket.native_handle()));
        ++peers_;
        return connections_[peers_] = std::make_shared<Connection>(peers_, std::move(socket), ticket);
    }

    void accept() {
        if (std::exchange(isAccepting_, true)) {
            return;
        }
        acceptor_.async_accept([this](std::error_code error, tcp::socket socket) {
            isAccepting_ = false;
            if (error) {
                return;
            }
            if (connections_.size() < mostConnections) {
                awaitGreeting(adopt(std::move(socket), ticket_));
            }
            accept();
        });
    }

    void connect() {
        const std::optional<Ticket> ticket = readTicket(project_);
        if (!ticket || (*ticket == refusedTicket_ && Clock::now() - refusedAt_ < pauseAfterRefusal)) {
            return;
        }
        const ConnectionPtr peer = adopt(tcp::socket(io_, tcp::v4()), *ticket);
        peer->socket.async_connect(loopback(ticket->port), [this, peer](std::error_code error) {
            if (error) {
                return drop(peer, false);
            }
            write(peer, peer->ticket.gameGreeting());
            awaitGreeting(peer);
        });
    }

    void awaitGreeting(const ConnectionPtr& peer) {
        read(peer, Ticket::greetingBytes, [this, peer] {
            const Ticket& ticket = peer->ticket;
            if (!isSameSecret(peer->incoming, listens() ? ticket.gameGreeting() : ticket.studioGreeting())) {
                return drop(peer, true);
            }
            peer->isTrusted = true;
            if (listens()) {
                write(peer, ticket.studioGreeting());
            }
            endpoint_.opened(peer->id);
            serve(peer);
        });
    }

    /// Starts whichever of reading and writing is due.
    void serve(const ConnectionPtr& peer) {
        if (!peer->isTrusted || !peer->socket.is_open()) {
            return;
        }
        if (!peer->isReading && !endpoint_.isFull()) {
            read(peer, headerBytes, [this, peer] { readPayload(peer); });
        }
        if (const std::optional<Frame> frame = peer->isWriting ? std::nullopt : endpoint_.next(peer->id)) {
            std::string bytes(1, frame->kind);
            for (const unsigned shift : {0U, 8U, 16U, 24U}) {
                bytes += static_cast<char>(frame->payload.size() >> shift);
            }
            write(peer, bytes + frame->payload);
        }
    }

    void readPayload(const ConnectionPtr& peer) {
        std::size_t size = 0;
        for (std::size_t index = headerBytes - 1; index > 0; --index) {
            size = (size << 8U) | static_cast<unsigned char>(peer->incoming[index]);
        }
        if (size > largestPayload) {
            return drop(peer, true);
        }
        read(peer, size, [this, peer, kind = peer->incoming[0]] {
            endpoint_.received(peer->id, {kind, std::move(peer->incoming)}) ? serve(peer) : drop(peer, true);
        });
    }

    /// The buffer grows as bytes come, and not by what the peer has announced.
    void read(const ConnectionPtr& peer, std::size_t size, std::function<void()> then) {
        peer->isReading = true;
        peer->incoming.clear();
        asio::async_read(peer->socket, asio::dynamic_buffer(peer->incoming, size),
                         [this, peer, then = std::move(then)](std::error_code error, std::size_t /*count*/) {
                             peer->isReading = false;
                             error ? drop(peer, !peer->isTrusted && !listens()) : guard(peer, then);
                         });
    }

    void write(const ConnectionPtr& peer, std::string bytes) {
        peer->isWriting = true;
        peer->outgoing = std::move(bytes);
        asio::async_write(peer->socket, asio::buffer(peer->outgoing),
                          [this, peer](std::error_code error, std::size_t /*count*/) {
                              peer->isWriting = false;
                              peer->outgoing = std::string();
                              error ? drop(peer, false) : guard(peer, [&] { serve(peer); });
                          });
    }

    void guard(const ConnectionPtr& peer, const std::function<void()>& work) {
        try {
            if (peer->socket.is_open()) {
                work();
            }
        } catch (...) {
            drop(peer, true);
        }
    }

    void drop(const ConnectionPtr& peer, bool isRefusal) {
        if (connections_.erase(peer->id) == 0) {
            return;
        }
        std::error_code ignored;
        peer->socket.close(ignored);
        if (isRefusal) {
            refusedTicket_ = peer->ticket;
            refusedAt_ = Clock::now();
            endpoint_.refused();
        }
        if (peer->isTrusted) {
            endpoint_.closed(peer->id);
        }
    }

    Endpoint& endpoint_;
    asio::io_context io_{1};
    asio::steady_timer timer_{io_};
    tcp::acceptor acceptor_{io_};
    std::map<PeerId, ConnectionPtr> connections_;
    PeerId peers_ = 0;
    bool isAccepting_ = false;
    Ticket ticket_;
    std::filesystem::path project_;
    Ticket refusedTicket_;
    Clock::time_point refusedAt_;
    std::atomic<bool> isWaking_ = false;
    std::thread thread_;
};

std::unique_ptr<Switchboard> started(Endpoint& endpoint, const std::function<void(AsioSwitchboard&)>& start) {
    try {
        auto switchboard = std::make_unique<AsioSwitchboard>(endpoint);
        start(*switchboard);
        return switchboard;
    } catch (const std::system_error&) {
        return nullptr;
    }
}

} // namespace

std::unique_ptr<Switchboard> Switchboard::dial(Endpoint& endpoint, std::filesystem::path project) {
    return started(endpoint, [&](AsioSwitchboard& made) { made.startDialling(std::move(project)); });
}

std::unique_ptr<Switchboard> Switchboard::listen(Endpoint& endpoint, std::string token) {
    return started(endpoint, [&](AsioSwitchboard& made) { made.startListening(std::move(token)); });
}

} // namespace cantrip::link
