#include "core/refactor/symbols.h"

#include "core/assist/highlight.h"
#include "core/bundle/cell_id.h"
#include "core/check/code.h"
#include "core/check/row.h"
#include "core/project/project_table.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

using Kind = Symbol::Kind;
using Role = Occurrence::Role;

std::optional<std::uint32_t> tableNumberOf(std::string_view name, const Project& project) {
    const auto found = std::ranges::find(project.tables(), project.findTable(name), &ProjectTablePtr::get);
    return found == project.tables().end()
               ? std::nullopt
               : std::optional(static_cast<std::uint32_t>(found - project.tables().begin()));
}

/// For a cell or a column's default.
std::optional<std::uint32_t> ownTableNumberOf(const Source& script, const Project& project) {
    const bool isDefault = project.projectFile() && script.id().document == project.projectFile()->id().document;
    const std::optional<CellPart> part =
        isDefault || !script.cell().empty() ? splitCellPart(script.id().part) : std::nullopt;
    return part ? tableNumberOf(part->table, project) : std::nullopt;
}

/// As in `GoTo("Fight")` and `CurrentState() == "Fight"`.
bool namesState(const CheckedSource& script, TokenId token) {
    const SyntaxTree& tree = *script.tree;
    const auto builtInBefore = [&](TokenId distance) {
        const NameUse* use =
            token < distance ? nullptr : nameAt(script.names, tree.token(token - distance).range.begin);
        return use != nullptr && use->method != nullptr ? use->method->builtIn : BuiltIn::None;
    };
    if (token == 0 || tree.token(token).kind != TokenKind::String) {
        return false;
    }
    const TokenKind before = tree.token(token - 1).kind;
    if (before == TokenKind::Equal || before == TokenKind::NotEqual) {
        return builtInBefore(4) == BuiltIn::CurrentState || builtInBefore(4) == BuiltIn::PreviousState;
    }
    return before == TokenKind::OpenParen && builtInBefore(2) == BuiltIn::GoTo;
}

/// The checker says what kind of thing a name is. This adds which one, by following the scopes as the checker does.
class OccurrenceFinder {
public:
    OccurrenceFinder(const CheckedSource& script, const Project& project)
        : script_(script), tree_(*script.tree), project_(project), seen_(tree_.tokens().size()),
          body_(&script.code->main), domain_(script.domain), table_(ownTableNumberOf(*script.source, project)) {}

    std::vector<Occurrence> find() {
        visit(tree_.root());
        for (TokenId token = 0; token < seen_.size(); ++token) {
            if (!seen_[token] && tree_.token(token).kind == TokenKind::Name) {
                addLeftover(token);
            } else if (isWrittenText(token)) {
                addCallsIn(token);
            }
        }
        std::ranges::sort(found_, {}, [](const Occurrence& each) { return each.range.begin; });
        return std::move(found_);
    }

private:
    const NameUse* useOf(TokenId token) const { return nameAt(script_.names, tree_.token(token).range.begin); }

    std::string wordOf(TokenId token) const {
        const std::string_view text = tree_.spelling(token);
        return tree_.token(token).kind == TokenKind::String ? readString(text).text : std::string(text);
    }

    Occurrence& add(TokenId token, Symbol symbol, Role role = Role::Use) {
        seen_[token] = true;
        const Token& written = tree_.token(token);
        return found_.emplace_back(
            Occurrence{std::move(symbol), written.range, wordOf(token), role, written.kind == TokenKind::String});
    }

    Symbol symbolOf(const Method& method) const {
        const Method& original = originalOf(method);
        if (original.origin == Origin::Function) {
            const auto& function = static_cast<const Function&>(original);
            const SyntaxTree& home = *function.tree;
            const ProjectScript* file = project_.find(home.source()->id());
            const bool overrides = home.token(home.node(function.node).firstToken).kind == TokenKind::Override;
            if (!overrides && (file == nullptr || !file->isModule())) {
                return {Kind::Function, original.name, home.source()->id()};
            }
        }
        return {Kind::Method, original.name};
    }

    const Method* addMethod(TokenId token, std::optional<NodeId> node, Role role = Role::Use) {
        const NameUse* use = useOf(token);
        const Method* method = use != nullptr ? use->method : project_.library()->find(wordOf(token));
        Occurrence& added =
            add(token, method != nullptr ? symbolOf(*method) : Symbol{Kind::Method, wordOf(token)}, role);
        added.method = method;
        added.node = node;
        return method;
    }

