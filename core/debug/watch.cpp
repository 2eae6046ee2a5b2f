// An expression becomes the body of a function whose typed parameters are the variables that it names.
#include "core/debug/watch.h"

#include "core/check/code.h"
#include "core/debug/messages.h"
#include "core/debug/run_effect.h"
#include "core/debug/watch_seam.h"
#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"
#include "core/vm/execute/plain_value.h"
#include "core/vm/runtime.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = debug_messages;

/// Beyond this many expressions the compiled ones are forgotten, as typing in a watch makes a new one with each key.
constexpr std::size_t mostExpressions = 256;

struct Compiled {
    Script script;
    SourcePtr source;
    /// Where the expression stands in that source.
    std::uint32_t start = 0;
};

struct Expression {
    Expression(const std::string& text, Dialect dialect)
        : source(makeSource(dialect == Dialect::Object ? "watch.object" : "watch", text)) {
        const SyntaxTree tree = parse(source);
        std::span<const NodeId> statements = tree.children(tree.root());
        if (statements.size() == 1 && tree.node(statements[0]).kind == NodeKind::Section &&
            tree.node(statements[0]).token == noToken) {
            statements = tree.children(statements[0]);
        }
        range = {0, static_cast<std::uint32_t>(text.size())};
        if (hasErrors(tree.diagnostics())) {
            mistake = *std::ranges::find(tree.diagnostics(), Severity::Error, &Diagnostic::severity);
        } else if (statements.size() != 1 || tree.node(statements[0]).kind < NodeKind::Literal) {
            mistake = Diagnostic{&say::notAnExpression, source, range};
        } else {
            range = tree.range(statements[0]);
        }
        for (TokenId id = 0; id < tree.tokens().size(); ++id) {
            const Token& token = tree.token(id);
            if (token.kind == TokenKind::Name) {
                words.emplace(tree.spelling(id));
            } else if (token.kind == TokenKind::String) {
                words.insert(readString(source->text(token.range)).text);
            }
        }
    }

    SourcePtr source;
    Range range;
    std::optional<Diagnostic> mistake;
    /// Whatever may name a variable: `GetVar` takes a string.
    std::set<std::string> words;
    /// By the text that comes before the expression, which declares its variables.
    std::map<std::string, Compiled> compiled;
};

std::string functionsOf(const SyntaxTree& tree) {
    std::string text;
    for (const NodeId id : tree.children(tree.root())) {
        if (tree.node(id).kind == NodeKind::Function || tree.node(id).kind == NodeKind::Import) {
            text.append(tree.source()->text(tree.range(id))).append("\n");
        }
    }
    return text;
}

bool holdsBlock(const Value& value) {
    return isBlockValue(value) || std::ranges::any_of(value.asList(), holdsBlock);
}

bool isKept(const TracedVariable& variable) {
    return !variable.value || (variable.value->whole && !holdsBlock(variable.value->value));
}

} // namespace

class WatchEvaluator::State {
public:
    State(TraceIndexPtr ofIndex, LibraryPtr ofLibrary, const SourcePtr& script, const ScriptOptions& options,
          const std::atomic<bool>* stopFlag)
        : index(std::move(ofIndex)), library(std::move(ofLibrary)), stop(stopFlag),
          checked_(checkScript(script, *library, options)), row_(options.row), functions_(functionsOf(*checked_.tree)),
          commons_(index->trace().commonParameters()), seam_(*index),
          runtime_(library, seam_,
                   {.limits = library->options().limits,
                    .print = [](std::string_view /*line*/) {},
                    .report = [this](const Failure& failure) { failure_ = failure.diagnostic; },
                    .stop = stop}),
          variables_(runtime_.makeInstance()) {
        for (const TracedVariable& common : commons_) {
            commonValues_.push_back(common.value && isKept(common) ? std::optional(common.value->value) : std::nullopt);
        }
    }

