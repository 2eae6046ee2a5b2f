#include "core/reference/name_list.h"

#include <algorithm>
#include <ranges>

namespace cantrip {

void NameList::add(std::string_view name, std::string_view place) {
    entries_.push_back({NameKey(name), NameKey(place)});
}

std::vector<std::size_t> NameList::find(std::string_view query) const {
    constexpr std::size_t inPlace = static_cast<std::size_t>(NameMatch::Fragment) + 1;
    std::vector<NameQuery> words;
    for (std::size_t begin = 0; begin < query.size();) {
        const std::size_t end = std::min(query.find_first_of(" /\\", begin), query.size());
        if (end > begin) {
            words.emplace_back(query.substr(begin, end - begin));
        }
        begin = end + 1;
    }
    std::vector<std::pair<std::size_t, std::size_t>> ranked;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        std::size_t rank = 0;
        const auto matches = [&](const NameQuery& word) {
            const std::optional<NameMatch> match = word.match(entries_[index].name);
            rank += match ? static_cast<std::size_t>(*match) : inPlace;
            return match || word.match(entries_[index].place);
        };
        if (std::ranges::all_of(words, matches)) {
            ranked.emplace_back(rank, index);
        }
    }
    std::ranges::sort(ranked);
    const auto indexes = std::views::values(ranked);
    return {indexes.begin(), indexes.end()};
}

} // namespace cantrip
