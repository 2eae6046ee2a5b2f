#include "core/tables/layout.h"
#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

/// From rows whose cells are separated by bars.
SheetPtr sheetOf(const std::string& rows) {
    return opened(rows, "a.csv", {.delimiter = "|"})->sheets()[0];
}

/// The row of names, the first data row and the key column, as a designer counts them.
std::string detected(const std::string& rows, const LayoutHints& hints = {}) {
    const std::optional<SheetLayout> layout = detectLayout(*sheetOf(rows), hints);
    return !layout ? "none"
                   : std::to_string(layout->nameRow + 1) + " " + std::to_string(layout->firstDataRow + 1) + " " +
                         layout->keyColumn.transform(columnLetters).value_or("-");
}

/// For each row from the first data row on, R for a record and a dot for anything else.
std::string records(const std::string& rows) {
    const SheetPtr sheet = sheetOf(rows);
    const SheetLayout layout = detectLayout(*sheet).value();
    std::string marks;
    for (std::uint32_t row = layout.firstDataRow; row < sheet->rowCount(); ++row) {
        marks += isDataRow(*sheet, layout, row) ? 'R' : '.';
    }
    return marks;
}

TEST(Layout, FindsSmallAndPlainTables) {
    EXPECT_EQ(detected("Id|Script"), "1 2 A");
    EXPECT_EQ(detected("Name|Script"), "1 2 A");
    EXPECT_EQ(detected("Id|Script\n1|Heal()"), "1 2 A");
    EXPECT_EQ(detected("Key|Text\nkey|A key\nint|Intelligence"), "1 2 A");
    EXPECT_EQ(detected("名称|脚本\nfire|Burn\nice|Freeze"), "1 2 A");
    EXPECT_EQ(detected("Script|Name\nSay(" + std::string(500, 'a') + ")|greet"), "1 2 B");
    EXPECT_EQ(detected("Script\nHeal()\nStrike()"), "1 2 -");
    EXPECT_EQ(detected("Class|1|2|3\nMage|10|20|30"), "1 2 A");
}

TEST(Layout, SkipsTitles) {
    EXPECT_EQ(detected("Skills\n\nId|Name|Cost\n1|a|2"), "3 4 A");
    EXPECT_EQ(detected("Exported|2024-03-09\nAuthor|Kim\n\nName|Text|Script\na|b|F()"), "4 5 A");
    EXPECT_EQ(detected("# Made by a tool| do not edit\nName|Script\na|F()"), "2 3 A");
    EXPECT_EQ(detected("Basics||Stats|\nName|Kind|Hp|Mp\na|b|1|2"), "2 3 A");
    EXPECT_EQ(detected("Skills of the keep|draft\nId|Script\nfire|F()"), "2 3 A");
}

TEST(Layout, TakesTypesAndDescriptionsInAnyOrder) {
    EXPECT_EQ(detected("Id|Name\nint|string\n编号|名称\n1|a"), "1 4 A");
    EXPECT_EQ(detected("Id|Name\n编号|名称\nint|string\n1|a"), "1 4 A");
    EXPECT_EQ(detected("编号|名称\nId|Name\nint|string\n1|a"), "2 4 A");
    EXPECT_EQ(detected("编号|名称\nint|string\nId|Name\n1|a"), "3 4 A");
    EXPECT_EQ(detected("int|string\nId|Name\n编号|名称\n1|a"), "2 4 A");
    EXPECT_EQ(detected("Skill Id|Max HP\nskillId|maxHp\n1|2"), "2 3 A");
    EXPECT_EQ(detected("Id|Hp|Script\nThe id|Health points|Runs on cast\ncs|s|c\n1|2|F()"), "1 4 A");
    EXPECT_EQ(detected("Id|Title\nstring|string\n唯一标识|标题\na1|甲\na2|乙"), "1 4 A");
    EXPECT_EQ(detected("Id|Name\nint|string\n唯一标识|名称"), "1 4 A");
}

TEST(Layout, KnowsColumnsOfTags) {
    EXPECT_EQ(detected("##var|id|name\n##type|int|string\n##|编号|名称\n|1|a"), "1 4 B");
    EXPECT_EQ(detected("#|Weapons\n#|Id||Attack\n#|int||int\n#|编号|备注|攻击\n|1|a|2"), "2 5 B");
    EXPECT_EQ(detected("cs\n\n||Id|名字\n||Id|Name\n||int|string\n||1|a"), "4 6 C");
    EXPECT_EQ(detected("#|Name\n1|a\n2|b"), "1 2 A");
    EXPECT_EQ(detected("##column#var|##type\n|说明\nspeed|int|5"), "1 3 -");
}

