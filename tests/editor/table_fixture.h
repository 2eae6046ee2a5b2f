// The debugger's fixture, on a project with a workbook of skills and a CSV file of items.
#pragma once

#include "tests/editor/debugger_fixture.h"
#include "tests/support/workbook_maker.h"

namespace cantrip {

class TableDocument;

class TableTest : public DebuggerTest {
protected:
    static constexpr const char* skillFile = "tables/Skill.xlsx";
    static constexpr const char* itemFile = "tables/Item.csv";

    TableTest();

    /// Under Id, Name, Damage and OnCast: 101 Fireball, 102 Jab, which the default serves, and 103 Shout.
    static MadeRows skills();
    /// As Excel does it, by renaming another file. There is a cover sheet first.
    void saveInExcel(const MadeRows& rows) const;
    /// And waits until the studio has taken it.
    void changeOnDisk(const MadeRows& rows);
    /// Of the file as it is on disk, as in "Skill!D2" or "B2".
    std::string saved(const std::string& cell, const std::string& document = skillFile) const;

    void openTable(const std::string& document = skillFile);
    TableDocument& table() const;
    /// By the arrow keys.
    void goToCell(const char* name);
    /// The grid's, as in "D2".
    std::string currentCell() const;
    /// With its pending edit.
    std::string shown(const char* cell) const;
    /// At the end of that cell's script.
    void append(const char* cell, std::string_view text);
    bool isModified() const { return title().contains("•"); }
};

} // namespace cantrip
