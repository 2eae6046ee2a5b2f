// A studio in a process of its own is killed with unsaved edits, and the next one offers them back.
#include "core/project/journal_file.h"
#include "editor/common/strings.h"
#include "editor/document/recovery.h"
#include "editor/document/table_document.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "editor/shell/document_tabs.h"
#include "tests/editor/table_fixture.h"
#include "tests/support/child_process.h"

#include <QListWidget>
#include <QTest>
#include <QTextEdit>

#include <iostream>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

constexpr const char* machineFile = "guard.fsm.json";
constexpr const char* sceneFile = "yard.scene.json";
constexpr std::string_view machineText = R"({"format": 1, "start": "Idle", "states": [{"name": "Idle"}]})";

class AfterACrash : public TableTest {
protected:
    AfterACrash() {
        write(machineFile, machineText);
        write(sceneFile, R"({"format": 1, "objects": []})");
        write("skills/a.pseudo", "\xEF\xBB\xBF\r\nPrint(1)");
    }

    Recovery& recovery() const { return studio->workspace().recovery(); }
    DocumentTabs& tabs() const { return *find<DocumentTabs>("documentTabs"); }

    void editEveryKind() {
        openTable();
        append("D4", " // 火");
        goToCell("C2");
        type("45\n");
        tabs().open(itemFile);
        rest();
        append("C3", ";");
        tabs().open(machineFile);
        rest();
        tabs().currentMachine()->edit(MachinePart::state(0), ScriptSlot::Role::Enter);
        type("Wait(2)");
        tabs().open(sceneFile);
        studio->workspace().findText(sceneFile)->buffer().replaceAll(
            R"({"format": 1, "objects": [{"name": "Crate"}]})");
        tabs().open("cantrip.json");
        type("  ");
        tabs().open("skills/a.pseudo");
        type("// 未保存");
    }

