#include "core/assist/line_layout.h"
#include "core/assist/object_help.h"
#include "core/assist/row_help.h"
#include "core/assist/signature.h"
#include "core/assist/structure/expression_type.h"
#include "core/assist/structure/messages.h"
#include "core/assist/structure/rows.h"
#include "core/assist/text_edit.h"
#include "core/check/library.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

namespace say = structure_messages;
using Kind = StructureRow::Kind;
using Place = StructureRow::Place;

class RowBuilder {
public:
    explicit RowBuilder(const ScriptContext& script)
        : script_(script), checked_(script.checked), tree_(*checked_.tree), library_(script.library) {}

    Structure build() {
        steps(tree_.root(), library_.catalogue().parseType(script_.options.returns));
        Structure structure{checked_.tree, std::move(rows_)};
        for (const Diagnostic& problem : checked_.diagnostics) {
            const RowId row =
                structure.rowAt({problem.range.begin, std::min(problem.range.begin + 1, problem.range.end)});
            if (row != noRow && structure.rows[row].problem == nullptr && structure.rows[row].isFilled()) {
                structure.rows[row].problem = &problem;
            }
        }
        for (const IdUse& id : checked_.ids) {
            const RowId row = structure.rowAt(id.range);
            if (const std::optional<NamedRow> named = rowNamedBy(id, script_.project); named && row != noRow) {
                structure.rows[row].note = named->title();
            }
        }
        for (RowId row = 0; row < structure.rows.size(); ++row) {
            const std::vector<RowId> children = structure.childrenOf(row);
            std::size_t columns = 0;
            for (const RowId child : children) {
                columns = std::max(columns, columnsOf(structure.rows[child].label));
            }
            for (const RowId child : children) {
                structure.rows[child].labelColumns = static_cast<std::uint32_t>(columns);
            }
        }
        return structure;
    }

private:
    std::string worded(const Message& message) const { return message.format(script_.language); }
    std::string excerpt(Range range) const {
        constexpr std::size_t mostBytes = 240;
        const std::string_view text = tree_.source()->text(range);
        return shorten(text.substr(0, text.find_first_of("\r\n")), mostBytes);
    }
    std::uint32_t endBefore(TokenId token) const { return token == 0 ? 0 : tree_.token(token - 1).range.end; }
    StructureRow slot(NodeId owner, std::string label, Type expected, Place place = Place::Operand) const {
        return {.place = place, .label = std::move(label), .owner = owner, .expected = expected};
    }

    template <class Children>
    void add(StructureRow row, Children children) {
        const auto id = static_cast<RowId>(rows_.size());
        const bool open = row.expected.is(TypeKind::Any) || row.expected.is(TypeKind::Unknown);
        const Type shown = open ? row.type : row.expected;
        if (shown.kind <= TypeKind::Number && !shown.is(TypeKind::Any) && row.kind != Kind::More) {
            row.typeName = library_.catalogue().typeName(shown);
        }
        row.parent = std::exchange(parent_, id);
        row.depth = row.parent == noRow ? 0 : rows_[row.parent].depth + 1;
        rows_.push_back(std::move(row));
        children();
        rows_[id].end = static_cast<RowId>(rows_.size());
        parent_ = rows_[id].parent;
    }

    void add(StructureRow row, Kind kind, std::string text, Range range) {
        row.kind = kind;
        row.text = std::move(text);
        row.range = range;
        add(std::move(row), [] {});
    }

    void commentsBefore(TokenId token) {
        const std::span<const Token> all = tree_.comments();
        auto each = std::ranges::lower_bound(all, endBefore(token), {}, [](const Token& of) { return of.range.begin; });
        for (; each != all.end() && each->range.begin < tree_.token(token).range.begin; ++each) {
            if (each->startsLine || token == 0) {
                add({.style = Style::Comment}, Kind::Comment, excerpt(each->range), each->range);
            }
        }
    }

    void steps(NodeId block, std::optional<Type> returns = {}) {
        const std::span<const NodeId> all = tree_.children(block);
        for (const NodeId& each : all) {
            commentsBefore(tree_.node(each).firstToken);
            const bool gives = returns && &each == &all.back() && tree_.node(each).kind >= NodeKind::Literal;
            item(each,
                 slot(block, gives ? worded(say::result) : "", gives ? *returns : TypeKind::Nothing, Place::Step));
        }
        const std::uint32_t end = tree_.range(block).end;
        if (returns && all.empty()) {
            add(slot(block, worded(say::result), *returns, Place::Step), Kind::Empty, "", {end, end});
        } else {
            add(slot(block, "", TypeKind::Nothing, Place::Step), Kind::More, worded(say::addStep), {end, end});
        }
    }

