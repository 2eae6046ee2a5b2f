// Checks one body and lowers it to `Body` as it goes. A variable's type depends on every value that it is given, in
// any order, so the whole walk repeats until no type that was read has changed; most scripts need one pass.
#pragma once

#include "core/check/check.h"
#include "core/check/domain_inference.h"
#include "core/check/layers.h"
#include "core/check/object/arrangement.h"
#include "core/check/object/stage_link.h"

#include <unordered_set>

namespace cantrip {

/// What all the bodies of one source share.
struct SourceContext {
    const SyntaxTree& tree;
    const Catalogue& catalogue;
    const Layers& layers;
    /// Names that a statement with a syntax error may have meant to define.
    std::unordered_set<std::string_view> doubtfulNames;
    /// Absent if the catalogue has no stage.
    std::optional<StageLink> stage = StageLink::of(catalogue);
    TableRow row{};
    /// The variables that a script's top level sets, once that is checked.
    std::unordered_set<std::string> scriptVariables{};
    /// A type travels one assignment a pass against the source order. Once passes beyond a body's first few have
    /// visited this many nodes, variables that are still changing become `any`.
    std::int64_t spareVisits = 8'000'000;
    /// How many names may still be compared with a misspelt one.
    std::int64_t spareComparisons = 30'000'000;
};

struct BodySetting {
    /// Null for a script's top level.
    const Function* function = nullptr;
    /// Absent while the domain is still to be worked out.
    std::optional<DomainId> domain;
    /// The domain was worked out from the uses, so only the first that conflicts is a mistake.
    bool domainInferred = false;
    /// What a script's top level must give.
    std::optional<Type> result;
    /// For a machine's script. Its functions see the states but not the variables.
    const MachineContext* machine = nullptr;
    /// For an object script's top level: its overrides of operations.
    std::vector<const Function*> ownOverrides;
};

/// A call that keeps its caller from going on for as long as it waits.
struct WaitUse {
    const Method* method = nullptr;
    Range range;
    bool inCleanup = false;
};

struct BodyReport {
    Diagnostics diagnostics;
    std::vector<NameUse> names;
    std::vector<IdUse> ids;
    std::vector<std::uint32_t> rowColumns;
    std::vector<PlacedArgument> placed;
    std::vector<DomainUse> domainUses;
    std::vector<WaitUse> waitUses;
    /// The calls that need a machine, or may turn out to.
    std::vector<WaitUse> machineUses;
    /// Some name would mean something else in some domain.
    bool dependsOnDomain = false;
};

class BodyChecker {
public:
    BodyChecker(SourceContext& context, BodySetting setting, Body& body);

    BodyReport check();

private:
    /// A call being checked: a `Call` node, or a bare `Name`.
    struct CallSite {
        const Method& method;
        NodeId node;
        Range name;
        std::span<const NodeId> arguments;
        Type expected;
        Use use;
    };

    /// Who runs a block, which decides whether its waits are its surroundings' waits.
    enum class Runner : std::uint8_t { BuiltIn, Cleanup, Game, Script };

    struct VariableRead {
        VariableId variable;
        Range range;
    };

    /// A stretch of code that may run several times.
    struct LoopStart {
        std::size_t reads;
        std::uint32_t assignments;
    };

    struct VariableState {
        bool readInPass = false;
        /// `assignments_` when code outside the game's blocks last set it.
        std::uint32_t lastAssignment = 0;
        /// The `let` variable that this one hides.
        std::optional<VariableId> hides;
    };

    struct NameState {
        std::optional<VariableId> flat;
        std::optional<VariableId> let;
        std::optional<VariableId> common;
        /// This pass took it for something other than a variable.
        bool missed = false;
        /// A call that is already reported may have meant to define it.
        bool doubtful = false;
    };

