#include "editor/common/strings.h"
#include "tests/editor/canvas_fixture.h"
#include "tests/editor/canvas_samples.h"
#include "tests/support/scratch_folder.h"

#include <QApplication>
#include <QLabel>
#include <QTest>
#include <QXmlStreamReader>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CanvasView : public CanvasTest {
protected:
    void turnWheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(point, canvas->mapToGlobal(point), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(canvas.get(), &event);
    }

    /// For a person to look at, if CANTRIP_PICTURES names a folder.
    void keepPictures(const QString& name) {
        const QString folder = qEnvironmentVariable("CANTRIP_PICTURES");
        for (const char* each : {"light", "dark"}) {
            if (!folder.isEmpty()) {
                theme.setName(each);
                picture().save(QString("%1/%2-%3.png").arg(folder, name, each));
                canvas->exportPicture(QString("%1/%2-%3-whole.png").arg(folder, name, each));
            }
        }
    }

    /// Gives how many arrows pass through a card or another's label.
    std::size_t expectLabelsClear() {
        std::size_t blocked = 0;
        for (const ArrowItem& arrow : scene().arrows()) {
            const geo::Route& route = scene().routeOf(arrow);
            std::vector<geo::Box> others = scene().solidBoxes();
            for (const ArrowItem& other : scene().arrows()) {
                if (&other != &arrow) {
                    others.push_back(scene().routeOf(other).label);
                }
            }
            EXPECT_TRUE(std::ranges::none_of(others, [&](const geo::Box& box) { return box.overlaps(route.label); }));
            blocked +=
                std::ranges::any_of(others, [&](const geo::Box& box) { return route.path.crosses(box.grown(-1)); }) ? 1
                                                                                                                    : 0;
            EXPECT_EQ(scene().hitAt(route.label.centre(), 1, {}).part, arrow.part);
        }
        return blocked;
    }
};

TEST_F(CanvasView, NoLabelCoversAnythingAmongFiveStates) {
    open(richMachine);
    EXPECT_EQ(scene().arrows().size(), 9U);
    EXPECT_EQ(expectLabelsClear(), 0U);
    keepPictures("five");
}

TEST_F(CanvasView, NoLabelCoversAnythingAmongFortyStates) {
    for (const std::size_t columns : {0, 7}) {
        open(sampleMachine(40, columns));
        EXPECT_LE(expectLabelsClear(), scene().arrows().size() / 20);
        keepPictures(columns == 0 ? "forty" : "forty-rows");
    }
}

TEST_F(CanvasView, TheExamplesArePlacedAndClear) {
    const Path folder = pathFromQt(qEnvironmentVariable("CANTRIP_SOURCE_DIR")) / "resources/examples";
    int machines = 0;
    for (const Path& file : std::filesystem::recursive_directory_iterator(folder)) {
        if (pathToQt(file).endsWith(".fsm.json")) {
            SCOPED_TRACE(file);
            open(*readFile(file, 1'000'000));
            EXPECT_TRUE(canvas->unsavedPlacements().empty());
            EXPECT_EQ(expectLabelsClear(), 0U);
            keepPictures(pathToQt(file.stem().stem()));
            ++machines;
        }
    }
    EXPECT_GE(machines, 5);
}

TEST_F(CanvasView, TheWheelZoomsAtThePointerAndFitShowsAll) {
    open(placedMachine);
    const QPoint corner = canvas->rectOf(run).topLeft();
    turnWheel(corner, 4);
    EXPECT_GT(canvas->zoom(), 1.5);
    EXPECT_LE((canvas->rectOf(run).topLeft() - corner).manhattanLength(), 2);
    EXPECT_FALSE(canvas->rect().contains(canvas->rectOf(idle)));
    press("F");
    EXPECT_TRUE(canvas->rect().contains(canvas->rectOf(idle) | canvas->rectOf(run)));
    press("-");
    EXPECT_LT(canvas->zoom(), 1);
    press("0");
    EXPECT_EQ(canvas->zoom(), 1);
}

