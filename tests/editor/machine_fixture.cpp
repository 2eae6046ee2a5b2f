#include "tests/editor/machine_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>

namespace cantrip {

void MachineTest::openMachine(std::string_view bytes) {
    write(guardFile, bytes);
    openProject(guardFile);
    rest();
}

void MachineTest::rest() {
    settle();
    ASSERT_SOON(tabs().currentMachine() != nullptr && !page().canvas().isLayingOut());
    // With no window manager, only a key press takes the focus back from a dialog.
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
}

std::vector<std::string> MachineTest::stateNames() const {
    return namesOf(machine().draft(), MachinePart::Kind::State);
}

QPoint MachineTest::pointOn(MachinePart part) const {
    // A machine that is too large to read opens with only some of it in view.
    if (MachineCanvas& canvas = page().canvas(); !canvas.rect().contains(canvas.rectOf(part).center())) {
        canvas.fit();
    }
    const QRect box = page().canvas().rectOf(part);
    EXPECT_TRUE(page().canvas().rect().contains(box.center()));
    return part.isCard() ? QPoint(box.center().x(), box.top() + static_cast<int>(17 * page().canvas().zoom()))
                         : box.center();
}

void MachineTest::clickPart(MachinePart part, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&page().canvas(), Qt::LeftButton, modifiers, pointOn(part));
    QTest::qWait(1);
}

void MachineTest::doubleClick(QWidget* widget, QPoint point) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    QTest::mouseDClick(widget, Qt::LeftButton, {}, point);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, point);
}

void MachineTest::drag(QWidget* widget, QPoint from, QPoint to) {
    const auto move = [&](QPoint point, Qt::MouseButtons buttons) {
        QMouseEvent event(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, buttons, {});
        QApplication::sendEvent(widget, &event);
    };
    move(from, Qt::NoButton);
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    move((from + to) / 2, Qt::LeftButton);
    move(to, Qt::LeftButton);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void MachineTest::clickSlot(const char* key) {
    const QByteArray name = QByteArray("slot.") + key;
    ASSERT_SOON(shows(name.data()));
    QWidget* text = find<ScriptEditor>(name)->findChild<QsciScintillaBase*>()->viewport();
    QTest::mouseClick(text, Qt::LeftButton, {}, text->rect().bottomRight() - QPoint(4, 4));
}

void MachineTest::typeOver(const char* field, std::string_view text) {
    ASSERT_SOON(shows(field));
    QTest::mouseClick(find<QWidget>(field), Qt::LeftButton);
    press("Ctrl+A");
    type(text);
}

void MachineTest::choose(const char* box, const QString& choice) {
    ASSERT_SOON(shows(box));
    auto* found = find<QComboBox>(box);
    const int index = found->findText(choice, Qt::MatchStartsWith);
    ASSERT_GE(index, 0) << choice.toStdString();
    found->showPopup();
    found->view()->setCurrentIndex(found->model()->index(index, 0));
    QTest::keyClick(found->view(), Qt::Key_Return);
}

void MachineTest::enterCell(int row, int column, std::string_view text) {
    ASSERT_SOON(shows("blackboard"));
    auto* board = find<PanelView>("blackboard");
    doubleClick(board->viewport(), board->visualRect(board->model()->index(row, column)).center());
    press("Ctrl+A");
    type(text);
    press("Return");
    QTest::qWait(5);
    rest();
}

} // namespace cantrip