    bool bodyHas(const std::string& name, Variable::Kind kind) const {
        return std::ranges::any_of(body_->variables, [&](const Variable& each) {
            return each.isSet && each.kind == kind && each.name == name;
        });
    }

    Symbol flatVariable(const std::string& name) const {
        if (bodyHas(name, Variable::Kind::Blackboard)) {
            return {Kind::Blackboard, name};
        }
        return {Kind::Variable, name, script_.source->id(), function_};
    }

    Symbol variable(const std::string& name) const {
        const auto innermostFirst = std::views::reverse(locals_);
        if (const auto local = std::ranges::find(innermostFirst, name, &Symbol::name); local != innermostFirst.end()) {
            return *local;
        }
        const auto common = project_.library()->catalogue().commonParameters(domain_);
        if (std::ranges::count(common, name, &Parameter::name) > 0 && !bodyHas(name, Variable::Kind::Flat) &&
            !bodyHas(name, Variable::Kind::Blackboard)) {
            return {Kind::CommonParameter, name};
        }
        return flatVariable(name);
    }

    void declare(TokenId token) {
        if (token != noToken) {
            locals_.push_back({Kind::Local, wordOf(token), script_.source->id(), ++localCount_});
            add(token, locals_.back(), Role::Definition);
        }
    }

    const Node& bare(NodeId id) const {
        while (tree_.node(id).kind == NodeKind::Parentheses && !tree_.children(id).empty()) {
            id = tree_.children(id)[0];
        }
        return tree_.node(id);
    }

    TokenId stringAt(std::span<const NodeId> arguments, std::size_t index) const {
        if (index >= arguments.size()) {
            return noToken;
        }
        const Node& node = bare(arguments[index]);
        return node.kind == NodeKind::Literal && tree_.token(node.token).kind == TokenKind::String ? node.token
                                                                                                   : noToken;
    }

    void declareBlockParameters(const Method& method, std::size_t index, NodeId argument) {
        const Parameter& parameter = method.parameters[std::min(index, method.parameters.size() - 1)];
        const NodeKind kind = bare(argument).kind;
        if (parameter.type.isBlock() || (kind >= NodeKind::NewAction && kind <= NodeKind::Braces)) {
            for (const Parameter& passed : parameter.blockParameters) {
                locals_.push_back({Kind::BlockParameter, passed.name, script_.source->id(), ++localCount_});
            }
        }
    }

