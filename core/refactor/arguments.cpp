#include "core/refactor/arguments.h"

#include "core/assist/object_help.h"
#include "core/assist/signature.h"
#include "core/refactor/messages.h"
#include "core/refactor/usages.h"
#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

namespace say = refactor_messages;
using Slot = Rearrangement::Slot;

std::string zeroOf(Type type, const Catalogue& catalogue) {
    if (type.isList()) {
        return "List()";
    }
    switch (type.kind) {
    case TypeKind::Int:
    case TypeKind::Float: return "0";
    case TypeKind::Bool: return "false";
    case TypeKind::String: return R"("")";
    case TypeKind::Vector: return "Vector(0, 0, 0)";
    case TypeKind::Action: return "{}";
    case TypeKind::Enum: return catalogue.type(type.id).values.empty() ? "" : catalogue.type(type.id).values.front();
    default: return "[NULL]";
    }
}

std::string fillerOf(const Parameter& parameter, const Catalogue& catalogue) {
    if (!parameter.defaultValue) {
        return zeroOf(parameter.type, catalogue);
    }
    const std::string text = describeValue(*parameter.defaultValue);
    if (parameter.type.isList() && text.starts_with('[') && text != "[NULL]") {
        return "List(" + text.substr(1, text.size() - 2) + ')';
    }
    return parameter.type.is(TypeKind::Vector) ? "Vector" + text : text;
}

/// A call's arguments, or a function's parameters.
struct ArgumentList {
    std::vector<Range> items;
    /// Between the brackets. For a bare name, the empty place just after it.
    Range inside;
    bool hasBrackets = true;
    bool declares = false;
};

std::optional<ArgumentList> listOf(const SyntaxTree& tree, NodeId id) {
    const Node& node = tree.node(id);
    const std::uint32_t afterName = tree.token(node.token).range.end;
    if (node.kind == NodeKind::Name) {
        return ArgumentList{{}, {afterName, afterName}, false};
    }
    ArgumentList list{.declares = node.kind == NodeKind::Function};
    TokenId closer = node.token + 2;
    for (const NodeId child : tree.children(id)) {
        if (!list.declares || tree.node(child).kind == NodeKind::Parameter) {
            list.items.push_back(tree.range(child));
            closer = tree.node(child).endToken;
        }
    }
    if (closer >= tree.tokens().size() || tree.token(node.token + 1).kind != TokenKind::OpenParen ||
        tree.token(closer).kind != TokenKind::CloseParen) {
        return std::nullopt;
    }
    list.inside = {tree.token(node.token + 1).range.end, tree.token(closer).range.begin};
    return list;
}

std::vector<ArgumentList> listsIn(const CheckedSource& script, const Project& project, const Rearrangement& how) {
    std::vector<ArgumentList> lists;
    for (const Occurrence& each : occurrencesIn(script, project)) {
        const bool meant = each.symbol.name == how.oldName || each.symbol.name == how.newName;
        if (meant && each.symbol.kind == Symbol::Kind::Method && each.node) {
            // Arguments that go by type find their new places themselves.
            std::optional<ArgumentList> list = listOf(*script.tree, *each.node);
            if (list && (list->items.empty() || !placedParameter(script, list->items[0].begin))) {
                lists.push_back(std::move(*list));
            }
        }
    }
    return lists;
}

/// Tells whether a call is still as it was. It ignores layout, and what the other offers for the same catalogue change:
/// renamed methods and, where the arguments can be told apart without that, what is inside their own brackets.
std::string keyOf(const Source& source, const ArgumentList& list, const Library& before, const Library& now) {
    std::string whole;
    std::string outer;
    std::set<std::string> distinct;
    for (const Range item : list.items) {
        std::string words;
        int depth = 0;
        Lexer lexer(source.text().substr(0, item.end), item.begin);
        for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            std::string word = isComment(token.kind) ? "" : normalised(source.text(token.range)) + ' ';
            if (const std::string name = word.substr(0, word.size() - 1);
                token.kind == TokenKind::Name && (before.find(name) == nullptr) != (now.find(name) == nullptr)) {
                word = "? ";
            }
            depth += token.kind == TokenKind::OpenParen ? 1 : 0;
            whole += word;
            words += depth == 0 ? word : "";
            depth -= token.kind == TokenKind::CloseParen ? 1 : 0;
        }
        whole += ',';
        outer += words + ',';
        distinct.insert(words);
    }
    return (list.declares ? "function " : "") + (distinct.size() == list.items.size() ? outer : whole);
}

