// For tests of one widget, with no studio around it, worked by keys and the mouse.
#pragma once

#include "editor/table/sheet_grid.h"

#include <QApplication>
#include <QTest>

#include <gmock/gmock.h>

namespace cantrip {

class TableWidgetTest : public testing::Test {
protected:
    void display(QWidget& widget) {
        shown_ = &widget;
        widget.show();
        widget.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&widget));
    }

    template <class Widget>
    Widget* find(const char* name) const {
        return shown_->findChild<Widget*>(name);
    }

    static bool soon(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 20'000); }
    /// To whatever has the focus. A sequence such as "Ctrl+C, Down".
    static void press(const char* keys) {
        for (const QString& each : QString(keys).split(", ")) {
            const QKeyCombination key = QKeySequence(each)[0];
            QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
        }
    }
    static void type(std::string_view text) {
        for (const char each : text) {
            QTest::keyClick(QApplication::focusWidget(), each);
        }
    }
    static void click(QWidget* widget) { QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2}); }
    static QPoint pointAt(const SheetGrid& grid, const char* cell) {
        return grid.cellRect(*parseCellAddress(cell)).center();
    }
    static void clickCell(SheetGrid& grid, const char* cell, Qt::KeyboardModifiers held = {}) {
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, held, pointAt(grid, cell));
    }

    Theme theme{"dark"};
    Presentation presentation{&theme};

private:
    QWidget* shown_ = nullptr;
};

} // namespace cantrip
