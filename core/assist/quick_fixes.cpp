#include "core/assist/quick_fixes.h"

#include "core/assist/completion.h"
#include "core/assist/id_list.h"
#include "core/assist/missing_bracket.h"
#include "core/assist/scope.h"
#include "core/assist/stand_in_fix.h"
#include "core/assist/typing_messages.h"
#include "core/base/spelling.h"
#include "core/check/messages.h"
#include "core/check/row.h"
#include "core/project/table_messages.h"
#include "core/syntax/lexer.h"
#include "core/syntax/messages.h"
#include "core/syntax/tree.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

namespace say = typing_messages;
namespace checks = check_messages;
namespace syntax = syntax_messages;

constexpr std::size_t mostNames = 4;
constexpr std::size_t mostProblems = 6;

class Fixer {
public:
    Fixer(const ScriptContext& script, const Vocabulary& vocabulary) : script_(script), vocabulary_(vocabulary) {}

    void mend(const Diagnostic& problem) {
        const auto is = [&](const auto&... messages) { return ((problem.message == &messages) || ...); };
        const Range range = problem.range;
        const std::vector<std::string>& arguments = problem.arguments;
        if (is(checks::gluedMethod, checks::gluedName, syntax::gluedKeyword)) {
            changeTo(range, arguments[1]);
        } else if (is(checks::bareEnumValue)) {
            changeTo(range, arguments[1] + '.' + arguments[0]);
        } else if (problem.code() == checks::unknownName.code || problem.code() == checks::unknownMethod.code ||
                   is(checks::unknownState, checks::unknownDomain)) {
            offerIds(range);
            offerNames(range, problem.code() == checks::unknownMethod.code);
        } else if (is(project_messages::unknownId)) {
            offerIds(range);
        } else if (is(syntax::keywordCase) || (is(checks::needlessQuotes) && isString(range))) {
            changeTo(range, arguments[0]);
        } else if (is(syntax::assignmentAsValue, syntax::assignmentAsArgument, syntax::notAssignable) &&
                   textOf(range) == "=") {
            changeTo(range, "==");
        } else if (is(checks::droppedEquality) && textOf(range) == "==") {
            changeTo(range, "=");
        } else if (is(syntax::unclosedBracket)) {
            add(say::addMark, arguments[1], closeBracket(script_, range));
        } else if (is(syntax::strayCloser)) {
            add(say::remove, textOf(range), TextEdit{range, ""});
        } else if (is(checks::missingArgument)) {
            addArguments(range, arguments[1]);
        } else if (is(checks::notWhole)) {
            for (const std::string method : {"Round", "Floor"}) {
                add(say::wrapIn, method, TextEdit{range, method + '(' + std::string(rawText(range)) + ')'});
            }
        } else if (is(checks::changeNotWhole)) {
            roundChange(range);
        } else if (isString(range)) {
            // A row's name in quotes, where its id is wanted.
            offerIds(range);
        }
    }

    std::vector<QuickFix> fixes;

private:
    std::string_view rawText(Range range) const { return script_.text.substr(range.begin, range.size()); }
    std::string textOf(Range range) const { return normalised(rawText(range)); }
    bool isString(Range range) const { return Lexer(script_.text, range.begin).next().kind == TokenKind::String; }

    void add(const Message& title, const std::string& argument, SlottedInsertion edit) {
        add(title.format(script_.language, {&argument, 1}), std::move(edit));
    }

    void add(const std::string& worded, SlottedInsertion edit) {
        const auto same = [&](const QuickFix& each) {
            return each.title == worded && each.edit.insertion.edit.range == edit.insertion.edit.range;
        };
        if (std::ranges::none_of(fixes, same)) {
            fixes.push_back({worded, std::move(edit)});
        }
    }

    void add(const Message& title, const std::string& argument, const TextEdit& edit) {
        const auto size = static_cast<std::uint32_t>(edit.text.size());
        add(title, argument, withSlots(edit.range, {edit.text, {size, size}}));
    }

    void changeTo(Range range, const std::string& text) { add(say::changeTo, text, TextEdit{range, text}); }

    static std::string bare(const std::string& name) {
        return Lexer(name).next().kind == TokenKind::String ? readString(name).text : name;
    }

    /// For a `ref` argument: the rows that it finds by name, or else those a slip away.
    void offerIds(Range range) {
        const Parameter* parameter = Scope(script_, range.begin).idParameter();
        const IdList* ids = parameter != nullptr ? vocabulary_.idsOf(parameter->ref) : nullptr;
        const std::string typed = bare(std::string(rawText(range)));
        // An unfilled slot bears its parameter's name, which says nothing of the row.
        if (ids == nullptr || typed.empty() || typed == parameter->name) {
            return;
        }
        std::vector<IdList::Found> found = ids->find(typed, *parameter);
        found = found.empty() ? ids->near(typed, *parameter) : std::move(found);
        for (const IdList::Found& id : found | std::views::take(mostNames)) {
            const auto size = static_cast<std::uint32_t>(id.literal.size());
            add((id.title.empty() ? say::changeTo : say::changeToId)
                    .format(script_.language, std::array{id.literal, id.title}),
                withSlots(range, {id.literal, {size, size}}));
        }
    }

