#include "core/tables/layout/header.h"

#include "core/tables/layout.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace cantrip::tables {
namespace {

constexpr std::size_t mostTitleRows = 30;
constexpr std::size_t mostHeaderRows = 12;

std::size_t widthOf(Rows rows) {
    std::size_t width = 0;
    for (const SampleRow& row : rows) {
        width = std::max(width, row.content().size());
    }
    return width;
}

bool isTypeWord(std::string_view text) {
    return typeWordOf(text) != TypeWord::None;
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char each) { return static_cast<unsigned char>(each) < 0x80; });
}

/// Whether most of the column's cells, in rows that are no comments, pass the test.
template <class Test>
bool columnIsMostly(Rows rows, std::uint32_t column, Test test) {
    int balance = 0;
    for (const SampleRow& row : rows) {
        if (const SampleCell* const cell = row.isMarked ? nullptr : row.find(column)) {
            balance += test(*cell) ? 1 : -1;
        }
    }
    return balance > 0;
}

/// One column is a table only if it holds data, which a cover sheet's lines are not.
bool startsList(Rows rows) {
    const SampleCell& name = rows.front().cells.front();
    if (name.isValue || rows.front().isMarked || !isLabel(name.text) || isCode(name.text)) {
        return false;
    }
    if (keyNameOf(name.text) != KeyName::None) {
        return true;
    }
    const auto isData = [](const SampleCell& cell) {
        return cell.isValue || isCode(cell.text) || isIdentifier(cell.text);
    };
    const bool isTitle = rows.size() == 1 || keyNameOf(rows[1].cells.front().text) >= KeyName::Key;
    return !isTitle && columnIsMostly(rows.subspan(1), name.column, isData);
}

/// Numbers may name columns, as levels do, but a title with a date or a version has the real names below it.
bool onlyRecordsFollow(Rows below) {
    return !below.empty() &&
           std::ranges::all_of(below.first(std::min<std::size_t>(below.size(), 4)),
                               [](const SampleRow& row) { return row.hasValues || row.cells.size() == 1; });
}

/// Whether the first row can open a header, in a table of that width.
bool startsHeader(Rows rows, std::size_t width) {
    const SampleRow& row = rows.front();
    const std::span<const SampleCell> names = row.content();
    const bool isRemark = row.isMarked && names.size() == row.cells.size() && !row.isMostly(isIdentifier);
    if (names.empty() || names.front().isValue || isRemark || row.isTypeRow() || row.isFlagRow() ||
        !row.isMostly(isLabel) || !isLabel(names.front().text)) {
        return false;
    }
    const SampleRow* const next = rows.size() > 1 ? &rows[1] : nullptr;
    // A leading "#" is a name too, if the next row has a number below it.
    const bool numbersRows =
        next != nullptr && next->cells.front().isValue && next->cells.front().column == row.cells.front().column;
    const std::size_t count = numbersRows ? row.cells.size() : names.size();
    const bool isWide = count > 1 && count * 2 > width;
    const bool namesKey = keyNameOf(names.front().text) != KeyName::None;
    if (row.hasValues) {
        return isWide && (namesKey || (names.size() == width && onlyRecordsFollow(rows.subspan(1))));
    }
    if (namesKey || (row.isDoublyMarked() && row.isMostly(isIdentifier))) {
        return true;
    }
    if (next == nullptr) {
        return isWide;
    }
    const bool standsApart = next->number > row.number + 1 && !next->hasValues && next->cells.size() > row.cells.size();
    return !standsApart && (isWide || (names.size() > 2 && next->hasValues) || (names.size() > 1 && next->isTypeRow()));
}

/// Weighs whether a row with no values in it still belongs to the header above it.
class HeadingTest {
public:
    HeadingTest(Rows rows, std::size_t index)
        : above_(rows.first(index)), row_(rows[index]), below_(rows.subspan(index + 1)) {
        const auto types = std::ranges::find_if(above_, &SampleRow::isTypeRow);
        types_ = types == above_.end() ? nullptr : &*types;
    }

    bool passes() const {
        if (row_.isFlagRow() || (types_ == nullptr && (row_.isTypeRow() || precedesTypes()))) {
            return true;
        }
        const auto clashes =
            std::ranges::count_if(row_.cells, [this](const SampleCell& cell) { return clashesWithNumbers(cell); });
        const SampleCell& first = row_.cells.front();
        const bool keyClashes = clashesWithNumbers(first);
        if (clashes > 1 || (keyClashes && (types_ != nullptr || keyNameOf(first.text) != KeyName::None))) {
            return true;
        }
        return !holdsScript() && (keyClashes || (clashes > 0 && isUnlikeRecords()) || echoesNames() || describesKey());
    }

private:
    bool precedesTypes() const {
        for (const SampleRow& next : below_.first(std::min<std::size_t>(below_.size(), above_.size() < 3 ? 2 : 1))) {
            if (next.hasValues) {
                break;
            }
            if (next.isTypeRow() && next.cells.size() > 1 && next.isMostly(isTypeWord)) {
                return !holdsScript();
            }
        }
        return false;
    }

