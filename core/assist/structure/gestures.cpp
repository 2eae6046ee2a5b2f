#include "core/assist/structure/gestures.h"

#include "core/assist/structure/text_patch.h"
#include "core/assist/structure/value_field.h"
#include "core/check/type_rules.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = StructureRow::Kind;
using Place = StructureRow::Place;

bool isValue(const StructureRow& row) {
    return row.place == Place::Argument || row.place == Place::Operand;
}

/// A row's text without its parentheses.
struct Piece {
    std::string text;
    Binding binding = Binding::Whole;
    Range range;

    std::string needing(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
};

Piece pieceOf(const Structure& structure, const StructureRow& row) {
    if (!row.isFilled()) {
        return {std::string(emptySlot)};
    }
    const SyntaxTree& tree = *structure.tree;
    const Range inner = tree.range(*row.node);
    const std::string_view whole = tree.source()->text(row.range);
    // Parentheses that hold more than the value, such as a comment, go where it goes.
    if (whole.size() > inner.size() + 2) {
        return {std::string(whole), Binding::Whole, row.range};
    }
    return {std::string(tree.source()->text(inner)), bindingOf(tree, *row.node), inner};
}

std::string spelt(const SlotChoice& choice, const std::vector<std::optional<Piece>>& contents) {
    std::string text = choice.pieces.front();
    for (std::size_t at = 0; at < choice.slotTypes.size(); ++at) {
        const Binding needed =
            choice.binding == Binding::Whole ? Binding::None : operandBinding(choice.binding, at == 0);
        const std::string_view empty = choice.slotTypes[at].is(TypeKind::Action) ? "{}" : emptySlot;
        text += (contents[at] ? contents[at]->needing(needed) : std::string(empty)) + choice.pieces[at + 1];
    }
    return text;
}

Gesture place(TextPatch& patch, const StructureRow& row, std::string_view text, Binding binding) {
    if (row.place == Place::Step && !row.node) {
        patch.insertStep(row, text);
    } else {
        patch.put(row, text, binding);
    }
    return patch.finish();
}

bool fits(const StructureRow& value, Type slot, const Catalogue& catalogue) {
    return value.isFilled() && isValue(value) && fitOf(value.type, slot, catalogue) != Fit::Never;
}

/// From the first step of each of a row's blocks to the last, with their comments.
std::vector<Range> stepsBelow(const Structure& structure, const TextPatch& patch, RowId row) {
    std::vector<Range> ranges;
    for (const RowId child : structure.childrenOf(row)) {
        const StructureRow& block = structure.rows[child];
        if (block.kind == Kind::Block) {
            std::vector<RowId> steps = structure.childrenOf(child);
            std::erase_if(steps, [&](RowId each) { return !structure.rows[each].node; });
            if (!steps.empty()) {
                ranges.push_back({patch.withComments(structure.rows[steps.front()]).begin,
                                  patch.withComments(structure.rows[steps.back()]).end});
            }
        } else if (block.expected.is(TypeKind::Action) && block.isFilled()) {
            ranges.push_back(block.range);
        }
    }
    return ranges;
}

/// With the comma or operator that joins it to its neighbour.
Range withSeparator(const Structure& structure, RowId row) {
    const SyntaxTree& tree = *structure.tree;
    const StructureRow& item = structure.rows[row];
    const std::span<const NodeId> all = tree.children(item.owner);
    const auto at = std::ranges::find(all, item.range, [&](NodeId each) { return tree.range(each); });
    if (at == all.end() || all.size() == 1) {
        return item.range;
    }
    if (at == all.begin()) {
        return {item.range.begin, tree.range(at[1]).begin};
    }
    const Range separator = tree.token(tree.node(*at).firstToken - 1).range;
    const std::uint32_t before = tree.range(at[-1]).end;
    return {separator.begin <= before + 1 ? before : separator.begin, item.range.end};
}

Gesture moveStep(const Structure& structure, const StructureRow& step, const StructureRow& before) {
    TextPatch patch(structure);
    const Range moved = patch.withComments(step);
    patch.eraseStep(step, moved);
    patch.insertStep(before, patch.textOf(moved), patch.indentAt(moved.begin));
    return patch.finish();
}

Gesture moveValue(const Structure& structure, RowId row, RowId to) {
    // In the order in which each takes the text of the next, and the last takes that of the first.
    std::vector<RowId> ring{row, to};
    if (structure.rows[row].parent == structure.rows[to].parent && structure.rows[to].node) {
        ring = structure.childrenOf(structure.rows[row].parent);
        std::erase_if(ring, [&](RowId each) {
            return each < std::min(row, to) || each > std::max(row, to) || !isValue(structure.rows[each]);
        });
        if (to < row) {
            std::ranges::reverse(ring);
        }
    }
    TextPatch patch(structure);
    for (std::size_t at = 0; at < ring.size(); ++at) {
        const Piece piece = pieceOf(structure, structure.rows[ring[(at + 1) % ring.size()]]);
        patch.put(structure.rows[ring[at]], piece.text, piece.binding);
    }
    return patch.finish();
}

} // namespace

