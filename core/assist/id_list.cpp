#include "core/assist/id_list.h"

#include "core/base/spelling.h"
#include "core/project/table_rows.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace cantrip {
namespace {

constexpr std::size_t longestTitle = 120;
constexpr std::size_t matchKinds = static_cast<std::size_t>(NameMatch::Fragment) + 1;

bool isWholeNumber(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::to_string(number) == text;
}

/// Of several rows with one id, such as a skill's levels, the first stands for all.
auto rowsWithIds(const TableRows& rows) {
    return rows.records() | std::views::filter([&rows](std::uint32_t row) {
               return !rows.idOf(row).empty() && rows.findId(rows.idOf(row)) == row;
           });
}

std::string titleOf(const TableRows& rows, std::uint32_t row) {
    const std::string_view title = rows.titleOf(row);
    return shorten(title.substr(0, title.find_first_of("\r\n")), longestTitle);
}

std::optional<NameMatch> better(std::optional<NameMatch> one, std::optional<NameMatch> other) {
    return one && other ? std::min(one, other) : (one ? one : other);
}

} // namespace

bool IdList::Entry::fits(Type type) const {
    return !textId || !type.isNumeric();
}

IdList::Found IdList::Entry::as(Type type, NameMatch match) const {
    return {textId || type.is(TypeKind::String) ? stringLiteral(id) : id, title.name(), match};
}

IdList::IdList(const TableRows& rows) {
    entries_.reserve(rows.records().size());
    for (const std::uint32_t row : rowsWithIds(rows)) {
        const std::string_view id = rows.idOf(row);
        entries_.push_back({std::string(id), NameKey(titleOf(rows, row)),
                            isWholeNumber(id) ? nullptr : std::make_unique<const NameKey>(id)});
    }
}

bool IdList::lists(const TableRows& rows) const {
    return std::ranges::equal(entries_, rowsWithIds(rows), [&](const Entry& entry, std::uint32_t row) {
        return entry.id == rows.idOf(row) && entry.title.name() == titleOf(rows, row);
    });
}

std::vector<IdList::Found> IdList::find(std::string_view typed, const Parameter& parameter) const {
    const NameQuery query(typed);
    const std::string digits = normalised(typed);
    const bool isNumber = !digits.empty() && digits.find_first_not_of("0123456789") == std::string::npos;
    // Digits in the middle of a name are not what someone who types a number means.
    NameMatch worst = isNumber ? NameMatch::Prefix : NameMatch::Fragment;
    std::array<std::vector<const Entry*>, matchKinds> byMatch;
    for (const Entry& entry : entries_) {
        std::optional<NameMatch> match = query.match(entry.title, worst);
        // Only the id itself is exact: it leads even if some row has that number for a name.
        match = match == NameMatch::Exact ? NameMatch::SameLetters : match;
        if (entry.textId) {
            match = better(match, query.match(*entry.textId, worst));
        } else if (isNumber && entry.id.starts_with(digits)) {
            match = better(match, entry.id == digits ? NameMatch::Exact : NameMatch::Prefix);
        }
        if (match && match <= worst && entry.fits(parameter.type)) {
            std::vector<const Entry*>& equals = byMatch[static_cast<std::size_t>(*match)];
            equals.push_back(&entry);
            // From here on only a better match can get into the list, and those are quicker to rule out.
            if (equals.size() == mostFound && *match > NameMatch::Exact) {
                worst = static_cast<NameMatch>(static_cast<int>(*match) - 1);
            }
        }
    }
    std::vector<Found> found;
    for (std::size_t kind = 0; kind < matchKinds; ++kind) {
        for (const Entry* entry :
             std::span(byMatch[kind]).first(std::min(byMatch[kind].size(), mostFound - found.size()))) {
            found.push_back(entry->as(parameter.type, static_cast<NameMatch>(kind)));
        }
    }
    return found;
}

std::vector<IdList::Found> IdList::near(std::string_view typed, const Parameter& parameter) const {
    const TypedName slip(typed);
    std::vector<std::pair<std::size_t, const Entry*>> nearest;
    for (const Entry& entry : entries_) {
        const std::optional<std::size_t> slips =
            slip.slipsTo(entry.id).or_else([&] { return slip.slipsTo(entry.title.name()); });
        if (slips && entry.fits(parameter.type)) {
            nearest.emplace_back(*slips, &entry);
        }
    }
    std::ranges::sort(nearest);
    std::vector<Found> found;
    for (const auto& [slips, entry] : nearest | std::views::take(mostFound)) {
        found.push_back(entry->as(parameter.type, NameMatch::Fragment));
    }
    return found;
}

} // namespace cantrip
