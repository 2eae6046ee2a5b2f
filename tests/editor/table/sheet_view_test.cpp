#include "editor/table/sheet_view.h"
#include "tests/editor/table/widget_fixture.h"
#include "tests/support/workbook_maker.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SheetViewTest : public TableWidgetTest {
protected:
    SheetViewTest() {
        QObject::connect(&view, &SheetView::editsRequested, [this](CellEdits edits, const QString& name) {
            steps.push_back(name.toStdString());
            edits.insert(book->edits().begin(), book->edits().end());
            book = book->withEdits(std::move(edits));
            view.present(book, 0, {table});
        });
        QObject::connect(&view, &SheetView::scriptEditorRequested, [this](CellAddress at, const QString& typed) {
            scripts.push_back(at.name() + ':' + typed.toStdString());
        });
        view.resize(700, 400);
        display(view);
        load({{"Title"},
              {"", "Id", "Name", "Power", "OnCast", "Twice"},
              {"", 101, "火球", 10, "Strike(1)", formulaCell("D3*2", 20)},
              {"", 102, "Ice", 20},
              {"", 103, "大火球", 30, "-1"}});
        view.setFocus();
    }

    void load(const MadeRows& rows) {
        book = *Workbook::read(makeWorkbook({{"Skill", rows}}), "a.xlsx");
        TableSettings settings{.name = "Skill", .nameRow = 1, .firstDataRow = 2, .key = {{"Id"}}};
        settings.columns.push_back({{}, {"OnCast"}, "Strike(row.Power)"});
        table = makeTable(settings, book, makeSource("cantrip.json", ""), nullptr);
        view.present(book, 0, {table});
    }

    void loadLarge() {
        MadeRows rows{{"Title"}, {"", "Id", "Name", "Power", "OnCast"}};
        rows[1].resize(mostColumns);
        rows[1].back() = "Last";
        for (int id = 1; id <= 2000; ++id) {
            rows.push_back({"", id, id % 2 == 0 ? "even" : "odd", id});
        }
        load(rows);
    }

    SheetGrid& grid() const { return *find<SheetGrid>("sheet.grid"); }
    std::string current() const { return view.currentCell()->name(); }
    std::string cell(const char* name) const { return std::string(book->cell({0, *parseCellAddress(name)}).text); }
    bool inView(const char* name) const { return !grid().cellRect(*parseCellAddress(name)).isEmpty(); }
    std::string notice() const {
        const auto* label = find<QLabel>("bannerMessage");
        return label->isVisible() ? label->text().toStdString() : "";
    }
    void filter(const char* text, const char* count) {
        click(find<QWidget>("sheet.filter"));
        type(text);
        ASSERT_TRUE(soon([&] { return find<QLabel>("sheet.count")->text() == count; }));
        press("Return");
    }
    static void compose(const QString& commit, const QString& preedit) {
        QInputMethodEvent event(preedit, {});
        event.setCommitString(commit);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    WorkbookPtr book;
    ProjectTablePtr table;
    std::vector<std::string> steps;
    std::vector<std::string> scripts;
    SheetView view{presentation};
};

TEST_F(SheetViewTest, KeysMoveAsInExcel) {
    EXPECT_EQ(current(), "B3");
    for (const auto& [keys, to] : {std::pair("Tab, Tab", "D3"),
                                   {"Return", "B4"},
                                   {"Ctrl+Right", "D4"},
                                   {"Ctrl+Down", "D5"},
                                   {"Ctrl+End", "F5"},
                                   {"Shift+Tab", "E5"},
                                   {"Ctrl+Home", "A3"},
                                   {"Left, Up", "A2"}}) {
        press(keys);
        EXPECT_EQ(current(), to) << keys;
    }
}

TEST_F(SheetViewTest, TypingReplacesF2EditsAndEscapeCancels) {
    clickCell(grid(), "D3");
    type("55");
    press("Down, F2, Left");
    type("9");
    press("Return");
    type("x");
    press("Escape");
    EXPECT_THAT((std::vector{cell("D3"), cell("D4"), cell("D5")}), ElementsAre("55", "290", "30"));
    press("Delete");
    EXPECT_THAT(steps, ElementsAre("Edit D3", "Edit D4", "Clear Cells"));
    EXPECT_EQ(cell("D5"), "");
}

TEST_F(SheetViewTest, ClickingElsewhereKeepsWhatWasTyped) {
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, pointAt(grid(), "C4"));
    QTest::mouseDClick(grid().viewport(), Qt::LeftButton, {}, pointAt(grid(), "C4"));
    press("Alt+Return");
    type("b");
    clickCell(grid(), "B3");
    EXPECT_EQ(cell("C4"), "Ice\nb");
    EXPECT_EQ(current(), "B3");
}

TEST_F(SheetViewTest, AnInputMethodStartsAnEdit) {
    clickCell(grid(), "C4");
    compose("", "bing");
    EXPECT_TRUE(grid().hasFocus());
    compose("冰", "");
    compose("", "jian");
    compose("箭", "");
    press("Tab, Tab");
    compose("治疗", "");
    EXPECT_EQ(cell("C4"), "冰箭");
    EXPECT_THAT(scripts, ElementsAre("E4:治疗"));
}

TEST_F(SheetViewTest, AScriptAsksForTheEditorAndAFormulaSaysWhyNot) {
    clickCell(grid(), "E3");
    press("F2");
    type("H");
    EXPECT_THAT(scripts, ElementsAre("E3:", "E3:H"));
    press("Right");
    type("1");
    EXPECT_THAT(notice(), HasSubstr("formula"));
    EXPECT_THAT(steps, IsEmpty());
}