RowGestures gesturesOf(const Structure& structure, RowId row) {
    const StructureRow& each = structure.rows[row];
    if (each.place == Place::Fixed || each.place == Place::Else) {
        return {.remove = each.place == Place::Else && each.isFilled()};
    }
    const bool isFunction = each.node && structure.tree->node(*each.node).kind == NodeKind::Function;
    const bool sound = each.isFilled() && each.kind != Kind::Broken && !isFunction;
    const auto below = std::span(structure.rows).subspan(row + 1, each.end - row - 1);
    const bool holdsSomething = std::ranges::any_of(below, [](const StructureRow& part) {
        return part.isFilled() && part.kind != Kind::Block && part.kind != Kind::Comment;
    });
    const bool inChain = each.place == Place::Operand && structure.tree->node(each.owner).kind == NodeKind::Chain;
    return {.choose = !isFunction,
            .wrap = sound,
            .unwrap = sound && holdsSomething && each.kind != Kind::Block,
            .remove = each.isFilled() || (each.node && (each.optional || inChain || each.place == Place::Step)),
            .drag = each.isFilled()};
}

Gesture choose(const Structure& structure, RowId row, const SlotChoice& choice, const Catalogue& catalogue) {
    std::vector<std::optional<Piece>> contents(choice.slotTypes.size());
    std::vector<Range> kept;
    const std::vector<RowId> old = structure.childrenOf(row);
    for (std::size_t at = 0; at < std::min(old.size(), contents.size()); ++at) {
        const StructureRow& part = structure.rows[old[at]];
        const bool isBlock = part.kind == Kind::Block && structure.tree->node(*part.node).kind != NodeKind::NewAction;
        if (choice.slotTypes[at].is(TypeKind::Action) ? isBlock
                                                      : !isBlock && fits(part, choice.slotTypes[at], catalogue)) {
            contents[at] = pieceOf(structure, part);
            kept.push_back(contents[at]->range);
        }
    }
    TextPatch patch(structure);
    patch.keepComments(row, kept);
    return place(patch, structure.rows[row], spelt(choice, contents), choice.binding);
}

Gesture enterValue(const Structure& structure, RowId row, std::string_view typed) {
    const StructureRow& filled = structure.rows[row];
    const std::optional<std::string> text = spellingOf(fieldFor(filled), typed);
    if (!text) {
        return std::nullopt;
    }
    TextPatch patch(structure);
    if (filled.variable) {
        patch.write(*filled.variable, "", *text);
        return patch.finish();
    }
    patch.keepComments(row, {});
    return place(patch, filled, *text, text->starts_with('-') ? Binding::Minus : Binding::Whole);
}

Gesture addElse(const Structure& structure, RowId row) {
    TextPatch patch(structure);
    if (structure.rows[row].place == Place::Else && !structure.rows[row].isFilled()) {
        patch.write(structure.rows[row].range, structure.rows[row].lead, "{}");
    }
    return patch.finish();
}

