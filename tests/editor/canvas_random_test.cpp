#include "core/base/random.h"
#include "tests/editor/canvas_fixture.h"

namespace cantrip {
namespace {

class CanvasAtRandom : public CanvasTest {
protected:
    int below(std::size_t bound) { return static_cast<int>(random_.below(bound)); }

    template <class All>
    const auto& oneOf(const All& all) {
        return all[static_cast<std::size_t>(below(all.size()))];
    }

    /// Mostly somewhere that does something.
    QPoint anyPoint() {
        const int kind = below(7);
        if (kind < 3 && !scene().boxes().empty()) {
            const MachinePart part = oneOf(scene().boxes()).part;
            return kind == 0 ? rimOf(part) : titleOf(part);
        }
        if (kind < 6 && !scene().arrows().empty()) {
            const geo::Route& route = scene().routeOf(oneOf(scene().arrows()));
            return inView(oneOf(std::array{route.head.out(5), route.tail.point, route.label.centre()}));
        }
        return {below(1400), below(860)};
    }

    void pressAnyKey() {
        press(oneOf(std::array{"Left", "Down", "Shift+Right", "Shift+Up", "C", "N", "Shift+N", "G", "T", "F", "F2",
                               "Return", "Esc", "-", "/", "Space"}));
    }

    void act() {
        switch (below(10)) {
        case 0: click(anyPoint(), below(2) == 0 ? Qt::ControlModifier : Qt::NoModifier); break;
        case 1: doubleClick(anyPoint()); break;
        case 2:
        case 3: pressAnyKey(); break;
        case 4: canvas->align(static_cast<MachineCanvas::Alignment>(below(8))); break;
        case 5: deleteSelection(); break;
        default:
            hold({anyPoint(), anyPoint(), anyPoint()}, below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            interrupt();
            release();
        }
    }

    void interrupt() {
        switch (below(12)) {
        case 0: history.undo(); break;
        case 1: deleteSelection(); break;
        case 2: pressAnyKey(); break;
        case 3:
            canvas->autoLayout();
            awaitLayout();
            break;
        default: break;
        }
    }

    void deleteSelection() {
        document->edit("Delete", [&](MachineDraft& draft) { removeParts(draft, document->selection()); });
    }

private:
    Random random_{2027};
};

TEST_F(CanvasAtRandom, ShowsTheFileAfterAnyGesturesAndUndoingThemGivesItBack) {
    int steps = 0;
    for (int round = 0; round < 4; ++round) {
        const std::string& original = round % 2 == 0 ? richMachine : placedMachine;
        open(original);
        for (int action = 0; action < 120; ++action) {
            act();
            awaitLayout();
            ASSERT_TRUE(document->definition().readable);
            for (const MachinePart& card : document->model()->cards()) {
                const std::optional<Spot> spot = document->picture().card(card)->spot;
                ASSERT_TRUE(!spot || boxOf(card).corner() == pointOf(*spot)) << round << ' ' << action;
            }
        }
        steps += history.index();
        history.setIndex(0);
        EXPECT_EQ(text(), original);
    }
    EXPECT_GT(steps, 100);
}

} // namespace
} // namespace cantrip
