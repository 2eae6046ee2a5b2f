#include "core/catalogue/draft_reporter.h"

#include "core/catalogue/messages.h"
#include "core/json/json.h"
#include "core/syntax/lexer.h"

namespace cantrip {

DraftSpot::DraftSpot(const DraftPlace& entry, std::string_view name)
    : place(&entry), json(entry.json.get()), label(shorten(name, 80)) {}

DraftSpot DraftSpot::member(std::string_view key) const {
    DraftSpot spot = *this;
    if (const Json* found = json != nullptr ? json->find(key) : nullptr) {
        spot.json = found;
    }
    return spot;
}

DraftSpot DraftSpot::item(std::string_view key, std::size_t index, std::string_view name) const {
    DraftSpot spot = member(key);
    if (spot.json != json && index < spot.json->items.size()) {
        spot.json = &spot.json->items[index];
    }
    if (!name.empty()) {
        spot.label.append(".").append(shorten(name, 80));
    }
    return spot;
}

void DraftReporter::report(const Message& message, const DraftSpot& spot, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), spot.label);
    reportAsWorded(message, spot, std::move(arguments));
}

void DraftReporter::reportAsWorded(const Message& message, const DraftSpot& spot, std::vector<std::string> arguments) {
    if (!isFull()) {
        problems_.push_back({&message, spot.place->source ? spot.place->source : makeSource({}, {}),
                             spot.json != nullptr ? spot.json->range : spot.place->range, std::move(arguments)});
    }
    ++count_;
}

bool DraftReporter::claimName(std::string_view name, NameSet& taken, const DraftSpot& spot) {
    const bool spellable = isName(name);
    if (spellable && taken.insert(name).second) {
        return true;
    }
    report(spellable ? catalogue_messages::repeatedName : catalogue_messages::badName, spot.member("name"),
           {std::string(name)});
    return false;
}

} // namespace cantrip
