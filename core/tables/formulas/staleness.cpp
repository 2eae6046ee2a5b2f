#include "core/tables/formulas/staleness.h"

#include "core/tables/formulas/lasting_form.h"
#include "core/tables/formulas/verifier.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>

namespace cantrip::tables {
namespace {

constexpr std::int64_t mostCellsRead = 20'000'000;
constexpr std::size_t hashLength = 8;
/// Excel allows 255 characters in a literal, and 8,192 in a formula.
constexpr std::size_t hashesPerLiteral = 30;
constexpr std::size_t mostHashes = 900;
constexpr std::string_view everyValue = R"("*")";

/// FNV-1a.
std::string hashOf(std::string_view form) {
    std::uint32_t hash = 2'166'136'261;
    for (const char each : form) {
        hash = (hash ^ static_cast<unsigned char>(each)) * 16'777'619;
    }
    return std::format("{:08x}", hash);
}

} // namespace

Staleness::Staleness(FormulaList list, const Contents& contents)
    : list_(std::move(list)), contents_(contents), readers_(list_) {}

std::vector<Staleness::Doubt> Staleness::doubtsFromMark(const Workbook& workbook) const {
    std::vector<Doubt> doubts(list_.formulas.size(), Doubt::None);
    if (!contents_.hasStaleMark) {
        return doubts;
    }
    const auto mark = list_.names.find(asciiLower(staleMarkName));
    std::string digits = mark == list_.names.end() ? "" : mark->second;
    std::erase_if(digits, [](char each) { return std::string_view("\"& ").contains(each); });
    // One that cannot be made out says no more than that there are stale values.
    const bool listsAll = digits.empty() || digits.size() % hashLength != 0 ||
                          digits.find_first_not_of("0123456789abcdef") != std::string::npos;
    std::set<std::string> hashes;
    for (std::size_t at = 0; at < digits.size(); at += hashLength) {
        hashes.insert(digits.substr(at, hashLength));
    }
    const bool excelHasAnswered = contents_.isSavedByExcel && !contents_.recalculatesOnLoad;
    const auto isListed = [&](std::string_view form) { return hashes.contains(hashOf(form)); };
    for (std::size_t index = 0; index < doubts.size(); ++index) {
        const Cell cell = workbook.savedCell(list_.formulas[index].ref);
        if (listsAll || isListed(cell.text) ||
            std::ranges::any_of(earlierForms(cell, contents_.dateSystem), isListed)) {
            doubts[index] = excelHasAnswered ? Doubt::Slight : Doubt::Strong;
        } else if (!excelHasAnswered) {
            // Its value may be an old one, in a spelling that the mark does not know.
            doubts[index] = Doubt::Slight;
        }
    }
    return doubts;
}

std::vector<CellRef> Staleness::sources(const Workbook& workbook, std::vector<Doubt> doubts) const {
    const std::vector<bool> readsEdit =
        readers_.of(workbook.edits() | std::views::keys | std::ranges::to<std::vector>(), Readers::Reach::Directly);
    std::vector<CellRef> found;
    std::int64_t readsLeft = mostCellsRead;
    for (std::size_t index = 0; index < doubts.size(); ++index) {
        const Doubt doubt = readsEdit[index] ? Doubt::Strong : doubts[index];
        if (doubt == Doubt::None) {
            continue;
        }
        const Formula& formula = list_.formulas[index];
        const std::optional<Expression> parsed = parseFormula(list_, formula);
        const Verdict verdict =
            parsed ? verify(workbook, contents_.dateSystem, formula.ref, *parsed, readsLeft) : Verdict::Unknown;
        if (verdict == Verdict::Wrong || (verdict == Verdict::Unknown && doubt == Doubt::Strong)) {
            found.push_back(formula.ref);
        }
    }
    return found;
}

std::vector<CellRef> Staleness::formulas(const Workbook& workbook) const {
    std::call_once(onceForSaved_, [&] {
        savedSources_ = sources(*workbook.withEdits({}), workbook.awaitsRecalculation()
                                                             ? std::vector(list_.formulas.size(), Doubt::Strong)
                                                             : doubtsFromMark(workbook));
    });
    std::vector<CellRef> stale = savedSources_;
    if (!workbook.edits().empty()) {
        std::vector<Doubt> doubts;
        for (const Formula& each : list_.formulas) {
            doubts.push_back(std::ranges::binary_search(savedSources_, each.ref) ? Doubt::Strong : Doubt::None);
        }
        stale = sources(workbook, std::move(doubts));
    }
    const std::vector<bool> reached = readers_.of(stale, Readers::Reach::ThroughOthers);
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (reached[index]) {
            stale.push_back(list_.formulas[index].ref);
        }
    }
    std::ranges::sort(stale);
    stale.erase(std::ranges::unique(stale).begin(), stale.end());
    return stale;
}

std::string Staleness::markAfter(const Workbook& edited) const {
    std::set<std::string> hashes;
    for (const CellRef ref : sources(edited, doubtsFromMark(edited))) {
        hashes.insert(hashOf(lastingForm(edited.savedCell(ref), contents_.dateSystem)));
    }
    if (hashes.size() > mostHashes) {
        return std::string(everyValue);
    }
    std::string mark;
    for (std::size_t count = 0; const std::string& hash : hashes) {
        mark.append(count == 0 ? "\"" : count % hashesPerLiteral == 0 ? "\"&\"" : "").append(hash);
        ++count;
    }
    return mark.empty() ? mark : mark + '"';
}

} // namespace cantrip::tables