    WatchResult evaluate(const std::string& text, StepId step, RowId frame, bool isCondition) {
        if (expressions_.size() > mostExpressions) {
            expressions_.clear();
        }
        Expression& expression = expressions_.try_emplace(text, text, checked_.tree->dialect()).first->second;
        if (expression.mistake) {
            return {.problem = expression.mistake};
        }
        const Trace& trace = index->trace();
        if (step >= trace.stepCount()) {
            return {.problem = Diagnostic{&say::noStep, expression.source, expression.range}};
        }
        std::vector<TracedVariable> seen = trace.variablesAt(step, frame);
        if (isCondition) {
            addArguments(frame, seen);
        }
        std::erase_if(seen, [&](const TracedVariable& each) { return !expression.words.contains(each.name); });
        for (const std::vector<TracedVariable>* list : {&seen, &commons_}) {
            for (const TracedVariable& each : *list) {
                if (!isKept(each) && expression.words.contains(each.name)) {
                    return {.problem = Diagnostic{&say::notKept, expression.source, expression.range, {"", each.name}}};
                }
            }
        }
        const Compiled& compiled = compile(expression, seen, isCondition);
        WatchResult result = run(expression, compiled, seen, step, WatchSeam::Prefer::StandIn);
        // A stand-in that waits, acts or draws a number cannot run here, but what it gave the run still tells
        // something.
        if (result.problem && seam_.passedOverAnswer()) {
            result = run(expression, compiled, seen, step, WatchSeam::Prefer::EarlierAnswer);
        }
        return result;
    }

    const TraceIndexPtr index;
    const LibraryPtr library;
    const std::atomic<bool>* const stop;

private:
    const Method* methodOf(const TraceSite& site) const {
        if (site.callsGame) {
            return library->catalogue().findMethod(site.method);
        }
        const auto& own = checked_.code->functions;
        const auto found =
            std::ranges::find_if(own, [&](const auto& function) { return function->name == site.method; });
        return found != own.end() ? found->get() : library->find(site.method);
    }

    void addArguments(RowId row, std::vector<TracedVariable>& seen) const {
        const TraceSite& site = index->trace().siteOf(row);
        const Method* method = site.kind == TraceSite::Kind::Call ? methodOf(site) : nullptr;
        for (std::size_t at = 0; method != nullptr && at < method->parameters.size(); ++at) {
            const Parameter& parameter = method->parameters[at];
            if (parameter.variadic || indexOfName(seen, parameter.name) || indexOfName(commons_, parameter.name)) {
                continue;
            }
            std::optional<TracedValue> value;
            if (at < site.arguments.size()) {
                value = index->trace().argument(row, at);
            } else if (parameter.defaultValue) {
                value = TracedValue{*parameter.defaultValue};
            }
            // A `func` that ran in place gave its value, not a block.
            seen.push_back({parameter.name, parameter.type.isBlock() ? Type() : parameter.type, std::move(value)});
        }
    }

    std::string declaredName(Type type) const {
        type.kind = type.kind > TypeKind::Enum ? TypeKind::Any : type.kind;
        return library->catalogue().typeName(type);
    }

    const Compiled& compile(Expression& expression, const std::vector<TracedVariable>& seen, bool isCondition) {
        std::string arguments;
        std::string parameters;
        std::string setUp;
        for (std::size_t at = 0; at < seen.size(); ++at) {
            const TracedVariable& variable = seen[at];
            const std::string number = std::to_string(at);
            const bool spellable = isName(variable.name);
            if (!variable.value) {
                // This makes the name a variable, so that reading it fails as it would in the script.
                setUp += "if (false) { SetVar(" + stringLiteral(variable.name) + ", At(List(), 0)) }; ";
                continue;
            }
            arguments += (arguments.empty() ? "GetVar(\"" : ", GetVar(\"") + number + "\")";
            parameters += (parameters.empty() ? "" : ", ") + (spellable ? variable.name : "_watched" + number) + ": " +
                          declaredName(variable.type);
            setUp += spellable ? "" : "SetVar(" + stringLiteral(variable.name) + ", _watched" + number + "); ";
        }
        const std::string head = "_watch(" + arguments + ")\nfunction _watch(" + parameters +
                                 (isCondition ? "): bool { " : ") { ") + setUp + "return (";
        const auto [entry, isNew] = expression.compiled.try_emplace(head);
        if (isNew) {
            const std::string_view body = expression.source->text(expression.range);
            const SourcePtr source =
                makeSource(expression.source->id().document, head + std::string(body) + ") }\n" + functions_);
            const std::string domain =
                checked_.domain == noDomain ? "" : library->catalogue().domain(checked_.domain).name;
            entry->second = {runtime_.load(source, {.domain = domain,
                                                    .returns = checked_.tree->dialect() == Dialect::Object ? "any" : "",
                                                    .row = row_}),
                             source, static_cast<std::uint32_t>(head.size())};
        }
        return entry->second;
    }