class Rewriter {
public:
    Rewriter(const Source& source, const Rearrangement& how, std::vector<ArgumentList> lists)
        : source_(source), how_(how), lists_(std::move(lists)) {}

    /// For the outermost lists in the range, each with those inside it already changed.
    std::vector<TextEdit> editsIn(Range range, std::size_t first) const {
        std::vector<TextEdit> edits;
        for (std::size_t index = first; index < lists_.size() && lists_[index].inside.begin <= range.end; ++index) {
            const Range inside = lists_[index].inside;
            if (inside.begin > range.begin && (edits.empty() || inside.begin > edits.back().range.end)) {
                edits.push_back({inside, rewritten(index)});
            }
        }
        return edits;
    }

private:
    std::string itemText(Range item, std::size_t list) const {
        std::vector<TextEdit> edits = editsIn(item, list + 1);
        for (TextEdit& edit : edits) {
            edit.range = {edit.range.begin - item.begin, edit.range.end - item.begin};
        }
        return edited(source_.text(item), edits);
    }

    std::vector<std::string> newItems(std::size_t index) const {
        const ArgumentList& list = lists_[index];
        std::vector<std::string> items;
        std::size_t needed = 0;
        for (const Slot& slot : how_.places) {
            const std::size_t from = slot.from.value_or(list.items.size());
            for (std::size_t at = from; at < list.items.size() && (at == from || slot.variadic); ++at) {
                items.push_back(itemText(list.items[at], index));
                needed = items.size();
            }
            if (from >= list.items.size() && !slot.variadic) {
                items.push_back(list.declares ? slot.parameter : slot.filler);
                needed = slot.optional || (list.declares && slot.from) ? needed : items.size();
            }
        }
        items.resize(needed);
        return items;
    }

    std::string commentsIn(Range gap) const {
        std::string comments;
        Lexer lexer(source_.text().substr(0, gap.end), gap.begin);
        for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            if (isComment(token.kind)) {
                const bool endsLine = !normalised(source_.text(token.range)).starts_with("/*");
                const Range lineBreak{token.range.end,
                                      std::min(nextLineBegin(source_.text(), token.range.end), gap.end)};
                comments += ' ' + std::string(source_.text(token.range));
                comments += endsLine ? source_.text(lineBreak) : "";
            }
        }
        return comments;
    }

    std::string rewritten(std::size_t index) const {
        const ArgumentList& list = lists_[index];
        const std::vector<Range>& old = list.items;
        const std::vector<std::string> items = newItems(index);
        const auto gapBefore = [&](std::size_t at) { return Range{old[at - 1].end, old[at].begin}; };
        std::string text(source_.text({list.inside.begin, old.empty() ? list.inside.end : old.front().begin}));
        for (std::size_t at = 0; at < std::max(items.size(), old.size()); ++at) {
            if (at >= items.size()) {
                text += at > 0 ? commentsIn(gapBefore(at)) : "";
                continue;
            }
            if (at > 0) {
                text += at < old.size() ? source_.text(gapBefore(at)) : ", ";
            }
            text += items[at];
        }
        text += old.empty() ? "" : source_.text({old.back().end, list.inside.end});
        return list.hasBrackets || text.empty() ? text : '(' + text + ')';
    }

    const Source& source_;
    const Rearrangement& how_;
    std::vector<ArgumentList> lists_;
};

} // namespace

