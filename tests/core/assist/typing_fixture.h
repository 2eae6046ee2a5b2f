// Scripts written as snippets, with `|` at the caret, against a small game.
#pragma once

#include "core/assist/call_slots.h"
#include "core/assist/candidates.h"
#include "core/catalogue/catalogue_file.h"
#include "core/check/waste.h"

#include <gmock/gmock.h>

namespace cantrip {

class Typing : public testing::Test {
protected:
    static CataloguePtr game() {
        const SourcePtr file = makeSource("catalogue.json", R"({"format": 1,
          "types": [{"name": "Element", "values": ["Fire", "Ice"], "help": "What hurts."},
                    {"name": "Unit", "fields": [{"name": "hp", "type": "int", "writable": true, "help": "Health."},
                        {"name": "at", "type": "vector"}, {"name": "element", "type": "Element"},
                        {"name": "leader", "type": "Unit"}]}],
          "domains": [{"name": "Skill", "parameters": [{"name": "target", "type": "Unit", "help": "Who is aimed at."}]},
                      {"name": "Quest", "parameters": [{"name": "quest", "type": "int"}]}],
          "methods": [
            {"name": "创建火球", "aliases": ["Fireball"], "domain": "Skill", "parameters": [], "returns": {"type": "int", "example": 7}},
            {"name": "CastMissile", "domain": "Skill", "parameters": [{"name": "missile", "type": "int"},
              {"name": "enemy", "type": "Unit"}]},
            {"name": "Burn", "help": "Burns.", "parameters": [{"name": "seconds", "type": "float", "help": "How long."},
              {"name": "damage", "type": "int"}, {"name": "element", "type": "Element", "default": "Fire"}]},
            {"name": "OnHit", "parameters": [{"name": "unit", "type": "Unit"},
              {"name": "then", "type": "action", "parameters": [{"name": "attacker", "type": "Unit"}]}]},
            {"name": "Enemy", "parameters": [], "returns": {"type": "Unit"}},
            {"name": "Enemies", "parameters": [], "returns": {"type": "list<Unit>"}},
            {"name": "EnemyCount", "parameters": [], "returns": {"type": "int"}},
            {"name": "EnemyIsNear", "parameters": [], "returns": {"type": "bool"}},
            {"name": "EnemyBounty", "domain": "Quest", "parameters": [], "returns": {"type": "int"}},
            {"name": "GiveGold", "parameters": [{"name": "amount", "type": "int"}]},
            {"name": "GiveItem", "parameters": [{"name": "item", "type": "int"}]}]})");
        CatalogueDraft draft;
        Diagnostics problems;
        readCatalogue(file, draft, problems);
        CataloguePtr catalogue = buildCatalogue(draft, problems);
        for (const Diagnostic& problem : problems) {
            ADD_FAILURE() << problem.text(Language::English);
        }
        return catalogue;
    }

    /// A second `|` makes a selection.
    ScriptContext at(std::string snippet) {
        const std::size_t begin = std::min(snippet.find('|'), snippet.size());
        snippet.erase(begin, 1);
        const std::size_t end = snippet.find('|');
        snippet.erase(std::min(end, snippet.size()), 1);
        selection = {static_cast<std::uint32_t>(begin),
                     static_cast<std::uint32_t>(end == std::string::npos ? begin : end)};
        checked = checkScript(makeSource("test", std::move(snippet)), library, options);
        warnOfWaste(checked, checked.diagnostics);
        return {checked.source->text(), library, checked, options};
    }

    /// The text after the edit, with its selection marked as in a snippet.
    static std::string made(const SlottedInsertion& slotted, std::string_view before) {
        const auto& [edit, selected] = slotted.insertion;
        std::string text = std::string(before).replace(edit.range.begin, edit.range.size(), edit.text);
        text.insert(selected.end, selected.size() > 0 ? "|" : "");
        return text.insert(selected.begin, "|");
    }

    void inMachine() {
        options.machine =
            std::make_shared<MachineContext>(MachineContext{{{"alarm", TypeKind::Float}}, {"Fight", "Patrol", "巡逻"}});
    }

    const Library library{game(), {makeSource("rules.pseudo", "standin Enemy() { return [NULL] }")}};
    const Vocabulary vocabulary{library};
    ScriptOptions options{.domain = "Skill"};
    Range selection;
    CheckedSource checked;
};

} // namespace cantrip
