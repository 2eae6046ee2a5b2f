#include "core/graph/mentions.h"

#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

#include <algorithm>

namespace cantrip {
namespace {

class MentionFinder {
public:
    MentionFinder(const SourcePtr& script, const Library* library) : tree_(parse(script)), library_(library) {}

    std::vector<Mention> find() {
        visit(tree_.root());
        std::ranges::sort(found_, {}, [](const Mention& each) { return each.range.begin; });
        return std::move(found_);
    }

private:
    std::string_view wordOf(NodeId id) const {
        const TokenId token = tree_.node(id).token;
        return token == noToken ? "" : tree_.spelling(token);
    }

    NodeId bare(NodeId id) const {
        while (tree_.node(id).kind == NodeKind::Parentheses && !tree_.children(id).empty()) {
            id = tree_.children(id)[0];
        }
        return id;
    }

    const Method* methodOf(NodeId id) const {
        const NodeKind kind = tree_.node(id).kind;
        if (kind != NodeKind::Call && kind != NodeKind::Name) {
            return nullptr;
        }
        return library_ != nullptr ? library_->find(wordOf(id)) : findBuiltIn(wordOf(id));
    }

    std::optional<std::string> literalOf(NodeId id) const {
        const Node& node = tree_.node(bare(id));
        if (node.kind != NodeKind::Literal || tree_.token(node.token).kind != TokenKind::String) {
            return std::nullopt;
        }
        return readString(tree_.spelling(node.token)).text;
    }

    void add(Mention::Kind kind, std::string name, NodeId id, bool isLiteral) {
        const bool hidden = kind == Mention::Kind::Variable && (inFunction_ || std::ranges::count(locals_, name) > 0);
        if (!hidden) {
            found_.push_back({kind, std::move(name), tree_.token(tree_.node(id).token).range, isLiteral});
        }
    }

    /// Also in the branches of a `Select`, since either may be the name.
    void addLiteral(Mention::Kind kind, NodeId id) {
        id = bare(id);
        const Method* method = methodOf(id);
        if (std::optional<std::string> text = literalOf(id)) {
            add(kind, std::move(*text), id, true);
        } else if (method != nullptr && method->builtIn == BuiltIn::Select && tree_.children(id).size() == 3) {
            addLiteral(kind, tree_.children(id)[1]);
            addLiteral(kind, tree_.children(id)[2]);
        }
    }

    void compare(NodeId left, NodeId right) {
        for (const auto& [state, other] : {std::pair(left, right), std::pair(right, left)}) {
            const Method* method = methodOf(bare(state));
            if (method != nullptr &&
                (method->builtIn == BuiltIn::CurrentState || method->builtIn == BuiltIn::PreviousState)) {
                addLiteral(Mention::Kind::State, other);
            }
        }
    }

    void visitCall(NodeId id) {
        const std::span<const NodeId> arguments = tree_.children(id);
        const Method* method = methodOf(id);
        const BuiltIn builtIn = method != nullptr && !arguments.empty() ? method->builtIn : BuiltIn::None;
        if (builtIn >= BuiltIn::SetVar && builtIn <= BuiltIn::RemoveVar) {
            addLiteral(Mention::Kind::Variable, arguments[0]);
        } else if (builtIn == BuiltIn::GoTo || builtIn == BuiltIn::Send) {
            addLiteral(builtIn == BuiltIn::GoTo ? Mention::Kind::State : Mention::Kind::Event, arguments[0]);
        } else if (builtIn == BuiltIn::IsEqualsTo && arguments.size() == 2) {
            compare(arguments[0], arguments[1]);
        }
        // These two name their body's variable in the argument after it.
        const std::size_t loopBody = builtIn == BuiltIn::Foreach ? 1 : 3;
        const bool namesVariable =
            (builtIn == BuiltIn::Foreach || builtIn == BuiltIn::Loop) && arguments.size() > loopBody + 1;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const std::size_t scope = locals_.size();
            if (namesVariable && index == loopBody) {
                locals_.push_back(literalOf(arguments[index + 1]).value_or(""));
            } else if (method != nullptr && method->builtIn == BuiltIn::None && !method->parameters.empty()) {
                const Parameter& parameter = method->parameters[std::min(index, method->parameters.size() - 1)];
                std::ranges::transform(parameter.blockParameters, std::back_inserter(locals_), &Parameter::name);
            }
            visit(arguments[index]);
            locals_.resize(scope);
        }
    }

    void visit(NodeId id) {
        const Node& node = tree_.node(id);
        const std::span<const NodeId> children = tree_.children(id);
        if (node.kind == NodeKind::Call) {
            visitCall(id);
            return;
        }
        if (node.kind == NodeKind::Name) {
            add(Mention::Kind::Variable, std::string(wordOf(id)), id, false);
        } else if (node.kind == NodeKind::Chain && children.size() == 2) {
            if (const TokenKind mark = tree_.token(node.token).kind;
                mark == TokenKind::Equal || mark == TokenKind::NotEqual) {
                compare(children[0], children[1]);
            }
        }
        const std::size_t scope = locals_.size();
        const bool wasInFunction = std::exchange(inFunction_, inFunction_ || node.kind == NodeKind::Function);
        for (const NodeId child : children) {
            if (node.kind == NodeKind::For && tree_.node(child).kind == NodeKind::Body) {
                locals_.emplace_back(wordOf(id));
            }
            visit(child);
        }
        inFunction_ = wasInFunction;
        locals_.resize(scope);
        if (node.kind == NodeKind::Let) {
            locals_.emplace_back(wordOf(id));
        }
    }

    SyntaxTree tree_;
    const Library* library_;
    std::vector<std::string> locals_;
    bool inFunction_ = false;
    std::vector<Mention> found_;
};

} // namespace

std::vector<Mention> mentionsIn(const SourcePtr& script, const Library* library) {
    return MentionFinder(script, library).find();
}

} // namespace cantrip
