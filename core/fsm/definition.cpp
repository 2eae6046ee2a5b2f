#include "core/fsm/definition.h"

#include "core/fsm/messages.h"
#include "core/json/json_reader.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace cantrip {
namespace {

namespace say = fsm_messages;
using Kind = Json::Kind;
using Choices = std::array<std::string_view, 3>;

constexpr Choices modeNames{"normal", "stacked", "clean"};
constexpr Choices checkNames{"continuously", "afterFinished", "manually"};
/// Each of a state's scripts carries a copy of its name.
constexpr std::size_t longestNameInPart = 255;

bool isBlank(std::string_view text) {
    constexpr std::u32string_view spaces = U" \t\r\n\u00A0\u3000\u200B\uFEFF";
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = codePointAt(text, at);
        if (!spaces.contains(next.value)) {
            return false;
        }
        at += next.size;
    }
    return true;
}

class MachineReader {
public:
    explicit MachineReader(MachineDefinition& machine) : machine_(machine), json_(machine.file, machine.problems) {}

    void read() {
        const std::optional<Json> root = json_.readDocument(machineFormat);
        if (!root) {
            return;
        }
        machine_.readable = true;
        json_.warnOfMisspeltKeys(*root, {"format", "domain", "variables", "start", "onStart", "onStop", "states",
                                         "anyState", "concurrent", "layout"});
        machine_.domain = text(*root, "domain");
        machine_.start = text(*root, "start");
        machine_.onStart = script(*root, "", "onStart");
        machine_.onStop = script(*root, "", "onStop");
        for (const Json* each : entries(*root, "variables", mostMachineVariables)) {
            machine_.variables.push_back(variable(*each));
        }
        for (const Json* each : entries(*root, "states", mostMachineEntries)) {
            machine_.states.push_back(state(*each));
        }
        machine_.anyState = transitions(*root, "", "anyState");
        for (const Json* each : entries(*root, "concurrent", mostMachineEntries)) {
            machine_.concurrent.push_back(concurrent(*each));
        }
        requireStart(*root);
    }

private:
    void requireStart(const Json& root) {
        const auto leftOut = [&](std::string_view key, Kind kind) -> std::optional<Range> {
            const Json* found = root.find(key);
            if (found == nullptr) {
                return Range{root.range.begin, root.range.begin + 1};
            }
            const bool isEmpty = found->kind == kind && found->text.empty() && found->items.empty();
            return isEmpty || found->kind == Kind::Null ? std::optional(found->range) : std::nullopt;
        };
        if (const std::optional<Range> states = leftOut("states", Kind::List)) {
            json_.report(say::noStates, *states);
        } else if (const std::optional<Range> start = leftOut("start", Kind::String)) {
            json_.report(say::noStart, *start);
        }
    }

    std::vector<const Json*> entries(const Json& object, std::string_view key, std::size_t most) {
        std::vector<const Json*> all = json_.items(object, key, Kind::Object);
        if (all.size() > most) {
            json_.report(say::tooMany, all[most]->range, {std::to_string(most), std::string(key)});
            all.resize(most);
        }
        return all;
    }

    MachineText text(const Json& object, std::string_view key) {
        const Json* found = json_.member(object, key, Kind::String);
        return found != nullptr ? MachineText{found->text, found->range} : MachineText{};
    }

    MachineText name(const Json& object) {
        const Json* found = json_.required(object, "name", Kind::String);
        if (found == nullptr) {
            return {};
        }
        if (isBlank(found->text)) {
            json_.report(say::blankName, found->range);
        }
        return {found->text, found->range};
    }