    /// Runs this test again as another process, which edits and waits here. Kills that, and takes over its project.
    void killStudioWithEdits() {
        if (qEnvironmentVariableIsSet("CANTRIP_TEST_VICTIM")) {
            editEveryKind();
            EXPECT_TRUE(soon([this] { return !recovery().isBusy(); }));
            std::cout << "ready to die" << std::endl;
            QTest::qWait(60'000);
            FAIL() << "it was never killed";
        }
        fs::create_directory(scratch / "other");
        {
            const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
            const ChildProcess other({"/usr/bin/env", "CANTRIP_TEST_VICTIM=1",
                                      "TMPDIR=" + pathToUtf8(scratch / "other"), fs::canonical("/proc/self/exe"),
                                      "--gtest_filter=AfterACrash." + test},
                                     scratch / "other.txt");
            ASSERT_TRUE(QTest::qWaitFor([&] { return scratch.read("other.txt").contains("ready to die"); }, 60'000))
                << scratch.read("other.txt");
            ASSERT_THAT(scratch.read("other.txt"), Not(HasSubstr("Failure")));
        }
        fs::remove_all(scratch / "keep");
        for (const fs::path& folder : fs::directory_iterator(scratch / "other")) {
            if (fs::exists(folder / "keep")) {
                fs::rename(folder / "keep", scratch / "keep");
            }
        }
    }

    /// As a studio that died would leave it.
    void leaveCopyOfScript(const std::string& text) const {
        write(".cantrip/recovery/1/1.jsonl", writeUnsavedCopy({"skills/a.pseudo", {"\r\nPrint(1)"}, text}, {}));
    }

    void openAndAnswer(const QString& button, const std::vector<std::string>& offered) {
        studio->open(pathToQt(scratch / "keep"));
        ASSERT_SOON(shows("recoveryDialog"));
        const QListWidget& list = *find<QListWidget>("recoveryList");
        std::vector<std::string> names;
        names.reserve(static_cast<std::size_t>(list.count()));
        for (int row = 0; row < list.count(); ++row) {
            names.push_back(list.item(row)->text().toStdString());
        }
        EXPECT_EQ(names, offered);
        answerNextDialog(button);
        ASSERT_SOON(!shows("recoveryDialog") && !recovery().isBusy());
        rest();
    }

    void openWithNoOffer() {
        launch();
        openProject();
        ASSERT_SOON(!recovery().isBusy());
        EXPECT_FALSE(shows("recoveryDialog"));
    }

    /// All that is in `.cantrip/recovery`.
    std::string copies() const {
        std::string all;
        std::error_code error;
        for (fs::recursive_directory_iterator entry(scratch / "keep/.cantrip/recovery", error), end; entry != end;
             entry.increment(error)) {
            all += entry->path().extension() == ".jsonl" ? scratch.read(pathToUtf8(entry->path())) : "";
        }
        return all;
    }

    const std::vector<std::string> everyKind{"cantrip.json", machineFile, "skills/a.pseudo",
                                             itemFile,       skillFile,   sceneFile};
};

TEST_F(AfterACrash, EditsOfEachKindComeBackUnsaved) {
    ASSERT_NO_FATAL_FAILURE(killStudioWithEdits());
    openAndAnswer("Restore", everyKind);
    EXPECT_EQ(read(machineFile), machineText);
    EXPECT_EQ(saved("Skill!C2"), "30");
    EXPECT_THAT(copies(), HasSubstr("未保存"));

    press("Ctrl+Shift+S");
    rest();
    EXPECT_EQ(read("skills/a.pseudo"), "\xEF\xBB\xBF// 未保存\r\nPrint(1)");
    EXPECT_THAT(read(machineFile), HasSubstr(R"json("enter": "Wait(2)")json"));
    EXPECT_THAT(read(sceneFile), HasSubstr("Crate"));
    EXPECT_THAT(read("cantrip.json"), testing::StartsWith("  {"));
    EXPECT_EQ(saved("Skill!C2"), "45");
    EXPECT_EQ(saved("Skill!D4"), "Say(\"ha\") // 火");
    EXPECT_EQ(saved("C3", itemFile), "Print(2);");
    ASSERT_SOON(copies().empty());
}

TEST_F(AfterACrash, WhatChangedOnDiskMeanwhileIsNotOverwritten) {
    ASSERT_NO_FATAL_FAILURE(killStudioWithEdits());
    write("skills/a.pseudo", "Theirs()");
    fs::remove(scratch / "keep" / machineFile);
    MadeRows sorted = skills();
    sorted[1][2] = 31;
    std::swap(sorted[1], sorted[3]);
    saveInExcel(sorted);
    openAndAnswer("Restore", everyKind);

    press("Ctrl+Shift+S");
    rest();
    EXPECT_EQ(read("skills/a.pseudo"), "Theirs()");
    EXPECT_THAT(read(machineFile), HasSubstr("Wait(2)"));
    EXPECT_EQ(saved("Skill!D2"), "Say(\"ha\") // 火");
    EXPECT_EQ(saved("Skill!C4"), "31");
    tabs().open(skillFile);
    ASSERT_SOON(shows("keepMine"));
    EXPECT_EQ(shown("C4"), "45");
    tabs().open("skills/a.pseudo");
    ASSERT_SOON(shows("differences") && find<QTextEdit>("differences")->toPlainText().contains("Theirs()"));
    EXPECT_EQ(text(), "// 未保存\r\nPrint(1)");
}

TEST_F(AfterACrash, TheOfferWaitsUntilItIsTakenOrDiscarded) {
    leaveCopyOfScript("Mine()");
    openAndAnswer("Ask Next Time", {"skills/a.pseudo"});
    launch();
    openAndAnswer("Discard All", {"skills/a.pseudo"});
    openWithNoOffer();

    leaveCopyOfScript("Mine()");
    launch();
    openAndAnswer("Restore", {"skills/a.pseudo"});
    EXPECT_EQ(text(), "Mine()");
    trigger("edit.undo");
    EXPECT_EQ(text(), "\r\nPrint(1)");
    EXPECT_FALSE(isModified());
}

TEST_F(AfterACrash, SteadyTypingIsCopiedAndEditsThatWereDroppedAreNot) {
    openProject("skills/a.pseudo");
    ASSERT_SOON((type("x"), copies().contains("x\\r")));
    answerNextDialog("Don’t Save");
    press("Ctrl+W");
    ASSERT_SOON(copies().empty());

    tabs().open("skills/a.pseudo");
    type("y");
    ASSERT_SOON(copies().contains("y\\r"));
    answerNextDialog("Don’t Save");
    EXPECT_TRUE(window().close());
    openWithNoOffer();
}

TEST_F(AfterACrash, ASecondStudioLeavesTheFirstOnesEditsAlone) {
    openProject("skills/a.pseudo");
    type("first");
    ASSERT_SOON(copies().contains("first"));
    {
        Workspace second;
        second.open(scratch / "keep");
        ASSERT_SOON(second.project() && !second.recovery().isBusy());
        EXPECT_TRUE(second.recovery().offered().empty());
        ASSERT_TRUE(second.openDocument("skills/a.pseudo"));
        second.findText("skills/a.pseudo")->buffer().replaceAll("second");
        ASSERT_SOON(copies().contains("second"));
        ASSERT_TRUE(second.findText("skills/a.pseudo")->save());
    }
    EXPECT_THAT(copies(), HasSubstr("first"));
    press("Ctrl+S");
    EXPECT_EQ(read("skills/a.pseudo"), "\xEF\xBB\xBFsecond");
    ASSERT_SOON(shows("differences"));
}

TEST_F(AfterACrash, AnInterruptedRenameIsFinishedAndToldOf) {
    const Journal journal{"7",
                          {{machineFile, digestOf("{}"), digestOf(machineText)},
                           {"skills/a.pseudo", digestOf(read("skills/a.pseudo")), digestOf("Print(2)")}}};
    write("skills/.cantrip-7-1.new", "Print(2)");
    write(".cantrip/journal.json", writeJournal(journal));
    bool told = false;
    inNextDialog([&] {
        told = true;
        QApplication::activeModalWidget()->close();
    });
    openProject("skills/a.pseudo");
    ASSERT_SOON(told);
    EXPECT_EQ(text(), "Print(2)");
}

} // namespace
} // namespace cantrip
