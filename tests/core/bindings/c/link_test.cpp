// A C game and the studio's end of the link, on one scratch project.
#include "core/debug/link_server.h"
#include "tests/core/bindings/c/c_fixture.h"
#include "tests/support/scratch_folder.h"

#include <thread>

namespace cantrip {
namespace {

class CLink : public CTest {
protected:
    /// Plays frames in which no time passes. Says false if it never comes true.
    bool until(const std::function<bool()>& isSo) {
        for (int frame = 0; frame < 10'000 && !isSo(); ++frame) {
            tick(0);
            news.append_range(studio->takeNews());
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return isSo();
    }

    CantripLinkInfo info() const {
        CantripLinkInfo found{};
        EXPECT_OK(cantrip_link_info(runtime, &found));
        return found;
    }

    link::Reran::Outcome rerun() {
        const auto isReply = [](const LinkNews& each) { return std::holds_alternative<link::Reran>(each.what); };
        news.clear();
        studio->rerun(studio->games().back().id, {"test.pseudo"});
        EXPECT_TRUE(until([&] { return std::ranges::any_of(news, isReply); }));
        const auto reply = std::ranges::find_if(news, isReply);
        return reply != news.end() ? std::get<link::Reran>(reply->what).outcome : link::Reran::Outcome::NotLoaded;
    }

    ScratchFolder folder;
    std::unique_ptr<LinkServer> studio;
    std::vector<LinkNews> news;
};

TEST_F(CLink, SendsRunsTakesEditsAndRunsAgain) {
    simple(R"({"name": "Power", "parameters": [], "returns": {"type": "int"}})",
           [](Arguments) { return cantrip_int(10); });
    CantripText catalogue{};
    EXPECT_OK(cantrip_catalogue(runtime, &catalogue));
    folder.write("catalogue.json", catalogue.data);
    folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"]})");
    folder.write("test.pseudo", "Print(Power() + 1)");
    const CantripScript script = load("Print(Power() + 1)");

    std::pair<CantripStatus, CantripScript> reruns{CANTRIP_NOT_FOUND, 0};
    const auto answer = [](CantripRuntime, void* user, CantripScript wanted) {
        auto& [reply, last] = *static_cast<decltype(reruns)*>(user);
        last = wanted;
        return reply;
    };
    const std::string project = folder.path().string();
    const CantripLinkOptions options{project.c_str(), "游戏", answer, &reruns};
    const CantripStatus status = cantrip_link(runtime, &options);
    if (status == CANTRIP_NOT_BUILT) {
        GTEST_SKIP() << cantrip_last_error();
    }
    EXPECT_OK(status);
    studio = std::move(*LinkServer::open(folder.path()));
    ASSERT_TRUE(until([&] { return info().connected != 0 && !studio->games().empty(); }));
    EXPECT_EQ(studio->games().back().name, "游戏");
    EXPECT_OK(cantrip_run(runtime, script, nullptr, 0, nullptr, nullptr));
    EXPECT_TRUE(until([&] { return studio->games().back().runs->size() == 1; }));

    folder.write("test.pseudo", "Print(Power() + 5)");
    studio->publish(SavedProject(*Project::open(folder.path())).look());
    ASSERT_TRUE(until([&] { return info().reloads > 0; }));
    EXPECT_OK(cantrip_run(runtime, script, nullptr, 0, nullptr, nullptr));

    EXPECT_EQ(rerun(), link::Reran::Outcome::Ran);
    EXPECT_EQ(reruns.second, script);
    reruns.first = CANTRIP_REFUSED;
    EXPECT_EQ(rerun(), link::Reran::Outcome::ObjectsGone);
    EXPECT_THAT(printed, testing::ElementsAre("11", "15", "15"));

    EXPECT_OK(cantrip_link(runtime, nullptr));
    EXPECT_TRUE(until([&] { return !studio->games().back().isAttached; }));
}

} // namespace
} // namespace cantrip
