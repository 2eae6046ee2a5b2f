#include "editor/common/strings.h"
#include "tests/editor/canvas_fixture.h"
#include "tests/editor/canvas_samples.h"
#include "tests/support/scratch_folder.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace cantrip {
namespace {

using testing::HasSubstr;

class CanvasLayout : public CanvasTest {
protected:
    ~CanvasLayout() override {
        canvas.reset();
        qputenv("PATH", path_);
    }

    /// With no script, there is no `dot` at all.
    void replaceDot(std::string_view script) {
        if (!script.empty()) {
            std::filesystem::permissions(scratch_.write("dot", "#!/bin/sh\n" + std::string(script)),
                                         std::filesystem::perms::owner_all);
        }
        qputenv("PATH", pathToQt(scratch_.path()).toUtf8());
    }

    std::map<QString, geo::Point> corners() const {
        std::map<QString, geo::Point> all;
        for (const BoxItem& item : scene().boxes()) {
            all[item.title] = item.box.corner();
        }
        return all;
    }

    void expectCardsApart() const {
        const std::vector<geo::Box> boxes = scene().solidBoxes();
        for (const geo::Box& box : boxes) {
            ASSERT_EQ(std::ranges::count_if(boxes, [&](const geo::Box& other) { return other.overlaps(box.grown(8)); }),
                      1);
        }
    }

