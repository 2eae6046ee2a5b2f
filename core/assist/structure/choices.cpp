#include "core/assist/structure/choices.h"

#include "core/assist/id_list.h"
#include "core/assist/method_tree.h"
#include "core/assist/signature.h"
#include "core/assist/structure/expression_type.h"
#include "core/assist/structure/messages.h"
#include "core/check/row.h"
#include "core/check/type_rules.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

namespace say = structure_messages;
using enum TypeKind;

/// A keyword, operator or constant. Each `$` in its text is a slot.
struct Form {
    std::string_view name;
    const Message* detail;
    std::string_view text;
    Type result;
    std::array<Type, 2> slotTypes;
    Binding binding = Binding::Whole;
};

constexpr auto forms = std::to_array<Form>({
    {"true", &say::yes, "true", Bool},
    {"false", &say::no, "false", Bool},
    {"[NULL]", &say::none, "[NULL]", Null},
    {"{ }", &say::severalSteps, "$", Action, {Action}},
    {"if", &say::ifStep, "if ($) $", Nothing, {Bool, Action}},
    {"while", &say::whileStep, "while ($) $", Nothing, {Bool, Action}},
    {"for", &say::forStep, "for (item in $) $", Nothing, {Type(Any).list(), Action}},
    {"=", &say::setStep, "value = $", Nothing},
    {"let", &say::letStep, "let value = $", Nothing},
    {"return", &say::returnStep, "return", Nothing},
    {"break", &say::breakStep, "break", Nothing},
    {"continue", &say::continueStep, "continue", Nothing},
    {"+", &say::plus, "$ + $", Int, {Number, Number}, Binding::Sum},
    {"-", &say::minus, "$ - $", Int, {Number, Number}, Binding::Sum},
    {"*", &say::times, "$ * $", Int, {Number, Number}, Binding::Product},
    {"/", &say::dividedBy, "$ / $", Float, {Number, Number}, Binding::Product},
    {"%", &say::remainder, "$ % $", Int, {Number, Number}, Binding::Product},
    {"+", &say::joined, "$ + $", String, {Any, Any}, Binding::Sum},
    {"==", &say::equals, "$ == $", Bool, {Any, Any}, Binding::Comparison},
    {"!=", &say::differs, "$ != $", Bool, {Any, Any}, Binding::Comparison},
    {"<", &say::less, "$ < $", Bool, {Number, Number}, Binding::Comparison},
    {"<=", &say::atMost, "$ <= $", Bool, {Number, Number}, Binding::Comparison},
    {">", &say::greater, "$ > $", Bool, {Number, Number}, Binding::Comparison},
    {">=", &say::atLeast, "$ >= $", Bool, {Number, Number}, Binding::Comparison},
    {"and", &say::both, "$ and $", Bool, {Bool, Bool}, Binding::And},
    {"or", &say::either, "$ or $", Bool, {Bool, Bool}, Binding::Or},
    {"not", &say::opposite, "not $", Bool, {Bool}, Binding::Not},
});

class Chooser {
public:
    Chooser(const Structure& structure, RowId row, std::string_view typed, const ScriptContext& script)
        : structure_(structure), row_(structure.rows[row]), typed_(typed), query_(typed), script_(script),
          catalogue_(script.library.catalogue()), wantsStep_(row_.expected.is(Nothing) || row_.expected.is(Action)) {}

    std::vector<SlotChoice> all(const Vocabulary& vocabulary) {
        // A row at the end of a block lies just past it, where the block's variables are out of sight.
        const bool endsBlock = !row_.node && row_.place == StructureRow::Place::Step && row_.parent != noRow;
        const std::uint32_t offset = row_.range.begin - (endsBlock && row_.range.begin > 0 ? 1 : 0);
        const auto find = [&](std::string_view typed) {
            return candidatesFor(wantsStep_ ? Nothing : row_.expected, typed, offset, script_, vocabulary);
        };
        std::vector<Candidate> found = find(typed_);
        // Columns are found by their own names, and here also as they are shown.
        if (const std::string prefix = std::string(rowName) + '.';
            !typed_.empty() && (typed_.starts_with(prefix) || typed_ == rowName)) {
            std::vector<Candidate> columns = find(typed_.substr(std::min(typed_.size(), prefix.size())));
            std::erase_if(columns, [](const Candidate& each) { return each.kind != Candidate::Kind::Column; });
            std::erase_if(found, [](const Candidate& each) { return each.kind == Candidate::Kind::Column; });
            found.insert_range(found.begin(), columns);
        }
        addIds(vocabulary);
        addForms(true);
        for (const Candidate& each : found) {
            addName(each);
        }
        addMethodsByPath(found, false);
        if (!wantsStep_) {
            for (const Candidate& each : typed_.empty() ? found : find("")) {
                addFields(each);
            }
        }
        addForms(false);
        addMethodsByPath(found, true);
        return std::move(choices_);
    }

private:
    bool fits(Type type) const { return fitOf(type, row_.expected, catalogue_) != Fit::Never; }
    std::string worded(const Message& message) const { return message.format(script_.language); }