TEST_F(CanvasView, PansWithTheMiddleButtonSpaceKeysAndAtTheEdge) {
    open(placedMachine);
    const QRect before = canvas->rectOf(idle);
    drag({titleOf(idle), titleOf(idle) + QPoint(40, 30)}, {}, Qt::MiddleButton);
    QTest::keyPress(canvas.get(), Qt::Key_Space);
    drag({titleOf(idle), titleOf(idle) + QPoint(10, 10)});
    QTest::keyRelease(canvas.get(), Qt::Key_Space);
    press("Ctrl+Down");
    EXPECT_EQ(canvas->rectOf(idle), before.translated(50, -40));
    EXPECT_EQ(history.count(), 0);

    hold({titleOf(dead), QPoint(700, canvas->height() + 20)});
    EXPECT_TRUE(QTest::qWaitFor([&] { return canvas->rectOf(idle).top() < before.top() - 100; }));
    release();
}

TEST_F(CanvasView, APanPaintsWhatAFreshPaintWould) {
    open(sampleMachine(40, 7));
    canvas->setZoom(1);
    drag({QPoint(600, 400), QPoint(520, 450), QPoint(630, 300)}, {}, Qt::MiddleButton);
    const QImage panned = picture();
    theme.setName("dark");
    const QImage fresh = picture();
    int differing = 0;
    for (int y = 0; y < fresh.height(); ++y) {
        for (int x = 0; x < fresh.width(); ++x) {
            differing += std::abs(qGray(fresh.pixel(x, y)) - qGray(panned.pixel(x, y))) > 24 ? 1 : 0;
        }
    }
    // A long line's dashes start where it is clipped. A strip left unpainted would be tens of thousands.
    EXPECT_LT(differing, 500);
}

TEST_F(CanvasView, TheMinimapMovesTheView) {
    open(sampleMachine(40, 7));
    canvas->setZoom(1);
    const MachinePart first = MachinePart::state(0);
    ASSERT_FALSE(canvas->rect().intersects(canvas->rectOf(first)));
    keepPictures("minimap");
    const QPoint inMap = canvas->rect().bottomRight() - QPoint(100, 70);
    drag({inMap, inMap - QPoint(65, 30)});
    EXPECT_TRUE(canvas->rect().contains(canvas->rectOf(first)));
    EXPECT_TRUE(document->selection().empty());
}

TEST_F(CanvasView, SearchFindsNamesEventsAndScripts) {
    open(richMachine);
    press("/");
    type("STUN");
    const MachinePart stunned = MachinePart::state(2);
    const MachinePart onStun = MachinePart::transition(MachinePart::anyState(), 1);
    EXPECT_THAT(canvas->board().matches.value(), ElementsAre(stunned, onStun));
    EXPECT_THAT(document->selection(), ElementsAre(stunned));
    press("Return");
    EXPECT_THAT(document->selection(), ElementsAre(onStun));
    EXPECT_EQ(canvas->findChild<QLabel*>("canvasSearchCount")->text(), "2 of 2");
    keepPictures("search");
    press("Ctrl+A");
    type("lookaround");
    EXPECT_THAT(document->selection(), ElementsAre(MachinePart::state(0)));
    press("Esc");
    EXPECT_FALSE(canvas->board().matches);
    EXPECT_EQ(canvas->focusWidget(), canvas.get());
    EXPECT_EQ(history.count(), 0);
}

TEST_F(CanvasView, MarksAreLitAndLeaveNothingBehind) {
    open(richMachine);
    const QImage plain = picture();
    const MachinePart toFight = MachinePart::transition(MachinePart::state(0), 0);
    const CanvasMarks all{MachinePart::state(2),
                          {MachinePart::state(1)},
                          MachinePart::transition(MachinePart::anyState(), 1),
                          {MachinePart::concurrent(0)},
                          {MachinePart::state(4), toFight},
                          {{toFight, "false", "<b>12</b> < 8"}}};
    for (const CanvasMarks& one : {CanvasMarks{.current = all.current},
                                   {.stack = all.stack},
                                   {.lastTransition = all.lastTransition},
                                   {.running = all.running},
                                   {.breakpoints = all.breakpoints},
                                   {.remarks = all.remarks}}) {
        canvas->setMarks(one);
        EXPECT_NE(picture(), plain);
    }
    canvas->setMarks(all);
    keepPictures("marks");
    EXPECT_THAT(tooltipAt(canvas->rectOf(toFight).center()).toStdString(), HasSubstr("<b>12</b> < 8"));
    canvas->setMarks({.current = MachinePart::state(99), .stack = {MachinePart::note(3)}});
    EXPECT_EQ(picture(), plain);
}