    std::string notice() const {
        const auto* label = canvas->findChild<QLabel*>("bannerMessage");
        return label->isVisible() ? label->text().toStdString() : "";
    }

private:
    QByteArray path_ = qgetenv("PATH");
    ScratchFolder scratch_;
};

TEST_F(CanvasLayout, AFileWithNoLayoutOpensLaidOutAndUnchanged) {
    open(richMachine);
    EXPECT_EQ(notice(), "");
    expectCardsApart();
    EXPECT_LT(boxOf(MachinePart::state(0)).bottom, boxOf(MachinePart::state(1)).top);
    EXPECT_TRUE(canvas->rect().contains(canvas->board().camera().toView(*scene().bounds()).toRect()));
    EXPECT_EQ(text(), richMachine);
    EXPECT_EQ(history.count(), 0);
}

TEST_F(CanvasLayout, NothingJumpsThroughEditsUndoingAndReopening) {
    open(richMachine);
    const auto opened = corners();
    document->edit("Rename", [](MachineDraft& draft) { renamePart(draft, MachinePart::state(2), "Dazed"); });
    EXPECT_EQ(corners().at("Dazed"), opened.at("Stunned"));
    history.undo();
    document->edit("Delete", [](MachineDraft& draft) { removeParts(draft, MachineParts{MachinePart::state(0)}); });
    EXPECT_EQ(corners().at("Dead"), opened.at("Dead"));
    history.undo();
    EXPECT_EQ(corners(), opened);

    const MachinePart last = MachinePart::state(4);
    drag({titleOf(last), titleOf(last) + QPoint(0, 60)});
    auto moved = corners();
    const std::string saved = text();
    history.undo();
    EXPECT_EQ(text(), richMachine);
    EXPECT_EQ(corners(), opened);

    open(saved);
    EXPECT_EQ(corners(), moved);
    EXPECT_NE(std::exchange(moved["Dead"], opened.at("Dead")), opened.at("Dead"));
    EXPECT_EQ(moved, opened);
}

TEST_F(CanvasLayout, AnEditMadeOffTheCanvasKeepsThePlacesToo) {
    const ScriptSlot slot{MachinePart::state(0), ScriptSlot::Role::Exit};
    const std::vector<std::function<void()>> edits{
        [&] { document->editScript({slot}, "Print(1)\nPrint(2)"); },
        [&] { document->edit("", [](MachineDraft& draft) { setStart(draft, MachinePart::state(2)); }); },
        [&] { document->edit("", [&](MachineDraft& draft) { removeParts(draft, MachineParts{slot.part}); }); }};
    for (const auto& edit : edits) {
        open(richMachine);
        document->edit("", [&](MachineDraft& draft) { setFinal(draft, slot.part, false); });
        EXPECT_EQ(text(), richMachine);
        edit();
        const auto shown = corners();
        const std::string saved = text();
        history.undo();
        EXPECT_EQ(text(), richMachine);
        open(saved);
        EXPECT_TRUE(canvas->unsavedPlacements().empty());
        EXPECT_EQ(corners(), shown);
    }
}

TEST_F(CanvasLayout, ALayoutThatCannotBeWrittenToDoesNotStopOtherEdits) {
    open(R"({"format": 1, "start": "A", "states": [{"name": "A"}], "layout": "mine"})");
    EXPECT_TRUE(document->edit("", [](MachineDraft& draft) { setFinal(draft, MachinePart::state(0), true); }));
    EXPECT_THAT(text(), HasSubstr(R"("final": true}], "layout": "mine"})"));
}

TEST_F(CanvasLayout, AStateRenamedInTheTextStaysWhereItWas) {
    open(placedMachine);
    std::string renamed = placedMachine;
    buffer->replaceAll(renamed.replace(renamed.find("Dead"), 4, "Gone"));
    EXPECT_EQ(corners().at("Gone"), (geo::Point{400, 240}));
}

TEST_F(CanvasLayout, StatesWithNoPlaceKeepClearOfThoseThatHaveOne) {
    for (const int added : {2, 12}) {
        std::string machine = placedMachine;
        for (int i = 0; i < added; ++i) {
            machine.insert(machine.find(R"({"name": "Run")"),
                           R"({"name": "New)" + std::to_string(i) + R"(", "transitions": [{"to": "Dead"}]}, )");
        }
        open(machine);
        expectCardsApart();
        EXPECT_EQ(corners().at("Dead"), (geo::Point{400, 240}));
        EXPECT_EQ(std::ssize(canvas->unsavedPlacements()), added);
        EXPECT_EQ(text(), machine);
    }
}

TEST_F(CanvasLayout, LayingOutIsOneStepAndKeepsGroupsTogether) {
    open(placedMachine);
    document->select({walk, dead});
    canvas->addGroup();
    press("Esc");
    const std::string grouped = text();
    canvas->autoLayout();
    awaitLayout();
    EXPECT_LT(boxOf(idle).bottom, boxOf(walk).top);
    EXPECT_LT(boxOf(walk).bottom, boxOf(run).top);
    for (const MachinePart& state : {idle, walk, run, dead}) {
        const geo::Box group = boxOf(MachinePart::group(0));
        EXPECT_TRUE(state == walk || state == dead ? group.contains(boxOf(state)) : !group.overlaps(boxOf(state)));
    }
    history.undo();
    EXPECT_EQ(text(), grouped);
}

TEST_F(CanvasLayout, AThousandStatesAreLaidOutByDot) {
    for (const std::uint64_t reach : {12, 1000}) {
        open(sampleMachine(1000, 0, reach));
        EXPECT_EQ(notice(), "");
        expectCardsApart();
        EXPECT_TRUE(canvas->rect().contains(canvas->rectOf(MachinePart::state(0))));
        EXPECT_GT(canvas->zoom(), 0.5);
    }
}

TEST_F(CanvasLayout, WithoutDotItSaysSoAndUsesRows) {
    replaceDot("");
    open(richMachine);
    EXPECT_THAT(notice(), HasSubstr("was not found"));
    expectCardsApart();

    replaceDot("echo node n0 nonsense; exit 1");
    open(richMachine);
    EXPECT_THAT(notice(), HasSubstr("could not lay out"));
    expectCardsApart();
}

TEST_F(CanvasLayout, ASlowLayoutCanBeCancelled) {
    replaceDot("exec /bin/sleep 600");
    open(richMachine, false);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !notice().empty(); }));
    QTest::mouseClick(canvas->findChild<QPushButton*>("cancelLayout"), Qt::LeftButton);
    EXPECT_FALSE(canvas->isLayingOut());
    EXPECT_EQ(notice(), "");
    expectCardsApart();

    canvas->autoLayout();
    ASSERT_TRUE(canvas->isLayingOut());
    QTest::keyClick(canvas.get(), Qt::Key_Escape);
    EXPECT_FALSE(canvas->isLayingOut());
    EXPECT_EQ(text(), richMachine);
}

} // namespace
} // namespace cantrip