std::optional<Rearrangement> rearrangementOf(const Method& was, const Catalogue& before, const Method& now,
                                             const Catalogue& after) {
    if (!was.signatureKnown || !now.signatureKnown) {
        return std::nullopt;
    }
    Rearrangement how{was.name, now.name};
    bool moves = false;
    for (const Parameter& parameter : now.parameters) {
        const std::size_t place = how.places.size();
        std::optional<std::size_t> from = indexOfName(was.parameters, parameter.name);
        if (!from && place < was.parameters.size() && !indexOfName(now.parameters, was.parameters[place].name) &&
            before.typeName(was.parameters[place].type) == after.typeName(parameter.type)) {
            from = place;
        }
        const Parameter* old = from ? &was.parameters[*from] : nullptr;
        const bool hadDefault = old != nullptr && old->defaultValue;
        how.places.push_back({parameter.name, from, hadDefault ? fillerOf(*old, before) : fillerOf(parameter, after),
                              parameter.optional, parameter.variadic});
        const bool required = !parameter.optional && !parameter.variadic;
        moves = moves || (from ? *from != place || (required && hadDefault) : required);
    }
    for (std::size_t place = 0; place < was.parameters.size(); ++place) {
        if (std::ranges::count(how.places, std::optional(place), &Slot::from) == 0) {
            how.dropped.push_back(was.parameters[place].name);
        }
    }
    return moves || !how.dropped.empty() ? std::optional(how) : std::nullopt;
}

ProjectChange planRearrangement(const Project& before, const Project& now, const Rearrangement& how, StopSignal stop) {
    std::vector<std::string> names{how.oldName, how.newName};
    if (const Method* method = now.library()->catalogue().findMethod(how.newName)) {
        std::ranges::copy(method->aliases, std::back_inserter(names));
    }
    const auto wanted = [&](const Source& script) {
        return std::ranges::any_of(names, [&](const std::string& name) { return mayMention(script, name); });
    };
    std::vector<ScriptEdits> scripts;
    std::string document;
    std::multiset<std::string> asTheyWere;
    const auto rewrite = [&](const CheckedSource& script) {
        if (std::exchange(document, script.source->id().document) != script.source->id().document) {
            asTheyWere.clear();
            visitScriptsIn(before, document, wanted, [&](const CheckedSource& old) {
                for (const ArgumentList& list : listsIn(old, before, how)) {
                    asTheyWere.insert(keyOf(*old.source, list, *before.library(), *now.library()));
                }
            });
        }
        std::vector<ArgumentList> lists = listsIn(script, now, how);
        std::erase_if(lists, [&](const auto& list) {
            return asTheyWere.extract(keyOf(*script.source, list, *before.library(), *now.library())).empty();
        });
        const Range whole{0, static_cast<std::uint32_t>(script.source->text().size())};
        scripts.push_back({script.source, Rewriter(*script.source, how, std::move(lists)).editsIn(whole, 0)});
    };
    visitScripts(now, wanted, rewrite, stop);
    ProjectChange change = changeOf(now, std::move(scripts));
    for (const std::string& name : how.dropped) {
        change.cautions.push_back({&say::dropsArgument, {name}});
    }
    std::vector<std::size_t> order;
    for (const Slot& slot : how.places) {
        order.insert(order.end(), slot.from ? 1 : 0, slot.from.value_or(0));
    }
    if (!std::ranges::is_sorted(order)) {
        change.cautions.push_back({&say::reordersArguments, {}});
    }
    return change;
}

std::optional<Refusal> checkFillers(const Rearrangement& how) {
    for (const Slot& slot : how.places) {
        const SyntaxTree tree = parse(makeSource({}, "F(" + slot.filler + ')'));
        const std::span<const NodeId> statements = tree.children(tree.root());
        if (!tree.diagnostics().empty() || statements.size() != 1 || tree.node(statements[0]).kind != NodeKind::Call ||
            tree.children(statements[0]).size() != 1) {
            return Refusal{&say::notAnArgument, {slot.parameter}};
        }
    }
    return std::nullopt;
}

} // namespace cantrip