    void visitCall(NodeId id) {
        const std::span<const NodeId> arguments = tree_.children(id);
        const Method* method = addMethod(tree_.node(id).token, id);
        const BuiltIn builtIn = method != nullptr ? method->builtIn : BuiltIn::None;
        if (const TokenId name = stringAt(arguments, 0);
            name != noToken && builtIn >= BuiltIn::SetVar && builtIn <= BuiltIn::RemoveVar) {
            add(name, builtIn == BuiltIn::RemoveVar ? flatVariable(wordOf(name)) : variable(wordOf(name)),
                builtIn == BuiltIn::SetVar ? Role::Assignment : Role::Use);
        }
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const std::size_t scope = locals_.size();
            if ((builtIn == BuiltIn::Foreach && index == 1) || (builtIn == BuiltIn::Loop && index == 3)) {
                declare(stringAt(arguments, index + 1));
            } else if (method != nullptr && builtIn == BuiltIn::None && !method->parameters.empty()) {
                declareBlockParameters(*method, index, arguments[index]);
            }
            visit(arguments[index]);
            locals_.resize(scope);
        }
    }

    bool isRow(NodeId id) const {
        const Node& node = tree_.node(id);
        if (!table_ || node.kind != NodeKind::Name || wordOf(node.token) != rowName) {
            return false;
        }
        // With a mistake such as an assignment to a column, the checker notes nothing.
        const NameUse* use = useOf(node.token);
        return use == nullptr ||
               (use->role == NameRole::CommonParameter && variable(wordOf(node.token)).kind != Kind::CommonParameter);
    }

    /// As `x` in `x = 1`, or `TimeSpeed`.
    bool isSetOnStage(TokenId token) const {
        const NameUse* use = useOf(token);
        return use != nullptr && (use->role == NameRole::Field || use->method != nullptr);
    }

    void visitName(NodeId id) {
        const TokenId token = tree_.node(id).token;
        const NameUse* use = useOf(token);
        if (use == nullptr || use->method != nullptr) {
            addMethod(token, id);
        } else if (use->role == NameRole::Variable || use->role == NameRole::CommonParameter) {
            add(token, variable(wordOf(token)), token == sought_ ? Role::Assignment : Role::Use);
        }
    }

    void visitFunction(NodeId id) {
        const Node& node = tree_.node(id);
        const auto function = std::ranges::find(script_.code->functions, id, &Function::node);
        if (function == script_.code->functions.end()) {
            return;
        }
        const TokenKind keyword = tree_.token(node.firstToken).kind;
        const Role role = keyword == TokenKind::Override ? Role::Override : Role::Definition;
        addMethod(node.token, id, keyword == TokenKind::StandIn ? Role::StandIn : role);

        std::vector<Symbol> outerLocals = std::exchange(locals_, {});
        body_ = &(*function)->body;
        domain_ = (*function)->domain;
        function_ = static_cast<std::uint32_t>(function - script_.code->functions.begin()) + 1;
        visitChildren(id);
        body_ = &script_.code->main;
        domain_ = script_.domain;
        function_ = 0;
        locals_ = std::move(outerLocals);
    }

    void visitChildren(NodeId id) {
        const Node& node = tree_.node(id);
        const std::size_t scope = locals_.size();
        for (const NodeId child : tree_.children(id)) {
            const Node& part = tree_.node(child);
            if (node.kind == NodeKind::For && part.kind == NodeKind::Body) {
                declare(node.token);
            }
            if (node.kind == NodeKind::Assign && child == tree_.children(id)[0] && part.kind == NodeKind::Name &&
                !isSetOnStage(part.token)) {
                add(part.token, variable(wordOf(part.token)), Role::Assignment);
            } else {
                visit(child);
            }
        }
        locals_.resize(scope);
    }

    void visit(NodeId id) {
        const Node& node = tree_.node(id);
        if (isRow(id)) {
            add(node.token, {Kind::Row, std::string(rowName), {}, *table_});
        } else if (node.kind == NodeKind::Call) {
            visitCall(id);
        } else if (node.kind == NodeKind::Name) {
            visitName(id);
        } else if (node.kind == NodeKind::Function) {
            visitFunction(id);
        } else if (node.kind == NodeKind::Import && node.token != noToken) {
            seen_[node.token - 2] = true;
            addMethod(node.token, std::nullopt);
        } else {
            sought_ = node.kind == NodeKind::Find ? node.token : sought_;
            visitChildren(id);
        }
        if (node.token == noToken) {
            return;
        }
        if (node.kind == NodeKind::Let) {
            declare(node.token);
        } else if (node.kind == NodeKind::Field && isRow(tree_.children(id)[0])) {
            add(node.token, {Kind::Column, wordOf(node.token), {}, *table_});
        } else if (node.kind == NodeKind::Parameter) {
            add(node.token, flatVariable(wordOf(node.token)), Role::Definition);
        } else if (node.kind == NodeKind::DomainLine || node.kind == NodeKind::TypeName) {
            add(node.token, {Kind::Type, wordOf(node.token)});
        }
    }

    bool isWrittenText(TokenId token) const {
        return token > 0 && tree_.token(token).kind == TokenKind::String &&
               tree_.token(token - 1).kind == TokenKind::Word &&
               objectWordOf(tree_.spelling(token - 1)) == ObjectWord::Write;
    }

    /// The text of a `Write` is checked only when it runs, in whichever script it joins. Its calls can still be told.
    void addCallsIn(TokenId token) {
        const std::string_view literal = tree_.spelling(token);
        const std::string content = readString(literal).text;
        const SyntaxTree written = parse(makeSource(script_.source->id().document, content));
        for (NodeId id = 0; id < written.size(); ++id) {
            const Node& node = written.node(id);
            if (node.kind != NodeKind::Call) {
                continue;
            }
            const std::string name(written.spelling(node.token));
            const auto known = std::ranges::find_if(
                script_.names, [&](const NameUse& use) { return use.method != nullptr && use.method->name == name; });
            const Method* method = known != script_.names.end() ? known->method : project_.library()->find(name);
            // Escapes make the literal longer than its content, but leave the names in the same order.
            const Range inContent = written.token(node.token).range;
            const std::string_view typed = written.source()->text(inContent);
            std::size_t searched = literal.find(typed);
            for (std::size_t at = content.find(typed); at < inContent.begin; at = content.find(typed, at + 1)) {
                searched = literal.find(typed, searched + 1);
            }
            if (searched != std::string_view::npos) {
                const auto begin = static_cast<std::uint32_t>(tree_.token(token).range.begin + searched);
                found_.push_back({method != nullptr ? symbolOf(*method) : Symbol{Kind::Method, name},
                                  {begin, begin + inContent.size()},
                                  name,
                                  Role::Use});
            }
        }
    }

    void addLeftover(TokenId token) {
        const NameUse* use = useOf(token);
        if (use != nullptr && use->role == NameRole::EnumValue) {
            add(token, {Kind::EnumValue, wordOf(token), {}, use->type.id});
        } else if (use != nullptr && use->role == NameRole::Type) {
            add(token, {Kind::Type, wordOf(token)});
        } else if ((use != nullptr && use->role == NameRole::Field) ||
                   (token > 0 && tree_.token(token - 1).kind == TokenKind::Dot)) {
            add(token, {Kind::Field, wordOf(token)});
        } else if (tree_.token(token + 1).kind == TokenKind::OpenParen) {
            addMethod(token, std::nullopt);
        } else {
            add(token, {Kind::Unclear, wordOf(token)});
        }
    }

    const CheckedSource& script_;
    const SyntaxTree& tree_;
    const Project& project_;
    std::vector<bool> seen_;
    const Body* body_;
    DomainId domain_;
    std::optional<std::uint32_t> table_;
    /// Counts from 1; 0 is the top level.
    std::uint32_t function_ = 0;
    std::vector<Symbol> locals_;
    std::uint32_t localCount_ = 0;
    /// The variable of the last `Find`.
    TokenId sought_ = noToken;
    std::vector<Occurrence> found_;
};

} // namespace

