#include "editor/document/project_files.h"
#include "editor/script/script_editor.h"
#include "tests/editor/studio_fixture.h"

#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTextEdit>

namespace cantrip {
namespace {

namespace fs = std::filesystem;
using Files = StudioTest;

TEST_F(Files, ACleanDocumentReloadsSilentlyEachTime) {
    openScript("Print(1)");
    write("skills/a.pseudo", "Print(2)");
    ASSERT_SOON(text() == "Print(2)");
    ASSERT_TRUE(writeFile(scratch / "keep/skills/a.pseudo", "Print(3)"));
    ASSERT_SOON(text() == "Print(3)");
    write("skills/a.pseudo", "Print(4)");
    ASSERT_SOON(text() == "Print(4)");
    EXPECT_FALSE(shows("banner"));
    EXPECT_THAT(title(), Not(HasSubstr("•")));
}

TEST_F(Files, ASaveNeverOverwritesAChangeThatWasNotSeen) {
    openScript("");
    type("mine");
    write("skills/a.pseudo", "theirs");
    press("Ctrl+S");
    EXPECT_EQ(read("skills/a.pseudo"), "theirs");
    ASSERT_SOON(shows("overwrite"));

    write("skills/a.pseudo", "theirs again");
    click("overwrite");
    EXPECT_EQ(read("skills/a.pseudo"), "theirs again");
    ASSERT_SOON(shows("overwrite"));
    click("overwrite");
    EXPECT_EQ(read("skills/a.pseudo"), "mine");
    EXPECT_FALSE(shows("banner"));
}

TEST_F(Files, AConflictShowsEachNewVersionsDifferencesAsText) {
    const auto differences = [this] {
        return shows("differences") ? find<QTextEdit>("differences")->toPlainText().simplified() : QString();
    };
    openScript("\nPrint(1)");
    type("mine");
    write("skills/a.pseudo", "<b>theirs</b>\r\nPrint(1)");
    ASSERT_SOON(differences() == "Theirs, on disk Yours 1 <b>theirs</b> 1 mine 2 Print(1) 2 Print(1)");
    write("skills/a.pseudo", "again");
    ASSERT_SOON(differences().contains("1 again 1 mine"));
    type("d");
    ASSERT_SOON(differences().contains("1 again 1 mined"));
    click("overwrite");
    EXPECT_EQ(read("skills/a.pseudo"), "mined\nPrint(1)");
    EXPECT_FALSE(shows("differences"));
}

TEST_F(Files, AGbkScriptIsConvertedOnlyAfterAPreview) {
    const std::string gbk = "// \xBB\xF0\xC7\xF2\r\nPrint(1)";
    const auto preview = [this] { return find<QPlainTextEdit>("conversionPreview")->toPlainText().toStdString(); };
    write("skills/gbk.pseudo", gbk);
    openScript("");
    inNextDialog([&] {
        EXPECT_EQ(preview(), "// 火球\nPrint(1)");
        press("End");
        EXPECT_EQ(preview(), "// »ðÇò\nPrint(1)");
        press("Esc");
    });
    clickRow("projectTree", "gbk");
    EXPECT_EQ(read("skills/gbk.pseudo"), gbk);

    answerNextDialog("Convert");
    clickRow("projectTree", "gbk");
    EXPECT_EQ(read("skills/gbk.pseudo"), "// 火球\r\nPrint(1)");
    EXPECT_EQ(text(), "// 火球\r\nPrint(1)");

    write("skills/gbk.pseudo", gbk + "\r\n");
    ASSERT_SOON(shows("loadTheirs"));
    answerNextDialog("Convert");
    click("loadTheirs");
    EXPECT_EQ(text(), "// 火球\r\nPrint(1)\r\n");
}

TEST_F(Files, LoadingTheirVersionCanBeUndone) {
    openScript("");
    type("mine");
    write("skills/a.pseudo", "theirs");
    ASSERT_SOON(shows("loadTheirs"));
    EXPECT_EQ(text(), "mine");
    click("loadTheirs");
    EXPECT_EQ(text(), "theirs");
    trigger("edit.undo");
    EXPECT_EQ(text(), "mine");
    EXPECT_THAT(title(), HasSubstr("•"));
}

TEST_F(Files, AFailedSaveSaysWhyAndKeepsTheEditsAndTheWindow) {
    openScript("");
    type("mine");
    fs::permissions(scratch / "keep/skills/a.pseudo", fs::perms::owner_read);
    answerNextDialog("Save");
    EXPECT_FALSE(window().close());
    ASSERT_SOON(shows("saveAgain"));
    EXPECT_THAT(label("bannerMessage"), HasSubstr("read-only"));
    EXPECT_THAT(title(), HasSubstr("•"));

    fs::permissions(scratch / "keep/skills/a.pseudo", fs::perms::owner_all);
    click("saveAgain");
    EXPECT_EQ(read("skills/a.pseudo"), "mine");
    EXPECT_FALSE(shows("banner"));
}

TEST_F(Files, ADeletedFileStaysOpenAndSavingBringsItBack) {
    openScript("Print(1)");
    fs::remove_all(scratch / "keep/skills");
    ASSERT_SOON(shows("saveAgain"));
    EXPECT_THAT(title(), HasSubstr("•"));
    press("Ctrl+Shift+S");
    EXPECT_FALSE(fs::exists(scratch / "keep/skills"));
    press("Ctrl+S");
    EXPECT_EQ(read("skills/a.pseudo"), "Print(1)");
}

TEST_F(Files, ASaveKeepsTheEncodingAndAnUnreadableFileIsNotOpened) {
    write("skills/cut.pseudo", "\xEF\xBB\xBF\xE7\x81");
    openScript(std::string_view("\xFF\xFE"
                                "1\0\r\0\n\0",
                                8));
    type("火");
    press("Ctrl+S");
    EXPECT_EQ(read("skills/a.pseudo"), std::string_view("\xFF\xFE\x6B\x70"
                                                        "1\0\r\0\n\0",
                                                        10));
    answerNextDialog("OK");
    clickRow("projectTree", "cut");
    EXPECT_THAT(title(), HasSubstr("a.pseudo"));
}

TEST_F(Files, AsksBeforeLosingEdits) {
    openScript("");
    type("Nope");
    answerNextDialog("Cancel");
    press("Ctrl+W");
    answerNextDialog("Cancel");
    trigger("file.closeProject");
    answerNextDialog("Cancel");
    EXPECT_FALSE(window().close());
    EXPECT_EQ(text(), "Nope");
    ASSERT_SOON(label("errorCount") == "1 error");

    answerNextDialog("Don’t Save");
    press("Ctrl+W");
    EXPECT_TRUE(shows("noScriptPage"));
    EXPECT_EQ(read("skills/a.pseudo"), "");
    ASSERT_SOON(label("errorCount") == "No errors");
}

TEST_F(Files, SaveAllSavesEveryTab) {
    openScript("");
    type("1");
    clickRow("projectTree", "fireball", true);
    type("// ");
    press("Ctrl+Shift+S");
    EXPECT_EQ(read("skills/a.pseudo"), "1");
    EXPECT_EQ(read("skills/fireball.pseudo"), "// " + std::string(fireball));
}

TEST_F(Files, TheCatalogueTheProjectFileAndClosedScriptsReload) {
    openProject();
    write("skills/fireball.pseudo", "Freeze()");
    ASSERT_SOON(label("errorCount") == "1 error");
    std::string catalogue = read("catalogue.json");
    write("catalogue.json",
          catalogue.replace(catalogue.find("\"methods\": ["), 12, R"("methods": [{"name": "Freeze"},)"));
    ASSERT_SOON(label("errorCount") == "No errors" && rowWith("methodTree", "Freeze").isValid());
    write("cantrip.json", R"({"format": 1, "name": "<b>[*]</b>"})");
    ASSERT_SOON(title().contains("— <b>"));
    write("later/deep/new.pseudo", "");
    ASSERT_SOON(rowWith("projectTree", "new").isValid());
}

TEST_F(Files, AProblemInTheProjectFileOpensAsTextAtItsPlace) {
    write("cantrip.json", "{\n  \"name\": \"城\", \"format\": 1,\n}");
    openProject();
    clickRow("problemList", "JSON allows no comma");
    EXPECT_FALSE(editor().buffer().holdsScript());
    EXPECT_EQ(selectedText(), ",");
    ASSERT_SOON(marked(Mark::Error).size() == 1);
    press("Del");
    ASSERT_SOON(title() == "cantrip.json • — 城 — Cantrip");
}

TEST_F(Files, AProblemInAMachineOpensItsFileAtThePlace) {
    write("guard.fsm.json",
          R"~({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Print(\"a\"); Chill()"}]})~");
    openProject();
    ASSERT_SOON(rowWith("projectTree", "guard").isValid());
    clickRow("problemList", "Chill");
    EXPECT_EQ(selectedText(), "Chill");
    ASSERT_SOON(marked(Mark::Error).size() == 1);
}

