// What a script has to do with tables: the cells of its own row, and the ids of other tables' rows.
#include "core/base/spelling.h"
#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/check/row.h"

#include <algorithm>

namespace cantrip {

namespace say = check_messages;

namespace {

/// Headers are matched in any letter case, but where a sheet has both Id and ID the very spelling decides.
std::optional<std::uint32_t> findColumn(const RowColumns& columns, std::string_view name) {
    if (const std::optional<std::uint32_t> exact = indexOfName(columns, name)) {
        return exact;
    }
    const auto lower = [](char each) { return each >= 'A' && each <= 'Z' ? each - 'A' + 'a' : each; };
    const auto isAlike = [&](const RowColumn& each) { return std::ranges::equal(each.name, name, {}, lower, lower); };
    if (std::ranges::count_if(columns, isAlike) != 1) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(std::ranges::find_if(columns, isAlike) - columns.begin());
}

} // namespace

bool BodyChecker::isRow(NodeId node) {
    const Node& syntax = tree_.node(node);
    return context_.row.table && syntax.kind == NodeKind::Name && tree_.spelling(syntax.token) == rowName &&
           !findVariable(rowName);
}

std::optional<ExprId> BodyChecker::rowCell(NodeId node, Type expected) {
    const NodeId owner = tree_.children(node)[0];
    if (!isRow(owner)) {
        return std::nullopt;
    }
    const auto& [table, index] = context_.row;
    const RowColumns& columns = table->columns();
    const std::string_view name = tree_.spelling(tree_.node(node).token);
    const Range range = rangeOf(tree_.node(node).token);
    note(tree_.range(owner), NameRole::CommonParameter, TypeKind::Any);
    const std::optional<std::uint32_t> found = findColumn(columns, name);
    if (!found) {
        const std::string_view meant =
            nearestName(name, columns, [](const RowColumn& each) { return std::string_view(each.name); });
        report(meant.empty() ? say::unknownColumn : say::unknownColumnNear, range,
               {name, meant.empty() ? listNames(columns) : meant});
        return makeUnknown(range);
    }
    const RowColumn& column = columns[*found];
    const auto error = index == TableRow::any ? column.errors.begin() : column.errors.find(index);
    if (column.repeated) {
        report(say::repeatedColumn, range, {name});
    } else if (error != column.errors.end()) {
        report(say::errorInCell, range, {name, error->second});
    } else if (!column.oddCell.empty() && !expected.is(TypeKind::String)) {
        // One slip must not quietly turn every row's number into text.
        report(column.mayBeNumbers ? say::ambiguousNumber : say::oddCell, range, {name, column.oddCell});
        return makeUnknown(range);
    }
    note(range, NameRole::Field, column.type);
    report_.rowColumns.push_back(*found);

    const Value value = table->value(index, *found);
    const ExprId constant = make(Op::Constant, column.type, {tree_.range(owner).begin, range.end});
    if (column.type.is(TypeKind::String)) {
        at(constant).index = static_cast<std::uint32_t>(body_.strings.size());
        body_.strings.push_back(value.asString());
    } else if (column.type.is(TypeKind::Float)) {
        at(constant).real = value.asFloat();
    } else {
        at(constant).integer = value.asBool() ? 1 : value.asInt();
    }
    return constant;
}

void BodyChecker::noteId(const Parameter& parameter, NodeId node) {
    const NodeId inner = withoutParentheses(node);
    const Node& syntax = tree_.node(inner);
    const bool negated = syntax.kind == NodeKind::Unary && tree_.token(syntax.token).kind == TokenKind::Minus;
    const Node& literal = negated ? tree_.node(tree_.children(inner)[0]) : syntax;
    if (parameter.ref.empty() || literal.kind != NodeKind::Literal) {
        return;
    }
    if (tree_.token(literal.token).kind == TokenKind::Int) {
        const std::string_view digits = tree_.spelling(literal.token);
        const std::size_t first = std::min(digits.find_first_not_of('0'), digits.size() - 1);
        report_.ids.push_back(
            {tree_.range(inner), parameter.ref, (negated ? "-" : "") + std::string(digits.substr(first))});
    } else if (const std::optional<std::string> text = literalText(inner)) {
        report_.ids.push_back({tree_.range(inner), parameter.ref, *text});
    } else {
        return;
    }
    // A default such as 0 stands for "none", whether it is left out or written.
    const std::optional<Value>& none = parameter.defaultValue;
    if (none && report_.ids.back().key ==
                    (none->kind() == Value::Kind::Int ? std::to_string(none->asInt()) : none->asString())) {
        report_.ids.pop_back();
    }
}

} // namespace cantrip
