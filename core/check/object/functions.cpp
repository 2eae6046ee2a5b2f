#include "core/check/object/functions.h"

#include "core/check/body_checker.h"
#include "core/check/object/messages.h"
#include "core/check/stage_names.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

namespace say = object_messages;

bool repeatsDefault(const Parameter& written, const Parameter& passed, std::string_view lastWord) {
    if (!passed.defaultValue) {
        return false;
    }
    if (passed.type.is(TypeKind::Enum)) {
        return inEnglish(lastWord) == passed.defaultValue->asEnum().name;
    }
    return written.defaultValue &&
           (*written.defaultValue == *passed.defaultValue ||
            (passed.type.isNumeric() && written.defaultValue->asFloat() == passed.defaultValue->asFloat()));
}

std::string_view folderOf(std::string_view document) {
    return document.substr(0, document.rfind('/') + 1);
}

const std::string& documentOf(const Function* function) {
    return function->tree->source()->id().document;
}

/// The functions of the script with that name. One in the importer's own folder hides any others.
std::vector<const Function*> functionsOf(std::string_view script, std::string_view importer, const Layers& layers) {
    std::vector<const Function*> all = layers.offered();
    std::erase_if(all, [&](const Function* each) { return scriptNameOf(documentOf(each)) != script; });
    const auto isNear = [&](const Function* each) { return folderOf(documentOf(each)) == folderOf(importer); };
    if (std::ranges::any_of(all, isNear)) {
        std::erase_if(all, std::not_fn(isNear));
    }
    return all;
}

void importFunction(const Node& line, CheckedSource& checked, Layers& layers) {
    const SyntaxTree& tree = *checked.tree;
    const auto report = [&](const Message& message, TokenId token, std::vector<std::string> arguments) {
        checked.diagnostics.push_back({&message, checked.source, tree.token(token).range, std::move(arguments)});
    };
    const TokenId scriptToken = line.token - 2;
    const bool quoted = tree.token(scriptToken).kind == TokenKind::String;
    const std::string script =
        quoted ? readString(tree.spelling(scriptToken)).text : std::string(tree.spelling(scriptToken));
    const std::string name(tree.spelling(line.token));
    const std::vector<const Function*> all = functionsOf(script, checked.source->id().document, layers);
    if (all.empty()) {
        return report(say::noSuchScript, scriptToken, {script});
    }
    if (all.front()->tree != all.back()->tree) {
        return report(say::twoScripts, scriptToken, {script, documentOf(all.front()), documentOf(all.back())});
    }
    const auto found = std::ranges::find(all, name, &Function::name);
    if (found == all.end()) {
        return report(say::noSuchFunction, line.token,
                      {script, name, listNames(all | std::views::transform(&Function::name))});
    }
    if (const Method* known = layers.find(name); known != nullptr && known != *found && known != (*found)->hidden) {
        return report(say::importHides, line.token, {name});
    }
    layers.import(**found);
    checked.names.push_back({tree.token(line.token).range, NameRole::Function, (*found)->resultType(), *found});
}

} // namespace

bool isFunctionForm(const SyntaxTree& tree, NodeId function) {
    return tree.dialect() == Dialect::Object &&
           objectWordOf(tree.spelling(tree.node(function).firstToken)) != ObjectWord::None;
}

std::string_view usualTypeName(std::string_view name) {
    if (name == "Object" || name == "GameObject") {
        return stage_names::thingType;
    }
    return name == "Vector3" || name == "Vector" ? "vector" : name;
}

Diagnostics claimParameters(Function& function, const Method& operation, const Catalogue& catalogue) {
    const SyntaxTree& tree = *function.tree;
    const std::vector<Parameter> written = std::exchange(function.parameters, operation.parameters);
    function.operation = &operation;
    function.claims.assign(written.size(), omitted);
    for (Parameter& parameter : function.parameters) {
        parameter.name.clear();
        parameter.optional = false;
    }
    const auto claim = [&](const auto& suits) {
        for (std::size_t own = 0; own < written.size(); ++own) {
            for (std::uint32_t at = 0; at < operation.parameters.size() && function.claims[own] == omitted; ++at) {
                if (!std::ranges::contains(function.claims, at) && suits(written[own].type, at)) {
                    function.claims[own] = at;
                }
            }
        }
    };
    // In the form with braces the object goes without saying, as it does in a call.
    const std::uint32_t first = function.lenient && written.size() < operation.parameters.size() ? 1 : 0;
    claim([&](Type type, std::uint32_t at) { return type == operation.parameters[at].type; });
    claim([&](Type type, std::uint32_t at) {
        return type.is(TypeKind::String) && operation.parameters[at].type.is(TypeKind::Enum);
    });
    claim([&](Type type, std::uint32_t at) { return type.is(TypeKind::Any) && at >= first; });

    Diagnostics mistakes;
    for (std::size_t own = 0; own < written.size(); ++own) {
        const NodeId node = tree.children(function.node)[own];
        const std::uint32_t at = function.claims[own];
        if (at == omitted) {
            const auto typed = [&](const Parameter& each) { return each.name + ": " + catalogue.typeName(each.type); };
            mistakes.push_back(
                {&say::unclaimed,
                 tree.source(),
                 tree.range(node),
                 {written[own].name, operation.name, listNames(operation.parameters | std::views::transform(typed))}});
        } else if (written[own].optional && !repeatsDefault(written[own], operation.parameters[at],
                                                            tree.spelling(tree.node(node).endToken - 1))) {
            mistakes.push_back(
                {&say::ownDefault, tree.source(), tree.range(node), {written[own].name, operation.name}});
        } else if (!written[own].type.is(TypeKind::String) || !operation.parameters[at].type.is(TypeKind::Enum)) {
            function.parameters[at].name = written[own].name;
        }
    }
    return mistakes;
}

void offerFunctions(CheckedSource& checked, const CheckedCode& code, Layers& layers) {
    for (const auto& function : code.functions) {
        if (function->operation == nullptr && function->standsInFor == nullptr) {
            layers.offer(*function);
        }
    }
    std::erase_if(checked.diagnostics, [&](const Diagnostic& each) {
        return std::ranges::none_of(code.functions, [&](const auto& function) {
            const Range whole = checked.tree->range(function->node);
            return each.range.begin >= whole.begin && each.range.begin <= whole.end;
        });
    });
}

void importFunctions(CheckedSource& checked, Layers& layers) {
    for (const NodeId id : checked.tree->children(checked.tree->root())) {
        if (const Node& line = checked.tree->node(id); line.kind == NodeKind::Import && line.token != noToken) {
            importFunction(line, checked, layers);
        }
    }
}

} // namespace cantrip
