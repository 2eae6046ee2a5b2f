#include "core/check/source_checker.h"

#include "core/check/body_checker.h"
#include "core/check/declarations.h"
#include "core/check/messages.h"
#include "core/check/object/functions.h"
#include "core/check/object/messages.h"
#include "core/check/stage_names.h"
#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <list>

namespace cantrip {
namespace {

namespace say = check_messages;

/// Those on the first line of each broken statement, the part that the parser skipped included.
std::unordered_set<std::string_view> doubtfulNames(const SyntaxTree& tree) {
    if (tree.diagnostics().empty()) {
        return {};
    }
    std::vector<TokenId> brokenUntil(tree.tokens().size());
    for (NodeId id = 0; id < tree.size(); ++id) {
        if (const Node& node = tree.node(id); node.broken) {
            brokenUntil[node.firstToken] = node.endToken;
        }
    }
    std::unordered_set<std::string_view> names;
    TokenId end = 0;
    for (TokenId id = 0; id < brokenUntil.size(); ++id) {
        const Token& token = tree.token(id);
        const bool over = token.startsLine || (id >= end && token.kind == TokenKind::Semicolon);
        end = std::max(over ? 0 : end, brokenUntil[id]);
        if (end > 0 && token.kind == TokenKind::Name) {
            names.insert(tree.spelling(id));
        }
    }
    return names;
}

/// One source being checked.
struct Unit {
    Unit(SourcePtr source, Layers& layers, const Catalogue& catalogue, const LibraryOptions& options)
        : checked{source, std::make_shared<const SyntaxTree>(parse(source, options.limits))},
          context{*checked.tree, catalogue, layers, doubtfulNames(*checked.tree)} {
        checked.diagnostics = checked.tree->diagnostics();
        declareFunctions(checked, *code, layers, catalogue, options.standIns);
    }

    void report(const Message& message, Range range, std::vector<std::string> arguments = {}) {
        checked.diagnostics.push_back({&message, checked.source, range, std::move(arguments)});
    }

    CheckedSource finish() {
        Diagnostics& all = checked.diagnostics;
        std::ranges::stable_sort(all, {}, [](const Diagnostic& each) { return each.range.begin; });
        if (all.size() > maxDiagnosticsPerSource) {
            const auto last = all.begin() + maxDiagnosticsPerSource;
            // Whatever is dropped, an error must stay if there is one.
            const auto error = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
            if (error >= last && error != all.end()) {
                std::iter_swap(last - 1, error);
            }
            all.erase(last, all.end());
        }
        std::ranges::sort(checked.names, {}, [](const NameUse& each) { return each.range.begin; });
        std::ranges::sort(checked.placed, {}, [](const PlacedArgument& each) { return each.range.begin; });
        std::ranges::sort(checked.rowColumns);
        checked.rowColumns.erase(std::ranges::unique(checked.rowColumns).begin(), checked.rowColumns.end());
        checked.code = std::move(code);
        return std::move(checked);
    }

    CheckedSource checked;
    std::shared_ptr<CheckedCode> code = std::make_shared<CheckedCode>();
    SourceContext context;
};

/// One body being checked.
struct Job {
    Unit* unit = nullptr;
    /// Null for a script's top level.
    Function* function = nullptr;
    BodySetting setting;
    BodyReport report;

    void check() {
        setting.function = function;
        report = BodyChecker(unit->context, setting, function != nullptr ? function->body : unit->code->main).check();
    }

