// Any edit of any part, chosen by a seed.
#pragma once

#include "core/graph/copying.h"
#include "core/graph/edits.h"

#include <random>

namespace cantrip {

class RandomEdits {
public:
    explicit RandomEdits(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    void edit(MachineDraft& draft) {
        using Kind = MachinePart::Kind;
        const MachineModelPtr model = draft.model();
        // Now and then, one that is not there.
        const auto any = [&](Kind kind) {
            const MachineParts all = model->all(kind);
            return all.empty() || below(30) == 0 ? MachinePart{kind, all.size()} : all[below(all.size())];
        };
        const MachinePart part = any(static_cast<Kind>(below(10)));
        const MachinePart state = any(Kind::State);
        const MachinePart transition = any(Kind::Transition);
        const MachinePart owner = below(4) == 0 ? MachinePart::anyState() : any(Kind::State);
        const Spot spot{static_cast<int>(below(900)) - 300, static_cast<int>(below(600))};
        const std::string name = pick({"Patrol", "Fight", "hp", "巡逻", "a \"b\" \\", "name", "Patrol#2", "", "x2"});
        const std::string script =
            pick({"", " ", "hp += 1", "GoTo(\"Fight\")\nSend(\"Hit\", 1)\n", "let hp = (", "\t“x”\r"});
        const std::vector<ScriptSlot> slotsThere = MachineModel::slotsOf(part);
        switch (below(24)) {
        case 0: addState(draft, "State", spot); break;
        case 1: addConcurrent(draft, "Script", std::nullopt); break;
        case 2: addVariable(draft, "hp", "int"); break;
        case 3: addGroup(draft, {name, spot}); break;
        case 4: addNote(draft, {script, spot, {80, 60}, Tint::Yellow}); break;
        case 5:
        case 6: addTransition(draft, owner, state); break;
        case 7: removeParts(draft, std::array{part, transition}); break;
        case 8: setTarget(draft, transition, state); break;
        case 9: setSource(draft, transition, owner); break;
        case 10: reorder(draft, below(2) == 0 ? transition : part, below(3)); break;
        case 11: setStart(draft, state); break;
        case 12:
        case 13:
            setScript(draft, slotsThere.empty() ? ScriptSlot() : slotsThere[below(slotsThere.size())], script);
            break;
        case 14: setFinal(draft, state, below(3) == 0); break;
        case 15: setEvent(draft, transition, name); break;
        case 16: setMode(draft, transition, static_cast<Transition::Mode>(below(3))); break;
        case 17: setVariableValue(draft, any(Kind::Variable), pick({"", "[1, 2]", "\"a\"", "{"})); break;
        case 18: place(draft, std::array{Placement{part, spot}, Placement{state, spot}}); break;
        case 19: setTint(draft, std::array{part, state}, static_cast<Tint>(below(tintNames.size()))); break;
        case 20: renamePart(draft, below(2) == 0 ? state : part, name); break;
        case 21: renameEvent(draft, "Hit", name); break;
        case 22: setSubMachine(draft, state, pick({"", "ai/b.fsm.json", "c.fsm.json"})); break;
        default: pasteParts(draft, copyParts(*model, std::array{part, state, owner}), std::nullopt); break;
        }
    }

private:
    std::string pick(std::initializer_list<const char*> texts) { return std::data(texts)[below(texts.size())]; }

    std::mt19937 random_;
};

} // namespace cantrip