TEST(Layout, NeverTakesTheFirstRecordForAHeading) {
    EXPECT_EQ(detected("Name|Cost|Script\nfree||F()\nfire|3|G()"), "1 2 A");
    EXPECT_EQ(detected("Name|Cost\nfree|N/A\nfire|3"), "1 2 A");
    EXPECT_EQ(detected("Name|Cost|Script\nfree|varies|F()\nfire|3|G()"), "1 2 A");
    EXPECT_EQ(detected("Id|Script\nintro|F()\n1|G()\n2|H()"), "1 2 A");
    EXPECT_EQ(detected("Id|Script\nstring|string\n火球|F()\nice|G()\nwind|H()"), "1 3 A");
    EXPECT_EQ(detected("Name|Power\nfire|level * 2\nice|3\nwind|4"), "1 2 A");
    EXPECT_EQ(detected("Colour|Script\n#FF0000|F()\n#00FF00|G()"), "1 2 A");
}

TEST(Layout, ChoosesTheKey) {
    EXPECT_EQ(detected("Name|ID\na|1\nb|2"), "1 2 B");
    EXPECT_EQ(detected("Name|IconId\na|1\nb|2"), "1 2 A");
    EXPECT_EQ(detected("Group|SkillId\na|1\na|2"), "1 2 B");
    EXPECT_EQ(detected("Note|Skill|Cost\nnew|a|1\nold|b|2"), "1 2 B");
    EXPECT_EQ(detected("SkillId|Level\n1|1\n1|2"), "1 2 A");
}

TEST(Layout, FindsNoTableOnACoverSheet) {
    EXPECT_EQ(detected("\n"), "none");
    EXPECT_EQ(detected("Ember Keep\nThe tables of the game.\nAsk Kim before you change them."), "none");
    EXPECT_EQ(detected("1|2\n3|4"), "none");
}

TEST(Layout, FollowsHints) {
    const std::string rows = "编号|脚本\nId|Script\nint|string\n1|F()";
    EXPECT_EQ(detected(rows, {.nameRow = 0}), "1 4 A");
    EXPECT_EQ(detected(rows, {.firstDataRow = 1}), "1 2 A");
    EXPECT_EQ(detected(rows, {.names = {" 脚本"}}), "1 4 A");
    EXPECT_EQ(detected(rows, {.names = {"SCRIPT", "Missing"}}), "2 4 A");
    EXPECT_EQ(detected("\n", {.nameRow = 4}), "5 6 -");
    EXPECT_EQ(detected("1|2\n3|4", {.firstDataRow = 1}), "1 2 A");
}

TEST(DataRows, LeaveOutBlanksCommentsAndRepeatedHeaders) {
    EXPECT_EQ(records("Id|Script\nint|string\n1|F()\n\n \u3000|\n#2|G()\n// x|y\nID|script\nint|string\n3"),
              "R......R");
    EXPECT_EQ(records("##|id|script\n|1|F()\n##|2|G()\nyes|3|H()"), "R.R");
    EXPECT_EQ(records("Name|Script\na|F()\n#Bosses\n# b|G()\nc|H()"), "R..R");
}

TEST(DataRows, KeepWhateverMayBeARecord) {
    EXPECT_EQ(records("Id|Script\n1|// Nothing yet\n|F()\n#REF!|G()\nId|H()"), "RRRR");
    EXPECT_EQ(records("Name|Script\na|F()\n#FF0000|G()"), "RR");
    EXPECT_EQ(records("Script|Id\nF()|1\n\"// Why\nG()\"|2\n\"// Why\nH()\"|"), "RRR");
    EXPECT_EQ(records("#Note|Id|Script\n|1|F()\n#hot|2|G()"), "RR");
}

TEST(Names, IgnoreCaseAndSurroundingSpaces) {
    EXPECT_EQ(trimmedCell("\u3000 a b\u00A0\r\n"), "a b");
    EXPECT_TRUE(sameName(" OnCast\u3000", "oncast"));
    EXPECT_TRUE(sameName("Урон", "УРОН"));
    EXPECT_FALSE(sameName("On Cast", "OnCast"));
    EXPECT_FALSE(sameName("a[", "a{"));
}

} // namespace
} // namespace cantrip
