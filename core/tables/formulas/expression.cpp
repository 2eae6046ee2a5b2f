#include "core/tables/formulas/expression.h"

#include "core/tables/xlsx/xml_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cantrip::tables {
namespace {

using Kind = Expression::Kind;

constexpr int deepestNesting = 40;
/// With its names written out.
constexpr std::size_t longestFormula = 32'768;

struct Operator {
    std::string_view text;
    int level = 0;
};

/// Those of two characters come first.
constexpr auto operators = std::to_array<Operator>({{"<=", 0},
                                                    {">=", 0},
                                                    {"<>", 0},
                                                    {"<", 0},
                                                    {">", 0},
                                                    {"=", 0},
                                                    {"&", 1},
                                                    {"+", 2},
                                                    {"-", 2},
                                                    {"*", 3},
                                                    {"/", 3},
                                                    {"^", 4}});
constexpr int levels = 5;

bool isWordByte(char each) {
    return isDigit(each) || isAsciiLetter(each) || std::string_view("_.$\\").contains(each) ||
           static_cast<unsigned char>(each) >= 0x80;
}

bool readsBeyondItsArguments(const Expression& call) {
    if ((call.text == "sumif" || call.text == "averageif") && call.parts.size() == 3) {
        // The last range is stretched to the shape of the first.
        const auto shape = [](const Expression& part) {
            const auto& [first, last] = part.area.range;
            return std::pair(last.row - first.row, last.column - first.column);
        };
        return call.parts[0].kind != Kind::Cells || shape(call.parts[0]) != shape(call.parts[2]);
    }
    return call.text == "indirect" || call.text == "offset" || call.text == "cell" || call.text == "getpivotdata" ||
           call.text.ends_with("anchorarray");
}

class Parser {
public:
    Parser(const FormulaList& list, const Formula& formula) : list_(list), formula_(formula) {}

    std::optional<Expression> parse() {
        Expression all = whole(list_.texts[formula_.text]);
        return failed_ ? std::nullopt : std::optional(std::move(all));
    }

private:
    Expression fail() {
        failed_ = true;
        rest_ = {};
        return {};
    }

    Expression whole(std::string_view text) {
        length_ += text.size();
        if (failed_ || length_ > longestFormula) {
            return fail();
        }
        const std::string_view outer = std::exchange(rest_, text);
        Expression all = chain(0);
        failed_ = failed_ || !rest_.empty();
        rest_ = failed_ ? "" : outer;
        return all;
    }

    bool skip(std::string_view text) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \r\n"), rest_.size()));
        const bool found = rest_.starts_with(text);
        rest_.remove_prefix(found ? text.size() : 0);
        return found;
    }

