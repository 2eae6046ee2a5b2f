#include "core/base/spelling.h"
#include "core/check/code.h"
#include "core/check/domain_inference.h"
#include "core/fsm/check_steps.h"
#include "core/fsm/machine_reporter.h"
#include "core/fsm/messages.h"
#include "core/fsm/script_places.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = fsm_messages;

/// After this many errors the remaining scripts are left unchecked, so that noise is refused quickly.
constexpr std::size_t mostScriptErrors = 1000;

bool hasDomainLine(const SyntaxTree& tree) {
    const auto all = tree.children(tree.root());
    return !all.empty() && tree.node(all[0]).kind == NodeKind::DomainLine;
}

/// What a machine's parts need, each once, in the order that they first do.
class DomainNeeds {
public:
    void add(DomainId domain) {
        if (const auto [entry, isNew] = methods_.try_emplace(domain); isNew) {
            entry->second.domain = domain;
            uses_.push_back({0, &entry->second});
        }
    }

    void add(const CheckedSource& script) {
        if (hasDomainLine(*script.tree)) {
            add(script.domain);
        }
        for (const NameUse& use : script.names) {
            if (use.role == NameRole::CommonParameter) {
                addParameter(normalised(script.source->text(use.range)));
            } else if (use.method != nullptr && !isDefinedIn(script, *use.method)) {
                add(use.method->domain);
            }
        }
        addParametersReadByName(script.code->main);
        for (const auto& function : script.code->functions) {
            addParametersReadByName(function->body);
        }
    }

    DomainId smallest(const Catalogue& catalogue) const { return smallestDomain(uses_, catalogue); }

private:
    static bool isDefinedIn(const CheckedSource& script, const Method& method) {
        return method.origin == Origin::Function && static_cast<const Function&>(method).tree == script.tree.get();
    }

    /// `GetVar("self")` is not among a script's names.
    void addParametersReadByName(const Body& body) {
        for (const Variable& variable : body.variables) {
            if (variable.kind == Variable::Kind::Common) {
                addParameter(variable.name);
            }
        }
    }

    void addParameter(const std::string& name) {
        if (parameters_.insert(name).second) {
            uses_.push_back({0, nullptr, name});
        }
    }

    /// One that stands for everything that needs each domain.
    std::map<DomainId, Method> methods_;
    std::set<std::string> parameters_;
    std::vector<DomainUse> uses_;
};

class ScriptsChecker {
public:
    ScriptsChecker(CheckedMachine& machine, const Library& library)
        : machine_(machine), library_(library), catalogue_(library.catalogue()), reporter_(machine) {}

    void check() {
        machine_.domain = statedDomain();
        checkSlots();
        if (machine_.domain == noDomain) {
            inferDomain();
        }
        refuseVariablesNamedAsParameters();
        requireDomainsOfSubMachines();
        for (const CheckedMachine::Slot* slot : slots_) {
            std::ranges::copy(slot->checked.diagnostics, std::back_inserter(machine_.diagnostics));
        }
    }

private:
    std::string domainName(DomainId id) const { return id == noDomain ? "" : catalogue_.domain(id).name; }

    DomainId statedDomain() {
        const MachineText& stated = machine_.definition.domain;
        const DomainId domain = catalogue_.findDomain(stated.text);
        if (domain == noDomain && !stated.empty()) {
            const std::string_view meant = nearestName(stated.text, catalogue_.domains(),
                                                       [](const Domain& each) { return std::string_view(each.name); });
            reporter_.error(meant.empty() ? say::unknownDomain : say::unknownDomainNear, stated.range,
                            {stated.text, std::string(meant)});
        }
        return domain;
    }

    void checkSlots() {
        std::size_t errors = 0;
        for (const ScriptPlace& place : scriptPlaces(machine_.definition)) {
            CheckedMachine::Slot& slot = machine_.parts[place.script->id().part];
            slot.options = {.domain = domainName(machine_.domain),
                            .returns = place.role == ScriptPlace::Role::When ? "bool" : "",
                            .machine = machine_.context,
                            .mustNotWait = !place.mayWait()};
            slot.checked = checkScript(place.script, library_, slot.options);
            slots_.push_back(&slot);
            errors += static_cast<std::size_t>(
                std::ranges::count(slot.checked.diagnostics, Severity::Error, &Diagnostic::severity));
            if (errors >= mostScriptErrors) {
                return;
            }
        }
    }

    void inferDomain() {
        DomainNeeds needs;
        for (const CheckedMachine::Slot* slot : slots_) {
            needs.add(slot->checked);
        }
        for (const CheckedMachinePtr& subMachine : machine_.subMachines) {
            needs.add(subMachine ? subMachine->domain : noDomain);
        }
        machine_.domain = needs.smallest(catalogue_);
        for (CheckedMachine::Slot* slot : slots_) {
            slot->options.domain = domainName(machine_.domain);
            if (machine_.domain != noDomain) {
                slot->checked = checkScript(slot->checked.source, library_, slot->options);
            }
        }
    }

    void refuseVariablesNamedAsParameters() {
        const std::span<const Parameter> common = catalogue_.commonParameters(machine_.domain);
        for (const MachineVariable& variable : machine_.definition.variables) {
            if (std::ranges::find(common, variable.name.text, &Parameter::name) != common.end()) {
                reporter_.error(say::variableIsCommon, variable.name.range,
                                {variable.name.text, domainName(machine_.domain)});
            }
        }
    }

    void requireDomainsOfSubMachines() {
        for (std::size_t index = 0; index < machine_.subMachines.size(); ++index) {
            const CheckedMachinePtr& subMachine = machine_.subMachines[index];
            if (subMachine && !catalogue_.serves(machine_.domain, subMachine->domain)) {
                const MachineText& path = machine_.definition.states[index].machine;
                reporter_.error(say::domainNotServed, path.range,
                                {path.text, domainName(subMachine->domain), domainName(machine_.domain)});
            }
        }
    }

    CheckedMachine& machine_;
    const Library& library_;
    const Catalogue& catalogue_;
    MachineReporter reporter_;
    /// In the order of their places.
    std::vector<CheckedMachine::Slot*> slots_;
};

} // namespace

void checkScripts(CheckedMachine& machine, const Library& library) {
    ScriptsChecker(machine, library).check();
}

} // namespace cantrip