    /// The slot for something that the parser looked for and did not find.
    void missing(NodeId id, StructureRow row) {
        const TokenId next = tree_.node(id).firstToken;
        std::uint32_t at = endBefore(next);
        if (tree_.source()->text().substr(at).starts_with(' ')) {
            ++at;
        } else if (next > 0 && tree_.token(next - 1).kind != TokenKind::OpenParen) {
            row.lead = " ";
        }
        add(std::move(row), Kind::Empty, "", {at, at});
    }

    void item(NodeId id, StructureRow row) {
        const Range range = tree_.range(id);
        while (tree_.node(id).kind == NodeKind::Parentheses && tree_.range(tree_.children(id)[0]).size() > 0) {
            id = tree_.children(id)[0];
        }
        const Node& node = tree_.node(id);
        if (range.size() == 0 && node.kind != NodeKind::Body) {
            return missing(id, std::move(row));
        }
        row.range = range;
        row.node = id;
        row.type = typeOfExpression(checked_, id);
        describe(id, row);
        const Type expected = row.expected;
        const bool hasParts = row.kind <= Kind::Operator || row.kind == Kind::Block;
        add(std::move(row), [&] {
            if (hasParts) {
                parts(id, expected);
            }
        });
    }

    const Method* methodOf(const Node& call) const {
        const NameUse* use = nameAt(checked_.names, tree_.token(call.token).range.begin);
        return use != nullptr ? use->method : library_.find(tree_.spelling(call.token));
    }

    void describeName(const Node& node, StructureRow& row) const {
        const NameUse* use = nameAt(checked_.names, tree_.token(node.endToken - 1).range.begin);
        // A call that was inserted in the text has its parameters' names for arguments.
        const bool unfilled = use == nullptr && (row.text == emptySlot || row.text == row.label);
        row.kind = unfilled ? Kind::Empty : Kind::Name;
        row.style = use != nullptr ? styleOf(use->role) : Style::Plain;
        if (unfilled) {
            row.text.clear();
        }
        const TableRow& cells = script_.options.row;
        const NameUse* owner = nameAt(checked_.names, tree_.token(node.firstToken).range.begin);
        if (node.kind == NodeKind::Field && use != nullptr && owner != nullptr &&
            isRow(*owner, tree_.spelling(node.firstToken))) {
            if (const RowColumn* column = findColumn(cells, tree_.spelling(node.token))) {
                row.note = valueInRow(cells, *column);
            }
        }
    }

    void describe(NodeId id, StructureRow& row) const {
        const Node& node = tree_.node(id);
        const std::span<const NodeId> all = tree_.children(id);
        const auto show = [&](Kind kind, Style style, TokenId from, TokenId end) {
            row.kind = kind;
            row.style = style;
            row.text = from < end ? excerpt({tree_.token(from).range.begin, endBefore(end)}) : "";
        };
        const auto showAll = [&](Kind kind, Style style) { show(kind, style, node.firstToken, node.endToken); };
        const auto showHead = [&](Kind kind, Style style) { show(kind, style, node.firstToken, node.firstToken + 1); };
        switch (node.kind) {
        case NodeKind::Literal:
            showAll(Kind::Literal, row.type.is(TypeKind::String) ? Style::String : Style::Number);
            break;
        case NodeKind::Field:
            if (tree_.node(all[0]).kind != NodeKind::Name) {
                return show(Kind::Operator, Style::Field, tree_.node(all[0]).endToken, node.endToken);
            }
            [[fallthrough]];
        case NodeKind::Name: showAll(Kind::Name, Style::Plain); return describeName(node, row);
        case NodeKind::NewFunc: return showHead(Kind::Call, Style::BuiltIn);
        case NodeKind::Call: {
            const Method* method = methodOf(node);
            row.help = method != nullptr ? &method->help : row.help;
            return show(Kind::Call, method != nullptr ? styleOf(method->origin) : Style::Plain, node.firstToken,
                        node.token + 1);
        }
        case NodeKind::Unary:
            if (tree_.node(all[0]).kind == NodeKind::Literal && row.type.isNumeric()) {
                return showAll(Kind::Literal, Style::Number);
            }
            return showHead(Kind::Operator, Style::Operator);
        case NodeKind::Chain: return show(Kind::Operator, Style::Operator, node.token, node.token + 1);
        case NodeKind::Body:
        case NodeKind::Braces:
        case NodeKind::NewAction: row.kind = Kind::Block; break;
        case NodeKind::DomainLine: row.place = Place::Fixed; return showAll(Kind::Keyword, Style::Keyword);
        case NodeKind::Function:
            return show(Kind::Keyword, Style::Function, node.firstToken, tree_.node(all.back()).firstToken);
        case NodeKind::Assign:
            row.variable =
                tree_.node(all[0]).kind == NodeKind::Name ? std::optional(tree_.range(all[0])) : std::nullopt;
            return show(Kind::Keyword, Style::Variable, node.firstToken, node.token + 1);
        case NodeKind::Let:
        case NodeKind::For:
            showHead(Kind::Keyword, Style::Keyword);
            if (node.token != noToken) {
                row.variable = tree_.token(node.token).range;
                row.text += ' ' + excerpt(*row.variable);
            }
            break;
        case NodeKind::Section:
            showHead(Kind::Keyword, Style::Keyword);
            row.text = node.token != noToken ? row.text : spellingOf(ObjectWord::Now, script_.language);
            break;
        case NodeKind::Import:
        case NodeKind::Find:
        case NodeKind::Tuple:
        case NodeKind::Direction: return showAll(Kind::Name, Style::Keyword);
        case NodeKind::Parentheses:
        case NodeKind::Error: return showAll(Kind::Broken, Style::Invalid);
        default: return showHead(Kind::Keyword, Style::Keyword);
        }
    }