    bool fits(const Form& form) const {
        if (form.name == "break" || form.name == "continue" || form.name == "return") {
            return row_.place == StructureRow::Place::Step && mayJump(form.name == "return");
        }
        if (form.result.is(Nothing)) {
            return row_.place == StructureRow::Place::Step;
        }
        if (form.result.is(Action)) {
            return row_.expected.is(Action);
        }
        // A script's last step may be its result.
        const bool mayGive = row_.expected.is(Nothing) && row_.parent == noRow && form.binding != Binding::Whole;
        return mayGive || (!wantsStep_ && fits(form.result));
    }

    bool mayJump(bool returns) const {
        for (RowId above = row_.parent; above != noRow; above = structure_.rows[above].parent) {
            const NodeKind kind = structure_.tree->node(*structure_.rows[above].node).kind;
            if (kind == NodeKind::Braces || kind == NodeKind::NewAction) {
                return false;
            }
            if (!returns && (kind == NodeKind::While || kind == NodeKind::For)) {
                return true;
            }
        }
        return returns;
    }

    /// Those named exactly come first, and so do constants while nothing is typed.
    void addForms(bool first) {
        for (const Form& form : forms) {
            const bool isConstant = form.binding == Binding::Whole && !form.result.is(Nothing);
            const bool found = typed_.empty() || form.name.starts_with(typed_) ||
                               form.detail->english.starts_with(typed_) || query_.match(NameKey(form.detail->chinese));
            if (!found || first != (typed_.empty() ? isConstant : form.name == typed_) || !fits(form)) {
                continue;
            }
            const Message& other = form.result.is(Nothing) ? say::keywordsFolder : say::operatorsFolder;
            SlotChoice choice{.name = std::string(form.name),
                              .folder = worded(isConstant ? say::valuesFolder : other),
                              .detail = worded(*form.detail),
                              .style = isConstant ? Style::Constant : Style::Keyword,
                              .pieces = {""},
                              .binding = form.binding};
            for (const char each : form.text) {
                if (each == '$') {
                    choice.slotTypes.push_back(form.slotTypes.at(choice.slotTypes.size()));
                    choice.pieces.emplace_back();
                } else {
                    choice.pieces.back() += each;
                }
            }
            choices_.push_back(std::move(choice));
        }
    }

    bool suits(const Candidate& candidate) const {
        return wantsStep_ ? candidate.method != nullptr : candidate.suits != Candidate::Suits::No;
    }

    void addIds(const Vocabulary& vocabulary) {
        const IdList* ids = row_.parameter != nullptr ? vocabulary.idsOf(row_.parameter->ref) : nullptr;
        if (ids == nullptr) {
            return;
        }
        const std::vector<IdList::Found> found = ids->find(typed_, *row_.parameter);
        const bool isCut = typed_.empty() && ids->size() > IdList::mostFound;
        const std::string folder =
            (isCut ? say::firstIdsFolder : say::idsFolder)
                .format(script_.language, std::array{row_.parameter->ref, std::to_string(found.size())});
        for (const IdList::Found& id : found) {
            choices_.push_back({.name = id.title.empty() ? id.literal : id.title,
                                .folder = folder,
                                .detail = id.title.empty() ? "" : id.literal,
                                .style = Style::Number,
                                .pieces = {id.literal},
                                .binding = id.literal.starts_with('-') ? Binding::Minus : Binding::Whole,
                                .isId = true});
        }
    }

    void addName(const Candidate& name) {
        using Kind = Candidate::Kind;
        if (!suits(name) || name.kind == Kind::Keyword || name.kind == Kind::Type || name.kind == Kind::Row) {
            return;
        }
        if (name.kind == Kind::Column) {
            choices_.push_back({.name = name.name,
                                .folder = worded(say::rowFolder),
                                .detail = name.note.empty() ? catalogue_.typeName(name.type) : name.note,
                                .style = Style::Field,
                                .pieces = {name.name}});
        } else if (name.method == nullptr) {
            const Style other = name.kind == Kind::Variable ? Style::Variable : Style::EnumValue;
            choices_.push_back({name.name,
                                worded(say::valuesFolder),
                                catalogue_.typeName(name.type),
                                name.help,
                                name.kind == Kind::CommonParameter ? Style::CommonParameter : other,
                                name.obstacle,
                                {name.name}});
        } else if (!typed_.empty()) {
            addMethod(name, name.name);
        }
    }

