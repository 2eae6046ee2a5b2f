#include "tests/editor/table_fixture.h"

#include "editor/shell/document_tabs.h"
#include "editor/table/sheet_view.h"
#include "editor/table/table_page.h"

namespace cantrip {

TableTest::TableTest() {
    std::string project = read("cantrip.json");
    project.insert(project.find(R"("scripts")"), R"json("tables": [
    {"name": "Skill", "file": "tables/Skill.xlsx", "sheet": "Skill", "nameRow": 1, "firstDataRow": 2, "key": "Id",
     "columns": {"OnCast": {"domain": "Skill", "default": "Damage(target, row.Damage)"}}},
    {"name": "Item", "file": "tables/Item.csv", "nameRow": 1, "firstDataRow": 2, "key": "Id", "columns": {"OnUse": {}}}],
  )json");
    write("cantrip.json", project);
    write(itemFile, "Id,Name,OnUse\r\n1,\"Potion\",Print(Half(2))\r\n2,Ether,Print(2)\r\n");
    saveInExcel(skills());
}

MadeRows TableTest::skills() {
    return {{"Id", "Name", "Damage", "OnCast"},
            {101, "Fireball", 30, "Print(Half(4))\nDamage(target, row.Damage * 2)"},
            {102, "Jab", 7, ""},
            {103, "Shout", 0, "Say(\"ha\")"}};
}

void TableTest::saveInExcel(const MadeRows& rows) const {
    write("tables/A1B2C3", makeWorkbook({{"Cover", {{"Read me"}}}, {"Skill", rows}}));
    std::filesystem::rename(scratch / "keep/tables/A1B2C3", scratch / "keep" / skillFile);
}

void TableTest::changeOnDisk(const MadeRows& rows) {
    saveInExcel(rows);
    ASSERT_SOON(table().workbook()->bytes() == read(skillFile));
    rest();
}

std::string TableTest::saved(const std::string& cell, const std::string& document) const {
    const WorkbookPtr workbook = *Workbook::read(read(document), document);
    return std::string(workbook->cell(cellOfLabel(*workbook, cell).value()).text);
}

void TableTest::openTable(const std::string& document) {
    openProject(document);
    rest();
}

TableDocument& TableTest::table() const {
    return find<DocumentTabs>("documentTabs")->currentTable()->document();
}

std::string TableTest::currentCell() const {
    return find<DocumentTabs>("documentTabs")->currentTable()->grid().currentCell().value().name();
}

void TableTest::goToCell(const char* name) {
    find<DocumentTabs>("documentTabs")->currentTable()->setFocus();
    const CellAddress from = *parseCellAddress(currentCell());
    const CellAddress to = *parseCellAddress(name);
    for (std::uint32_t row = std::min(from.row, to.row); row < std::max(from.row, to.row); ++row) {
        press(to.row < from.row ? "Up" : "Down");
    }
    for (std::uint32_t at = std::min(from.column, to.column); at < std::max(from.column, to.column); ++at) {
        press(to.column < from.column ? "Left" : "Right");
    }
    ASSERT_EQ(currentCell(), name);
}

std::string TableTest::shown(const char* cell) const {
    return std::string(table().cells().textAt({table().current().value().sheet, *parseCellAddress(cell)}));
}

void TableTest::append(const char* cell, std::string_view text) {
    goToCell(cell);
    press("F2");
    type(text);
    rest();
}

} // namespace cantrip
