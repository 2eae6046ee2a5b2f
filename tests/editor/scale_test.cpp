// The window must stay responsive on a large project. A stall is measured in the window thread's own processor time,
// so that a busy machine does not fail these tests.
#include "editor/common/strings.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"
#include "tests/editor/studio_fixture.h"
#include "tests/support/workbook_maker.h"

#include <QElapsedTimer>
#include <QTest>

#include <ctime>

namespace cantrip {
namespace {

constexpr double longestStallMilliseconds = 250;

class Scale : public StudioTest {
protected:
    Scale() {
        QObject::connect(&heartbeat_, &QTimer::timeout, [this] { beat(); });
        heartbeat_.start(1);
    }

    /// Does something, and expects that the window was never long without handling events meanwhile.
    void expectSmooth(const char* what, const std::function<void()>& act) {
        beat();
        worst_ = 0;
        QElapsedTimer clock;
        clock.start();
        act();
        const qint64 took = clock.elapsed();
        QTest::qWait(30);
        std::printf("%6.1f ms  longest stall, of %5lld ms in all: %s\n", worst_, took, what);
        EXPECT_LT(worst_, longestStallMilliseconds) << what;
    }

    void typeSlowly(std::string_view text) {
        for (const char character : text) {
            type({&character, 1});
            QTest::qWait(10);
        }
        settle();
    }

    void writeLargeProject() const {
        std::string methods;
        for (int number = 0; number < 5000; ++number) {
            methods += QString(R"(%1{"name": "方法%2", "aliases": ["Method%2"], "path": "分类%3/Group%4",
                "help": "Does thing number %2 to a unit.", "parameters": [{"name": "n", "type": "int"}]})")
                           .arg(number == 0 ? "" : ",\n")
                           .arg(number)
                           .arg(number % 20)
                           .arg(number % 7)
                           .toStdString();
        }
        write("catalogue.json", R"({"format": 1, "methods": [)" + methods + "]}");
        write("cantrip.json",
              R"({"format": 1, "catalogues": ["catalogue.json"], "modules": [{"file": "modules/rules.pseudo"}]})");
        write("modules/rules.pseudo", "");
        write("skills/fireball.pseudo", "");
        std::string longScript;
        for (int number = 0; number < 2000; ++number) {
            const QString line =
                QString("if (Time() > %1) { n = Max(%1, 2); 方法%1(n + 1) } // 第 %1 行\n").arg(number);
            longScript += line.toStdString();
            write(QString("skills/%1/技能%2.pseudo").arg(number % 40).arg(number).toStdString(),
                  (line + "Method1(1.5)").toStdString());
        }
        write("long.pseudo", longScript);
    }

private:
    void beat() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        const double milliseconds = (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
        worst_ = std::max(worst_, milliseconds - std::exchange(last_, milliseconds));
    }

