// A small game and a studio's end on one scratch project, and plain sockets to play either of them badly.
#pragma once

#include "core/bundle/loaded_bundle.h"
#include "core/debug/link_server.h"
#include "core/link/link.h"
#include "core/project/export.h"
#include "tests/core/vm/game_fixture.h"
#include "tests/support/scratch_folder.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <thread>

namespace cantrip {

/// Says false if it has not come true after many times as long as it should take.
inline bool eventually(const std::function<bool()>& isSo) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!isSo()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

/// On loopback. It waits only to connect and to send.
class PlainSocket {
public:
    explicit PlainSocket(int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) : descriptor_(descriptor) {}
    PlainSocket(const PlainSocket&) = delete;
    PlainSocket& operator=(const PlainSocket&) = delete;
    ~PlainSocket() { close(descriptor_); }

    /// Gives the port that the system chose.
    std::uint16_t listen() const {
        sockaddr_in address = loopback(0);
        socklen_t size = sizeof address;
        const int smallBuffer = 4096;
        setsockopt(descriptor_, SOL_SOCKET, SO_RCVBUF, &smallBuffer, sizeof smallBuffer);
        fcntl(descriptor_, F_SETFL, O_NONBLOCK);
        EXPECT_EQ(bind(descriptor_, reinterpret_cast<sockaddr*>(&address), size), 0);
        EXPECT_EQ(::listen(descriptor_, 4), 0);
        getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &size);
        return ntohs(address.sin_port);
    }
    std::unique_ptr<PlainSocket> accept() const {
        const int accepted = accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC);
        return accepted < 0 ? nullptr : std::make_unique<PlainSocket>(accepted);
    }
    void connect(std::uint16_t port) const {
        const sockaddr_in address = loopback(port);
        ASSERT_EQ(::connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    }
    void send(std::string_view bytes) const { ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
    /// Adds what has come to `received`. Says false once the peer has closed.
    bool receive() {
        std::array<char, 65536> buffer{};
        const ssize_t count = recv(descriptor_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        received.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        return count > 0 || (count < 0 && errno == EAGAIN);
    }

    static std::string bytesOf(const link::Frame& frame) {
        std::string bytes(1, frame.kind);
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            bytes += static_cast<char>(frame.payload.size() >> shift);
        }
        return bytes + frame.payload;
    }

    std::string received;

private:
    static sockaddr_in loopback(std::uint16_t port) {
        return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    }

    int descriptor_;
};

class LinkTest : public GameTest {
protected:
    LinkTest() {
        game.method("Ask", [this](Completion<int> done) { asked.push_back(std::move(done)); });
        Diagnostics mistakes;
        folder.write("catalogue.json", game.catalogueFile(mistakes));
        folder.write("cantrip.json", R"json({"format": 1, "name": "Test", "catalogues": ["catalogue.json"],
            "modules": [{"file": "rules.pseudo"}], "scripts": [{"files": "skills/*.pseudo", "domain": "Skill"}],
            "tables": [{"name": "Skill", "file": "Skill.csv", "key": "Id", "nameRow": 1, "firstDataRow": 2,
                        "columns": {"OnCast": {"domain": "Skill", "default": "Print(row.Power + Bonus())"}}}]})json");
        folder.write("rules.pseudo", "function Bonus() { return 1 }");
        folder.write("Skill.csv", "Id,Power,OnCast\n1,10,\n");
        folder.write("skills/hit.pseudo", "Print(target.name)");
        folder.write("skills/fail.pseudo", "Print(1 / (level - 2))");
        folder.write("skills/ask.pseudo", "Wait(1)\nPrint(Ask())");
        folder.write("guard.fsm.json", R"json({"format": 1, "domain": "Actor", "start": "Idle",
            "variables": [{"name": "n", "type": "int", "value": 4}], "states": [
            {"name": "Idle", "update": "n = n", "transitions": [{"to": "Alert", "when": "self.hp < 50", "mode": "stacked"}]},
            {"name": "Alert", "update": "n = 105 % self.hp"}]})json");
    }

    ProjectPtr project() const { return *Project::open(folder.path()); }

    void startGame(LinkOptions chosen = {}) {
        Diagnostics stale;
        bundle.emplace(runtime(), bundleOf(*project(), stale));
        chosen.project = folder.path();
        linked.emplace(runtime(), std::move(chosen));
    }

    void startStudio() {
        studio = std::move(*LinkServer::open(folder.path()));
        news.clear();
    }

    /// Plays frames in which no time passes.
    bool until(const std::function<bool()>& isSo) {
        return eventually([&] {
            if (linked) {
                linked->update();
            }
            if (studio) {
                news.append_range(studio->takeNews());
            }
            return isSo();
        });
    }

    template <class Message>
    Message next() {
        const auto isIt = [](const LinkNews& each) { return std::holds_alternative<Message>(each.what); };
        if (!until([&] { return std::ranges::any_of(news, isIt); })) {
            throw std::runtime_error("the news never came");
        }
        const auto found = std::ranges::find_if(news, isIt);
        Message message = std::get<Message>(found->what);
        news.erase(found);
        return message;
    }

    void attach(LinkOptions chosen = {}) {
        startStudio();
        startGame(std::move(chosen));
        next<link::Hello>();
    }

    LinkedGame seen() const { return studio->games().back(); }
    cantrip::Run cast(const std::string& name) {
        return bundle->script("skills/" + name + ".pseudo")->run(hero, slime, 2);
    }

    ScratchFolder folder;
    std::vector<Completion<int>> asked;
    std::optional<LoadedBundle> bundle;
    std::optional<Link> linked;
    std::unique_ptr<LinkServer> studio;
    std::vector<LinkNews> news;
};

} // namespace cantrip
