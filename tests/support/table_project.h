// A project on disk whose skills are in a table, with an item table for `ref` parameters.
#pragma once

#include "tests/support/scratch_folder.h"

namespace cantrip {

inline constexpr std::string_view skillTable =
    R"({"name": "Skill", "file": "Skill.csv", "key": "Id", "columns": {"OnCast": {"domain": "Skill"}}})";

class TableProject : public ScratchFolder {
public:
    TableProject() {
        write("catalogue.json", R"({"format": 1,
            "domains": [{"name": "Skill", "parameters": [{"name": "level", "type": "int"}]}],
            "methods": [{"name": "Hit", "parameters": [{"name": "damage", "type": "int"}]},
                        {"name": "Give", "parameters": [{"name": "item", "type": "int", "ref": "Item"},
                                                        {"name": "bonus", "type": "int", "ref": "Item", "default": 0}]},
                        {"name": "Teach", "parameters": [{"name": "skill", "type": "any", "ref": "skill"}]}]})");
        write("Item.csv", "Id,Name\n1001,Shard\n1002,Potion\n");
        write("Skill.csv", "Id,Damage,OnCast\n1,10,Hit(row.Damage)\n2,20,Give(1001)\n");
        list(skillTable);
    }

    /// The entries of "tables", besides that of the items.
    void list(std::string_view tables) const {
        write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"], "tables": [{"file": "Item.csv"},)"
                              "\n" +
                                  std::string(tables) + "]}");
    }
};

} // namespace cantrip
