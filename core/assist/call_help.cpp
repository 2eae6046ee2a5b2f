#include "core/assist/call_help.h"

#include "core/assist/object_help.h"
#include "core/assist/row_help.h"
#include "core/assist/scope.h"
#include "core/assist/typing_messages.h"
#include "core/syntax/tree.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = typing_messages;

constexpr std::size_t longestHelp = 600;
constexpr std::size_t mostParagraphs = 12;

void addParagraph(HoverHelp& hover, const std::string& text, const std::string& label = {}) {
    if (!text.empty() && hover.paragraphs.size() < mostParagraphs) {
        hover.paragraphs.push_back((label.empty() ? "" : label + ": ") + shorten(text, longestHelp));
    }
}

/// As one paragraph, a cell a line.
void addRow(HoverHelp& hover, const std::optional<NamedRow>& row, Language language) {
    constexpr std::size_t mostLines = 14;
    if (row) {
        const std::vector<std::string> lines = row->describe(language);
        std::string text = lines.front();
        for (std::size_t line = 1; line < std::min(lines.size(), mostLines + 1); ++line) {
            text += '\n' + (line < mostLines ? lines[line] : "…");
        }
        hover.paragraphs.push_back(std::move(text));
    }
}

std::optional<NamedRow> rowNamedAt(const ScriptContext& script, std::uint32_t offset) {
    const std::vector<IdUse>& ids = script.checked.ids;
    const auto use = std::ranges::find_if(ids, [&](const IdUse& each) { return each.range.contains(offset); });
    const bool isCurrent = use != ids.end() && script.checked.source->text() == script.text;
    return isCurrent ? rowNamedBy(*use, script.project) : std::nullopt;
}

/// For `row`, or a column after it.
std::optional<HoverHelp> hoverOnRow(const NameUse& use, const std::string& name, const Scope& scope) {
    const ScriptContext& script = scope.script();
    const TableRow& row = script.options.row;
    HoverHelp hover;
    if (isRow(use, name) && scope.hasRow()) {
        hover.code.append(name, Style::CommonParameter);
        addParagraph(hover, say::ownRow.format(script.language));
        addRow(hover, ownRowOf(script), script.language);
        return hover;
    }
    const std::size_t here = scope.around().here();
    const RowColumn* column =
        use.role == NameRole::Field && here > 0 && scope.isRowBefore(here - 1) ? findColumn(row, name) : nullptr;
    if (column == nullptr) {
        return std::nullopt;
    }
    hover.code = describeName(use, std::string(rowName) + '.' + name, script.library.catalogue());
    const std::string value = valueInRow(row, *column);
    if (row.index == TableRow::any || !value.empty()) {
        addParagraph(hover, (value.empty() ? say::inEachRow : say::inThisRow).format(script.language, {&value, 1}));
    }
    return hover;
}

const Help* helpFor(const NameUse& use, const std::string& name, const Scope& scope) {
    const Catalogue& catalogue = scope.script().library.catalogue();
    const std::size_t here = scope.around().here();
    if (use.role == NameRole::Field && scope.around().kindBefore(here) == TokenKind::Dot) {
        const std::span<const Field> fields = scope.fieldsOf(scope.typeBefore(here - 1));
        const auto field = std::ranges::find(fields, name, &Field::name);
        return field == fields.end() ? nullptr : &field->help;
    }
    if (use.role == NameRole::EnumValue) {
        return &catalogue.type(use.type.id).help;
    }
    if (use.role == NameRole::Type) {
        if (const TypeInfo* info = catalogue.findType(name)) {
            return &info->help;
        }
        const DomainId domain = catalogue.findDomain(name);
        return domain == noDomain ? nullptr : &catalogue.domain(domain).help;
    }
    const auto value = scope.values().find(name);
    return value == scope.values().end() ? nullptr : value->second.help;
}

bool isBareLiteral(const SyntaxTree& tree, NodeId id) {
    const Node& node = tree.node(id);
    const bool negated = node.kind == NodeKind::Unary && tree.token(node.token).kind == TokenKind::Minus;
    return tree.node(negated ? tree.children(id)[0] : id).kind == NodeKind::Literal;
}

bool explains(const Parameter& parameter, const Method& method) {
    const bool obvious =
        method.parameters.size() == 1 || parameter.name.size() == 1 || method.builtIn <= BuiltIn::SetGlobal;
    return !parameter.variadic && (method.origin != Origin::BuiltIn || !obvious);
}

} // namespace

