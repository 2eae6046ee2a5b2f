#include "core/check/waste.h"

#include "core/check/code.h"
#include "core/check/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = check_messages;

class WasteFinder {
public:
    WasteFinder(const CheckedSource& checked, Diagnostics& found)
        : tree_(*checked.tree), found_(found),
          room_((maxDiagnosticsPerSource / 2) - std::min(checked.diagnostics.size(), maxDiagnosticsPerSource / 2)) {}

    void findUnreachable() {
        // Children come before their parents, so one pass knows of each node whether it always jumps away.
        std::vector<bool> leaves(tree_.size());
        for (NodeId id = 0; id < tree_.size(); ++id) {
            const std::span<const NodeId> parts = tree_.children(id);
            switch (tree_.node(id).kind) {
            case NodeKind::Return:
            case NodeKind::Break:
            case NodeKind::Continue: leaves[id] = true; break;
            case NodeKind::If:
                leaves[id] = parts.size() % 2 == 1 && std::ranges::all_of(parts, [&](NodeId part) {
                                 return tree_.node(part).kind != NodeKind::Body || leaves[part];
                             });
                break;
            case NodeKind::Script:
            case NodeKind::Body: {
                const auto jump = std::ranges::find_if(parts, [&](NodeId part) { return leaves[part]; });
                if (jump != parts.end()) {
                    leaves[id] = true;
                    warnOfRest({jump + 1, parts.end()});
                }
                break;
            }
            default: break;
            }
        }
    }

    /// The first variables of a function are its parameters, which its callers decide on.
    void findIn(const Body& body, std::size_t parameters, const std::function<bool(const std::string&)>& isShared) {
        std::vector<bool> settled(body.variables.size());
        for (const Expr& expr : body.exprs) {
            if ((expr.op >= Op::Variable && expr.op <= Op::RemoveVariable) || (expr.op == Op::Assign && expr.call)) {
                settled[expr.variable] = true;
            }
            findDropped(body, expr);
        }
        for (const Expr& expr : body.exprs) {
            if ((expr.op != Op::Assign && expr.op != Op::Let) || settled[expr.variable] || expr.variable < parameters) {
                continue;
            }
            settled[expr.variable] = true;
            const Variable& variable = body.variables[expr.variable];
            if (variable.name.empty() || variable.name.starts_with('_')) {
                continue;
            }
            if (expr.op == Op::Let) {
                warn(say::unusedVariable, tokenAfter(expr.range), {variable.name});
            } else if (variable.kind == Variable::Kind::Flat && !body.needsVariableTable &&
                       !(isShared && isShared(variable.name))) {
                warn(isShared ? say::unusedScriptVariable : say::unusedVariable, expr.range, {variable.name});
            }
        }
    }

private:
    void warn(const Message& message, Range range, std::vector<std::string> arguments = {}) {
        if (room_ > 0) {
            --room_;
            found_.push_back({&message, tree_.source(), range, std::move(arguments), Severity::Warning});
        }
    }

    Range tokenAfter(Range range) const {
        return std::ranges::lower_bound(tree_.tokens(), range.end, {},
                                        [](const Token& each) { return each.range.begin; })
            ->range;
    }

    void warnOfRest(std::span<const NodeId> rest) {
        const auto isFunction = [&](NodeId id) { return tree_.node(id).kind == NodeKind::Function; };
        const auto first = std::ranges::find_if_not(rest, isFunction);
        if (first != rest.end()) {
            const auto end = std::find_if(first, rest.end(), isFunction);
            warn(say::unreachable, {tree_.range(*first).begin, tree_.range(*std::prev(end)).end});
        }
    }

    void findDropped(const Body& body, const Expr& parent) {
        if (parent.op != Op::Sequence) {
            return;
        }
        const std::span<const ExprId> all = body.children(parent);
        for (const ExprId id : parent.type.is(TypeKind::Nothing) ? all : all.first(all.size() - 1)) {
            if (body[id].op >= Op::Equal && body[id].op <= Op::GreaterEqual) {
                warn(body[id].op == Op::Equal ? say::droppedEquality : say::droppedComparison, body[id].range);
            }
        }
    }

    const SyntaxTree& tree_;
    Diagnostics& found_;
    std::size_t room_;
};

} // namespace

void warnOfWaste(const CheckedSource& checked, Diagnostics& diagnostics,
                 const std::function<bool(const std::string&)>& isShared) {
    if (!checked.code || hasErrors(checked.diagnostics)) {
        return;
    }
    WasteFinder finder(checked, diagnostics);
    finder.findUnreachable();
    finder.findIn(checked.code->main, 0, isShared);
    for (const auto& function : checked.code->functions) {
        finder.findIn(function->body, function->parameters.size(), {});
    }
}

} // namespace cantrip
