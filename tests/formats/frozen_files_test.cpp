// `v1` holds one file of each stored format as version 1 wrote it. Never edit one: a new version gets a new folder.
#include "core/bundle/loaded_bundle.h"
#include "core/debug/breakpoint_file.h"
#include "core/debug/recorded_tests.h"
#include "core/fsm/saved_game.h"
#include "core/link/ticket.h"
#include "core/project/export.h"
#include "core/project/project_checker.h"
#include "core/project/recovery_store.h"
#include "core/stage/scene.h"
#include "core/tables/encoding.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <clocale>

namespace cantrip {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> textsOf(const Diagnostics& problems) {
    std::vector<std::string> texts;
    for (const Diagnostic& each : problems) {
        texts.push_back(each.source->label() + ": " + each.text(Language::English));
    }
    return texts;
}

class Version1 : public testing::Test {
protected:
    void SetUp() override {
        const char* const source = std::getenv("CANTRIP_SOURCE_DIR");
        ASSERT_NE(source, nullptr) << "run this through ctest";
        fs::copy(Path(source) / "tests/formats/v1", folder.path(), fs::copy_options::recursive);
    }

    ProjectPtr open() const { return *Project::open(root); }
    SourcePtr source(const std::string& name) const { return makeSource(name, folder.read(name)); }

    /// The repository would ignore a real `.cantrip/`.
    void makePrivate(const std::string& name) const {
        fs::create_directory(root / ".cantrip");
        fs::rename(folder / "private" / name, root / ".cantrip" / name);
    }

    /// Its recordings hold what its script and its machine did, so they notice anything that is read differently.
    void expectProjectIsWhole() const {
        const ProjectPtr project = open();
        EXPECT_THAT(textsOf(ProjectChecker().check(*project).value()), IsEmpty());
        const TestReport report = runTests(*project).value();
        ASSERT_EQ(report.results.size(), 2U);
        for (const TestResult& result : report.results) {
            EXPECT_EQ(result.outcome, TestResult::Outcome::Passed) << result.summary(Language::English);
        }
    }

