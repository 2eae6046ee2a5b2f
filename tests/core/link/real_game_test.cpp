// The example game as a real process, against the studio's end. tests/editor does the same with the window.
#include "core/project/project_table.h"
#include "tests/core/link/link_fixture.h"
#include "tests/example/example_folder.h"
#include "tests/support/child_process.h"

namespace cantrip {
namespace {

class RealGame : public testing::Test {
protected:
    RealGame() {
        std::filesystem::copy(exampleFolder(), folder / "keep", std::filesystem::copy_options::recursive);
        Diagnostics stale;
        EXPECT_TRUE(saveBundle(folder / "keep.bundle", bundleOf(*project(), stale)));
    }

    ProjectPtr project() const { return *Project::open(folder / "keep"); }

    void startGame() {
        game.emplace(std::vector<std::string>{ChildProcess::built("ember-keep"), "play", folder / "keep.bundle",
                                              "--link", folder / "keep"},
                     folder / "journal.txt");
    }

    void startStudio() {
        studio = std::move(*LinkServer::open(folder / "keep"));
        studio->publish(SavedProject(project()).look());
    }

    void savePower(int power) {
        const ProjectPtr opened = project();
        const ProjectTable& table = *opened->findTable("Skill");
        CellAddress at = table.locate({table.document(), "Skill/chain_lightning/OnCast"}).value();
        at.column = 2;
        const WorkbookPtr edited = table.workbook->withEdits({{{table.sheet, at}, {std::to_string(power)}}});
        ASSERT_TRUE(writeFile(opened->pathOf(table.document()), *edited->patched()));
        studio->publish(SavedProject(project()).look());
    }

    bool journalSays(const std::string& words) const {
        return eventually([&] { return folder.read("journal.txt").contains(words); });
    }

    /// In the game that attached last.
    bool receivesLightningOf(int damage) const {
        const auto isIt = [&](const LinkedRun& each) {
            return each.run->script->source->id().part == "Skill/chain_lightning/OnCast" &&
                   std::ranges::any_of(each.run->calls, [&](const RecordedCall& call) {
                       return call.name == "Damage" && call.arguments.at(1) == Value(damage);
                   });
        };
        return eventually([&] {
            const std::vector<LinkedGame> games = studio->games();
            return !games.empty() && games.back().isAttached && std::ranges::any_of(*games.back().runs, isIt);
        });
    }

    ScratchFolder folder;
    std::optional<ChildProcess> game;
    std::unique_ptr<LinkServer> studio;
};

TEST_F(RealGame, UsesAnEditedNumberAndEachSideOutlivesTheOther) {
#ifdef CANTRIP_NO_LINK
    GTEST_SKIP() << "the game is built without its link";
#endif
    startGame();
    ASSERT_TRUE(journalSays("Dummy takes 40 lightning"));
    startStudio();
    ASSERT_TRUE(receivesLightningOf(40));
    savePower(77);
    ASSERT_TRUE(journalSays("Reloaded tables/Skill.xlsx[Skill/chain_lightning/OnCast]"));
    EXPECT_TRUE(journalSays("Dummy takes 77 lightning"));
    EXPECT_TRUE(receivesLightningOf(77));

    // A studio that is killed leaves its file behind.
    const link::Ticket stale = link::readTicket(folder / "keep").value();
    PlainSocket portKeeper;
    ASSERT_FALSE(link::writeTicket(folder / "keep", {portKeeper.listen(), stale.token}));
    studio.reset();
    ASSERT_TRUE(journalSays("The studio is gone"));
    startStudio();
    EXPECT_TRUE(receivesLightningOf(77));

    game.reset();
    ASSERT_TRUE(eventually([&] { return !studio->games().back().isAttached; }));
    startGame();
    EXPECT_TRUE(receivesLightningOf(77)) << "its bundle is old, so it catches up";
}

} // namespace
} // namespace cantrip
