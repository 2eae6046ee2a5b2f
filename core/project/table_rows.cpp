#include "core/project/table_rows.h"

#include "core/bundle/cell_id.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <functional>
#include <span>
#include <unordered_map>

namespace cantrip {
namespace {

template <class Number>
std::optional<Number> numberIn(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<bool> boolIn(std::string_view text) {
    const bool mayBe = text.size() == 4 || text.size() == 5;
    const bool isTrue = mayBe && sameName(text, "true");
    return isTrue || (mayBe && sameName(text, "false")) ? std::optional(isTrue) : std::nullopt;
}

/// A number that is stored as text counts as one, unless a leading zero shows it to be a code.
TypeKind kindOf(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const auto isDigit = [&](std::size_t at) { return at < digits.size() && digits[at] >= '0' && digits[at] <= '9'; };
    if (!isDigit(digits.starts_with('.') ? 1 : 0)) {
        return boolIn(text) ? TypeKind::Bool : TypeKind::String;
    }
    if (digits[0] == '0' && isDigit(1)) {
        return TypeKind::String;
    }
    if (numberIn<std::int64_t>(text)) {
        return TypeKind::Int;
    }
    // A float would lose the end of a code that is too long for an int.
    return digits.find_first_of(".eE") != digits.npos && numberIn<float>(text) ? TypeKind::Float : TypeKind::String;
}

/// 1,5 or 1.250,5 or 1,250.5 or 50%, but not a list such as 1,2,3.
bool isFormattedNumber(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    if (digits.size() > 1 && digits.find_first_not_of("0123456789.,") == digits.size() - 1) {
        return digits.back() == '%';
    }
    return std::ranges::count(digits, ',') == 1 && digits.find_first_not_of("0123456789.,") == digits.npos &&
           digits.front() != ',' && digits.back() != ',';
}

/// What a column's cells have been so far.
class Census {
public:
    void count(std::string_view text, std::uint32_t row) {
        const TypeKind kind = kindOf(text);
        (kind == TypeKind::String ? texts_ : kind == TypeKind::Bool ? bools_ : numbers_).add(row);
        if (kind == TypeKind::String) {
            textsDiffer_ = textsDiffer_ || (texts_.count > 1 && text != lastText_);
            lastText_ = text;
        }
        hasFractions_ = hasFractions_ || kind == TypeKind::Float;
        if (kind == TypeKind::String && commas_.count + 1 == texts_.count && isFormattedNumber(text)) {
            commas_.add(row);
        } else if (kind == TypeKind::Float && text.size() > 4 && text[text.size() - 4] == '.') {
            thousands_.add(row);
        }
    }

    /// If all its text may be formatted numbers.
    std::optional<std::uint32_t> commaRow() const {
        return commas_.count == texts_.count ? commas_.firstRow() : std::nullopt;
    }

    /// With a number such as 1.250, which is a thousand times as much where 1,5 is a number.
    std::optional<std::uint32_t> thousandsRow() const { return thousands_.firstRow(); }

    Type type() const {
        if (texts_.count > 0 || (bools_.count > 0 && numbers_.count > 0)) {
            return TypeKind::String;
        }
        return bools_.count > 0 ? TypeKind::Bool : hasFractions_ ? TypeKind::Float : TypeKind::Int;
    }

    std::optional<std::uint32_t> oddRow() const {
        // One and the same text among numbers, however often, stands for "none".
        const std::size_t others = numbers_.count + bools_.count;
        if (!type().is(TypeKind::String) || (texts_.count > others && (textsDiffer_ || others == 0))) {
            return std::nullopt;
        }
        return texts_.count > 0 ? texts_.first : std::min(bools_, numbers_).first;
    }

    bool isEmpty() const { return texts_.count + numbers_.count + bools_.count == 0; }

private:
    struct Group {
        std::size_t count = 0;
        std::uint32_t first = 0;

        void add(std::uint32_t row) { first = count++ == 0 ? row : first; }
        std::optional<std::uint32_t> firstRow() const { return count > 0 ? std::optional(first) : std::nullopt; }
        auto operator<=>(const Group&) const = default;
    };

    Group texts_;
    Group numbers_;
    Group bools_;
    Group commas_;
    Group thousands_;
    std::string_view lastText_;
    bool textsDiffer_ = false;
    bool hasFractions_ = false;
};

/// A column with no values yet can only go by a row of types among its headers.
Type declaredType(const Sheet& sheet, const SheetLayout& layout, std::uint32_t column) {
    constexpr auto words = std::to_array<std::pair<std::string_view, TypeKind>>({{"string", TypeKind::String},
                                                                                 {"str", TypeKind::String},
                                                                                 {"text", TypeKind::String},
                                                                                 {"bool", TypeKind::Bool},
                                                                                 {"float", TypeKind::Float},
                                                                                 {"double", TypeKind::Float}});
    for (std::uint32_t row = 0; row < std::min(layout.firstDataRow, sheet.rowCount()); ++row) {
        for (const auto& [word, type] : words) {
            if (row != layout.nameRow && sameName(sheet.cell({row, column}).text, word)) {
                return type;
            }
        }
    }
    return TypeKind::Int;
}

using HashedRow = std::pair<std::size_t, std::uint32_t>;

std::size_t hashOf(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

template <class TextOf>
std::optional<std::uint32_t> firstRowWith(std::string_view text, std::span<const HashedRow> index,
                                          const TextOf& textOf) {
    for (const auto& [hash, row] : std::ranges::equal_range(index, hashOf(text), {}, &HashedRow::first)) {
        if (textOf(row) == text) {
            return row;
        }
    }
    return std::nullopt;
}

/// Sorts it, and drops each row whose text an earlier one has. Gives both rows of each such pair.
template <class TextOf>
std::vector<std::uint32_t> dropRepeats(std::vector<HashedRow>& index, const TextOf& textOf) {
    std::ranges::sort(index);
    std::vector<HashedRow> kept;
    kept.reserve(index.size());
    std::vector<std::uint32_t> repeated;
    for (const auto& [hash, row] : index) {
        const bool mayRepeat = !kept.empty() && kept.back().first == hash;
        if (const auto first = mayRepeat ? firstRowWith(textOf(row), kept, textOf) : std::nullopt) {
            repeated.push_back(*first);
            repeated.push_back(row);
        } else {
            kept.emplace_back(hash, row);
        }
    }
    index = std::move(kept);
    return repeated;
}

} // namespace

TableRows::TableRows(SheetPtr sheet, SheetLayout layout, std::vector<std::uint32_t> keyColumns, bool isDelimited)
    : sheet_(std::move(sheet)), layout_(layout), keyColumns_(std::move(keyColumns)), isDelimited_(isDelimited) {
    for (std::uint32_t row = layout_.firstDataRow; row < sheet_->rowCount(); ++row) {
        if (isDataRow(*sheet_, layout_, row)) {
            records_.push_back(row);
        }
    }
    keys_.reserve(records_.size());
    ids_.reserve(records_.size());
    hasOwnKey_.resize(sheet_->rowCount());
    for (const std::uint32_t row : records_) {
        if (const std::string key = keyOf(row); !key.empty()) {
            keys_.emplace_back(hashOf(key), row);
            ids_.emplace_back(hashOf(idOf(row)), row);
            hasOwnKey_[row] = true;
        }
    }
    for (const std::uint32_t row : dropRepeats(keys_, std::bind_front(&TableRows::keyOf, this))) {
        hasOwnKey_[row] = false;
    }
    dropRepeats(ids_, std::bind_front(&TableRows::idOf, this));
    typeColumns();
    chooseTitleColumn();
}

void TableRows::typeColumns() {
    std::vector<CellInRow> cells;
    std::vector<Census> censuses(sheet_->columnCount());
    std::map<std::uint32_t, std::map<std::uint32_t, std::string>> errors;
    for (const std::uint32_t row : records_) {
        sheet_->cellsOfRow(row, cells);
        for (const auto& [column, cell] : cells) {
            if (cell.kind == CellKind::Error) {
                errors[column][row] = CellAddress{row, column}.name() + " (" + std::string(cell.text) + ')';
            } else if (const std::string_view text = trimmedCell(cell.text); !text.empty()) {
                censuses[column].count(text, row);
            }
        }
    }
    const bool hasCommas =
        isDelimited_ && std::ranges::any_of(censuses, [](const Census& each) { return each.commaRow().has_value(); });
    sheet_->cellsOfRow(layout_.nameRow, cells);
    std::unordered_map<std::string_view, std::size_t> named;
    for (const auto& [index, header] : cells) {
        const std::string_view name = trimmedCell(header.text);
        if (name.empty()) {
            continue;
        }
        if (const auto [entry, isNew] = named.try_emplace(name, columns_.size()); !isNew) {
            columns_[entry->second].repeated = true;
            continue;
        }
        const Census& census = censuses[index];
        RowColumn& column = columns_.emplace_back(
            std::string(name), census.isEmpty() ? declaredType(*sheet_, layout_, index) : census.type());
        column.errors = std::move(errors[index]);
        const std::optional<std::uint32_t> ambiguous =
            hasCommas ? census.commaRow().or_else([&] { return census.thousandsRow(); }) : std::nullopt;
        column.mayBeNumbers = ambiguous.has_value();
        if (const std::optional<std::uint32_t> row = ambiguous ? ambiguous : census.oddRow()) {
            const CellAddress at{*row, index};
            column.oddCell = at.name() + " \"" + shorten(sheet_->cell(at).text, 40) + '"';
        }
        sheetColumns_.push_back(index);
    }
}

void TableRows::chooseTitleColumn() {
    constexpr auto titles = std::to_array<std::string_view>({"name", "title", "名称", "名字", "名"});
    int best = 0;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const std::string_view name = columns_[index].name;
        const auto endsName = [&](std::string_view title) {
            return name.size() >= title.size() && sameName(name.substr(name.size() - title.size()), title);
        };
        const auto isName = [&](std::string_view title) { return sameName(name, title); };
        const int score = std::ranges::any_of(titles, isName) ? 3 : std::ranges::any_of(titles, endsName) ? 2 : 1;
        if (score > best && columns_[index].type.is(TypeKind::String) &&
            !std::ranges::contains(keyColumns_, sheetColumns_[index])) {
            best = score;
            titleColumn_ = sheetColumns_[index];
        }
    }
}

std::string TableRows::keyOf(std::uint32_t row) const {
    std::vector<std::string_view> cells;
    cells.reserve(keyColumns_.size());
    for (const std::uint32_t column : keyColumns_) {
        cells.push_back(trimmedCell(sheet_->cell({row, column}).text));
    }
    return std::ranges::all_of(cells, &std::string_view::empty) ? "" : joinKey(cells);
}

std::optional<std::uint32_t> TableRows::findKey(const std::string& key) const {
    return firstRowWith(key, keys_, std::bind_front(&TableRows::keyOf, this));
}

bool TableRows::hasOwnKey(std::uint32_t row) const {
    return row < hasOwnKey_.size() && hasOwnKey_[row];
}

std::optional<std::uint32_t> TableRows::findId(std::string_view id) const {
    return firstRowWith(id, ids_, std::bind_front(&TableRows::idOf, this));
}

std::string_view TableRows::idOf(std::uint32_t row) const {
    return keyColumns_.empty() ? "" : trimmedCell(sheet_->cell({row, keyColumns_.front()}).text);
}

std::string_view TableRows::titleOf(std::uint32_t row) const {
    return titleColumn_ ? trimmedCell(sheet_->cell({row, *titleColumn_}).text) : "";
}

bool TableRows::hasSameIds(const TableRows& other) const {
    return std::ranges::equal(ids_, other.ids_, [&](const HashedRow& own, const HashedRow& theirs) {
        return own.first == theirs.first && idOf(own.second) == other.idOf(theirs.second);
    });
}

Value TableRows::value(std::uint32_t row, std::size_t column) const {
    const std::string_view whole = row == TableRow::any ? "" : sheet_->cell({row, sheetColumns_[column]}).text;
    const std::string_view text = trimmedCell(whole);
    switch (columns_[column].type.kind) {
    case TypeKind::Bool: return boolIn(text).value_or(false);
    case TypeKind::Int: return numberIn<std::int64_t>(text).value_or(0);
    case TypeKind::Float: return numberIn<float>(text).value_or(0);
    // A space that only keeps a spreadsheet from seeing a formula is no part of the text.
    default:
        return std::string(isDelimited_ && whole.size() == text.size() + 1 && text.find_first_of("=+-@") == 0 ? text
                                                                                                              : whole);
    }
}

} // namespace cantrip
