#include "core/tables/layout/key_column.h"

#include <algorithm>
#include <set>

namespace cantrip::tables {
namespace {

/// A key is never far to the right.
constexpr std::size_t mostCandidates = 12;
constexpr std::size_t longestKey = 120;

struct Candidate {
    std::uint32_t column = 0;
    KeyName name = KeyName::None;
    /// Filled in most records, and never the same in two.
    bool identifies = false;
};

std::optional<Candidate> candidateOf(const SampleCell& name, Rows rows) {
    std::size_t records = 0;
    std::size_t filled = 0;
    std::size_t unfit = 0;
    std::size_t numbers = 0;
    std::set<std::string_view> distinct;
    for (const SampleRow& row : rows) {
        records += row.isMarked ? 0 : 1;
        if (const SampleCell* const cell = row.isMarked ? nullptr : row.find(name.column)) {
            ++filled;
            unfit += isCode(cell->text) || cell->text.size() > longestKey || cell->text.contains('\n') ? 1 : 0;
            numbers += cell->isValue ? 1 : 0;
            distinct.insert(cell->text);
        }
    }
    const Candidate candidate{name.column, keyNameOf(name.text), distinct.size() == filled && filled * 2 >= records};
    // "#" heads a column of tags or remarks, unless it numbers the records.
    const bool isNumbering = name.text == "#" && filled > 0 && numbers == filled;
    const bool isRemark =
        (hasCommentMark(name.text) && candidate.name == KeyName::None && !isNumbering) || isNoteName(name.text);
    if (isRemark || unfit * 2 > filled || (filled == 0 && records > 0 && candidate.name != KeyName::Id)) {
        return std::nullopt;
    }
    return candidate;
}

/// From the weakest. The first column may repeat itself, as part of a key does, and still be the best there is.
enum class Claim : std::uint8_t { None, First, CompoundName, FirstAndUnique, SecondNamedKey, FirstAndNamed, NamedId };

Claim claimOf(const Candidate& each, const std::vector<Candidate>& all) {
    const bool isFirst = &each == all.data();
    if (each.name == KeyName::Id && (isFirst || each.identifies || !all[0].identifies)) {
        return Claim::NamedId;
    }
    if (isFirst) {
        return each.name != KeyName::None ? Claim::FirstAndNamed
               : each.identifies          ? Claim::FirstAndUnique
                                          : Claim::First;
    }
    if (!each.identifies || each.name == KeyName::None) {
        return Claim::None;
    }
    // Further right, "Key" is more likely one of the keyboard's.
    return each.name == KeyName::Key && &each == &all[1] ? Claim::SecondNamedKey : Claim::CompoundName;
}

} // namespace

std::optional<std::uint32_t> chooseKeyColumn(const SampleRow& names, Rows records) {
    std::vector<Candidate> candidates;
    for (const SampleCell& name : std::span(names.cells).first(std::min(names.cells.size(), mostCandidates))) {
        if (const std::optional<Candidate> candidate = candidateOf(name, records)) {
            candidates.push_back(*candidate);
        }
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    return std::ranges::max_element(candidates, {}, [&](const Candidate& each) { return claimOf(each, candidates); })
        ->column;
}

} // namespace cantrip::tables