    std::string_view word() {
        const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, isWordByte));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// A sheet of another workbook follows that one's number, as in [1]Skill.
    std::string sheetOrWord() {
        const std::string book = skip("[") ? '[' + quoted(']') + ']' : "";
        return book + std::string(word());
    }

    /// After the opening mark.
    std::string quoted(char mark) {
        std::string text;
        for (std::size_t end = rest_.find(mark); end != std::string_view::npos; end = rest_.find(mark)) {
            text += rest_.substr(0, end);
            rest_.remove_prefix(end + 1);
            if (!rest_.starts_with(mark)) {
                return text;
            }
            text += mark;
            rest_.remove_prefix(1);
        }
        return fail().text;
    }

    static Expression around(Kind kind, std::string name, Expression part) {
        Expression outer{kind, std::move(name)};
        outer.parts.push_back(std::move(part));
        return outer;
    }

    Expression chain(int level) {
        if (level == levels) {
            return operand();
        }
        Expression all = around(Kind::Chain, {}, chain(level + 1));
        while (true) {
            const auto found = std::ranges::find_if(
                operators, [&](const Operator& each) { return each.level == level && skip(each.text); });
            if (found == operators.end()) {
                return all.parts.size() == 1 ? std::move(all.parts.front()) : std::move(all);
            }
            all.parts.emplace_back(chain(level + 1)).after = found->text;
        }
    }

    Expression operand() {
        if (++depth_ > deepestNesting) {
            return fail();
        }
        Expression result = skip("-") ? around(Kind::Call, "-", operand()) : skip("+") ? operand() : primary();
        --depth_;
        return skip("%") ? around(Kind::Call, "%", std::move(result)) : std::move(result);
    }

    Expression primary() {
        if (skip("(")) {
            Expression inner = chain(0);
            return skip(")") ? std::move(inner) : fail();
        }
        if (skip("\"")) {
            return {Kind::Text, quoted('"')};
        }
        const bool isQuoted = skip("'");
        std::string first = isQuoted ? quoted('\'') : sheetOrWord();
        if (skip("!")) {
            const auto sheet = list_.sheets.find(asciiLower(first));
            return sheet == list_.sheets.end() ? fail() : cells(sheet->second, word());
        }
        if (first.empty() || isQuoted || first.starts_with('[')) {
            return fail();
        }
        if (rest_.starts_with(':')) {
            return cells(formula_.ref.sheet, first);
        }
        if (isDigit(first.front()) || first.front() == '.') {
            if ((first.back() | 0x20) == 'e' && (rest_.starts_with('-') || rest_.starts_with('+'))) {
                first += skip("-") || !skip("+") ? '-' : '+';
                first += word();
            }
            return {Kind::Number, first};
        }
        const std::string name = asciiLower(first);
        if (skip("(")) {
            return call(name);
        }
        if (const auto defined = list_.names.find(name); defined != list_.names.end()) {
            const bool wasInName = std::exchange(inName_, true);
            Expression meant = whole(defined->second);
            inName_ = wasInName;
            return meant;
        }
        return parseBool(name) ? Expression{Kind::Call, name} : cells(formula_.ref.sheet, first);
    }

    Expression call(const std::string& name) {
        Expression result{Kind::Call, name};
        if (!skip(")")) {
            do {
                const bool isLeftOut = skip("") && (rest_.starts_with(',') || rest_.starts_with(')'));
                result.parts.push_back(isLeftOut ? Expression() : chain(0));
            } while (skip(","));
            failed_ = !skip(")") || failed_;
        }
        // A name that is called stands for a function of the workbook's own.
        return failed_ || readsBeyondItsArguments(result) || list_.names.contains(name) ? fail() : std::move(result);
    }

    /// One with no `$` moves with a formula that was filled from another cell.
    std::uint32_t placed(std::optional<std::uint32_t> index, bool isFixed, std::uint32_t CellAddress::* axis,
                         std::uint32_t bound) {
        const std::uint32_t moved = index.value_or(0) + (isFixed ? 0 : formula_.ref.at.*axis - formula_.origin.*axis);
        failed_ = failed_ || !index || moved >= bound || (inName_ && !isFixed);
        return moved;
    }

    /// A cell, or all of a column or a row.
    CellRange corner(std::string_view text) {
        const auto digits = static_cast<std::size_t>(std::ranges::find_if(text, isDigit) - text.begin());
        const bool rowIsFixed = digits < text.size() && text.substr(0, digits).ends_with('$');
        const std::string_view letters = text.substr(0, digits - (rowIsFixed ? 1 : 0));
        CellRange range{{}, {mostRows - 1, mostColumns - 1}};
        if (!letters.empty()) {
            range.first.column = range.last.column =
                placed(parseColumnLetters(letters), letters.starts_with('$'), &CellAddress::column, mostColumns);
        }
        if (digits < text.size() || letters.empty()) {
            const auto row = parseIndex(text.substr(digits)).transform([](std::uint32_t number) { return number - 1; });
            range.first.row = range.last.row = placed(row, rowIsFixed, &CellAddress::row, mostRows);
        }
        return range;
    }

    Expression cells(std::uint32_t sheet, std::string_view first) {
        CellRange range = corner(first);
        if (skip(":")) {
            const CellRange other = corner(word());
            range = range.including(other.first).including(other.last);
        } else if (range.size() != 1) {
            return fail();
        }
        return {Kind::Cells, {}, {sheet, range}};
    }

    const FormulaList& list_;
    const Formula& formula_;
    std::string_view rest_;
    std::size_t length_ = 0;
    int depth_ = 0;
    bool inName_ = false;
    bool failed_ = false;
};

} // namespace

std::optional<Expression> parseFormula(const FormulaList& list, const Formula& formula) {
    return Parser(list, formula).parse();
}

} // namespace cantrip::tables
