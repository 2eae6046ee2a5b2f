// Peers that lack the token, talk nonsense or never read.
#include "core/link/game_post.h"
#include "tests/core/link/link_fixture.h"

#include <sys/stat.h>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

class BadPeer : public LinkTest {
protected:
    /// Listens in the studio's place, and waits for the game's greeting.
    std::unique_ptr<PlainSocket> awaitGame() {
        fs::create_directory(folder / ".cantrip");
        ticket.token = link::randomToken();
        EXPECT_FALSE(link::writeTicket(folder.path(), ticket));
        std::unique_ptr<PlainSocket> peer;
        EXPECT_TRUE(until([&] { return (peer = listener.accept()) != nullptr; }));
        EXPECT_TRUE(until([&] { return !peer->receive() || peer->received.size() >= link::Ticket::greetingBytes; }));
        return peer;
    }

    static std::string reloadOfHit() {
        const BundledScript script{makeSource("skills/hit.pseudo", "Print(666)"), {"Skill"}};
        return PlainSocket::bytesOf(link::encode(link::FromStudio(ReloadSet{{.scripts = {script}}, false})));
    }

    PlainSocket listener;
    link::Ticket ticket{listener.listen()};
};

TEST_F(BadPeer, TheTicketIsPrivateAndNewEachTime) {
    startStudio();
    const link::Ticket first = link::readTicket(folder.path()).value();
    EXPECT_EQ(fs::status(folder / ".cantrip/link.json").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(folder.read(".cantrip/.gitignore"), "*\n");
    {
        const auto second = LinkServer::open(folder.path());
        EXPECT_NE(link::readTicket(folder.path()).value().token, first.token);
    }
    EXPECT_TRUE(until([&] { return link::readTicket(folder.path()) == first; })) << "the first studio takes over again";
}

TEST_F(BadPeer, OnlyAWellFormedPrivateFileIsATicket) {
    const std::string token = link::randomToken();
    const auto reads = [&](const std::string& port, const std::string& written, fs::perms others = {}) {
        const fs::path file = folder.write(".cantrip/link.json",
                                           R"({"format": 1, "port": )" + port + R"(, "token": ")" + written + "\"}");
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write | others);
        return link::readTicket(folder.path()).has_value();
    };
    EXPECT_TRUE(reads("4000", token));
    EXPECT_FALSE(reads("4000", token, fs::perms::others_read));
    EXPECT_FALSE(reads("4000", token, fs::perms::group_write));
    for (const char* port : {"0", "-1", "65536", "\"4000\"", "4000.5", "{"}) {
        EXPECT_FALSE(reads(port, token)) << port;
    }
    EXPECT_FALSE(reads("4000", ""));
    EXPECT_FALSE(reads("4000", std::string(64, 'a')));
    fs::remove(folder / ".cantrip/link.json");
    ASSERT_EQ(mkfifo((folder / ".cantrip/link.json").c_str(), 0600), 0);
    EXPECT_FALSE(link::readTicket(folder.path()));
}

TEST_F(BadPeer, AHostInTheFileMeansNothing) {
    fs::permissions(folder.write(".cantrip/link.json", R"({"format": 1, "host": "not an address", "port": )" +
                                                           std::to_string(ticket.port) + R"(, "token": ")" +
                                                           link::randomToken() + "\"}"),
                    fs::perms::owner_read);
    startGame();
    EXPECT_TRUE(until([&] { return listener.accept() != nullptr; }));
}

TEST_F(BadPeer, TheStudioTellsNothingToAWrongToken) {
    startStudio();
    studio->publish(std::make_shared<const SavedScripts>());
    link::Ticket wrong = link::readTicket(folder.path()).value();
    wrong.token[31] = wrong.token[31] == '0' ? '1' : '0';
    PlainSocket guest;
    guest.connect(wrong.port);
    guest.send(wrong.gameGreeting() + PlainSocket::bytesOf(link::encode(link::FromGame(link::Hello{"Guest"}))));
    EXPECT_TRUE(until([&] { return !guest.receive() && studio->refusals() == 1; }));
    EXPECT_EQ(guest.received, "");
    EXPECT_TRUE(news.empty() && studio->games().empty());
}