    void parts(NodeId id, Type expected) {
        const std::span<const NodeId> all = tree_.children(id);
        const auto body = [&](const Message& label) {
            item(all.back(), slot(id, worded(label), TypeKind::Nothing, Place::Fixed));
        };
        switch (tree_.node(id).kind) {
        case NodeKind::Body:
        case NodeKind::Braces:
        case NodeKind::NewAction: return steps(id);
        case NodeKind::Call: return arguments(id);
        case NodeKind::If: return branches(id);
        case NodeKind::Unary:
        case NodeKind::Chain:
        case NodeKind::Field: return operands(id, expected);
        case NodeKind::Function: return body(say::steps);
        case NodeKind::Section:
        case NodeKind::Phrase:
            for (const NodeId part : all) {
                const TokenId before = tree_.node(part).firstToken - 1;
                const bool isPhrase = tree_.node(id).kind == NodeKind::Phrase;
                const bool labelled =
                    isPhrase && before > tree_.node(id).firstToken && tree_.token(before).kind == TokenKind::Word;
                item(part, slot(id, labelled ? std::string(tree_.spelling(before)) : "",
                                isPhrase ? TypeKind::Any : TypeKind::Nothing,
                                tree_.node(part).kind == NodeKind::Body ? Place::Fixed : Place::Operand));
            }
            break;
        case NodeKind::While: item(all[0], slot(id, worded(say::condition), TypeKind::Bool)); return body(say::repeat);
        case NodeKind::For:
            item(all[0], slot(id, worded(say::list), Type(TypeKind::Any).list()));
            return body(say::repeat);
        case NodeKind::NewFunc:
            return item(all[0], slot(id, worded(say::value), expected.is(TypeKind::Bool) ? expected : TypeKind::Any));
        case NodeKind::Assign: {
            const bool typed = tree_.node(all[0]).kind == NodeKind::Field;
            return item(all[1], slot(id, worded(say::value), typed ? typeOfExpression(checked_, all[0]) : Type()));
        }
        default:
            if (!all.empty()) {
                item(all[0], slot(id, worded(say::value), TypeKind::Any));
            } else if (tree_.node(id).kind == NodeKind::Return) {
                StructureRow value = slot(id, "", TypeKind::Any);
                value.lead = " ";
                add(std::move(value), Kind::More, worded(say::addValue), {tree_.range(id).end, tree_.range(id).end});
            }
        }
    }

    void branches(NodeId id) {
        const std::span<const NodeId> all = tree_.children(id);
        std::uint32_t lastBranchEnd = tree_.range(id).end;
        for (std::size_t at = 0; at + 1 < all.size(); at += 2) {
            item(all[at], slot(id, worded(at == 0 ? say::condition : say::elseIf), TypeKind::Bool));
            item(all[at + 1], slot(id, worded(say::then), TypeKind::Nothing, at == 0 ? Place::Fixed : Place::Else));
            lastBranchEnd = tree_.range(all[at + 1]).end;
        }
        const auto offer = [&](const Message& words, std::string lead, std::uint32_t at) {
            StructureRow row = slot(id, "", TypeKind::Nothing, Place::Else);
            row.lead = std::move(lead);
            add(std::move(row), Kind::More, worded(words), {at, at});
        };
        offer(say::addElseIf, " else if (" + std::string(emptySlot) + ") ", lastBranchEnd);
        if (all.size() % 2 == 1) {
            item(all.back(), slot(id, worded(say::otherwise), TypeKind::Nothing, Place::Else));
        } else {
            offer(say::addElse, " else ", tree_.range(id).end);
        }
    }

    Type operandType(NodeId id, std::size_t index, Type expected) const {
        const Node& node = tree_.node(id);
        const Binding binding = bindingOf(tree_, id);
        if (binding <= Binding::Not) {
            return TypeKind::Bool;
        }
        if (binding != Binding::Comparison) {
            return expected.isNumeric() && binding != Binding::Whole ? expected : TypeKind::Any;
        }
        const Type other = typeOfExpression(checked_, tree_.children(id)[index == 0 ? 1 : 0]);
        if (tree_.token(node.token).kind >= TokenKind::Less || other.isNumeric()) {
            return TypeKind::Number;
        }
        return other.kind < TypeKind::Number ? other : TypeKind::Any;
    }