Gesture wrap(const Structure& structure, RowId row, const SlotChoice& choice, const Catalogue& catalogue) {
    const StructureRow& wrapped = structure.rows[row];
    const std::optional<std::size_t> slot = slotForWrapped(choice, wrapped, catalogue);
    if (!slot || !gesturesOf(structure, row).wrap) {
        return std::nullopt;
    }
    TextPatch patch(structure);
    Piece piece = pieceOf(structure, wrapped);
    if (choice.slotTypes[*slot].is(TypeKind::Action) && wrapped.kind != Kind::Block) {
        const std::uint32_t at = wrapped.range.begin;
        const std::string inner = patch.newLineAt(at, 1);
        const std::string indent = inner.substr(inner.find_last_of("\r\n") + 1);
        const bool spreads = wrapped.place == Place::Step && indentationAt(structure.text(), at).end == at;
        piece.text = spreads
                         ? '{' + inner + reindented(piece.text, patch.indentAt(at), indent) + patch.newLineAt(at) + '}'
                         : "{ " + piece.text + " }";
    }
    std::vector<std::optional<Piece>> contents(choice.slotTypes.size());
    contents[*slot] = std::move(piece);
    return place(patch, wrapped, spelt(choice, contents), choice.binding);
}

Gesture unwrap(const Structure& structure, RowId row, const Catalogue& catalogue) {
    const StructureRow& outer = structure.rows[row];
    if (!gesturesOf(structure, row).unwrap) {
        return std::nullopt;
    }
    TextPatch patch(structure);
    const std::vector<Range> steps = stepsBelow(structure, patch, row);
    if (!steps.empty() && (outer.place == Place::Step || outer.expected.is(TypeKind::Action))) {
        patch.keepComments(row, steps);
        patch.putSteps(outer, steps);
        return patch.finish();
    }
    std::vector<RowId> parts = structure.childrenOf(row);
    std::erase_if(parts, [&](RowId part) { return !fits(structure.rows[part], TypeKind::Any, catalogue); });
    const auto fitting =
        std::ranges::find_if(parts, [&](RowId part) { return fits(structure.rows[part], outer.expected, catalogue); });
    if (!parts.empty()) {
        const Piece piece = pieceOf(structure, structure.rows[fitting != parts.end() ? *fitting : parts.front()]);
        patch.keepComments(row, {&piece.range, 1});
        patch.put(outer, piece.text, piece.binding);
    }
    return patch.finish();
}

Gesture removeRow(const Structure& structure, RowId row) {
    const StructureRow& removed = structure.rows[row];
    if (!gesturesOf(structure, row).remove) {
        return std::nullopt;
    }
    const SyntaxTree& tree = *structure.tree;
    TextPatch patch(structure);
    if (removed.place == Place::Step) {
        patch.eraseStep(removed, removed.range);
    } else if (removed.place == Place::Else) {
        // Conditions and blocks alternate, so the block of an `else if` goes with the part before it.
        const std::span<const NodeId> parts = tree.children(removed.owner);
        const auto at = std::ranges::find(parts, *removed.node);
        patch.erase({tree.range(at[(at - parts.begin()) % 2 == 1 ? -2 : -1]).end, removed.range.end});
    } else if (removed.optional || !removed.isFilled()) {
        patch.erase(withSeparator(structure, row));
    } else {
        patch.put(removed, removed.expected.is(TypeKind::Action) ? "{}" : emptySlot, Binding::Whole);
    }
    return patch.finish();
}

Gesture moveRow(const Structure& structure, RowId row, RowId to) {
    const StructureRow& moved = structure.rows[row];
    const StructureRow& target = structure.rows[to];
    if (!gesturesOf(structure, row).drag || (row <= to && to < moved.end)) {
        return std::nullopt;
    }
    if (moved.place == Place::Step) {
        RowId next = moved.end;
        while (structure.rows[std::min<std::size_t>(next, structure.rows.size() - 1)].kind == Kind::Comment) {
            ++next;
        }
        return target.place == Place::Step && to != next ? moveStep(structure, moved, target) : std::nullopt;
    }
    return isValue(target) && (row < to || row >= target.end) ? moveValue(structure, row, to) : std::nullopt;
}

} // namespace cantrip
