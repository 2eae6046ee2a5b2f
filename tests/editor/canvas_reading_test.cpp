// What can be read on a small canvas, and from far away.
#include "editor/graph/canvas/item_painter.h"
#include "tests/editor/canvas_fixture.h"
#include "tests/editor/canvas_samples.h"

#include <QApplication>

namespace cantrip {
namespace {

class CanvasReading : public CanvasTest {
protected:
    static constexpr geo::Box card{-120, -20, 120, 20};
    static constexpr geo::Box label{-100, -11, 100, 11};

    /// With the scene's origin in the middle.
    QImage painted(double zoom, const std::function<void(const ItemPainter&)>& paint) const {
        QImage image(400, 100, QImage::Format_RGB32);
        image.fill(style.background);
        QPainter painter(&image);
        painter.translate(200, 50);
        painter.scale(zoom, zoom);
        paint(ItemPainter(painter, style, zoom, geo::Box::around({}, {400 / zoom, 100 / zoom})));
        painter.end();
        return image;
    }

    QImage painted(double zoom, const BoxItem& item) const {
        return painted(zoom, [&](const ItemPainter& items) { items.paintBox(item); });
    }

    /// Round the pixels that differ.
    static QRect difference(const QImage& one, const QImage& other) {
        QRect bounds;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                bounds |= one.pixel(x, y) == other.pixel(x, y) ? QRect() : QRect(x, y, 1, 1);
            }
        }
        return bounds;
    }

    CanvasStyle style{Presentation{&theme, Language::English}};
};

TEST_F(CanvasReading, ASmallCanvasOpensInFullDetailAtTheStartState) {
    for (const std::string& machine : {richMachine, sampleMachine(40, 0), sampleMachine(40, 7)}) {
        open(machine);
        canvas->resize(730, 300);
        QApplication::processEvents();
        EXPECT_EQ(detailAt(canvas->zoom()), Detail::Full);
        EXPECT_GT(canvas->zoom(), 0.55);
        EXPECT_TRUE(canvas->rect().contains(canvas->rectOf(MachinePart::state(0))));
    }
}

TEST_F(CanvasReading, TheStartIsMarkedAtEveryZoomWhateverItsColour) {
    for (const double zoom : {1.0, 0.4, 0.2, 0.1, 0.01}) {
        BoxItem item{.part = idle, .box = card, .title = "Idle", .tint = Tint::Red};
        const QImage plain = painted(zoom, item);
        item.isStart = true;
        EXPECT_GE(difference(plain, painted(zoom, item)).height(), 9) << zoom;
    }
}

TEST_F(CanvasReading, NamesStayLargeEnoughToRead) {
    for (const double zoom : {0.4, 0.2, 0.15, 0.1, 0.07}) {
        const auto named = [&](const char* name) { return painted(zoom, {.part = idle, .box = card, .title = name}); };
        EXPECT_GE(difference(named("S1"), named("S2")).height(), 7) << zoom;
    }
}

TEST_F(CanvasReading, ABriefLabelShowsItsPriorityAndThatThereIsMore) {
    ArrowItem arrow{.part = idleToWalk, .rows = {{.text = "hp > 70 and"}, {.text = "angry"}}};
    const auto brief = [&] { return painted(0.4, [&](const ItemPainter& items) { items.paintLabel(arrow, label); }); };
    const QRect words(170, 46, 60, 8);
    const QImage continued = brief().copy(words);
    arrow.rows.pop_back();
    const QImage first = brief().copy(words);
    EXPECT_NE(continued, first);
    arrow.part.priority = 1;
    EXPECT_NE(brief().copy(words), first);
}

TEST_F(CanvasReading, ABadgeLeavesItsLabelsTextClear) {
    const geo::Box words{label.left, label.top + 7, label.right - 8, label.bottom};
    for (const double zoom : {1.0, 0.66, 0.3}) {
        for (const Severity severity : {Severity::Warning, Severity::Error}) {
            const QRect badge =
                difference(painted(zoom, [](const ItemPainter&) {}),
                           painted(zoom, [&](const ItemPainter& items) { items.paintBadge(label, {severity, {}}); }));
            const QRectF text = QTransform(zoom, 0, 0, zoom, 200, 50).mapRect(toQt(words));
            EXPECT_FALSE(badge.isEmpty());
            EXPECT_FALSE(text.adjusted(1, 1, -1, -1).intersects(badge)) << zoom;
        }
    }
}

} // namespace
} // namespace cantrip
