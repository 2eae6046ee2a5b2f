#include "core/graph/saved_renames.h"

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;
/// By where they start.
using Replacements = std::map<std::uint32_t, std::pair<Range, std::string>, std::greater<>>;

std::map<std::string, std::string> renamed(const MachineVersions& machine, Kind kind) {
    std::map<std::string, std::string> names;
    for (const MachinePart part : machine.before->all(kind)) {
        if (const std::optional<MachinePart> now = followPart(*machine.before, *machine.after, part)) {
            names.emplace(machine.before->nameOf(part), machine.after->nameOf(*now));
        }
    }
    return names;
}

std::span<const Json> itemsOf(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member == nullptr ? std::span<const Json>() : member->items;
}

void collect(const Json& level, const std::string& document, const std::map<std::string, MachineVersions>& versions,
             Replacements& found) {
    const auto machine = versions.find(document);
    if (machine == versions.end() || !machine->second.after) {
        return;
    }
    const auto replace = [&](const auto& names, const std::string& name, Range range) {
        if (const auto now = names.find(name); now != names.end() && now->second != name) {
            found[range.begin] = {range, quoteJson(now->second)};
        }
    };
    const auto states = renamed(machine->second, Kind::State);
    const auto replaceState = [&](const Json* holder, std::string_view key) {
        if (const Json* name = holder == nullptr ? nullptr : holder->find(key)) {
            replace(states, name->text, name->range);
        }
    };
    replaceState(level.find("state"), "name");
    replaceState(&level, "previous");
    for (const Json& stacked : itemsOf(level, "stack")) {
        replaceState(&stacked, "name");
    }
    const auto variables = renamed(machine->second, Kind::Variable);
    for (const Json& name : itemsOf(level, "declared")) {
        replace(variables, name.text, name.range);
    }
    for (const Json& variable : itemsOf(level, "variables")) {
        replace(variables, variable.key, variable.keyRange);
    }
    const auto scripts = renamed(machine->second, Kind::Concurrent);
    for (const Json& script : itemsOf(level, "concurrent")) {
        replace(scripts, script.key, script.keyRange);
    }
    const Json* inner = level.find("subMachine");
    if (const Json* file = inner == nullptr ? nullptr : inner->find("file")) {
        collect(*inner, file->text, versions, found);
    }
}

} // namespace

std::string followRenames(const std::string& saved, const std::string& document,
                          const std::map<std::string, MachineVersions>& versions) {
    Diagnostics problems;
    Replacements found;
    if (const std::optional<Json> root = parseJson(makeSource("saved", saved), problems)) {
        collect(*root, document, versions, found);
    }
    std::string text = saved;
    for (const auto& [begin, replacement] : found) {
        text.replace(begin, replacement.first.size(), replacement.second);
    }
    return text;
}

} // namespace cantrip
