#include "core/check/declarations.h"

#include "core/base/spelling.h"
#include "core/check/body_checker.h"
#include "core/check/messages.h"
#include "core/check/object/functions.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <charconv>

namespace cantrip {
namespace {

namespace say = check_messages;

bool returnsValue(const SyntaxTree& tree, NodeId node) {
    const NodeKind kind = tree.node(node).kind;
    if (kind == NodeKind::Return) {
        return !tree.children(node).empty();
    }
    return kind < NodeKind::Literal &&
           std::ranges::any_of(tree.children(node), [&](NodeId child) { return returnsValue(tree, child); });
}

class Declarer {
public:
    Declarer(CheckedSource& checked, Layers& layers, const Catalogue& catalogue)
        : checked_(checked), tree_(*checked.tree), layers_(layers), catalogue_(catalogue) {}

    std::unique_ptr<Function> declare(NodeId node) {
        const Node& syntax = tree_.node(node);
        auto function = std::make_unique<Function>();
        function->name = tree_.spelling(syntax.token);
        function->origin = Origin::Function;
        function->tree = &tree_;
        function->node = node;
        function->lenient = isFunctionForm(tree_, node);
        quiet_ = syntax.broken;
        readDocumentation(*function);
        readSignature(*function);
        const Range name = tree_.token(syntax.token).range;
        const TokenKind keyword = tree_.token(syntax.firstToken).kind;
        if (keyword == TokenKind::StandIn) {
            bindStandIn(*function, name);
        } else {
            addToLayers(*function, name, keyword == TokenKind::Override);
        }
        return function;
    }

private:
    void report(const Message& message, Range range, std::vector<std::string> arguments,
                Severity severity = Severity::Error) {
        if (!quiet_) {
            checked_.diagnostics.push_back({&message, checked_.source, range, std::move(arguments), severity});
        }
    }

    void readDocumentation(Function& function) const {
        constexpr std::string_view pathTag = "@path ";
        for (const std::string_view line : tree_.documentation(function.node)) {
            if (line.starts_with(pathTag)) {
                function.path.english = line.substr(line.find_first_not_of(' ', pathTag.size()));
            } else {
                function.help.english.append(function.help.english.empty() ? "" : "\n").append(line);
            }
        }
    }

    Type readType(NodeId node) {
        const Node& syntax = tree_.node(node);
        std::string text;
        for (TokenId token = syntax.firstToken; token < syntax.endToken; ++token) {
            text += tree_.spelling(token);
        }
        std::optional<Type> type = catalogue_.parseType(text);
        if (!type && tree_.dialect() == Dialect::Object) {
            type = catalogue_.parseType(usualTypeName(text));
        }
        if (!type) {
            report(say::unknownType, tree_.range(node), {text});
            return {};
        }
        checked_.names.push_back({tree_.range(node), NameRole::Type, *type});
        return *type;
    }

    /// Only for showing the signature: the function itself works its defaults out.
    std::optional<Value> shownDefault(NodeId node) const {
        const Node& syntax = tree_.node(node);
        if (syntax.kind != NodeKind::Literal) {
            return std::nullopt;
        }
        const std::string_view text = tree_.spelling(syntax.token);
        const auto number = [&](auto value) {
            std::from_chars(text.data(), text.data() + text.size(), value);
            return Value(value);
        };
        switch (tree_.token(syntax.token).kind) {
        case TokenKind::Int: return number(std::int64_t{0});
        case TokenKind::Float: return number(0.0F);
        case TokenKind::String: return readString(text).text;
        case TokenKind::Null: return Value();
        default: return tree_.token(syntax.token).kind == TokenKind::True;
        }
    }

    Parameter readParameter(NodeId node) {
        const TokenId name = tree_.node(node).token;
        Parameter parameter{.name = std::string(name == noToken ? "" : tree_.spelling(name))};
        for (const NodeId part : tree_.children(node)) {
            if (tree_.node(part).kind == NodeKind::TypeName) {
                parameter.type = readType(part);
            } else {
                parameter.optional = true;
                parameter.defaultValue = shownDefault(part);
            }
        }
        return parameter;
    }

    void readSignature(Function& function) {
        // Calls are not held to a heading that has a mistake.
        function.signatureKnown = !quiet_;
        std::unordered_set<std::string> seen;
        for (const NodeId part : tree_.children(function.node)) {
            const NodeKind kind = tree_.node(part).kind;
            if (kind == NodeKind::TypeName) {
                function.result = MethodResult{readType(part)};
            } else if (kind == NodeKind::Body && !function.result && returnsValue(tree_, part)) {
                function.result = MethodResult{};
            } else if (kind == NodeKind::Parameter) {
                Parameter parameter = readParameter(part);
                const bool repeated = !seen.insert(parameter.name).second;
                if (repeated ||
                    (!parameter.optional && !function.parameters.empty() && function.parameters.back().optional)) {
                    report(repeated ? say::definedTwice : say::requiredAfterDefault, tree_.range(part),
                           {parameter.name});
                    function.signatureKnown = false;
                }
                function.parameters.push_back(std::move(parameter));
            }
        }
    }