    // body_checker.cpp: the passes, and making nodes.
    void pass();
    bool settleTypes(bool giveUp);
    ExprId topLevel();
    ExprId functionBody(const Function& function);
    void bindParameters(const Function& function);
    ExprId make(Op op, Type type, Range range, std::initializer_list<ExprId> children = {});
    /// With the children that were pushed since `pending_` had that size.
    ExprId makeFromPending(Op op, Type type, Range range, std::size_t from);
    ExprId makeUnknown(Range range) { return make(Op::Constant, TypeKind::Unknown, range); }
    ExprId makeInteger(Type type, std::int64_t value, Range range);
    Expr& at(ExprId id) { return body_.exprs[id]; }
    Type typeOf(ExprId id) const { return body_.exprs[id].type; }
    Range rangeOf(TokenId token) const { return tree_.token(token).range; }
    std::string nameOf(Type type) const { return catalogue_.typeName(type); }
    std::string wordsFor(Type type) const;
    void report(const Message& message, Range range, std::initializer_list<std::string_view> arguments = {},
                Severity severity = Severity::Error);
    void reportTypes(const Message& message, Range range, std::string_view subject, Type first, Type second = {});
    void note(Range range, NameRole role, Type type, const Method* method = nullptr);

    // name_advice.cpp: what an unknown name was meant to be.
    void addSuggestions();
    std::vector<std::string_view> valueNames() const;
    void shareVariableNames();
    bool belongsToScript(const std::string& name) const;
    bool isFarFetchedValue(std::string_view typed, std::string_view name) const;

    // type_advice.cpp: what to do about a value of the wrong type.
    void reportMisfit(ExprId given, Type wanted, Range range, std::string_view parameter);
    void reportOperands(Op op, ExprId left, ExprId right, Range range);
    bool reportNeedlessQuotes(ExprId given, Type wanted, Range range);
    std::string exampleCondition(Type type, Range range) const;
    ExprId fitAssigned(ExprId result, Type wanted, NodeId target, TokenId operation, NodeId given);

    // check_variables.cpp
    VariableId addVariable(std::string_view name, Variable::Kind kind);
    NameState& stateOf(std::string_view name);
    VariableId flatVariable(std::string_view name);
    VariableId declare(std::string_view name, Type type);
    void leaveScope(std::size_t size);
    void give(VariableId variable, Type type);
    std::optional<VariableId> findVariable(std::string_view name);
    void findOnBlackboard(std::string_view name, NameState& state);
    /// What a variable must be given: its declared type if it is the machine's, and else `any`.
    Type declaredType(VariableId variable) const;
    std::optional<VariableId> findCommon(std::string_view name);
    std::optional<VariableId> assignable(std::string_view name, Range range);
    ExprId onVariable(Op op, VariableId variable, Range range);
    ExprId assign(Op op, VariableId variable, ExprId given, Range range);
    ExprId name(NodeId node, Type expected, Use use);
    ExprId unresolvedName(std::string_view text, Range range, Type expected);
    const TypeInfo* enumWithValue(std::string_view name) const;
    void doubt(std::string_view name);
    bool assumeCommon(std::string_view name, Range range);
    void requireDomain(std::string_view name, DomainId needed, Range range);
    void exposeVariables(bool mayBeSet);
    ExprId variableCall(const CallSite& site);
    LoopStart enterLoop() const { return {gameBlockReads_.size(), assignments_}; }
    void leaveLoop(LoopStart start);

    // check_statements.cpp
    ExprId statements(NodeId parent, Use lastUse, Type expected = {});
    ExprId statement(NodeId node);
    ExprId asStatement(ExprId id, NodeId node, TokenId word);
    ExprId assignment(NodeId node);
    ExprId fieldAssignment(NodeId node);
    ExprId ifStatement(NodeId node);
    ExprId returnStatement(NodeId node);
    ExprId eachItem(ExprId list, std::string_view variable, NodeId body, Range range);