std::optional<SignatureHelp> signatureHelpAt(const ScriptContext& script, std::uint32_t caret) {
    const Scope scope(script, caret);
    const OpenBracket* call = scope.around().comment() ? nullptr : scope.around().call();
    const Method* method = call == nullptr ? nullptr : scope.methodOf(*call);
    if (method == nullptr) {
        return std::nullopt;
    }
    const Catalogue& catalogue = script.library.catalogue();
    const std::string name = scope.around().spelling(call->token - 1);
    SignatureHelp help{scope.around().tokens()[call->token - 1].range.begin, signatureOf(*method, name, catalogue)};
    const Parameter* current = scope.goesByType(*call) ? nullptr : parameterFor(*method, call->argument);
    auto at = static_cast<std::uint32_t>(name.size() + 1);
    for (const Parameter& parameter : method->parameters) {
        const auto size = static_cast<std::uint32_t>(describeParameter(parameter, catalogue).text.size());
        help.current = &parameter == current ? Range{at, at + size} : help.current;
        at += size + 2;
    }
    const bool ownHelp = current != nullptr && !current->help.in(script.language).empty();
    help.help = shorten((ownHelp ? current->help : method->help).in(script.language), longestHelp);
    if (current != nullptr && !current->ref.empty()) {
        help.help += (help.help.empty() ? "" : " ") + say::takesId.format(script.language, {&current->ref, 1});
    }
    return help;
}

std::optional<HoverHelp> hoverHelpAt(const ScriptContext& script, std::uint32_t offset, const NameUse* use) {
    if (offset >= script.text.size() || (use != nullptr && use->range.end > script.text.size())) {
        return std::nullopt;
    }
    const Catalogue& catalogue = script.library.catalogue();
    const Scope scope(script, offset + 1);
    if (use == nullptr) {
        const Token* word = scope.around().word();
        const bool literal = word != nullptr && word->kind >= TokenKind::Int && word->kind <= TokenKind::Null;
        const OpenBracket* call = literal ? scope.around().call() : nullptr;
        const Method* method = call == nullptr ? nullptr : scope.methodOf(*call);
        const Parameter* parameter = method == nullptr ? nullptr : parameterFor(*method, call->argument);
        if (method != nullptr && scope.goesByType(*call)) {
            parameter = placedParameter(script.checked, word->range.begin).value_or(nullptr);
        }
        if (const Shorthand* shorthand = word != nullptr && word->kind == TokenKind::Word
                                             ? findShorthand(scope.around().spelling(scope.around().here()))
                                             : nullptr) {
            HoverHelp hover;
            hover.code.append(scope.around().spelling(scope.around().here()), Style::Keyword);
            addParagraph(hover, shorthand->help.in(script.language));
            return hover;
        }
        if (parameter == nullptr) {
            return std::nullopt;
        }
        HoverHelp hover{describeParameter(*parameter, catalogue)};
        addParagraph(hover, parameter->help.in(script.language));
        addRow(hover, rowNamedAt(script, offset), script.language);
        return hover;
    }
    const std::string name(script.text.substr(use->range.begin, use->range.size()));
    if (std::optional<HoverHelp> hover = hoverOnRow(*use, name, scope)) {
        return hover;
    }
    HoverHelp hover{describeName(*use, name, catalogue)};
    if (use->method != nullptr) {
        addParagraph(hover, use->method->help.in(script.language));
        for (const Parameter& parameter : use->method->parameters) {
            addParagraph(hover, parameter.help.in(script.language), parameter.name);
        }
    } else if (const Help* help = helpFor(*use, name, scope)) {
        addParagraph(hover, help->in(script.language));
    }
    return hover;
}

std::vector<LiteralName> literalNames(const CheckedSource& checked, const Project* project) {
    std::vector<LiteralName> names;
    for (NodeId id = 0; checked.tree && id < checked.tree->size(); ++id) {
        const SyntaxTree& tree = *checked.tree;
        const Node& node = tree.node(id);
        const NameUse* use =
            node.kind == NodeKind::Call ? nameAt(checked.names, tree.token(node.token).range.begin) : nullptr;
        if (use == nullptr || use->method == nullptr) {
            continue;
        }
        std::size_t index = 0;
        for (const NodeId argument : tree.children(id)) {
            const Parameter* inPlace = parameterFor(*use->method, index++);
            const Parameter* parameter = placedParameter(checked, tree.range(argument).begin).value_or(inPlace);
            if (parameter != nullptr && isBareLiteral(tree, argument) && explains(*parameter, *use->method)) {
                names.push_back({tree.range(argument), parameter->name});
            }
        }
    }
    std::ranges::sort(names, {}, [](const LiteralName& each) { return each.range.begin; });
    for (const IdUse& id : checked.ids) {
        const auto name = std::ranges::lower_bound(names, id.range.begin, {},
                                                   [](const LiteralName& each) { return each.range.begin; });
        if (const std::optional<NamedRow> row = rowNamedBy(id, project);
            row && name != names.end() && name->range == id.range) {
            name->title = row->title();
        }
    }
    return names;
}

} // namespace cantrip