    WatchResult run(const Expression& expression, const Compiled& compiled, const std::vector<TracedVariable>& seen,
                    StepId step, WatchSeam::Prefer prefer) {
        if (!compiled.script) {
            const Diagnostics& all = compiled.script.diagnostics();
            return blame(*std::ranges::find(all, Severity::Error, &Diagnostic::severity), expression, compiled);
        }
        for (std::size_t at = 0; at < seen.size(); ++at) {
            if (seen[at].value && !variables_.set(std::to_string(at), seen[at].value->value)) {
                return {.problem = Diagnostic{&say::notKept, expression.source, expression.range, {"", seen[at].name}}};
            }
        }
        vm::Vm& machine = runtime_.machine();
        machine.clock.advanceTo(index->trace().timeAt(step), 0);
        seam_.moveTo(machine, step, prefer);
        failure_.reset();
        const Run run = compiled.script.runValues(commonValues_, &variables_);
        if (run.state() == RunState::Finished) {
            return {vm::toRecordedValue(machine, vm::toSlot(machine, run.value())), {}, seam_.usedEarlierAnswer()};
        }
        const Diagnostic problem =
            failure_.value_or(Diagnostic{run.isWaiting() ? &say::watchWaits : &say::watchStopped});
        run.cancel();
        return blame(problem, expression, compiled);
    }

    /// Moves a problem to its place in the expression, or if it has none there, to all of it.
    static WatchResult blame(Diagnostic problem, const Expression& expression, const Compiled& compiled) {
        const Range at = problem.range;
        const bool inside = problem.source == compiled.source && at.begin >= compiled.start &&
                            at.end <= compiled.start + expression.range.size();
        const std::uint32_t begin = at.begin - compiled.start + expression.range.begin;
        problem.range = inside ? Range{begin, begin + at.size()} : expression.range;
        problem.source = expression.source;
        return {.problem = std::move(problem)};
    }

    CheckedSource checked_;
    TableRow row_;
    /// The script's own, as text.
    std::string functions_;
    std::vector<TracedVariable> commons_;
    std::vector<std::optional<Value>> commonValues_;
    std::optional<Diagnostic> failure_;
    WatchSeam seam_;
    Runtime runtime_;
    /// The values on their way in, named by number.
    Variables variables_;
    std::map<std::string, Expression> expressions_;
};

WatchEvaluator::WatchEvaluator(TraceIndexPtr index, LibraryPtr library, const SourcePtr& script,
                               const ScriptOptions& options, const std::atomic<bool>* stop)
    : state_(std::make_unique<State>(std::move(index), std::move(library), script, options, stop)) {}

WatchEvaluator::~WatchEvaluator() = default;

WatchResult WatchEvaluator::evaluate(const std::string& expression, StepId step, RowId frame) {
    return state_->evaluate(expression, step, frame, false);
}

WatchResult WatchEvaluator::test(const std::string& condition, RowId row) {
    return state_->evaluate(condition, index().trace().row(row).entered, row, true);
}

const TraceIndex& WatchEvaluator::index() const {
    return *state_->index;
}

const Library& WatchEvaluator::library() const {
    return *state_->library;
}

bool WatchEvaluator::isStopped() const {
    return state_->stop != nullptr && state_->stop->load();
}

} // namespace cantrip
