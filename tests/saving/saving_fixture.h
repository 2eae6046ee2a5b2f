// A project in which a script, a linked UTF-16 script, a machine, a workbook and a CSV file all call one function.
#pragma once

#include "core/project/journal.h"
#include "core/refactor/rename.h"
#include "tests/saving/faults.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/workbook_maker.h"

#include <gmock/gmock.h>

namespace cantrip {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SavingTest : public testing::Test {
protected:
    /// Bytes by name.
    using Files = std::map<std::string, std::string>;

    static constexpr auto scriptMode = fs::perms::owner_all | fs::perms::group_read;

    SavingTest() {
        folder.write("game/cantrip.json", R"({"format": 1, "modules": [{"file": "rules.pseudo"}], "tables": [
            {"file": "../Skill.xlsx", "nameRow": 1, "firstDataRow": 2, "key": "Id", "columns": {"OnCast": {}}},
            {"file": "Item.csv", "nameRow": 1, "firstDataRow": 2, "key": "Id", "columns": {"OnUse": {}}}]})");
        folder.write("game/rules.pseudo", "function Half(n) { return n / 2 }\n");
        folder.write("game/skills/a.pseudo", "// Long enough to be written in more than one piece.\r\nPrint(Half(4))");
        folder.write("shared/b.txt", std::string_view("\xFF\xFEH\0a\0l\0f\0(\0"
                                                      "2\0)\0",
                                                      16));
        folder.write("game/guard.fsm.json",
                     R"json({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Half(8)"}]})json");
        folder.write("game/Item.csv", "Id,OnUse\r\n1,Half(2)\r\n");
        folder.write("Skill.xlsx", makeWorkbook({{"Skill", {{"Id", "OnCast"}, {1, "Half(6)"}}}}));
        fs::create_symlink("../shared/b.txt", root / "b.pseudo");
        fs::permissions(root / "skills/a.pseudo", scriptMode);
        old = files();
    }

    ProjectPtr open() const { return *Project::open(root); }

    /// Without Cantrip's own, which are hidden.
    Files files() const {
        Files found;
        for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
            const std::string name = pathToUtf8(entry.path().lexically_relative(folder.path()));
            if (fs::is_regular_file(entry.symlink_status()) && !('/' + name).contains("/.")) {
                found[name] = folder.read(name);
            }
        }
        return found;
    }

    /// Staged files and the journal.
    std::vector<std::string> leftovers(std::string_view suffix = {}) const {
        std::vector<std::string> found;
        for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
            const std::string name = pathToUtf8(entry.path().filename());
            if ((name.starts_with(".cantrip-") && name.ends_with(suffix)) || name == "journal.json") {
                found.push_back(name);
            }
        }
        return found;
    }

    void startOver() const {
        Files now = files();
        for (const auto& [name, bytes] : now) {
            if (!old.contains(name)) {
                fs::remove(folder / name);
            }
        }
        fs::remove_all(root / "minds");
        for (const auto& [name, bytes] : old) {
            if (now[name] != bytes) {
                folder.write(name, bytes);
            }
        }
        fs::remove_all(root / ".cantrip");
    }

    /// Of `Half` to `Golden`, planned now.
    std::function<Result<>()> renaming() const {
        const ProjectPtr project = open();
        const ProjectChange change = *planMethodRename(*project, "Half", "Golden");
        EXPECT_EQ(change.documents.size(), 6U);
        return [=] { return writeChanges(*project, change.documents); };
    }

    /// What the next opening says.
    std::vector<std::string> settle() const {
        std::vector<std::string> notes;
        const ProjectPtr project = open();
        for (const Diagnostic& each : project->problems()) {
            notes.push_back(each.text(Language::English));
        }
        return notes;
    }

    ScratchFolder folder;
    const Path root = folder / "game";
    Files old;
};

} // namespace cantrip