    /// Those a slip away, then those that the text finds as completion would, such as by pinyin.
    void offerNames(Range range, bool methodsOnly) {
        if (range.size() == 0) {
            return;
        }
        const std::string typed = bare(textOf(range));
        const TypedName slip(typed);
        const NameQuery query(typed);
        std::vector<std::pair<std::size_t, std::string>> near;
        const auto consider = [&](const std::string& name) {
            // A column's name alone finds `row.Damage`.
            const bool isColumn = name.starts_with(std::string(rowName) + '.') && typed != rowName;
            const std::string word = isColumn ? name.substr(rowName.size() + 1) : bare(name);
            const std::optional<NameMatch> match = query.match(NameKey(word));
            const std::optional<std::size_t> slips = slip.slipsTo(word);
            if ((match != NameMatch::Exact || isColumn) &&
                (slips || (match && match <= NameMatch::Inner && typed.size() > 1))) {
                near.emplace_back(slips.value_or(typed.size()), name);
            }
        };
        for (const Candidate& candidate : complete(script_, vocabulary_, range).candidates) {
            if (candidate.method != nullptr && candidate.obstacle.empty()) {
                consider(candidate.method->name);
                std::ranges::for_each(candidate.method->aliases, consider);
            } else if (candidate.method == nullptr && !methodsOnly && candidate.kind != Candidate::Kind::Id) {
                consider(candidate.name);
            }
        }
        std::ranges::stable_sort(near, {}, [](const auto& each) { return each.first; });
        for (std::size_t index = 0; index < std::min(near.size(), mostNames); ++index) {
            changeTo(range, near[index].second);
        }
    }

    template <class Test>
    std::optional<NodeId> findNode(Test test) const {
        for (NodeId id = 0; id < script_.checked.tree->size(); ++id) {
            if (test(id, script_.checked.tree->node(id))) {
                return id;
            }
        }
        return std::nullopt;
    }

    void addArguments(Range name, const std::string& missing) {
        const SyntaxTree& tree = *script_.checked.tree;
        const NameUse* use = nameAt(script_.checked.names, name.begin);
        const auto call = findNode([&](NodeId, const Node& node) {
            return (node.kind == NodeKind::Call || node.kind == NodeKind::Name) && tree.token(node.token).range == name;
        });
        if (!call || use == nullptr || use->method == nullptr) {
            return;
        }
        const std::span<const NodeId> given = tree.children(*call);
        Method rest;
        rest.parameters.assign(use->method->parameters.begin() + std::ssize(given), use->method->parameters.end());
        CallText text = callTextOf(rest, "");
        if (tree.node(*call).kind == NodeKind::Name) {
            return add(say::addArguments, missing, withSlots({name.end, name.end}, text));
        }
        // The brackets are there already.
        text = {text.text.substr(1, text.text.size() - 2), {text.selection.begin - 1, text.selection.end - 1}};
        const std::uint32_t at =
            given.empty() ? tree.token(tree.node(*call).token + 1).range.end : tree.range(given.back()).end;
        SlottedInsertion edit = withSlots({at, at}, text, given.empty() ? "" : ", ");
        const std::uint32_t end = tree.range(*call).end + static_cast<std::uint32_t>(edit.insertion.edit.text.size());
        edit.stops.back() = {end, end};
        add(say::addArguments, missing, std::move(edit));
    }

    /// `hp *= 0.5` becomes `hp = Round(hp * 0.5)`.
    void roundChange(Range value) {
        const SyntaxTree& tree = *script_.checked.tree;
        const auto change = findNode([&](NodeId id, const Node& node) {
            return node.kind == NodeKind::Assign && tree.range(tree.children(id)[1]) == value;
        });
        if (!change) {
            return;
        }
        const std::span<const NodeId> sides = tree.children(*change);
        const TokenId sign = tree.node(*change).token;
        const std::string right(rawText(value));
        const std::string result = std::string(rawText(tree.range(sides[0]))) + ' ' + tree.spelling(sign).front() +
                                   ' ' + (tree.node(sides[1]).kind == NodeKind::Chain ? '(' + right + ')' : right);
        add(say::wrapIn, "Round", TextEdit{{tree.token(sign).range.begin, value.end}, "= Round(" + result + ')'});
    }

    const ScriptContext& script_;
    const Vocabulary& vocabulary_;
};

} // namespace

std::vector<QuickFix> quickFixesAt(const ScriptContext& script, const Vocabulary& vocabulary, std::uint32_t caret) {
    if (!script.checked.tree || script.checked.source->text() != script.text) {
        return {};
    }
    Fixer fixer(script, vocabulary);
    const Range line{lineBegin(script.text, caret), lineEnd(script.text, caret)};
    for (const Range place : {Range{caret, caret}, line}) {
        std::size_t problems = 0;
        for (const Diagnostic& problem : script.checked.diagnostics) {
            if (problem.range.begin <= place.end && place.begin <= problem.range.end && problems++ < mostProblems) {
                fixer.mend(problem);
            }
        }
        if (!fixer.fixes.empty()) {
            break;
        }
    }
    if (std::optional<QuickFix> standIn = standInFixAt(script, caret)) {
        fixer.fixes.push_back(std::move(*standIn));
    }
    return std::move(fixer.fixes);
}

} // namespace cantrip
