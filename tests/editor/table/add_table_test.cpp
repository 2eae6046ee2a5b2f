#include "editor/table/add_table_dialog.h"
#include "tests/editor/table/widget_fixture.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/workbook_maker.h"

#include <QLabel>
#include <QListWidget>

namespace cantrip {
namespace {

using testing::HasSubstr;
using testing::Not;

class AddTableDialogTest : public TableWidgetTest {
protected:
    void open(const std::string& name, std::string_view bytes, const std::string& projectFile = "") {
        folder.write(name, bytes);
        dialog = std::make_unique<AddTableDialog>(presentation, *Project::open(folder.path()), folder / name, name,
                                                  projectFile);
        display(*dialog);
        awaitFile();
    }
    void awaitFile() const {
        ASSERT_TRUE(soon([&] { return label("table.message") != "Reading…"; }));
    }
    std::string label(const char* name) const { return find<QLabel>(name)->text().toStdString(); }
    bool canAccept() const { return find<QWidget>("table.accept")->isEnabled(); }
    void clickItem(const char* name, int row, int x = 100) const {
        auto* list = find<QListWidget>(name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          {x, list->visualItemRect(list->item(row)).center().y()});
    }
    void retype(const char* field, std::string_view text) const {
        find<QWidget>(field)->setFocus();
        press("Ctrl+A");
        type(text);
    }
    std::string accepted() const {
        click(find<QWidget>("table.accept"));
        EXPECT_EQ(dialog->result(), QDialog::Accepted);
        return dialog->projectFileText();
    }

    ScratchFolder folder;
    std::unique_ptr<AddTableDialog> dialog;
    const std::string skills = makeWorkbook(
        {{"Cover", {{"Read this first"}}},
         {"Skill", {{"Id", "Level", "Use", "Extra"}, {1, 1, "Print(1)"}, {2, 1, "Print(2)"}, {3, 1, "Print(3)"}}}});
};

TEST_F(AddTableDialogTest, TheProposalCanBeCorrectedAndReopens) {
    open("a.xlsx", skills);
    EXPECT_EQ(label("table.summary"), "Key: Id.  Scripts: Use.");
    auto& preview = *find<SheetGrid>("table.preview");
    clickCell(preview, "B2");
    click(find<QWidget>("column.key"));
    clickCell(preview, "E2");
    click(find<QWidget>("column.scripts"));
    EXPECT_EQ(label("table.summary"), "Key: Id + Level.  Scripts: Use.");
    clickCell(preview, "D2");
    click(find<QWidget>("column.scripts"));
    find<QWidget>("column.returns")->setFocus();
    press("Down");
    retype("column.default", "true");
    retype("table.firstDataRow", "3");
    const std::string text = accepted();
    EXPECT_THAT(text, HasSubstr(R"("firstDataRow": 3, "key": ["Id", "Level"])"));
    EXPECT_THAT(text, HasSubstr(R"("Extra": {"returns": "bool", "default": "true"})"));
    EXPECT_THAT(text, Not(HasSubstr("Cover")));

    open("a.xlsx", skills, text);
    EXPECT_EQ(label("table.summary"), "Key: Id + Level.  Scripts: Use, Extra (condition).");
    EXPECT_EQ(accepted(), text);
    open("a.xlsx", skills, text);
    clickItem("table.sheets", 1, 14);
    EXPECT_THAT(accepted(), HasSubstr(R"("tables": [])"));
}

TEST_F(AddTableDialogTest, RefusesANameThatIsTaken) {
    open("a.xlsx", skills, R"({"format": 1, "tables": [{"file": "Item.csv"}]})");
    retype("table.name", "item");
    press("Return");
    EXPECT_THAT(label("table.objection"), HasSubstr("already a table called item"));
    EXPECT_TRUE(dialog->isVisible());
    type("s");
    EXPECT_THAT(accepted(), HasSubstr(R"("name": "items")"));
}

TEST_F(AddTableDialogTest, LeavesAnAmbiguousEncodingToTheDesigner) {
    const std::string gbk = "Id,Name\n1,\xBB\xF0\xC7\xF2\n2,b\n";
    open("a.csv", gbk);
    const auto* encodings = find<QListWidget>("table.encodings");
    EXPECT_THAT(label("table.message"), HasSubstr("ambiguous"));
    EXPECT_TRUE(encodings->selectedItems().isEmpty());
    EXPECT_FALSE(canAccept());
    EXPECT_THAT(encodings->item(0)->text().toStdString(), HasSubstr("火球"));
    clickItem("table.encodings", 0);
    awaitFile();
    const std::string text = accepted();
    EXPECT_THAT(text, HasSubstr(R"("encoding": "GBK")"));
    open("a.csv", gbk, text);
    EXPECT_EQ(accepted(), text);
}

TEST_F(AddTableDialogTest, NamesTheCauseForWhatCannotBeRead) {
    open("a.xlsx", skills.substr(0, skills.size() / 2));
    EXPECT_THAT(label("table.message"), HasSubstr("cut off"));
    EXPECT_FALSE(canAccept());
    open("a.xlsx", skills, "{");
    EXPECT_THAT(label("table.message"), HasSubstr("cantrip.json has a mistake"));
    EXPECT_FALSE(canAccept());
}

} // namespace
} // namespace cantrip
