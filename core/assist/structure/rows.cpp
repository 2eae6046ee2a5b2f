#include "core/assist/structure/rows.h"

namespace cantrip {

Binding bindingOf(TokenKind operation) {
    switch (operation) {
    case TokenKind::Or: return Binding::Or;
    case TokenKind::And: return Binding::And;
    case TokenKind::Plus:
    case TokenKind::Minus: return Binding::Sum;
    case TokenKind::Star:
    case TokenKind::Slash:
    case TokenKind::Percent: return Binding::Product;
    default: return Binding::Comparison;
    }
}

Binding bindingOf(const SyntaxTree& tree, NodeId expression) {
    const Node& node = tree.node(expression);
    if (node.kind == NodeKind::Unary) {
        return tree.token(node.token).kind == TokenKind::Not ? Binding::Not : Binding::Minus;
    }
    return node.kind == NodeKind::Chain ? bindingOf(tree.token(node.token).kind) : Binding::Whole;
}

Binding operandBinding(Binding operation, bool first) {
    const bool chains = first && operation != Binding::Comparison;
    return chains ? operation : static_cast<Binding>(static_cast<int>(operation) + 1);
}

std::vector<RowId> Structure::childrenOf(RowId row) const {
    std::vector<RowId> children;
    const std::size_t end = row == noRow ? rows.size() : rows[row].end;
    for (RowId child = row == noRow ? 0 : row + 1; child < end; child = rows[child].end) {
        children.push_back(child);
    }
    return children;
}

RowId Structure::rowAt(Range selection) const {
    RowId found = noRow;
    for (RowId at = 0; at < (found == noRow ? rows.size() : rows[found].end);) {
        const Range range = rows[at].range;
        if (range.size() > 0 && range.begin <= selection.begin && selection.end <= range.end) {
            found = at++;
        } else {
            at = rows[at].end;
        }
    }
    // A step may be selected along with its comments.
    std::vector<RowId> steps = selection.size() > 0 ? childrenOf(found) : std::vector<RowId>();
    std::erase_if(steps, [&](RowId each) {
        const StructureRow& row = rows[each];
        return row.place != StructureRow::Place::Step || !row.node || row.range.begin < selection.begin ||
               selection.end < row.range.end;
    });
    return steps.size() == 1 && (found == noRow || rows[found].range != selection) ? steps.front() : found;
}

} // namespace cantrip