std::vector<Occurrence> occurrencesIn(const CheckedSource& script, const Project& project) {
    return script.tree && script.code ? OccurrenceFinder(script, project).find() : std::vector<Occurrence>();
}

std::vector<Occurrence> occurrencesAndIdsIn(const CheckedSource& script, const Project& project) {
    std::vector<Occurrence> found = occurrencesIn(script, project);
    for (const IdUse& id : script.ids) {
        if (const std::optional<std::uint32_t> table = tableNumberOf(id.table, project)) {
            found.push_back({{Kind::Id, id.key, {}, *table}, id.range, id.key, Role::Use, true});
        }
    }
    const std::string& document = script.source->id().document;
    const bool inMachine = script.tree && project.findMachine(document) != nullptr;
    for (TokenId token = 0; inMachine && token < script.tree->tokens().size(); ++token) {
        if (namesState(script, token)) {
            const std::string name = readString(script.tree->spelling(token)).text;
            found.push_back(
                {{Kind::State, name, {document, {}}}, script.tree->token(token).range, name, Role::Use, true});
        }
    }
    std::ranges::sort(found, {}, [](const Occurrence& each) { return each.range.begin; });
    return found;
}

bool mayBeImported(const Symbol& symbol) {
    return symbol.kind == Kind::Function && dialectOf(symbol.script.document) == Dialect::Object;
}

const Occurrence* occurrenceAt(std::span<const Occurrence> occurrences, std::uint32_t offset) {
    const auto after =
        std::ranges::upper_bound(occurrences, offset, {}, [](const Occurrence& each) { return each.range.begin; });
    return after != occurrences.begin() && offset <= std::prev(after)->range.end ? &*std::prev(after) : nullptr;
}

const Method& originalOf(const Method& method) {
    const Method* original = &method;
    while (original->origin == Origin::Function && static_cast<const Function*>(original)->hidden != nullptr) {
        original = static_cast<const Function*>(original)->hidden;
    }
    return *original;
}

Symbol methodSymbol(const Library& library, std::string_view name) {
    const Method* method = library.find(name);
    return {Kind::Method, method != nullptr ? originalOf(*method).name : std::string(name)};
}

} // namespace cantrip
