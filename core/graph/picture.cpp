#include "core/graph/picture.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

std::optional<int> coordinate(const Json& object, std::string_view key) {
    const Json* found = object.find(key);
    const std::optional<float> value = found != nullptr ? found->toFloat() : std::nullopt;
    constexpr auto farthest = static_cast<float>(farthestSpot);
    return value ? std::optional(static_cast<int>(std::lround(std::clamp(*value, -farthest, farthest)))) : std::nullopt;
}

std::string textOf(const Json& object, std::string_view key) {
    const Json* found = object.find(key);
    return found != nullptr && found->kind == Json::Kind::String ? found->text : "";
}

CardLook readCard(const Json* entry) {
    if (entry == nullptr) {
        return {};
    }
    const std::optional<int> x = coordinate(*entry, "x");
    const std::optional<int> y = coordinate(*entry, "y");
    const auto* const tint = std::ranges::find(tintNames, textOf(*entry, "color"));
    return {x && y ? std::optional(Spot{*x, *y}) : std::nullopt,
            tint == tintNames.end() ? Tint::None : static_cast<Tint>(tint - tintNames.begin())};
}

std::vector<CardLook> readCards(const Json* entries, const std::vector<std::string>& keys) {
    std::unordered_map<std::string_view, const Json*> byKey;
    if (entries != nullptr && entries->kind == Json::Kind::Object) {
        for (const Json& entry : entries->items) {
            byKey[entry.key] = &entry;
        }
    }
    std::vector<CardLook> cards;
    cards.reserve(keys.size());
    for (const std::string& key : keys) {
        cards.push_back(readCard(byKey[key]));
    }
    return cards;
}

std::vector<PanelLook> readPanels(const Json* entries) {
    std::vector<PanelLook> panels;
    if (entries == nullptr || entries->kind != Json::Kind::List) {
        return panels;
    }
    for (const Json& entry : entries->items) {
        if (entry.kind == Json::Kind::Object) {
            const CardLook card = readCard(&entry);
            const Extent usual = PanelLook().extent;
            panels.push_back({textOf(entry, "text"),
                              card.spot.value_or(Spot()),
                              {std::max(1, coordinate(entry, "width").value_or(usual.width)),
                               std::max(1, coordinate(entry, "height").value_or(usual.height))},
                              card.tint});
        }
    }
    return panels;
}

template <class Look>
const Look* itemAt(const std::vector<Look>& all, std::size_t index) {
    return index < all.size() ? &all[index] : nullptr;
}

template <class Named>
std::vector<std::string> keysOf(const std::vector<Named>& all) {
    std::vector<std::string_view> names;
    names.reserve(all.size());
    for (const Named& each : all) {
        names.push_back(each.name.text);
    }
    return layoutKeys(names);
}

} // namespace

const CardLook* MachinePicture::card(MachinePart part) const {
    switch (part.kind) {
    case Kind::State: return itemAt(states, part.index);
    case Kind::Concurrent: return itemAt(concurrent, part.index);
    case Kind::AnyState: return &anyState;
    case Kind::OnStart: return &onStart;
    case Kind::OnStop: return &onStop;
    default: return nullptr;
    }
}

const PanelLook* MachinePicture::panel(MachinePart part) const {
    return part.isPanel() ? itemAt(part.kind == Kind::Group ? groups : notes, part.index) : nullptr;
}

MachinePicture readPicture(const Json& file, const MachineDefinition& machine) {
    const Json* layout = file.find("layout");
    const auto member = [&](std::string_view key) { return layout != nullptr ? layout->find(key) : nullptr; };
    return {readCards(member("states"), keysOf(machine.states)),
            readCards(member("concurrent"), keysOf(machine.concurrent)),
            readCard(member("anyState")),
            readCard(member("onStart")),
            readCard(member("onStop")),
            readPanels(member("groups")),
            readPanels(member("notes"))};
}

std::vector<std::string> layoutKeys(const MachineDefinition& machine, MachinePart::Kind kind) {
    return kind == Kind::State ? keysOf(machine.states) : keysOf(machine.concurrent);
}

std::vector<std::string> layoutKeys(const std::vector<std::string_view>& names) {
    const std::unordered_set<std::string_view> taken(names.begin(), names.end());
    std::unordered_map<std::string_view, std::size_t> uses;
    std::vector<std::string> keys;
    for (const std::string_view name : names) {
        std::string key(name);
        const auto [use, isFirst] = uses.try_emplace(name, 1);
        while (!isFirst && taken.contains(key)) {
            key = std::string(name) + '#' + std::to_string(++use->second);
        }
        keys.push_back(std::move(key));
    }
    return keys;
}

} // namespace cantrip