TEST_F(Files, MakesFoldersScriptsAndModules) {
    openProject();
    clickRow("projectTree", "skills");
    inNextDialog([&] { type("冰\n"); });
    trigger("project.newFolder");
    ASSERT_SOON(rowWith("projectTree", "冰").isValid());
    inNextDialog([&] { type("寒冰箭\n"); });
    press("Ctrl+N");
    EXPECT_TRUE(fs::exists(scratch / "keep/skills/冰/寒冰箭.pseudo"));
    type("Chill()");
    ASSERT_SOON(label("errorCount") == "1 error");

    clickRow("projectTree", "rules");
    inNextDialog([&] { type("frost\n"); });
    trigger("project.newModule");
    EXPECT_THAT(read("cantrip.json"),
                HasSubstr(R"([{"file": "modules/rules.pseudo"}, {"file": "modules/frost.pseudo"}])"));
    type("function Chill() {}\n");
    ASSERT_SOON(label("errorCount") == "No errors" && rowWith("methodTree", "Chill").isValid());
    EXPECT_THAT(rows("projectTree"), ElementsAre("modules", " frost", " rules", "skills", " 冰", "  寒冰箭",
                                                 " fireball", "cantrip.json", "catalogue.json"));
}

TEST_F(Files, ANameThatIsTakenOrUnsafeIsRefused) {
    openScript("kept");
    inNextDialog([&] {
        for (const char* name : {"A", "fireball.pseudo", "../up", "a:b", "NUL", ".hidden"}) {
            press("Ctrl+A");
            type(name);
            press("Return");
            EXPECT_TRUE(find<QWidget>("objection")->isVisible()) << name;
        }
        press("Esc");
    });
    press("Ctrl+N");
    EXPECT_EQ(read("skills/a.pseudo"), "kept");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "keep/skills"), {}), 2);
}