    // check_expressions.cpp
    ExprId expression(NodeId node, Type expected, Use use);
    ExprId value(NodeId node, Type expected = {});
    ExprId valueOfType(NodeId node, Type wanted, std::string_view parameter = {});
    ExprId condition(NodeId node);
    ExprId fit(ExprId given, Type wanted, Range range, std::string_view parameter = {});
    ExprId literal(NodeId node);
    ExprId negate(ExprId operand, Range range);
    ExprId asOperator(ExprId id, NodeId node);
    ExprId chain(NodeId node);
    ExprId step(Op op, Type left, ExprId right, Range range);
    ExprId arithmetic(Op op, ExprId left, ExprId right, Range range);
    ExprId comparison(Op op, NodeId left, NodeId right, Range range);
    bool needsEnumContext(NodeId node);
    ExprId fields(NodeId node, TokenId end, Type expected = {});
    std::optional<ExprId> qualifiedEnumValue(NodeId node);
    ExprId fieldStep(Type owner, TokenId token);
    NodeId withoutParentheses(NodeId node) const;

    // check_rows.cpp
    bool isRow(NodeId node);
    std::optional<ExprId> rowCell(NodeId node, Type expected);
    void noteId(const Parameter& parameter, NodeId node);

    // check_calls.cpp
    const Method* findMethod(std::string_view name) const;
    ExprId unknownCall(NodeId node);
    ExprId call(const Method& method, NodeId node, Type expected, Use use);
    void noteCall(const CallSite& site);
    void useDomain(const Method& method, std::string_view spelt, Range range);
    bool admit(const CallSite& site);
    void reportArgumentCount(const CallSite& site, std::size_t least);
    ExprId looseArguments(NodeId node);
    ExprId argument(const CallSite& site, std::size_t index);
    ExprId valueFor(const Parameter& parameter, NodeId node, Runner runner);
    ExprId asArgument(ExprId id, std::size_t index);
    ExprId plainCall(const CallSite& site, Op op);
    ExprId closure(NodeId node, Type kind, std::span<const Parameter> parameters, Runner runner);
    ExprId inlineBlock(NodeId node, Type kind, std::span<const VariableId> parameters = {}, Type expected = {});
    bool readsVariable(NodeId node);

    // check_built_ins.cpp
    ExprId builtInCall(const CallSite& site);
    ExprId operatorCall(const CallSite& site);
    ExprId flowCall(const CallSite& site);
    ExprId timeCall(const CallSite& site);
    ExprId machineCall(const CallSite& site);
    ExprId valueCall(const CallSite& site);
    ExprId inlineCondition(const CallSite& site);
    std::optional<std::string> literalText(NodeId node) const;
    std::string loopVariable(const CallSite& site, std::size_t index);

    // object/pieces.cpp: what shorthand is lowered with.
    bool isObjectScript() const { return tree_.dialect() == Dialect::Object; }
    bool isThing(Type type) const { return context_.stage && context_.stage->isThing(type); }
    VariableId freshVariable(std::string_view name, Type type);
    ExprId readOf(VariableId variable, Range range);
    ExprId held(ExprId given);
    ExprId again(ExprId leaf);
    ExprId sequenceEndingIn(ExprId last, std::size_t from);
    ExprId makeText(std::string_view text, Range range);
    ExprId makeNull(Range range) { return makeInteger(TypeKind::Null, 0, range); }
    ExprId makeEnum(Type type, std::string_view name, Range range);
    ExprId builtInOn(std::string_view name, Type type, Range range, std::span<const ExprId> values);
    bool holdsCall(ExprId id, NodeId node) const;
    ExprId ownObject(Range range);
    ExprId fieldOf(ExprId owner, std::string_view name, Range range);
    const Method* stageMethod(std::string_view name, Range range);

    // object/operations.cpp: calls that go through an object's three layers.
    const Method* operationOf(const Method& method) const;
    ExprId boundCall(const Method& method, std::span<const ExprId> values, Range range, Use use);
    ExprId stageCall(std::string_view name, std::vector<ExprId> values, Range range, std::optional<NodeId> node = {});
    ExprId operate(const Method& method, std::vector<ExprId> values, const Operating& how);
    ExprId throughLayers(const Method& method, std::span<const ExprId> leaves, const Operating& how);
    ExprId addOverride(const Function& function);
    void bindOperationParameters(const Function& function);

