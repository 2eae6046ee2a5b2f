#include "core/stage/modules.h"

#include "core/check/code.h"
#include "core/check/stage_names.h"
#include "core/syntax/object_text.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace cantrip::stage {
namespace {

/// What writing one of an object's fields stands for.
constexpr std::array fieldOperations{stage_names::move, stage_names::rotate, stage_names::scale, stage_names::enable,
                                     stage_names::disable};

/// Of all that it calls, directly or through functions.
std::set<std::string_view> namesCalledBy(const CheckedCode& code) {
    std::set<std::string_view> names;
    std::set<const Method*> seen;
    std::vector<const Body*> bodies{&code.main};
    const auto note = [&](const Method* method) {
        if (method != nullptr && seen.insert(method).second) {
            names.insert(method->name);
            if (method->origin == Origin::Function) {
                bodies.push_back(&static_cast<const Function*>(method)->body);
            }
        }
    };
    std::ranges::for_each(code.functions, [&](const auto& function) { bodies.push_back(&function->body); });
    while (!bodies.empty()) {
        const Body& body = *bodies.back();
        bodies.pop_back();
        // With no override in sight, a field is simply set, and only the test for the object's own names the operation.
        for (const std::string_view operation : fieldOperations) {
            if (std::ranges::contains(body.strings, operation)) {
                names.insert(operation);
            }
        }
        for (const Expr& expr : body.exprs) {
            note(expr.op == Op::GameCall || expr.op == Op::FunctionCall || expr.op == Op::BuiltInCall ? expr.method
                                                                                                      : nullptr);
            note(expr.call ? expr.call->method : nullptr);
        }
    }
    return names;
}

} // namespace

void Modules::install(std::vector<SourcePtr> imported) {
    imported_ = std::move(imported);
    setAside_.clear();
    problems_.clear();
    std::vector<SourcePtr> usable = modules_;
    usable.append_range(imported_);
    // Each round may take away what another module needs.
    while (hasErrors(runtime_.setModules(usable))) {
        for (const CheckedSource& module : runtime_.library().modules()) {
            if (hasErrors(module.diagnostics)) {
                setAside(module);
                std::erase(usable, module.source);
            }
        }
    }
    for (const CheckedSource& module : runtime_.library().modules()) {
        if (std::ranges::contains(modules_, module.source)) {
            problems_.append_range(module.diagnostics);
        }
    }
    overridden_.clear();
    std::ranges::copy_if(fieldOperations, std::back_inserter(overridden_), [&](std::string_view operation) {
        return runtime_.library().find(operation)->origin == Origin::Function ||
               std::ranges::any_of(setAside_, [&](const SetAside& each) { return each.names.contains(operation); });
    });
}

void Modules::setAside(const CheckedSource& module) {
    SetAside& entry = setAside_.emplace_back();
    std::ranges::copy_if(module.diagnostics, std::back_inserter(entry.errors),
                         [](const Diagnostic& each) { return each.severity == Severity::Error; });
    entry.isImported = std::ranges::contains(imported_, module.source);
    if (entry.isImported) {
        entry.names.emplace(scriptNameOf(module.source->id().document));
        return;
    }
    if (hasErrors(module.tree->diagnostics())) {
        problems_.append_range(entry.errors);
    }
    for (const auto& function : module.code->functions) {
        if (function->standsInFor != nullptr) {
            continue;
        }
        for (const Method* method : {static_cast<const Method*>(function.get()), function->hidden}) {
            if (method != nullptr) {
                entry.names.insert(method->name);
                entry.names.insert(method->aliases.begin(), method->aliases.end());
            }
        }
    }
}

Diagnostics Modules::errorsReachedBy(const CheckedSource& script) const {
    const bool checks = !hasErrors(script.diagnostics);
    const std::set<std::string_view> called = checks ? namesCalledBy(*script.code) : std::set<std::string_view>();
    Diagnostics errors;
    for (const SetAside& module : setAside_) {
        const auto isReached = [&](const std::string& name) {
            return checks ? !module.isImported && called.contains(name) : script.source->text().contains(name);
        };
        if (std::ranges::any_of(module.names, isReached)) {
            errors.append_range(module.errors);
        }
    }
    return errors;
}

bool Modules::overrides(std::string_view operation) const {
    return std::ranges::contains(overridden_, operation);
}

} // namespace cantrip::stage