    /// Words where records have numbers, and not words that records use there.
    bool clashesWithNumbers(const SampleCell& cell) const {
        const auto repeats = [&](const SampleRow& other) {
            const SampleCell* const same = other.find(cell.column);
            return other.hasValues && same != nullptr && same->text == cell.text;
        };
        const bool isSum = cell.text.find_first_of("*+") != std::string_view::npos && &cell != row_.cells.data();
        if (isSum || isPlaceholder(cell.text) || std::ranges::any_of(below_, repeats)) {
            return false;
        }
        const SampleCell* const type = types_ != nullptr ? types_->find(cell.column) : nullptr;
        const Rows records(std::ranges::find_if(below_, &SampleRow::hasValues), below_.end());
        if (type != nullptr && records.empty()) {
            return typeWordOf(type->text) == TypeWord::Numeric && cell.column == types_->content().front().column;
        }
        // Far above the first number, it is more likely one of several records that lack theirs.
        return below_.size() - records.size() < 4 &&
               columnIsMostly(records, cell.column, [](const SampleCell& each) { return each.isValue; });
    }

    /// One word among numbers is too little to go by alone.
    bool isUnlikeRecords() const {
        const SampleCell& first = row_.cells.front();
        if (isIdentifier(first.text)) {
            return row_.isMostly(isIdentifier) && !above_.back().isMostly(isIdentifier);
        }
        return types_ != nullptr ||
               columnIsMostly(below_, first.column, [](const SampleCell& each) { return isIdentifier(each.text); });
    }

    bool holdsScript() const {
        return std::ranges::any_of(row_.cells, [this](const SampleCell& cell) {
            return isCode(cell.text) &&
                   (isAscii(cell.text) ||
                    columnIsMostly(below_, cell.column, [](const SampleCell& each) { return isCode(each.text); }));
        });
    }

    /// As "Id, Name" does below "ID, 名字", but not a record whose key is "key".
    bool echoesNames() const {
        const auto echoes = std::ranges::count_if(row_.cells, [this](const SampleCell& cell) {
            return std::ranges::any_of(above_, [&](const SampleRow& other) {
                const SampleCell* const name = other.find(cell.column);
                return name != nullptr && sameName(name->text, cell.text);
            });
        });
        return static_cast<std::size_t>(echoes) * 2 > row_.cells.size();
    }

    bool describesKey() const {
        const SampleCell& first = row_.cells.front();
        const KeyName name = keyNameOf(first.text);
        if (name == KeyName::Id) {
            return true;
        }
        if (isIdentifier(first.text)) {
            // Names for programs, below names for people.
            return name != KeyName::None && above_.size() == 1 && !above_[0].isMostly(isIdentifier) &&
                   row_.isMostly(isIdentifier) && !first.text.contains('_') && !first.text.contains('.');
        }
        const auto hasPlainKey = [&](const SampleRow& other) {
            const SampleCell* const key = other.find(first.column);
            return other.isMarked || key == nullptr || isIdentifier(key->text);
        };
        return (name != KeyName::None && (types_ != nullptr || !isAscii(first.text))) ||
               (types_ != nullptr && !isAscii(first.text) && below_.size() > 1 &&
                std::ranges::all_of(below_, hasPlainKey));
    }

    Rows above_;
    const SampleRow& row_;
    Rows below_;
    const SampleRow* types_ = nullptr;
};

} // namespace

std::optional<std::size_t> findHeaderStart(Rows rows) {
    const std::size_t width = widthOf(rows);
    std::size_t records = 0;
    for (std::size_t index = 0; index < std::min(rows.size(), mostTitleRows) && records < 4; ++index) {
        if (width == 1 ? index < 3 && startsList(rows.subspan(index)) : startsHeader(rows.subspan(index), width)) {
            return index;
        }
        records += rows[index].cells.size() * 3 > width * 2 && !rows[index].isMarked ? 1 : 0;
    }
    return std::nullopt;
}

std::size_t headerLength(Rows rows) {
    std::size_t length = 1;
    while (length < std::min(rows.size(), mostHeaderRows) &&
           (rows[length].isMarked || (!rows[length].hasValues && HeadingTest(rows, length).passes()))) {
        ++length;
    }
    return length;
}

std::size_t chooseNameRow(Rows header) {
    const std::size_t width = widthOf(header);
    std::size_t best = 0;
    std::tuple<bool, std::size_t, bool> bestRank;
    for (std::size_t index = 0; index < header.size(); ++index) {
        const SampleRow& row = header[index];
        if (row.isTypeRow() || row.isFlagRow() || (index > 0 && row.hasValues)) {
            continue;
        }
        std::set<std::string_view> identifiers;
        if (row.isMostly(isIdentifier)) {
            if (row.isDoublyMarked()) {
                return index;
            }
            for (const SampleCell& cell : row.content()) {
                if (isIdentifier(cell.text)) {
                    identifiers.insert(cell.text);
                }
            }
        }
        const bool isFull = row.content().size() * 4 >= width * 3 || identifiers.size() * 2 > width;
        const std::tuple rank(isFull, identifiers.size(), index + 1 < header.size() && header[index + 1].isTypeRow());
        if (rank > bestRank) {
            best = index;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace cantrip::tables