    // object/arranged_calls.cpp: arguments that find their parameters.
    bool arranges(const Method& method, NodeId node) const;
    ExprId arrangedCall(const Method& method, NodeId node, Type expected, Use use);
    std::optional<Arrangement> arrange(const CallSite& site, std::span<const Parameter> parameters);
    WrittenArgument probe(NodeId node);
    ExprId arrangedValue(const Method& method, const Parameter& parameter, NodeId node);
    std::vector<ExprId> arrangedValues(const CallSite& site, std::span<const Parameter> parameters,
                                       const Arrangement& found);
    ExprId arrangedBuiltIn(const CallSite& site, const Arrangement& found);
    ExprId waitForEither(const CallSite& site);
    ExprId whetherFound(ExprId found, ExprId expected, ExprId name, Range range);

    // object/own_fields.cpp: `x`, `rotate.x` and their kin.
    std::optional<ExprId> objectName(NodeId node, Type expected, Use use);
    std::optional<ExprId> objectAssignment(NodeId node);
    std::optional<ExprId> thingFieldAssignment(ExprId owner, NodeId node);
    ExprId thingAssignment(ExprId thing, ThingField field, NodeId node);
    ExprId changeThing(ExprId thing, ThingField field, ExprId result, ExprId change, Range range);
    std::optional<ExprId> clockStatement(NodeId node);

    // object/sections.cpp: an object script's statements.
    ExprId objectTopLevel();
    ExprId section(NodeId node);
    std::optional<ExprId> objectStatement(NodeId node);
    void refuseIdleChange(NodeId node);
    ExprId objectNameValue(NodeId node);
    ExprId find(NodeId node);
    ExprId direction(NodeId node);
    ExprId phrase(NodeId node);
    ExprId writePhrase(NodeId node);
    ExprId placeOf(NodeId node);

    // object/groups.cpp: what is done to all that `Find All` found.
    std::optional<NodeId> groupUsedIn(NodeId node, bool asOne);
    bool isGroup(NodeId node);
    bool isOwnCarriers(NodeId node);
    ExprId forEachOf(NodeId group, NodeId node);

    // object/missing_arguments.cpp: the parameters of a lenient function.
    void bindLenientParameters(const Function& function);
    ExprId asUsualType(ExprId read);
    ExprId mayBeMissing(ExprId id);
    std::optional<ExprId> isMissing(NodeId node, Range range);

    SourceContext& context_;
    const SyntaxTree& tree_;
    const Catalogue& catalogue_;
    BodySetting setting_;
    Body& body_;

    // Kept from pass to pass.
    std::unordered_map<std::string, NameState> names_;
    std::vector<VariableState> states_;
    /// In the order that a pass declares them.
    std::vector<VariableId> lets_;
    bool flatVariablesAreAny_ = false;
    /// For each parameter of a lenient function, its type when it is not missing.
    std::vector<Type> usualTypes_;

    // Of one pass.
    BodyReport report_;
    std::vector<ExprId> pending_;
    std::vector<VariableId> scope_;
    std::vector<VariableRead> gameBlockReads_;
    std::unordered_map<NodeId, WrittenArgument> probed_;
    /// In an override of an operation: the object that it was called for.
    VariableId subject_ = 0;
    std::size_t declaredLets_ = 0;
    std::uint32_t assignments_ = 0;
    bool typesChanged_ = false;
    bool namesChanged_ = false;
    bool returnsValue_ = false;
    bool domainReported_ = false;

    // Of the place being checked.
    bool quiet_ = false;
    bool inCleanup_ = false;
    bool inStoredBlock_ = false;
    bool inGameBlock_ = false;
    /// What `this.Object` stands for, in a statement that is done to each of them.
    std::optional<VariableId> carrier_;
};

/// The names of fields, parameters or domains, separated by commas. A long list is cut short.
template <class Entries>
std::string listNames(const Entries& entries) {
    constexpr std::size_t mostBytes = 400;
    std::string text;
    for (const auto& entry : entries) {
        text += text.empty() ? "" : ", ";
        if (text.size() > mostBytes) {
            return text + "…";
        }
        if constexpr (requires { entry.name; }) {
            text += shorten(entry.name, mostBytes);
        } else {
            text += shorten(entry, mostBytes);
        }
    }
    return text.empty() ? "-" : text;
}

} // namespace cantrip