    void operands(NodeId id, Type expected) {
        const std::span<const NodeId> all = tree_.children(id);
        const bool chain = tree_.node(id).kind == NodeKind::Chain;
        for (std::size_t at = 0; at < all.size(); ++at) {
            // The row above shows the only operator of most chains.
            const bool labelled = at > 0 && all.size() > 2;
            const std::string_view label = labelled ? tree_.spelling(tree_.node(all[at]).firstToken - 1) : "";
            StructureRow row = slot(id, std::string(label), operandType(id, at, expected));
            row.binding = chain ? operandBinding(bindingOf(tree_, id), at == 0) : bindingOf(tree_, id);
            item(all[at], std::move(row));
        }
    }

    StructureRow argumentSlot(NodeId call, const Method* method, std::size_t index) const {
        StructureRow row = slot(call, "", TypeKind::Any, Place::Argument);
        row.optional = true;
        const std::size_t count = method != nullptr ? method->parameters.size() : 0;
        if (index < count || (count > 0 && method->parameters.back().variadic)) {
            const Parameter& parameter = method->parameters[std::min(index, count - 1)];
            row.label = parameter.name;
            row.help = &parameter.help;
            row.parameter = &parameter;
            row.expected = slotTypeOf(*method, parameter);
            row.optional = parameter.variadic || (parameter.optional && index + 1 >= tree_.children(call).size());
        }
        return row;
    }

    /// Of a call whose arguments find their parameters by type, so that more can only be added at the end.
    void placedArguments(NodeId call) {
        const std::span<const NodeId> given = tree_.children(call);
        if (!given.empty() && tree_.node(given[0]).endToken == tree_.node(call).endToken) {
            return item(given[0], slot(call, "", TypeKind::Nothing, Place::Fixed));
        }
        for (const NodeId argument : given) {
            StructureRow row = slot(call, "", TypeKind::Any, Place::Argument);
            row.optional = true;
            if (const Parameter* parameter = placedParameter(checked_, tree_.range(argument).begin).value_or(nullptr)) {
                row.label = parameter->name;
                row.help = &parameter->help;
                row.expected = parameter->type.isBlock() ? row.expected : parameter->type;
            }
            item(argument, std::move(row));
        }
        const TokenId closer = tree_.node(call).endToken - 1;
        const std::uint32_t end = endBefore(given.empty() ? closer : tree_.node(given.back()).endToken);
        StructureRow more = slot(call, "", TypeKind::Any, Place::Argument);
        more.lead = given.empty() ? "" : ", ";
        add(std::move(more), Kind::More, worded(say::addValue), {end, end});
    }

    void arguments(NodeId call) {
        const Method* method = methodOf(tree_.node(call));
        const std::span<const NodeId> given = tree_.children(call);
        const bool byType = tree_.token(tree_.node(call).token + 1).kind != TokenKind::OpenParen ||
                            (!given.empty() && placedParameter(checked_, tree_.range(given[0]).begin));
        if (byType) {
            return placedArguments(call);
        }
        for (std::size_t at = 0; at < given.size(); ++at) {
            item(given[at], argumentSlot(call, method, at));
        }
        const std::uint32_t end =
            endBefore(given.empty() ? tree_.node(call).token + 2 : tree_.node(given.back()).endToken);
        std::string lead = given.empty() ? "" : ", ";
        const bool known = method != nullptr && method->signatureKnown;
        const bool endless = !known || (!method->parameters.empty() && method->parameters.back().variadic);
        const std::size_t named = known ? method->parameters.size() - (endless ? 1 : 0) : 0;
        for (std::size_t at = given.size(); at < named || endless; ++at) {
            StructureRow row = argumentSlot(call, method, at);
            row.lead = lead;
            if (at >= named) {
                row.label.clear();
                return add(std::move(row), Kind::More, worded(say::addValue), {end, end});
            }
            const Parameter& parameter = method->parameters[at];
            const std::optional<Value>& usual = parameter.defaultValue;
            add(std::move(row), Kind::Empty, usual ? describeValue(*usual) : "", {end, end});
            if (parameter.optional) {
                return;
            }
            lead += std::string(emptySlot) + ", ";
        }
    }

    const ScriptContext& script_;
    const CheckedSource& checked_;
    const SyntaxTree& tree_;
    const Library& library_;
    std::vector<StructureRow> rows_;
    RowId parent_ = noRow;
};

} // namespace

Structure structureOf(const ScriptContext& script) {
    return RowBuilder(script).build();
}

} // namespace cantrip
