#include "core/tables/formulas/verifier.h"

#include "core/tables/layout.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

namespace cantrip::tables {
namespace {

using Kind = Expression::Kind;
using Arguments = std::span<const Expression>;

/// Empty, a number, a bool, whose number is 0 or 1, or text.
struct Value {
    CellKind kind = CellKind::Empty;
    double number = 0;
    std::string text;
};

Value truth(bool holds) {
    return {CellKind::Bool, holds ? 1.0 : 0.0};
}

/// So that 2.675 * 100 counts as 267.5, as it does in a spreadsheet.
double toShownDigits(double number) {
    return std::isfinite(number) ? parseNumber(shownNumber(number)).value_or(number) : number;
}

class Verifier {
public:
    Verifier(const Workbook& workbook, DateSystem dates, CellRef ref, std::int64_t& readsLeft)
        : workbook_(workbook), dates_(dates), ref_(ref), readsLeft_(readsLeft) {}

    Verdict verify(const Expression& formula) {
        const Value now = value(formula);
        const Value cached = read(ref_);
        if (gaveUp_) {
            return Verdict::Unknown;
        }
        if (now.kind == CellKind::Text || cached.kind == CellKind::Text || cached.kind == CellKind::Empty) {
            return now.kind == CellKind::Text && now.text == workbook_.cell(ref_).text ? Verdict::Right
                                                                                       : Verdict::Wrong;
        }
        // The cells that it read were rounded to 15 digits.
        const double slack = cached.number == std::trunc(cached.number) ? 0 : std::abs(cached.number) * 1e-13;
        return std::abs(toShownDigits(now.number) - cached.number) <= slack ? Verdict::Right : Verdict::Wrong;
    }

private:
    Value giveUp() {
        gaveUp_ = true;
        return {};
    }

    Value numeric(double number) { return std::isfinite(number) ? Value{CellKind::Number, number} : giveUp(); }

    /// Spreadsheets differ on when one that all but cancels out is 0.
    Value sum(double one, double other) {
        const double total = one + other;
        return total != 0 && std::abs(total) < std::abs(one) * 4e-15 ? giveUp() : numeric(total);
    }

    Value read(CellRef ref) {
        const Cell cell = workbook_.cell(ref);
        switch (cell.kind) {
        case CellKind::Empty: return {cell.isFormula ? CellKind::Text : CellKind::Empty};
        case CellKind::Text: return {CellKind::Text, 0, std::string(cell.text)};
        case CellKind::Number: return numeric(parseNumber(cell.text).value_or(NAN));
        case CellKind::Bool: return truth(cell.text == "TRUE");
        case CellKind::Date: return numeric(parseDate(cell.text, dates_).value_or(NAN));
        default: return giveUp();
        }
    }

    /// For as long as `visit` says so.
    void forEachCell(const Area& area, const std::function<bool(CellAddress, const Value&)>& visit) {
        const Sheet& sheet = workbook_.sheet(area.sheet);
        const auto& [first, last] = area.range;
        for (std::uint32_t row = first.row; row <= last.row && row < sheet.rowCount() && !gaveUp_; ++row) {
            for (std::uint32_t column = first.column; column <= last.column && column < sheet.columnCount(); ++column) {
                gaveUp_ = gaveUp_ || --readsLeft_ < 0;
                if (!visit({row, column}, read({area.sheet, {row, column}}))) {
                    return;
                }
            }
        }
    }

    double numberOf(const Value& value) { return value.kind == CellKind::Text ? giveUp().number : value.number; }
    double number(const Expression& expression) { return numberOf(value(expression)); }

    std::string textOf(const Value& value) {
        const double size = std::abs(value.number);
        if (value.kind == CellKind::Number && (size == 0 || (size >= 1e-4 && size < 1e15))) {
            return shownNumber(value.number);
        }
        return value.kind == CellKind::Text || value.kind == CellKind::Empty ? value.text : giveUp().text;
    }

    bool areEqual(const Value& one, const Value& other) {
        if (one.kind != other.kind && one.kind != CellKind::Empty && other.kind != CellKind::Empty) {
            gaveUp_ = gaveUp_ || one.kind == CellKind::Bool || other.kind == CellKind::Bool;
            return false;
        }
        // Whether case matters is a setting in LibreOffice.
        gaveUp_ = gaveUp_ || (one.text != other.text && sameName(one.text, other.text));
        return one.text == other.text &&
               (one.number == other.number || toShownDigits(one.number) == toShownDigits(other.number));
    }

    Value apply(std::string_view sign, const Value& left, const Value& right) {
        if (sign == "&") {
            const std::string joined = textOf(left) + textOf(right);
            return joined.size() > longestText ? giveUp() : Value{CellKind::Text, 0, joined};
        }
        if (sign == "=" || sign == "<>") {
            return truth(areEqual(left, right) == (sign == "="));
        }
        const double one = numberOf(left);
        const double other = numberOf(right);
        switch (sign.front()) {
        case '+': return sum(one, other);
        case '-': return sum(one, -other);
        case '*': return numeric(one * other);
        case '/': return numeric(one / other);
        case '^': return numeric(std::pow(one, other));
        default:
            gaveUp_ = gaveUp_ || left.kind == CellKind::Bool || right.kind == CellKind::Bool;
            return truth(areEqual(left, right) ? sign.ends_with('=') : (one < other) == sign.starts_with('<'));
        }
    }