    template <class Choice>
    Choice choice(const Json& object, std::string_view key, const Choices& names) {
        const Json* found = json_.member(object, key, Kind::String);
        if (found == nullptr) {
            return {};
        }
        std::string all;
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (names[index] == found->text) {
                return static_cast<Choice>(index);
            }
            all.append(index == 0 ? "" : ", ").append(names[index]);
        }
        json_.report(say::badChoice, found->range, {std::string(key), found->text, all});
        return {};
    }

    MachineScript script(const Json& object, const std::string& prefix, std::string_view key) {
        std::string code;
        std::vector<Range> lines;
        const Json* found = object.find(key);
        if (found != nullptr && found->kind == Kind::List) {
            std::string_view separator;
            for (const Json* line : json_.items(object, key, Kind::String)) {
                code.append(std::exchange(separator, "\n")).append(line->text);
                lines.push_back(line->range);
            }
        } else if (found != nullptr) {
            code = json_.text(object, key);
            lines.push_back(found->range);
        }
        if (isBlank(code)) {
            return nullptr;
        }
        std::string part = prefix + std::string(key);
        if (const std::size_t uses = ++partUses_[part]; uses > 1) {
            part += '#' + std::to_string(uses);
        }
        machine_.scriptLines[part] = std::move(lines);
        return std::make_shared<const Source>(SourceId{machine_.file->id().document, std::move(part)}, std::move(code));
    }

    MachineVariable variable(const Json& object) {
        json_.warnOfMisspeltKeys(object, {"name", "type", "value"});
        MachineVariable variable{name(object), text(object, "type"), {}, object.range};
        if (const Json* value = object.find("value"); value != nullptr && value->kind != Kind::Null) {
            variable.value = {std::string(machine_.file->text(value->range)), value->range};
        }
        return variable;
    }

    std::vector<Transition> transitions(const Json& owner, const std::string& ownerPrefix, std::string_view key) {
        std::vector<Transition> all;
        for (const Json* each : entries(owner, key, mostMachineEntries)) {
            json_.warnOfMisspeltKeys(*each, {"to", "on", "when", "do", "mode", "retrigger"});
            const std::string prefix = ownerPrefix + std::string(key) + '[' + std::to_string(all.size()) + "].";
            all.push_back({text(*each, "to"), text(*each, "on"), script(*each, prefix, "when"),
                           script(*each, prefix, "do"), choice<Transition::Mode>(*each, "mode", modeNames),
                           json_.flag(*each, "retrigger"), each->range});
        }
        return all;
    }

    State state(const Json& object) {
        json_.warnOfMisspeltKeys(
            object, {"name", "enter", "update", "exit", "resume", "machine", "final", "check", "transitions"});
        State state{.name = name(object), .range = object.range};
        const std::string prefix = shorten(state.name.text, longestNameInPart) + '.';
        state.enter = script(object, prefix, "enter");
        state.update = script(object, prefix, "update");
        state.exit = script(object, prefix, "exit");
        state.resume = script(object, prefix, "resume");
        state.machine = text(object, "machine");
        state.isFinal = json_.flag(object, "final");
        state.check = choice<State::Check>(object, "check", checkNames);
        state.transitions = transitions(object, prefix, "transitions");
        return state;
    }

    ConcurrentScript concurrent(const Json& object) {
        json_.warnOfMisspeltKeys(object, {"name", "when", "run", "repeat"});
        const MachineText named = name(object);
        const std::string prefix = shorten(named.text, longestNameInPart) + '.';
        return {named, script(object, prefix, "when"), script(object, prefix, "run"), json_.flag(object, "repeat"),
                object.range};
    }

    MachineDefinition& machine_;
    JsonReader json_;
    std::unordered_map<std::string, std::size_t> partUses_;
};

} // namespace

MachineDefinition readMachine(const SourcePtr& file) {
    MachineDefinition machine{.file = file};
    MachineReader(machine).read();
    return machine;
}

std::string subMachineDocument(const MachineDefinition& parent, const State& state) {
    if (state.machine.empty() || state.machine.text.starts_with('/')) {
        return state.machine.text;
    }
    const std::string& document = parent.file->id().document;
    std::string relative = state.machine.text;
    std::ranges::replace(relative, '\\', '/');
    const std::string path = document.substr(0, document.rfind('/') + 1) + relative;
    std::vector<std::string_view> steps;
    for (const auto piece : std::views::split(path, '/')) {
        const std::string_view step(piece.begin(), piece.end());
        if (step == ".." && !steps.empty() && steps.back() != "..") {
            steps.pop_back();
        } else if (!step.empty() && step != ".") {
            steps.push_back(step);
        }
    }
    std::string joined;
    std::string_view separator = path.starts_with('/') ? "/" : "";
    for (const std::string_view step : steps) {
        joined.append(std::exchange(separator, "/")).append(step);
    }
    return joined;
}

} // namespace cantrip