TEST_F(Files, RenamingAFolderKeepsEditsDomainsAndModules) {
    openScript("");
    type("Half(level)");
    for (const auto& [from, to] : {std::pair{"skills", "技能\n"}, std::pair{"modules", "lib\n"}}) {
        clickRow("projectTree", from);
        inNextDialog([&, name = to] { type(name); });
        press("F2");
        settle();
    }
    EXPECT_THAT(read("cantrip.json"), HasSubstr("\"技能/**/*.pseudo\""));
    EXPECT_THAT(rows("problemList"), IsEmpty());
    press("Ctrl+S");
    EXPECT_EQ(read("技能/a.pseudo"), "Half(level)");
    EXPECT_FALSE(fs::exists(scratch / "keep/skills"));
}

TEST_F(Files, ARenameThatCannotUpdateTheProjectFileIsTakenBack) {
    openProject();
    fs::permissions(scratch / "keep/cantrip.json", fs::perms::owner_read);
    clickRow("projectTree", "rules");
    inNextDialog([&] {
        type("other\n");
        ASSERT_SOON(label("objection").contains("read-only"));
        press("Esc");
    });
    press("F2");
    EXPECT_TRUE(fs::exists(scratch / "keep/modules/rules.pseudo"));
}

TEST_F(Files, ARenameChangesNothingIfAMachineThatNamesTheFileIsReadOnly) {
    const std::string parent =
        R"({"format": 1, "start": "A", "states": [{"name": "A", "machine": "ai/sub.fsm.json"}]})";
    write("parent.fsm.json", parent);
    write("ai/sub.fsm.json", R"({"format": 1, "start": "B", "states": [{"name": "B"}]})");
    openProject("parent.fsm.json");
    ProjectFiles files(studio->workspace(), Language::English);
    fs::permissions(scratch / "keep/parent.fsm.json", fs::perms::owner_read);
    EXPECT_THAT(files.rename("ai", "minds").toStdString(), HasSubstr("parent.fsm.json is read-only"));
    EXPECT_TRUE(fs::exists(scratch / "keep/ai/sub.fsm.json"));
    EXPECT_EQ(studio->workspace().findText("parent.fsm.json")->buffer().text(), parent);

    fs::permissions(scratch / "keep/parent.fsm.json", fs::perms::owner_all);
    EXPECT_TRUE(files.rename("ai", "minds").isEmpty());
    EXPECT_THAT(read("parent.fsm.json"), HasSubstr("minds/sub.fsm.json"));
    EXPECT_EQ(studio->workspace().findText("parent.fsm.json")->buffer().text(), read("parent.fsm.json"));
    EXPECT_THAT(title(), Not(HasSubstr("•")));
}

TEST_F(Files, DeletingAsksFirstAndGoesToTheTrash) {
    openProject();
    const std::string original = read("modules/rules.pseudo");
    clickRow("projectTree", "rules");
    answerNextDialog("Cancel");
    press("Del");
    EXPECT_EQ(read("modules/rules.pseudo"), original);

    answerNextDialog("Move to Trash");
    press("Del");
    EXPECT_FALSE(fs::exists(scratch / "keep/modules/rules.pseudo"));
    EXPECT_EQ(scratch.read("data/Trash/files/rules.pseudo"), original);
    EXPECT_THAT(read("cantrip.json"), HasSubstr(R"("modules": [])"));
    EXPECT_EQ(find<QTabWidget>("documentTabs")->count(), 1);
}

} // namespace
} // namespace cantrip