TEST_F(CanvasView, ProblemsAreBadgesWithTooltips) {
    open(placedMachine);
    const QImage plain = picture();
    static const Message message{"test", "Wrong: {0}", "错误：{0}"};
    const auto problem = [&](Range range, const char* what, Severity severity) {
        return Diagnostic{&message, document->model()->file(), range, {what}, severity};
    };
    auto analysis = std::make_shared<Analysis>();
    analysis->machineProblems = {
        problem(document->definition().states[3].name.range, "<i>unreached</i>", Severity::Warning),
        problem(document->model()->transition(idleToWalk).to.range, "target", Severity::Error)};
    buffer->setAnalysis(analysis);
    keepPictures("problems");
    for (const MachinePart& part : {dead, idleToWalk}) {
        const QRect corner(canvas->rectOf(part).topRight() - QPoint(8, 8), QSize(16, 16));
        EXPECT_NE(picture().copy(corner), plain.copy(corner));
    }
    EXPECT_THAT(tooltipAt(canvas->rectOf(dead).topRight()).toStdString(), HasSubstr("Wrong: <i>unreached</i>"));
    EXPECT_THAT(tooltipAt(canvas->rectOf(idleToWalk).center()).toStdString(), HasSubstr("Wrong: target"));
}

TEST_F(CanvasView, ExportsSvgAndPngWithNamesAsText) {
    open(
        R"({"format": 1, "start": "<a>&", "states": [{"name": "<a>&", "transitions": [{"to": "巡逻", "on": "\u0001]]>"}]},
             {"name": "巡逻"}], "layout": {"notes": [{"text": "a\u0002b", "x": 400, "y": 0}]}})");
    const ScratchFolder scratch;
    ASSERT_EQ(canvas->exportPicture(pathToQt(scratch / "a.svg")), "");
    QXmlStreamReader svg(QByteArray::fromStdString(scratch.read("a.svg")));
    QStringList texts;
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
            texts << svg.readElementText();
        }
    }
    EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
    EXPECT_TRUE(texts.contains("<a>&") && texts.contains("巡逻")) << texts.join('|').toStdString();

    ASSERT_EQ(canvas->exportPicture(pathToQt(scratch / "a.png")), "");
    const QImage image(pathToQt(scratch / "a.png"));
    const geo::Box bounds = scene().bounds().value();
    EXPECT_GE(image.width(), bounds.width() * 2);
    const QPointF onCard = toQt(boxOf(idle).corner() - bounds.corner() + geo::Point{32 + 140, 32 + 8}) * 2;
    EXPECT_NE(image.pixel(onCard.toPoint()), image.pixel(0, 0));
    EXPECT_NE(canvas->exportPicture(pathToQt(scratch / "a.png" / "b.png")), "");
}

TEST_F(CanvasView, EmptyBrokenAndFarFlungMachinesCanBeShown) {
    open(R"({"format": 1, "start": "", "states": []})");
    keepPictures("empty");
    press("N");
    press("Return");
    EXPECT_EQ(document->definition().start.text, "State");

    buffer->replaceAll("<<<<<<< HEAD");
    doubleClick({300, 300});
    EXPECT_EQ(text(), "<<<<<<< HEAD");

    open(
        R"({"format": 1, "start": "A", "states": [{"name": "A", "transitions": [{"to": "B", "mode": "stacked"}]}, {"name": "B"}, {"name": "B"}],
             "layout": {"states": {"A": {"x": -1e30, "y": 0}, "B": {"x": 1e30, "y": 1e30}},
                        "groups": [{"x": -1e7, "y": -50, "width": 1e30, "height": 1e30}], "notes": [{"width": 1e30, "height": 1e30}]}})");
    EXPECT_TRUE(canvas->rect().contains(canvas->rectOf(idle).center()));
    canvas->setZoom(1);
    press("Home");
    EXPECT_TRUE(canvas->rect().contains(canvas->rectOf(idle)));
    drag({titleOf(idle), titleOf(idle) + QPoint(80, 80)});
    EXPECT_EQ(spotInFile(idle).y, 80);
}

} // namespace
} // namespace cantrip
