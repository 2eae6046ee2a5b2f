// Machines to edit, and ways to look at the result.
#pragma once

#include "core/graph/edits.h"

#include <gmock/gmock.h>

namespace cantrip {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr std::string_view guardText = R"json({
  "format": 1,
  "author": {"name": "Mei"},
  "variables": [
    {"name": "hp", "type": "int", "value": 100},
    {"name": "mood", "type": "string"}
  ],
  "start": "Patrol",
  "anyState": [
    {"to": "Dead", "when": "hp <= 0", "mode": "clean"},
    {"on": "Hit", "do": "hp -= Argument(0)"}
  ],
  "states": [
    {"name": "Patrol", "tag": 7,
     "update": ["Print(mood)", "Wait(1)"],
     "transitions": [
       {"to": "Fight", "when": "hp < 90"},
       {"to": "Patrol", "on": "Reset"}
     ]},
    {"name": "Fight", "enter": "GoTo(\"Patrol\")"},
    {"name": "Dead", "final": true}
  ],
  "layout": {
    "anyState": {"x": 600, "y": -160},
    "states": {
      "Patrol": {"x": 0, "y": 0},
      "Fight": {"x": 300, "y": 0, "color": "red"},
      "Dead": {"x": 600, "y": 40}
    }
  }
}
)json";

inline const MachinePart patrol = MachinePart::state(0);
inline const MachinePart fight = MachinePart::state(1);
inline const MachinePart dead = MachinePart::state(2);

inline MachineDraft draftOf(std::string_view text, const std::string& document = "ai/guard.fsm.json",
                            const Library* library = nullptr) {
    return MachineDraft(std::make_shared<const MachineModel>(makeSource(document, std::string(text))), library);
}

inline std::string whyRefused(const MachineDraft& draft) {
    return draft.refusal() ? draft.refusal()->text(Language::English) : "";
}

inline std::string textOf(const MachineDraft& draft) {
    EXPECT_EQ(whyRefused(draft), "");
    return std::string(draft.model()->file()->text());
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (std::size_t at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size())) {
        result.replace(at, from.size(), to);
    }
    EXPECT_NE(result, text) << from;
    return result;
}

inline std::vector<std::string> namesOf(const MachineDraft& draft, MachinePart::Kind kind) {
    std::vector<std::string> names;
    for (const MachinePart& part : draft.model()->all(kind)) {
        names.push_back(draft.model()->nameOf(part));
    }
    return names;
}

} // namespace cantrip
