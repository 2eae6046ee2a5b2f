// A game that is written in Qt has these macros before it includes anything of ours.
#include <gtest/gtest.h>

// NOLINTBEGIN(readability-identifier-naming)
#define slots
#define signals public
#define emit
// NOLINTEND(readability-identifier-naming)

#include "core/fsm/saved_game.h"
#include "core/record/recorder.h"

namespace cantrip {
namespace {

TEST(QtKeywords, DoNotGetInAGamesWay) {
    Registry game;
    game.domain("Skill").parameter<int>("level");
    Runtime runtime(game);
    EXPECT_EQ(runtime.load("a", "level + 1").run(2).value(), Value(3));
}

} // namespace
} // namespace cantrip