    void recheckIn(DomainId domain) {
        setting.domain = domain;
        setting.domainInferred = true;
        if (report.dependsOnDomain) {
            check();
        }
    }
};

/// Calls `update` on each function, and again on the callers of any that it says it changed.
template <class Uses, class Update>
void untilSettled(std::vector<Job>& jobs, Uses BodyReport::* uses, Update update) {
    std::unordered_map<const Method*, std::vector<Job*>> callers;
    std::unordered_set<const Job*> queued;
    std::vector<Job*> queue;
    for (Job& job : jobs) {
        if (job.function == nullptr) {
            continue;
        }
        queue.push_back(&job);
        queued.insert(&job);
        for (const auto& use : job.report.*uses) {
            callers[use.method].push_back(&job);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        Job& job = *queue[next];
        queued.erase(&job);
        if (update(job)) {
            for (Job* caller : callers[job.function]) {
                if (queued.insert(caller).second) {
                    queue.push_back(caller);
                }
            }
        }
    }
}

void inferFunctionDomains(std::vector<Job>& jobs, const Catalogue& catalogue) {
    std::unordered_map<const Job*, std::size_t> changes;
    untilSettled(jobs, &BodyReport::domainUses, [&](Job& job) {
        std::vector<DomainUse> uses = job.report.domainUses;
        if (job.function->standsInFor != nullptr) {
            uses.insert(uses.begin(), {0, job.function->standsInFor});
        }
        const DomainId domain = smallestDomain(uses, catalogue);
        // Functions that conflict with each other could trade domains for ever; the recheck reports the conflict.
        if (domain == job.function->domain || ++changes[&job] > catalogue.domains().size()) {
            return false;
        }
        job.function->domain = domain;
        return true;
    });
    for (Job& job : jobs) {
        job.recheckIn(job.function->domain);
    }
}

DomainId inferScriptDomain(std::vector<Job>& jobs, const Catalogue& catalogue) {
    std::vector<DomainUse> uses;
    for (const Job& job : jobs) {
        uses.insert(uses.end(), job.report.domainUses.begin(), job.report.domainUses.end());
    }
    std::ranges::sort(uses, {}, &DomainUse::offset);
    const DomainId domain = smallestDomain(uses, catalogue);
    for (Job& job : jobs) {
        job.recheckIn(domain);
    }
    return domain;
}

/// A function may use the machine built-ins, and is then for machines only.
void checkMachineUses(std::vector<Job>& jobs) {
    const auto needsMachine = [](const WaitUse& use) { return use.method->usesMachine; };
    untilSettled(jobs, &BodyReport::machineUses, [&](Job& job) {
        return std::ranges::any_of(job.report.machineUses, needsMachine) &&
               !std::exchange(job.function->usesMachine, true);
    });
    if (jobs.empty() || jobs[0].function != nullptr || jobs[0].setting.machine != nullptr) {
        return;
    }
    for (Job& job : jobs) {
        for (const WaitUse& use : job.report.machineUses) {
            // A call of the script's own function would be the same mistake again.
            const bool own = use.method->origin == Origin::Function &&
                             static_cast<const Function*>(use.method)->tree == job.unit->checked.tree.get();
            if (needsMachine(use) && !own) {
                job.unit->report(say::outsideMachine, use.range,
                                 {std::string(job.unit->checked.source->text(use.range))});
            }
        }
    }
}

/// Works out which functions wait, then hands each body's findings to its source.
void conclude(std::vector<Job>& jobs, bool mustNotWait = false) {
    checkMachineUses(jobs);
    untilSettled(jobs, &BodyReport::waitUses, [](Job& job) {
        const Waits before = job.function->waits;
        for (const WaitUse& use : job.report.waitUses) {
            job.function->waits =
                use.inCleanup ? job.function->waits : std::max(job.function->waits, use.method->waits);
        }
        return job.function->waits != before;
    });
    for (Job& job : jobs) {
        CheckedSource& checked = job.unit->checked;
        for (const WaitUse& use : job.report.waitUses) {
            if ((use.inCleanup || (mustNotWait && job.function == nullptr)) && use.method->waits == Waits::Yes) {
                job.unit->report(use.inCleanup ? say::cleanupWaits : say::scriptWaits, use.range,
                                 {std::string(checked.source->text(use.range))});
            }
        }
        std::ranges::move(job.report.diagnostics, std::back_inserter(checked.diagnostics));
        checked.names.append_range(job.report.names);
        checked.placed.append_range(job.report.placed);
        checked.ids.append_range(job.report.ids);
        checked.rowColumns.append_range(job.report.rowColumns);
    }
}

/// Checks the functions of an object script that others import from.
void addImportedJobs(Unit& unit, std::vector<Job>& jobs) {
    if (!unit.context.stage) {
        return unit.report(object_messages::noStage, {});
    }
    for (const auto& function : unit.code->functions) {
        function->domain = unit.context.stage->domain;
        jobs.push_back({&unit, function.get(), {.domain = function->domain}});
        jobs.back().check();
    }
}

/// The domain that the script or its project states, if either does and the catalogue has it.
std::optional<DomainId> statedDomain(Unit& unit, const ScriptOptions& options) {
    const SyntaxTree& tree = *unit.checked.tree;
    const Catalogue& catalogue = unit.context.catalogue;
    std::string_view name = options.domain;
    Range range;
    if (const auto all = tree.children(tree.root()); !all.empty() && tree.node(all[0]).kind == NodeKind::DomainLine) {
        const TokenId token = tree.node(all[0]).token;
        if (token == noToken) {
            return std::nullopt;
        }
        name = tree.spelling(token);
        range = tree.token(token).range;
        unit.checked.names.push_back({range, NameRole::Type});
    }
    const DomainId domain = catalogue.findDomain(name);
    if (tree.dialect() == Dialect::Object) {
        // What the project says of a folder's scripts is not meant for these.
        const DomainId stage = catalogue.findDomain(stage_names::domain);
        if (range.size() > 0 && !catalogue.serves(domain, stage)) {
            unit.report(say::wrongDomain, range, {"@domain", std::string(name), catalogue.domain(stage).name});
        }
        return range.size() > 0 && catalogue.serves(domain, stage) ? domain : stage;
    }
    if (domain == noDomain && !name.empty()) {
        unit.report(say::unknownDomain, range, {std::string(name), listNames(catalogue.domains())});
    }
    // All of a machine's scripts get the machine's common parameters.
    if (const DomainId machines = options.machine ? catalogue.findDomain(options.domain) : noDomain;
        machines != noDomain) {
        if (!catalogue.serves(machines, domain)) {
            unit.report(say::wrongDomain, range, {"@domain", std::string(name), options.domain});
        }
        return machines;
    }
    return domain == noDomain ? std::nullopt : std::optional(domain);
}

} // namespace

CheckedSource checkScript(SourcePtr source, const Library& library, const ScriptOptions& options) {
    const Catalogue& catalogue = library.catalogue();
    Layers layers(catalogue, &library.layers());
    Unit unit(std::move(source), layers, catalogue, library.options());
    unit.context.row = options.row;
    if (unit.checked.tree->dialect() == Dialect::Object) {
        if (!unit.context.stage) {
            unit.report(object_messages::noStage, {});
            return unit.finish();
        }
        importFunctions(unit.checked, layers);
    }
    const std::optional<DomainId> stated = statedDomain(unit, options);

    std::vector<Job> jobs{{&unit, nullptr, {.domain = stated, .machine = options.machine.get()}}};
    if (!options.returns.empty()) {
        jobs[0].setting.result = catalogue.parseType(options.returns);
        if (!jobs[0].setting.result) {
            unit.report(say::unknownType, {}, {options.returns});
        }
    }
    for (const auto& function : unit.code->functions) {
        jobs.push_back({&unit, function.get(), {.domain = stated, .machine = options.machine.get()}});
        if (function->operation != nullptr && unit.checked.tree->dialect() == Dialect::Object) {
            jobs[0].setting.ownOverrides.push_back(function.get());
        }
    }
    std::ranges::for_each(jobs, &Job::check);
    unit.checked.domain = stated ? *stated : inferScriptDomain(jobs, catalogue);
    conclude(jobs, options.mustNotWait);
    for (const auto& function : unit.code->functions) {
        function->domain = unit.checked.domain;
    }
    return unit.finish();
}

CheckedSource checkDisabledModule(SourcePtr source, const Library& library) {
    Layers layers(library.catalogue(), &library.layers());
    return std::move(checkModules({std::move(source)}, layers, library.catalogue(), library.options()).front());
}

std::vector<CheckedSource> checkModules(const std::vector<SourcePtr>& sources, Layers& layers,
                                        const Catalogue& catalogue, const LibraryOptions& options) {
    std::list<Unit> units;
    std::vector<Job> jobs;
    std::list<Layers> ownLayers;
    std::vector<std::pair<Unit*, Layers*>> objects;
    for (const SourcePtr& source : sources) {
        if (dialectOf(source->id().document) == Dialect::Object) {
            Layers& own = ownLayers.emplace_back(catalogue, &layers);
            objects.emplace_back(&units.emplace_back(source, own, catalogue, options), &own);
            offerFunctions(units.back().checked, *units.back().code, layers);
            continue;
        }
        Unit& unit = units.emplace_back(source, layers, catalogue, options);
        const SyntaxTree& tree = *unit.checked.tree;
        for (const NodeId id : tree.children(tree.root())) {
            const Node& node = tree.node(id);
            if (node.kind != NodeKind::Function && !node.broken) {
                unit.report(node.kind == NodeKind::DomainLine ? say::domainInModule : say::statementInModule,
                            tree.range(id));
            }
        }
        for (const auto& function : unit.code->functions) {
            jobs.push_back({&unit, function.get()});
        }
    }
    std::ranges::for_each(jobs, &Job::check);
    inferFunctionDomains(jobs, catalogue);
    for (const auto& [unit, own] : objects) {
        importFunctions(unit->checked, *own);
        addImportedJobs(*unit, jobs);
    }
    conclude(jobs);
    std::vector<CheckedSource> checked;
    checked.reserve(units.size());
    for (Unit& unit : units) {
        checked.push_back(unit.finish());
    }
    return checked;
}

} // namespace cantrip