    Value value(const Expression& expression) {
        switch (gaveUp_ ? Kind::Unknown : expression.kind) {
        case Kind::Number: return numeric(parseNumber(expression.text).value_or(NAN));
        case Kind::Text: return {CellKind::Text, 0, expression.text};
        case Kind::Cells:
            return expression.area.range.size() == 1 ? read({expression.area.sheet, expression.area.range.first})
                                                     : giveUp();
        case Kind::Call: return call(expression.text, expression.parts);
        case Kind::Chain: {
            Value result = value(expression.parts.front());
            for (const Expression& part : Arguments(expression.parts).subspan(1)) {
                result = apply(part.after, result, value(part));
            }
            return result;
        }
        default: return giveUp();
        }
    }

    Value aggregate(std::string_view name, Arguments arguments) {
        std::vector<double> numbers;
        for (const Expression& each : arguments) {
            if (each.kind != Kind::Cells) {
                numbers.push_back(number(each));
                continue;
            }
            forEachCell(each.area, [&](CellAddress /*at*/, const Value& cell) {
                if (cell.kind == CellKind::Number) {
                    numbers.push_back(cell.number);
                }
                gaveUp_ = gaveUp_ || cell.kind == CellKind::Bool;
                return true;
            });
        }
        if (name == "min" || name == "max") {
            return numeric(numbers.empty() ? 0 : name == "min" ? std::ranges::min(numbers) : std::ranges::max(numbers));
        }
        const double total = std::ranges::fold_left(numbers, 0.0, std::plus());
        return numeric(name == "sum" ? total : total / static_cast<double>(numbers.size()));
    }

    /// An exact VLOOKUP.
    Value lookUp(const Value& key, Area area, double column) {
        const double width = area.range.last.column - area.range.first.column + 1;
        std::optional<CellAddress> found;
        area.range.last.column = area.range.first.column;
        forEachCell(area, [&](CellAddress at, const Value& cell) {
            found = cell.kind == key.kind && areEqual(cell, key) ? std::optional(at) : std::nullopt;
            return !found;
        });
        if (!found || column < 1 || column > width || key.kind == CellKind::Empty ||
            key.text.find_first_of("*?~") != std::string::npos) {
            return giveUp();
        }
        return read({area.sheet, {found->row, found->column + static_cast<std::uint32_t>(column) - 1}});
    }

    Value arithmetic(std::string_view name, Arguments arguments) {
        const double one = number(arguments.front());
        if (arguments.size() == 1) {
            return name == "not" ? truth(one == 0)
                                 : numeric(name == "-"      ? -one
                                           : name == "%"    ? one / 100
                                           : name == "abs"  ? std::abs(one)
                                           : name == "sqrt" ? std::sqrt(one)
                                           : name == "int"  ? std::floor(toShownDigits(one))
                                                            : NAN);
        }
        const double other = number(arguments.back());
        const double scale = std::pow(10, std::trunc(other));
        const double scaled = toShownDigits(one * scale);
        return numeric(name == "round"       ? std::round(scaled) / scale
                       : name == "rounddown" ? std::trunc(scaled) / scale
                       : name == "roundup"   ? std::copysign(std::ceil(std::abs(scaled)), one) / scale
                       : name == "power"     ? std::pow(one, other)
                       : name == "mod"       ? one - other * std::floor(toShownDigits(one / other))
                                             : NAN);
    }

    Value call(std::string_view name, Arguments arguments) {
        const std::size_t count = arguments.size();
        if (count == 0) {
            return parseBool(name) ? truth(name == "true")
                                   : numeric(name == "row"      ? ref_.at.row + 1.0
                                             : name == "column" ? ref_.at.column + 1.0
                                                                : NAN);
        }
        if (name == "if" && (count == 2 || count == 3)) {
            return number(arguments[0]) != 0 ? value(arguments[1]) : count == 3 ? value(arguments[2]) : truth(false);
        }
        if (name == "iferror" && count == 2) {
            return value(arguments[0]);
        }
        if (name == "and" || name == "or") {
            std::size_t held = 0;
            for (const Expression& each : arguments) {
                const Value condition = value(each);
                gaveUp_ = gaveUp_ || condition.kind == CellKind::Empty;
                held += numberOf(condition) != 0 ? 1U : 0U;
            }
            return truth(name == "and" ? held == count : held > 0);
        }
        if (name == "sum" || name == "min" || name == "max" || name == "average") {
            return aggregate(name, arguments);
        }
        if (name == "concatenate" || name == "_xlfn.concat") {
            return std::ranges::fold_left(arguments, Value(), [this](const Value& sofar, const Expression& each) {
                return apply("&", sofar, value(each));
            });
        }
        if (name == "vlookup" && count == 4 && arguments[1].kind == Kind::Cells && number(arguments[3]) == 0) {
            return lookUp(value(arguments[0]), arguments[1].area, number(arguments[2]));
        }
        return count <= 2 ? arithmetic(name, arguments) : giveUp();
    }

    static constexpr std::size_t longestText = 100'000;

    const Workbook& workbook_;
    DateSystem dates_;
    CellRef ref_;
    std::int64_t& readsLeft_;
    bool gaveUp_ = false;
};

} // namespace

Verdict verify(const Workbook& workbook, DateSystem dates, CellRef ref, const Expression& formula,
               std::int64_t& readsLeft) {
    return Verifier(workbook, dates, ref, readsLeft).verify(formula);
}

} // namespace cantrip::tables
