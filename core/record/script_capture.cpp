#include "core/record/script_capture.h"

#include "core/check/code.h"
#include "core/check/object/stage_link.h"
#include "core/check/row.h"
#include "core/fsm/script_places.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

class Reach {
public:
    explicit Reach(const Library& library) : library_(library) {}

    void follow(const CheckedSource& checked) {
        for (const NameUse& name : checked.names) {
            reach(name.method);
        }
        if (checked.code) {
            follow(checked.code->main);
            for (const auto& function : checked.code->functions) {
                follow(function->body);
            }
        }
    }

    /// A module is taken whole, so whatever any of its functions uses is needed too.
    void followModules() {
        for (bool grew = true; grew;) {
            grew = false;
            for (const CheckedSource& module : library_.modules()) {
                if (isNeeded(module) && followed_.insert(&module).second) {
                    follow(module);
                    grew = true;
                }
            }
        }
    }

    /// The checker knows a stage by its methods, and looks at some that it ends up not calling.
    void completeStage(DomainId domain) {
        const Catalogue& catalogue = library_.catalogue();
        const std::optional<StageLink> stage = StageLink::of(catalogue);
        if (stage && catalogue.serves(domain, stage->domain)) {
            for (const Method& method : catalogue.methods()) {
                reach(method.domain == stage->domain ? &method : nullptr);
            }
        }
    }

    bool includes(const CheckedSource& module) const { return followed_.contains(&module); }
    const std::set<std::string>& methods() const { return methods_; }

private:
    /// Shorthand calls methods that the text does not name.
    void follow(const Body& body) {
        for (const Expr& expr : body.exprs) {
            reach(expr.op == Op::GameCall || expr.op == Op::FunctionCall ? expr.method : nullptr);
        }
    }

    void reach(const Method* method) {
        while (method != nullptr) {
            method = use(*method);
        }
    }

    /// Gives what the method hides, which decides its aliases and whether it may say `override`.
    const Method* use(const Method& method) {
        if (method.origin == Origin::Game) {
            methods_.insert(method.name);
        }
        if (method.origin != Origin::Function) {
            return nullptr;
        }
        const auto& function = static_cast<const Function&>(method);
        trees_.insert(function.tree);
        return function.hidden;
    }

    bool isNeeded(const CheckedSource& module) const {
        return trees_.contains(module.tree.get()) || std::ranges::any_of(module.code->functions, [&](const auto& each) {
                   return each->standsInFor != nullptr && methods_.contains(each->standsInFor->name);
               });
    }

    const Library& library_;
    std::set<std::string> methods_;
    std::set<const SyntaxTree*> trees_;
    std::set<const CheckedSource*> followed_;
};

RecordedScript capture(const SourcePtr& source, const ScriptOptions& options, DomainId domain, Reach& reach,
                       const Library& library) {
    reach.followModules();
    reach.completeStage(domain);
    RecordedScript script{.source = source,
                          .options = options,
                          .catalogue = library.sharedCatalogue(),
                          .methods = {reach.methods().begin(), reach.methods().end()},
                          .limits = library.options().limits};
    script.options.domain = domain == noDomain ? "" : library.catalogue().domain(domain).name;
    for (const CheckedSource& module : library.modules()) {
        if (reach.includes(module)) {
            script.modules.push_back(module.source);
        }
    }
    return script;
}

} // namespace

RecordedScript captureScript(const SourcePtr& source, const ScriptOptions& options, const Library& library) {
    const CheckedSource checked = checkScript(source, library, options);
    Reach reach(library);
    reach.follow(checked);
    RecordedScript script = capture(source, options, checked.domain, reach, library);
    if (options.row.table) {
        script.options.row = rowOf(valuesRead(checked, options.row)).value();
    }
    return script;
}

RecordedScript captureMachine(const CheckedMachine& machine, const Library& library) {
    Reach reach(library);
    std::vector<SourcePtr> files;
    for (const CheckedMachine* each : machine.family()) {
        files.push_back(each->definition.file);
        for (const auto& [part, slot] : each->parts) {
            reach.follow(checkScript(slot.checked.source, library, slot.options));
        }
    }
    RecordedScript script = capture(files.front(), {}, machine.domain, reach, library);
    script.isMachine = true;
    script.subMachines.assign(files.begin() + 1, files.end());
    return script;
}

std::map<SourceId, SourcePtr> sourcesOf(const RecordedScript& script) {
    std::map<SourceId, SourcePtr> sources;
    std::vector<SourcePtr> files = script.subMachines;
    files.push_back(script.source);
    for (const SourcePtr& file : files) {
        const MachineDefinition machine = script.isMachine ? readMachine(file) : MachineDefinition();
        sources.emplace(file->id(), file);
        for (const ScriptPlace& place : scriptPlaces(machine)) {
            sources.emplace(place.script->id(), place.script);
        }
    }
    for (const SourcePtr& module : script.modules) {
        sources.emplace(module->id(), module);
    }
    return sources;
}

} // namespace cantrip
