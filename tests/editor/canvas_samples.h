// Machines of any size, for the canvas's tests and its benchmark.
#pragma once

#include "core/base/random.h"

#include <array>
#include <string>

namespace cantrip {

inline std::string sampleStateName(std::size_t index) {
    constexpr std::array words{"Patrol", "Chase", "Attack", "寻找掩体", "Flee", "Search", "Reload", "呼叫增援"};
    return words[index % words.size()] + std::to_string(index);
}

/// Each state leads on to the next and to one or two within `reach`, and some loop. With `columns`, it is laid out in
/// rows. A state is the same whatever the machine's size, unless it is near the end.
inline std::string sampleMachine(std::size_t states, std::size_t columns = 0, std::uint64_t reach = 12) {
    constexpr std::array triggers{R"json(, "when": "hp < 30")json",
                                  R"json(, "on": "Hit")json",
                                  R"json(, "when": "StateTime() > 2.5 and hp > 0")json",
                                  R"json(, "on": "警报", "mode": "stacked")json",
                                  R"json(, "on": "Heal", "when": "hp < 90", "do": "hp += 10")json",
                                  R"json(, "on": "Reset", "mode": "clean")json"};
    constexpr std::array scripts{R"json(, "enter": "Print(\"on guard\")")json", R"json(, "enter": "Wait(1)")json",
                                 R"json(, "enter": ["hp -= 1", "Wait(0.5)"], "exit": "Print(hp)")json", ""};
    Random random(1);
    std::string text = R"({
  "format": 1,
  "variables": [{"name": "hp", "type": "int", "value": 100}],
  "start": "Patrol0",
  "states": [)";
    for (std::size_t i = 0; i < states; ++i) {
        text += std::string(i == 0 ? "" : ",") + "\n    {\"name\": \"" + sampleStateName(i) + '"' +
                scripts[random.below(scripts.size())] + ", \"transitions\": [";
        for (std::uint64_t count = 1 + random.below(3) / 2; count > 0; --count) {
            const std::size_t target =
                reach >= states
                    ? random.below(states)
                    : std::min<std::size_t>(std::max<std::size_t>(i + random.below(reach), 3) - 3, states - 1);
            text += R"({"to": ")" + sampleStateName(target) + '"' + triggers[random.below(triggers.size())] + "}, ";
        }
        text += R"({"to": ")" + sampleStateName(i + 1 < states ? i + 1 : i - std::min<std::size_t>(i, 2)) + "\"}]}";
    }
    text += "\n  ]";
    for (std::size_t i = 0; i < states && columns > 0; ++i) {
        text += std::string(i == 0 ? ",\n  \"layout\": {\n    \"states\": {" : ",") + "\n      \"" +
                sampleStateName(i) + R"(": {"x": )" + std::to_string(i % columns * 440) + R"(, "y": )" +
                std::to_string(i / columns * 240) + (i + 1 < states ? "}" : "}\n    }\n  }");
    }
    return text + "\n}\n";
}

} // namespace cantrip
