#include "core/catalogue/draft_reporter.h"

#include "core/catalogue/messages.h"
#include "core/json/json.h"
#include "core/syntax/lexer.h"

namespace cantrip {
namespace {

/// Every value of a type carries a copy of the type's name.
constexpr std::size_t longestNameBytes = 255;
constexpr std::size_t longestLabelBytes = 80;

} // namespace

DraftSpot::DraftSpot(const DraftPlace& entry, std::string_view name)
    : place_(&entry), label_(shorten(name, longestLabelBytes)) {}

DraftSpot DraftSpot::member(std::string_view key) const {
    DraftSpot spot = *this;
    spot.steps_.push_back({key});
    return spot;
}

DraftSpot DraftSpot::item(std::string_view key, std::size_t index, std::string_view name) const {
    DraftSpot spot = member(key);
    spot.steps_.back().index = index;
    if (!name.empty()) {
        spot.label_.append(".").append(shorten(name, longestLabelBytes));
    }
    return spot;
}

Diagnostic DraftSpot::locate(const Message& message, std::vector<std::string> arguments) const {
    const Json* json = place_->json.get();
    for (const auto& [key, index] : steps_) {
        const Json* found = json != nullptr ? json->find(key) : nullptr;
        if (found == nullptr) {
            break;
        }
        json = index && *index < found->items.size() ? &found->items[*index] : found;
    }
    return {&message, place_->source ? place_->source : makeSource({}, {}),
            json != nullptr ? json->range : place_->range, std::move(arguments)};
}

void DraftReporter::report(const Message& message, const DraftSpot& spot, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), spot.label());
    reportAsWorded(message, spot, std::move(arguments));
}

void DraftReporter::reportAsWorded(const Message& message, const DraftSpot& spot, std::vector<std::string> arguments) {
    if (!isFull()) {
        problems_.push_back(spot.locate(message, std::move(arguments)));
    }
    ++count_;
}

bool DraftReporter::acceptName(std::string_view name, const DraftSpot& spot) {
    if (name.size() > longestNameBytes) {
        report(catalogue_messages::nameTooLong, spot.member("name"), {std::to_string(longestNameBytes)});
    } else if (!isName(name)) {
        report(catalogue_messages::badName, spot.member("name"), {std::string(name)});
    } else {
        return true;
    }
    return false;
}

bool DraftReporter::claimName(std::string_view name, NameSet& taken, const DraftSpot& spot) {
    if (!acceptName(name, spot)) {
        return false;
    }
    const bool isFree = taken.insert(name).second;
    if (!isFree) {
        report(catalogue_messages::repeatedName, spot.member("name"), {std::string(name)});
    }
    return isFree;
}

} // namespace cantrip