    void addToLayers(Function& function, Range name, bool overrides) {
        const Method* hidden = layers_.find(function.name);
        if (hidden != nullptr && (hidden->builtIn == BuiltIn::NewAction || hidden->builtIn == BuiltIn::NewFunc)) {
            return report(say::redefinesSyntax, name, {function.name});
        }
        if (hidden == nullptr && overrides) {
            report(say::overridesNothing, name, {function.name}, Severity::Warning);
        } else if (hidden != nullptr && hidden->origin == Origin::Function && declaredHere_.contains(hidden)) {
            report(say::definedTwice, name, {function.name});
        } else if (hidden != nullptr && !overrides) {
            report(say::hidesWithoutOverride, name, {function.name});
        }
        if (hidden != nullptr) {
            function.path = function.path == Help() ? hidden->path : function.path;
            function.help = function.help == Help() ? hidden->help : function.help;
            // Blocks that were written for the hidden method go on seeing their parameters.
            for (std::size_t index = 0; index < std::min(function.parameters.size(), hidden->parameters.size());
                 ++index) {
                function.parameters[index].blockParameters = hidden->parameters[index].blockParameters;
            }
        }
        function.hidden = hidden;
        const std::optional<StageLink> stage = hidden != nullptr ? StageLink::of(catalogue_) : std::nullopt;
        if (const Method* operation = stage ? stage->operationOf(*hidden) : nullptr) {
            const Diagnostics mistakes = claimParameters(function, *operation, catalogue_);
            checked_.diagnostics.append_range(quiet_ ? Diagnostics() : mistakes);
        }
        // An object's own override is for what is done to that object, and not for what its script does to others.
        if (function.operation == nullptr || tree_.dialect() != Dialect::Object) {
            layers_.add(function);
        } else if (!declaredHere_.insert(function.operation).second) {
            report(say::definedTwice, name, {function.name});
        }
        declaredHere_.insert(&function);
        checked_.names.push_back({name, NameRole::Function, function.resultType(), &function});
    }

    void reportNoSuchMethod(const Function& function, Range name) {
        if (layers_.find(function.name) != nullptr) {
            return report(say::standInForOther, name, {function.name});
        }
        if (checked_.diagnostics.size() < maxDiagnosticsPerSource) {
            const std::string_view nearest = nearestName(
                function.name, catalogue_.methods(), [](const Method& each) { return std::string_view(each.name); });
            report(nearest.empty() ? say::unknownMethod : say::unknownMethodNear, name,
                   {function.name, std::string(nearest)});
        }
    }

    void bindStandIn(Function& function, Range name) {
        const Method* method = catalogue_.findMethod(function.name);
        if (method == nullptr) {
            return reportNoSuchMethod(function, name);
        }
        function.standsInFor = method;
        checked_.names.push_back({name, NameRole::GameMethod, method->resultType(), method});
        if (!declaredHere_.insert(method).second) {
            report(say::definedTwice, name, {function.name});
        }
        if (!method->signatureKnown) {
            for (Parameter& parameter : function.parameters) {
                parameter.type = {};
            }
            return;
        }
        if (function.parameters.size() > method->parameters.size()) {
            report(say::standInParameters, name, {method->name + '(' + listNames(method->parameters) + ')'});
        }
        for (std::size_t index = 0; index < std::min(function.parameters.size(), method->parameters.size()); ++index) {
            const Parameter& declared = method->parameters[index];
            function.parameters[index].type = declared.variadic ? declared.type.list() : declared.type;
        }
        function.result = method->result;
    }

    CheckedSource& checked_;
    const SyntaxTree& tree_;
    Layers& layers_;
    const Catalogue& catalogue_;
    /// This source's functions, and the methods that it has stand-ins for.
    std::unordered_set<const Method*> declaredHere_;
    bool quiet_ = false;
};

} // namespace

void declareFunctions(CheckedSource& checked, CheckedCode& code, Layers& layers, const Catalogue& catalogue,
                      bool withStandIns) {
    const SyntaxTree& tree = *checked.tree;
    Declarer declarer(checked, layers, catalogue);
    for (const NodeId node : tree.children(tree.root())) {
        const Node& syntax = tree.node(node);
        if (syntax.kind == NodeKind::Function && syntax.token != noToken &&
            (withStandIns || tree.token(syntax.firstToken).kind != TokenKind::StandIn)) {
            code.functions.push_back(declarer.declare(node));
        }
    }
}

} // namespace cantrip