    ScratchFolder folder;
    const Path root = folder / "project";
};

TEST_F(Version1, ProjectScriptsMachinesAndRecordings) {
    expectProjectIsWhole();
    Diagnostics problems;
    EXPECT_EQ(writeBundle(bundleOf(*open(), problems)), writeBundle(*readBundle(folder.read("frozen.bundle.json"))));
    EXPECT_EQ(open()->find({"hard.pseudo", {}})->role, ProjectScript::Role::DisabledModule);
}

TEST_F(Version1, Catalogue) {
    const ProjectPtr project = open();
    const auto methods = project->library()->catalogue().methods();
    ASSERT_EQ(methods.size(), 6U);
    const auto method = [&](std::string_view name) { return *std::ranges::find(methods, name, &Method::name); };
    EXPECT_THAT(method("Strike").aliases, ElementsAre("打击"));
    EXPECT_EQ(method("Strike").parameters.size(), 2U);
    EXPECT_NE(method("HasItem").domain, noDomain);
    EXPECT_EQ(method("Speed").resultType(), Type(TypeKind::Float));
    EXPECT_EQ(method("Play").waits, Waits::Yes);
    EXPECT_EQ(method("Hurt").deprecated, "Use Strike");
    EXPECT_TRUE(method("Hurt").usesVariables && !method("Hurt").signatureKnown);
}

TEST_F(Version1, Scene) {
    const Scene scene = readScene(source("yard.scene.json"));
    EXPECT_THAT(textsOf(scene.problems), IsEmpty());
    EXPECT_EQ(scene.gravity, (Vector{0, -4.5F, 0}));
    const SceneObject ball{"Ball",    Shape::Sphere, {0, 3, 0}, {0, 90, 0},    {1, 1, 1},
                           {1, 0, 0}, 2.5F,          "#ff8800", "ball.object", "project/ai/guard.fsm.json"};
    EXPECT_TRUE(scene.objects == (std::vector<SceneObject>{{.name = "Floor", .scale = {10, 0.5F, 10}}, ball}));
}

TEST_F(Version1, BundleAndSavedGame) {
    Runtime runtime{Registry()};
    Result<Bundle> bundle = readBundle(folder.read("frozen.bundle.json"));
    ASSERT_TRUE(bundle);
    LoadedBundle scripts(runtime, std::move(*bundle));
    ASSERT_NE(scripts.cell("Skill", {101, 1}, "$E"), nullptr);
    EXPECT_TRUE(scripts.cell("Skill", {101, 1}, "$E")->run().value() == Value(true));

    Machine guard = scripts.machine("ai/guard.fsm.json")->create();
    const Result<Restored> clock = restoreRuntime(runtime, folder.read("runtime.save.json"));
    const Result<Restored> machine = restoreMachine(guard, folder.read("guard.save.json"));
    ASSERT_TRUE(clock && machine);
    EXPECT_TRUE(clock->mismatches.empty() && machine->mismatches.empty());
    EXPECT_EQ(runtime.time(), 1);
    EXPECT_EQ(runtime.globals().get("wave", 0), 2);
    EXPECT_EQ(guard.currentState(), "Stunned");
    EXPECT_EQ(guard.blackboard().get("hp", 0), 90);
    runtime.tick(3);
    runtime.tick(3);
    EXPECT_EQ(guard.currentState(), "Patrol");
}

TEST_F(Version1, Breakpoints) {
    makePrivate("breakpoints.json");
    const SourcePtr script = open()->find({"skills/fire.pseudo", {}})->source;
    Diagnostics problems;
    const DebugMarks marks = loadDebugMarks(root, [&](const SourceId& /*id*/) { return script; }, problems);
    using Kind = Breakpoint::Kind;
    const Breakpoints expected{
        {.source = script->id(),
         .offset = static_cast<std::uint32_t>(script->text().find("Wait")),
         .condition = "level > 1",
         .hitRule = Breakpoint::HitRule::AtLeast,
         .hitCount = 2},
        {.kind = Kind::Method, .method = "Strike", .enabled = false},
        {.kind = Kind::State, .source = {"ai/guard.fsm.json", "Flee"}},
        {.kind = Kind::Transition, .source = {"ai/guard.fsm.json", "Patrol.transitions[0]"}, .target = "Flee"}};
    EXPECT_THAT(textsOf(problems), IsEmpty());
    EXPECT_TRUE(marks.breakpoints == expected);
    EXPECT_THAT(marks.watches, ElementsAre("target.hp"));
}

TEST_F(Version1, LinkTicket) {
    makePrivate("link.json");
    fs::permissions(link::ticketFile(root), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(link::readTicket(root).value().port, 50123);
}

TEST_F(Version1, Journal) {
    makePrivate("journal.json");
    fs::rename(folder / "private/staged.new", root / ".cantrip-42-1.new");
    EXPECT_EQ(open()->find({"hard.pseudo", {}})->source->text(), "function Triple(n) { return n * 3 }\n");
}

TEST_F(Version1, RecoveryCopies) {
    makePrivate("recovery");
    const AbandonedCopies found(*open());
    ASSERT_EQ(found.copies().size(), 2U);
    EXPECT_TRUE(found.copies()[0] ==
                (UnsavedCopy{"rules.pseudo", {"// saved\r\n", {"UTF-16LE", true}}, "// 未保存\r\n"}));
    const UnsavedCopy& table = found.copies()[1];
    EXPECT_EQ(table.baseTable->cell({0, {2, 1}}).text, "Ether");
    EXPECT_TRUE(table.baseTable->options() == (TableOptions{"GB18030", ","}));
    EXPECT_TRUE(table.cells ==
                (std::vector<UnsavedCell>{{{}, {"Gone()", true}, "Item 9 › Name", "Was()", true},
                                          {{0, {1, 1}}, {"007", false, CellKind::Text}, "Item 7 › Name"}}));
}

using AsPeopleSaveIt = Version1;

TEST_F(AsPeopleSaveIt, InAnyMarkedEncodingWithWindowsLineEndsAndTabs) {
    std::map<Path, std::string> texts;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (entry.path().extension() == ".json" || entry.path().extension() == ".pseudo") {
            for (const char byte : readTextFile(entry.path())->text) {
                texts[entry.path()] += byte == '\n' ? "\r\n\t" : std::string(1, byte);
            }
        }
    }
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        SCOPED_TRACE(encoding);
        for (const auto& [file, text] : texts) {
            folder.write(pathToUtf8(file), encodeText("\uFEFF" + text, encoding).value());
        }
        expectProjectIsWhole();
    }
}

#ifdef __GLIBC__
/// The studio takes the system's locale, as every Qt program does.
TEST_F(AsPeopleSaveIt, WhereNumbersHaveADecimalComma) {
    folder.write("numbers", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    folder.write("ascii", "<code_set_name> ASCII\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
    const std::string here = pathToUtf8(folder.path());
    std::ignore = std::system(("cd '" + here + "' && localedef -c --quiet -f ./ascii -i ./numbers ./comma").c_str());
    setenv("LOCPATH", here.c_str(), 1);
    ASSERT_NE(std::setlocale(LC_NUMERIC, "comma"), nullptr);
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    expectProjectIsWhole();
    EXPECT_EQ(readScene(source("yard.scene.json")).objects.at(1).mass, 2.5F);
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
}
#endif

} // namespace
} // namespace cantrip