TEST_F(SheetViewTest, RefusedTextStaysInItsField) {
    press("Right, Backspace");
    compose(QString(40'000, 'x'), "");
    press("Return");
    clickCell(grid(), "B5");
    EXPECT_THAT(notice(), HasSubstr("32"));
    EXPECT_TRUE(find<QWidget>("cellEditor")->hasFocus());
    EXPECT_EQ(current(), "C3");
}

TEST_F(SheetViewTest, CopiesAndPastesRanges) {
    QTest::mousePress(grid().viewport(), Qt::LeftButton, {}, pointAt(grid(), "D5"));
    QMouseEvent move(QEvent::MouseMove, pointAt(grid(), "E5"), {}, Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(grid().viewport(), &move);
    QTest::mouseRelease(grid().viewport(), Qt::LeftButton);
    press("Ctrl+C, Up, Ctrl+V");
    EXPECT_EQ(QApplication::clipboard()->text(), "30\t -1\n");
    EXPECT_EQ(cell("E4"), "-1");

    QApplication::clipboard()->setText("7\r\n");
    clickCell(grid(), "D3");
    press("Shift+Down, Shift+Down, Ctrl+V");
    EXPECT_THAT((std::vector{cell("D3"), cell("D4"), cell("D5")}), testing::Each("7"));

    QApplication::clipboard()->setText("a\tb\tc");
    clickCell(grid(), "D3");
    press("Ctrl+V");
    EXPECT_THAT(notice(), HasSubstr("F3"));
    EXPECT_EQ(cell("D3"), "7");
}

TEST_F(SheetViewTest, AFilterHidesRowsFromPastesAndSurvivesEdits) {
    filter("hq", "2 of 3 rows");
    QApplication::clipboard()->setText("a\nb\n");
    clickCell(grid(), "C3");
    press("Ctrl+V");
    EXPECT_THAT((std::vector{cell("C3"), cell("C4"), cell("C5")}), ElementsAre("a", "Ice", "b"));
    EXPECT_TRUE(inView("C5") && !inView("C4"));
    click(find<QWidget>("sheet.addRow"));
    EXPECT_EQ(cell("B6"), "104");
    EXPECT_TRUE(inView("B6"));
    view.setCurrentCell({3, 2});
    EXPECT_TRUE(inView("C4"));
}

TEST_F(SheetViewTest, ShowsOnlyRowsWithProblemsAndTheirMessagesAsText) {
    view.setProblems({{{4, 4}, {Severity::Error, "<b>bad</b>"}}});
    click(find<QWidget>("sheetProblems"));
    EXPECT_TRUE(inView("B5") && !inView("B3"));
    QHelpEvent hover(QEvent::ToolTip, pointAt(grid(), "E5"), {});
    QApplication::sendEvent(grid().viewport(), &hover);
    EXPECT_EQ(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), "<b>bad</b>");
    QToolTip::hideText();
    view.setProblems({});
    EXPECT_TRUE(inView("B5"));
}

TEST_F(SheetViewTest, SearchesForwardsAndBackwards) {
    view.startSearch();
    type("huoqiu");
    EXPECT_TRUE(soon([&] { return current() == "C3"; }));
    press("Return, Return, Return");
    EXPECT_TRUE(soon([&] { return current() == "C5"; }));
    press("Shift+Return");
    EXPECT_TRUE(soon([&] { return current() == "C3"; }));
}

TEST_F(SheetViewTest, TheMenuDuplicatesARowUnderAFreeKey) {
    QContextMenuEvent open(QContextMenuEvent::Mouse, pointAt(grid(), "C3"), {});
    QApplication::sendEvent(grid().viewport(), &open);
    auto* menu = find<QMenu>("sheet.menu");
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(find<QAction>("sheet.duplicate")).center());
    EXPECT_THAT((std::vector{cell("B6"), cell("C6"), cell("F6")}), ElementsAre("104", "火球", "20"));
    EXPECT_THAT(notice(), HasSubstr("104"));
}

TEST_F(SheetViewTest, HeadersAndTheKeyStayInViewAndAnEditMovesNothing) {
    loadLarge();
    press("Ctrl+End");
    EXPECT_EQ(current(), "XFD2002");
    EXPECT_TRUE(inView("XFD2002") && inView("B2002") && inView("XFD2") && !inView("A2002") && !inView("B3"));
    press("PgUp, PgUp");
    const QRect before = grid().cellRect(*view.currentCell());
    type("x");
    view.commitTyping();
    EXPECT_EQ(steps.size(), 1U);
    EXPECT_EQ(grid().cellRect(*view.currentCell()), before);
}

TEST_F(SheetViewTest, TypingFollowsItsRecordWhenTheFileIsSorted) {
    clickCell(grid(), "D3");
    type("77");
    load({{"Title"}, {"", "Id", "Name", "Power", "OnCast"}, {"", 102, "Ice", 20}, {"", 101, "火球", 10}});
    press("Return");
    EXPECT_THAT((std::vector{cell("D3"), cell("D4")}), ElementsAre("20", "77"));

    clickCell(grid(), "D3");
    type("88");
    load({{"Title"}, {"", "Id", "Name", "Power", "OnCast"}, {"", 101, "火球", 10}});
    EXPECT_THAT(notice(), HasSubstr("88"));
    EXPECT_EQ(cell("D3"), "10");
}

TEST_F(SheetViewTest, AnEmptyGridTakesAnyInput) {
    view.present(nullptr, 0, {});
    press("Down, Ctrl+A, Ctrl+C, Ctrl+V, Delete, F2, A");
    QTest::mouseDClick(grid().viewport(), Qt::LeftButton);
    view.addRow();
    view.findNext();
    view.grab();
    EXPECT_FALSE(view.currentCell());
    EXPECT_THAT(steps, IsEmpty());
}

} // namespace
} // namespace cantrip