    void addFields(const Candidate& name) {
        if (name.method != nullptr || name.kind > Candidate::Kind::CommonParameter || !name.type.is(Object)) {
            return;
        }
        for (const Field& field : catalogue_.type(name.type.id).fields) {
            const std::string text = name.name + '.' + field.name;
            if (fits(field.type) && query_.match(NameKey(text))) {
                choices_.push_back({text,
                                    worded(say::fieldsFolder),
                                    catalogue_.typeName(field.type),
                                    &field.help,
                                    Style::Field,
                                    name.obstacle,
                                    {text}});
            }
        }
    }

    void addMethod(const Candidate& candidate, const std::string& name) {
        const Method& method = *candidate.method;
        SlotChoice choice{name,         method.path.in(script_.language), "",
                          &method.help, styleOf(method.origin),           candidate.obstacle,
                          {name + '('}};
        if (method.result) {
            choice.detail = catalogue_.typeName(method.result->type);
        }
        for (const Parameter& parameter : method.parameters) {
            // One that takes any number starts with one slot, unless it follows others.
            if (parameter.optional || (parameter.variadic && !choice.slotTypes.empty())) {
                break;
            }
            choice.pieces.back() += choice.slotTypes.empty() ? "" : ", ";
            choice.slotTypes.push_back(slotTypeOf(method, parameter));
            choice.pieces.emplace_back();
        }
        choice.pieces.back() += ')';
        // Braces and plain values say the same with less.
        if (method.builtIn != BuiltIn::NewAction) {
            choices_.push_back(std::move(choice));
        }
    }

    /// Only while nothing is typed.
    void addMethodsByPath(const std::vector<Candidate>& found, bool builtIns) {
        std::unordered_map<const Method*, const Candidate*> candidates;
        std::vector<const Method*> methods;
        for (const Candidate& each : found) {
            const bool wanted =
                typed_.empty() && each.method != nullptr && (each.method->origin == Origin::BuiltIn) == builtIns;
            if (wanted && suits(each) && candidates.emplace(each.method, &each).second) {
                methods.push_back(each.method);
            }
        }
        const MethodTree tree(methods, script_.language, MethodTree::Use::Browsing);
        for (std::vector<MethodTree::NodeId> pending{MethodTree::root}; !pending.empty();) {
            const MethodTree::Node& node = tree.node(pending.back());
            pending.pop_back();
            pending.insert(pending.end(), node.children.rbegin(), node.children.rend());
            if (node.method != nullptr) {
                const bool reached = script_.library.find(node.label) == node.method;
                addMethod(*candidates[node.method], reached ? node.label : candidates[node.method]->name);
            }
        }
    }

    const Structure& structure_;
    const StructureRow& row_;
    std::string_view typed_;
    NameQuery query_;
    const ScriptContext& script_;
    const Catalogue& catalogue_;
    bool wantsStep_;
    std::vector<SlotChoice> choices_;
};

} // namespace

std::vector<SlotChoice> choicesFor(const Structure& structure, RowId row, Choosing what, std::string_view typed,
                                   const ScriptContext& script, const Vocabulary& vocabulary) {
    std::vector<SlotChoice> choices = Chooser(structure, row, typed, script).all(vocabulary);
    if (what == Choosing::Wrapper) {
        std::erase_if(choices, [&](const SlotChoice& each) {
            return !slotForWrapped(each, structure.rows[row], script.library.catalogue());
        });
    }
    return choices;
}

std::optional<std::size_t> slotForWrapped(const SlotChoice& choice, const StructureRow& row,
                                          const Catalogue& catalogue) {
    const auto takesSteps = [](Type slot) { return slot.is(Action); };
    const auto takesValue = [&](Type slot) {
        return !row.type.is(Nothing) && !row.type.is(Action) && fitOf(row.type, slot, catalogue) != Fit::Never;
    };
    const bool isStep = row.expected.is(Nothing) || row.expected.is(Action);
    auto found = isStep ? std::ranges::find_if(choice.slotTypes, takesSteps) : choice.slotTypes.end();
    if (found == choice.slotTypes.end()) {
        found = std::ranges::find_if(choice.slotTypes, takesValue);
    }
    return found == choice.slotTypes.end() ? std::nullopt
                                           : std::optional<std::size_t>(found - choice.slotTypes.begin());
}

} // namespace cantrip