TEST_F(BadPeer, TheGameObeysNoProgramThatOnlyHasThePort) {
    startGame();
    const auto peer = awaitGame();
    peer->send(peer->received + reloadOfHit());
    EXPECT_TRUE(until([&] { return !peer->receive() && linked->counts().refusals == 1; }));
    EXPECT_EQ(peer->received, ticket.gameGreeting());
    EXPECT_EQ(linked->counts().attachments, 0U);
    cast("hit");
    EXPECT_EQ(takeLog(), "slime");

    const auto real = awaitGame();
    real->send(ticket.studioGreeting() + reloadOfHit());
    EXPECT_TRUE(until([&] { return linked->counts().reloads == 1; }));
}

TEST_F(BadPeer, NonsenseEndsTheConnectionAndNothingElse) {
    const std::vector<std::string> nonsense{std::string("A\xFF\xFF\xFF\xFF"), PlainSocket::bytesOf({'?', "[]\n"}),
                                            PlainSocket::bytesOf({'A', "[1,[],null]\nno bundle"}),
                                            PlainSocket::bytesOf({'b', "[[1,1,5]]\n"}),
                                            PlainSocket::bytesOf({'B', ""})};
    startGame();
    for (const std::string& bytes : nonsense) {
        const auto peer = awaitGame();
        peer->send(ticket.studioGreeting() + bytes);
        EXPECT_TRUE(until([&] { return !peer->receive(); }));
    }
    startStudio();
    const link::Ticket real = link::readTicket(folder.path()).value();
    for (const std::string& bytes : nonsense) {
        PlainSocket guest;
        guest.connect(real.port);
        guest.send(real.gameGreeting() + bytes);
        EXPECT_TRUE(until([&] { return !guest.receive(); }));
    }
    next<link::Hello>();
    EXPECT_EQ(linked->counts().refusals, nonsense.size());
    EXPECT_EQ(studio->refusals(), nonsense.size());
}

TEST_F(BadPeer, DamagedFramesDecodeToSomethingOrNothing) {
    attach();
    cast("fail");
    ASSERT_TRUE(until([&] { return !seen().runs->empty(); }));
    const link::Picked picked{1, {{"a", "b", 1, {"c"}, {{"d", 2}}, {"e"}, {{"f", "g"}}}}};
    const std::vector frames{link::encode(link::FromGame(link::Runs{{{1, 1, {seen().runs->at(0).run}}}})),
                             link::encode(link::FromGame(picked)),
                             link::encode(link::FromStudio(ReloadSet{bundle->bundle()}))};
    Random random(7);
    std::size_t refused = 0;
    for (const link::Frame& frame : frames) {
        EXPECT_TRUE(link::decodeFromGame(frame) || link::decodeFromStudio(frame));
        for (int round = 0; round < 300; ++round) {
            link::Frame damaged = frame;
            damaged.payload[random.next() % damaged.payload.size()] = static_cast<char>(random.next());
            const std::optional<link::FromStudio> command = link::decodeFromStudio(damaged);
            EXPECT_TRUE(!command || hotReload(runtime(), std::get<ReloadSet>(*command)));
            refused += command || link::decodeFromGame(damaged) ? 0 : 1;
        }
    }
    EXPECT_GT(refused, 300U);
}

TEST_F(BadPeer, AStudioThatNeverReadsOnlyCostsRuns) {
    startGame({.bufferBytes = 64 << 10});
    const auto peer = awaitGame();
    peer->send(ticket.studioGreeting());
    ASSERT_TRUE(until([&] { return linked->isAttached(); }));
    // Each is another script, so that only the buffer can be what drops them.
    const std::string padding = "// " + std::string(100'000, '.') + "\nPrint(1)";
    ASSERT_TRUE(until([&] {
        load(padding).run(hero, slime, 2);
        return linked->counts().runsDropped >= 20;
    }));
    const std::uint64_t sent = linked->counts().runsSent;
    cast("fail");
    linked->update();
    EXPECT_GT(linked->counts().runsSent, sent) << "room is kept for failures";
    EXPECT_TRUE(until([&] { return peer->receive() && peer->received.contains("skills/fail.pseudo"); }));
    EXPECT_TRUE(linked->isAttached());
}

TEST(GamePost, HoldsOnlyAFewCommandsForAGameThatIsNotUpdating) {
    link::GamePost post(1024);
    post.opened(1);
    int taken = 0;
    for (; !post.isFull() && taken < 100; ++taken) {
        EXPECT_TRUE(post.received(1, link::encode(link::FromStudio(link::Pick{7}))));
    }
    EXPECT_LT(taken, 10);
    EXPECT_EQ(std::get<link::Pick>(post.takeCommand(1).value()).id, 7U);
    EXPECT_FALSE(post.isFull());
}

} // namespace
} // namespace cantrip