    QTimer heartbeat_;
    double last_ = 0;
    double worst_ = 0;
};

TEST_F(Scale, ASheetOfFiftyThousandRows) {
    const auto writeSheet = [this](bool backwards) {
        MadeRows rows(50'001);
        rows[0] = {"Id", "Name", "OnCast"};
        for (int column = 3; column < 20; ++column) {
            rows[0].emplace_back("Value" + std::to_string(column));
        }
        for (int id = 1; id <= 50'000; ++id) {
            std::vector<MadeCell>& row = rows[static_cast<std::size_t>(backwards ? 50'001 - id : id)];
            row = {id, "技能" + std::to_string(id), "Print(Half(row.Value3 + " + std::to_string(id) + "))"};
            row.resize(20, id % 97);
        }
        return makeWorkbook({{"Skill", rows}});
    };
    const std::string sorted = writeSheet(true);
    write("Skill.xlsx", writeSheet(false));
    std::string project = read("cantrip.json");
    write("cantrip.json", project.insert(project.find(R"("scripts")"), R"("tables": [{"name": "Skill",
        "file": "Skill.xlsx", "key": "Id", "columns": {"OnCast": {"domain": "Skill"}}}], )"));

    expectSmooth("opening a 50,000-row sheet", [&] { openProject("Skill.xlsx"); });
    EXPECT_EQ(label("errorCount"), "No errors");
    expectSmooth("moving down 50 cells", [&] {
        for (int step = 0; step < 50; ++step) {
            press("Down");
            QTest::qWait(10);
        }
    });
    expectSmooth("typing in a cell", [&] {
        press("F2");
        typeSlowly("\nPrint(row.Name)");
        typeSlowly("\nTypo()");
    });
    EXPECT_EQ(label("errorCount"), "1 error");
    expectSmooth("reloading it, sorted", [&] {
        write("Skill.xlsx", sorted);
        ASSERT_SOON(label("cellDetail") == "C49951");
        settle();
    });
    expectSmooth("saving", [&] {
        press("Ctrl+S");
        settle();
    });
    EXPECT_THAT(title(), Not(HasSubstr("•")));
    expectSmooth("undoing", [&] {
        press("Ctrl+Z");
        settle();
    });
}

TEST_F(Scale, TwoThousandScriptsAndFiveThousandMethods) {
    openProject("skills/fireball.pseudo");
    trigger("file.closeProject");
    writeLargeProject();
    expectSmooth("opening the project and a 2,000-line script", [&] { openProject("long.pseudo"); });
    EXPECT_EQ(label("errorCount"), "2000 errors");
    expectSmooth("typing at its top", [&] { typeSlowly("Print(\"a\", Max(1, 2))\n"); });
    expectSmooth("going to its end", [&] { press("Ctrl+End"); });
    expectSmooth("typing at its end", [&] { typeSlowly("if (true) {\nTypo()\n}"); });
    EXPECT_EQ(label("errorCount"), "2001 errors");
    expectSmooth("searching the methods", [&] {
        press("Ctrl+K");
        typeSlowly("method4999");
    });
    EXPECT_THAT(rows("methodTree"), ElementsAre("Method4999"));
    expectSmooth("finding in the script", [&] {
        press("Ctrl+F");
        typeSlowly("max");
    });
    expectSmooth("editing a module", [&] {
        clickRow("projectTree", "rules", true);
        typeSlowly("function Typo() {}");
    });
    EXPECT_EQ(label("errorCount"), "2000 errors");
    expectSmooth("a script appearing on disk", [&] {
        write("skills/7/new.pseudo", "Oops");
        ASSERT_SOON(label("errorCount") == "2001 errors");
    });
}

TEST_F(Scale, TheStructureOfALongScript) {
    writeLargeProject();
    openProject("long.pseudo");
    expectSmooth("typing alone", [&] { typeSlowly("Print(1)\n"); });
    const auto rowCount = [&] { return find<QAbstractItemView>("structure")->model()->rowCount(); };
    expectSmooth("showing the structure", [&] {
        trigger("view.structure");
        ASSERT_SOON(rowCount() > 20'000);
    });
    const int before = rowCount();
    expectSmooth("typing beside it", [&] {
        typeSlowly("Wait(1)\n");
        ASSERT_SOON(rowCount() == before + 2);
    });
    find<QWidget>("structure")->setFocus();
    press("End");
    expectSmooth("opening the picker", [&] { press("Return"); });
    expectSmooth("searching it", [&] { typeSlowly("method4999"); });
    expectSmooth("adding the step", [&] { press("Return"); });
    EXPECT_THAT(text(), testing::EndsWith("\nMethod4999(_)\n"));
}

TEST_F(Scale, OnlyAShortScriptWraps) {
    std::string line = "Print(0";
    for (int count = 0; count < 100; ++count) {
        line += ", 创建火球()";
    }
    openScript(line + ")\n");
    EXPECT_GT(view().send(Scintilla::SCI_WRAPCOUNT, 0), 1);
    press("Ctrl+A");
    press("Ctrl+C");
    expectSmooth("pasting long lines", [&] {
        for (int count = 0; count < 20; ++count) {
            press("Ctrl+V");
            settle();
        }
    });
    ASSERT_SOON(view().send(Scintilla::SCI_WRAPCOUNT, 0) == 1);
}

TEST_F(Scale, AMillionPrintedLinesAndAFullTrace) {
    write("loud.pseudo",
          "n = 0; while (n < 1000000) { last = n + 1000; while (n < last) { n += 1; Print(\"行 \", n) } Wait(0) }");
    openProject("loud.pseudo");
    expectSmooth("printing", [&] {
        press("F5");
        ASSERT_SOON(label("runStatus").starts_with("Finished"));
    });
    const std::vector<std::string> output = rows("outputList");
    EXPECT_EQ(output.size(), 10'000);
    EXPECT_THAT(output.at(output.size() - 2), testing::EndsWith("行 1000000"));
    EXPECT_THAT(label("bannerMessage"), testing::ContainsRegex("990.?001"));
    expectSmooth("showing the trace", [&] { press("Alt+5"); });
    ASSERT_EQ(find<PanelView>("traceTree")->model()->rowCount(), 1001);
    expectSmooth("going to its end", [&] { press("Shift+F11"); });
    EXPECT_EQ(find<PanelView>("traceTree")->currentIndex().parent().row(), 1000);
    expectSmooth("stepping back through it", [&] {
        for (int count = 0; count < 20; ++count) {
            press("Shift+F10");
            QTest::qWait(1);
        }
    });
    expectSmooth("searching it", [&] {
        press("Ctrl+Alt+K");
        type("777777");
        ASSERT_SOON(label("traceMatches") == "1 of 1");
    });
    EXPECT_THAT(rows("valueTree"), testing::Contains(" n | 777777"));
    expectSmooth("closing it", [&] { trigger("file.closeProject"); });
}

TEST_F(Scale, AMachineOfAThousandStatesStaysQuickToEdit) {
    QStringList states;
    QStringList places;
    for (int number = 0; number < 1000; ++number) {
        states << QString(R"~({"name": "S%1", "enter": "n += %1", "update": ["Print(n)", "Wait(1)"],
     "transitions": [{"to": "S%2", "when": "n > %1"}, {"to": "S%3", "on": "Hit"}]})~")
                      .arg(number)
                      .arg((number + 1) % 1000)
                      .arg((number + 40) % 1000);
        places << QString(R"("S%1": {"x": %2, "y": %3})").arg(number).arg(number % 40 * 420).arg(number / 40 * 240);
    }
    write("big.fsm.json", QString(R"({"format": 1, "variables": [{"name": "n", "type": "int"}], "start": "S0",
  "states": [%1], "layout": {"states": {%2}}})")
                              .arg(states.join(",\n    "), places.join(",\n    "))
                              .toStdString());
    expectSmooth("opening a machine of 1,000 states", [&] { openProject("big.fsm.json"); });
    MachinePage& page = *find<DocumentTabs>("documentTabs")->currentMachine();
    const MachinePart state = MachinePart::state(500);
    expectSmooth("selecting a state", [&] { page.edit(state, ScriptSlot::Role::Exit); });
    expectSmooth("typing in its script", [&] { typeSlowly("Print(n + 1)"); });
    EXPECT_EQ(page.document().model()->scriptText({state, ScriptSlot::Role::Exit}), "Print(n + 1)");
    expectSmooth("renaming it", [&] {
        page.edit(state);
        press("Ctrl+A");
        typeSlowly("Middle\n");
    });
    EXPECT_EQ(page.document().definition().states[499].transitions[0].to.text, "Middle");
    expectSmooth("selecting a transition", [&] { page.edit(MachinePart::transition(state, 1)); });
    page.document().select({state});
    page.setFocus();
    for (const auto& [what, keys] : {std::pair{"duplicating the state", "Ctrl+D"}, std::pair{"undoing that", "Ctrl+Z"},
                                     std::pair{"selecting all", "Ctrl+A"}, std::pair{"deleting all", "Del"}}) {
        expectSmooth(what, [this, pressed = keys] { press(pressed); });
    }
    EXPECT_THAT(page.document().definition().states, IsEmpty());
}

} // namespace
} // namespace cantrip
