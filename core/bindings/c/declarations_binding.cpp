// Making bindings of the game's declarations.
#include "core/bindings/c/declarations.h"
#include "core/vm/messages.h"

#include <algorithm>
#include <ranges>

namespace cantrip::c {
namespace {

/// Gives each draft the type that its entry turned out to have.
template <class Draft, class Entry>
void settleTypes(std::vector<Draft>& drafts, const std::vector<Entry>& entries, const Catalogue& catalogue) {
    for (Draft& draft : drafts) {
        if (const std::optional<std::uint32_t> index = indexOfName(entries, draft.name)) {
            draft.type = catalogue.typeName(entries[*index].type);
        }
    }
}

} // namespace

std::shared_ptr<const vm::Bindings> Declarations::bind(Diagnostics& problems) {
    Diagnostics found;
    vm::Bindings bindings = bound();
    bindings.catalogue = buildWithoutBadMethods(found);
    settle(*bindings.catalogue);
    addTypeBindings(bindings);
    for (const Method& method : bindings.catalogue->methods().subspan(bindings.methods.size())) {
        bindings.methods.push_back(methodBinding(method, bindings));
    }
    for (Diagnostic& each : found) {
        if (reported_.emplace(each.source, each.range.begin, each.message, each.arguments).second) {
            problems.push_back(std::move(each));
        }
    }
    hasUnbound_ = false;
    return generations_.emplace_back(std::make_shared<const vm::Bindings>(std::move(bindings)));
}

/// They leave the draft for good: if a later type made one sound, the methods after it would move.
CataloguePtr Declarations::buildWithoutBadMethods(Diagnostics& problems) {
    const CataloguePtr catalogue = buildCatalogue(draft_, problems);
    const auto isSound = [&](const MethodDraft& draft) {
        const Method* method = catalogue->findMethod(draft.name);
        if (method == nullptr || method->name != draft.name) {
            return false;
        }
        return std::ranges::all_of(methods_.at(draft.name).commons, [&](const std::string& name) {
            const bool isOffered =
                std::ranges::contains(catalogue->commonParameters(method->domain), name, &Parameter::name);
            if (!isOffered) {
                problems.push_back(
                    {&vm_messages::badCommon, draft.place.source, draft.place.range, {draft.name, name}});
            }
            return isOffered;
        });
    };
    std::erase_if(draft_.methods,
                  [&](const MethodDraft& draft) { return !isSound(draft) && methods_.erase(draft.name) != 0; });
    return draft_.methods.size() == catalogue->methods().size() ? catalogue : buildCatalogue(draft_, problems);
}

/// A name that meant nothing must not come to mean a later type or domain.
void Declarations::settle(const Catalogue& catalogue) {
    for (auto&& [draft, type] : std::views::zip(draft_.types, catalogue.types())) {
        draft.extends = type.base ? draft.extends : "";
        settleTypes(draft.fields, type.fields, catalogue);
    }
    for (DomainDraft& draft : draft_.domains) {
        if (const DomainId id = catalogue.findDomain(draft.name); id != noDomain) {
            draft.extends = catalogue.domain(id).base != noDomain ? draft.extends : "";
            settleTypes(draft.parameters, catalogue.domain(id).parameters, catalogue);
        }
    }
}

void Declarations::addTypeBindings(vm::Bindings& bindings) const {
    const std::span<const TypeInfo> added = bindings.catalogue->types().subspan(bindings.types.size());
    // Enums first: a field's thunk depends on them.
    for (const TypeInfo& type : added) {
        vm::TypeBinding& binding = bindings.types.emplace_back();
        for (const std::string& value : type.values) {
            const std::vector<std::string>& declared = *draft_.types[type.type.id].values;
            binding.values.push_back(std::ranges::find(declared, value) - declared.begin());
        }
    }
    for (const TypeInfo& type : added) {
        for (std::size_t index = 0; index < type.fields.size(); ++index) {
            bindings.types[type.type.id].fields.push_back(fieldBinding(type, index, bindings));
        }
    }
}

vm::FieldBinding Declarations::fieldBinding(const TypeInfo& type, std::size_t index,
                                            const vm::Bindings& bindings) const {
    if (type.base && index < bindings.catalogue->type(*type.base).fields.size()) {
        return fieldBinding(bindings.catalogue->type(*type.base), index, bindings);
    }
    const Field& field = type.fields[index];
    const FieldCode& code = fields_.at(type.name).at(field.name);
    Callable getter = blank_;
    getter.user = code.user;
    getter.isField = true;
    getter.operands.push_back({type.type});
    Callable setter = getter;
    getter.function = code.get;
    getter.result = field.type;
    setter.function = code.set;
    setter.operands.push_back({field.type, true});
    return bindField(std::move(getter), std::move(setter), bindings);
}

vm::Binding Declarations::methodBinding(const Method& method, const vm::Bindings& bindings) const {
    const MethodCode& code = methods_.at(method.name);
    Callable callable = blank_;
    callable.function = code.function;
    callable.user = code.user;
    callable.result = method.resultType();
    callable.waits = method.waits != Waits::Never;
    callable.usesVariables = method.usesVariables;
    callable.spreadsLast = !method.signatureKnown;

    const std::span<const Parameter> offered = bindings.catalogue->commonParameters(method.domain);
    std::vector<std::uint32_t> commons;
    for (const std::string& name : code.commons) {
        const auto common = std::ranges::find(offered, name, &Parameter::name);
        commons.push_back(static_cast<std::uint32_t>(common - offered.begin()));
        callable.operands.push_back({common->type, code.takesNull});
    }
    for (const Parameter& parameter : method.parameters) {
        // The only default for an object is [NULL].
        callable.operands.push_back(
            {parameter.variadic ? parameter.type.list() : parameter.type, code.takesNull || parameter.optional});
    }
    if (callable.spreadsLast) {
        callable.operands.push_back({Type().list()});
    }
    vm::Binding binding = bindMethod(std::move(callable), bindings);
    binding.commons = std::move(commons);
    return binding;
}

} // namespace cantrip::c
