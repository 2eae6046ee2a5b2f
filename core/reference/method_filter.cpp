#include "core/reference/method_filter.h"

#include "core/syntax/tree.h"

#include <set>

namespace cantrip {
namespace {

bool serves(const MethodFilter::Caller& caller, const Method& method, const Catalogue& catalogue) {
    const DomainId has = catalogue.findDomain(caller.domain);
    return (caller.inMachine || !method.usesMachine) &&
           (catalogue.serves(has, method.domain) || (!caller.stated && catalogue.serves(method.domain, has)));
}

bool gives(const std::string& name, Type result, const Catalogue& catalogue) {
    if (result.is(TypeKind::Nothing)) {
        return name.empty();
    }
    const TypeInfo* wanted = catalogue.findType(name);
    return wanted != nullptr && result.is(TypeKind::Object) ? catalogue.extends(result.id, wanted->type.id)
                                                            : catalogue.typeName(result) == name;
}

} // namespace

bool MethodFilter::accepts(const Method& method, const Catalogue& catalogue) const {
    return (!usableBy || serves(*usableBy, method, catalogue)) &&
           (!result || gives(*result, method.resultType(), catalogue));
}

MethodFilter::Caller callerOf(const CheckedSource& script, const Catalogue& catalogue, const Project& project) {
    // A module's functions each get their own domain, and machines may call them.
    if (const ProjectScript* file = project.find(script.source->id()); file != nullptr && file->isModule()) {
        return {.inMachine = true};
    }
    const bool stated =
        script.tree->token(0).kind == TokenKind::Directive || !project.optionsFor(script.source->id()).domain.empty();
    return {script.domain == noDomain ? "" : catalogue.domain(script.domain).name, stated};
}

std::vector<std::string> resultTypesOf(std::span<const Method* const> methods, const Catalogue& catalogue) {
    std::set<std::string> names;
    for (const Method* method : methods) {
        if (!method->resultType().is(TypeKind::Nothing)) {
            names.insert(catalogue.typeName(method->resultType()));
        }
    }
    return {names.begin(), names.end()};
}

} // namespace cantrip
