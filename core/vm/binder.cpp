#include "core/vm/binder.h"

#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

namespace say = vm_messages;

class Binder {
public:
    explicit Binder(Diagnostics& problems) : problems_(problems) {}

    std::shared_ptr<const Bindings> bind(const std::deque<TypeEntry>& types, const std::deque<DomainEntry>& domains,
                                         const std::deque<MethodEntry>& methods) {
        // First the types' names, which fields need; then the domains, which methods need; then everything.
        for (const TypeEntry& type : types) {
            draft_.types.push_back(type.draft);
            draft_.types.back().place = place_;
        }
        buildQuietly();
        findTypes(types);
        for (std::size_t index = 0; index < types.size(); ++index) {
            describeType(types[index], draft_.types[index]);
        }
        std::ranges::for_each(domains, [&](const DomainEntry& domain) { describeDomain(domain); });
        buildQuietly();
        std::ranges::for_each(methods, [&](const MethodEntry& method) { describeMethod(method); });
        bindings_.catalogue = buildCatalogue(draft_, problems_);

        for (const TypeInfo& type : catalogue().types()) {
            bindings_.types.push_back(bindType(type));
        }
        for (const Method& method : catalogue().methods()) {
            bindings_.methods.push_back(std::move(described_.at(method.name)));
        }
        return std::make_shared<const Bindings>(std::move(bindings_));
    }

private:
    const Catalogue& catalogue() const { return *bindings_.catalogue; }

    void buildQuietly() {
        Diagnostics reportedLater;
        bindings_.catalogue = buildCatalogue(draft_, reportedLater);
    }

    void report(const Message& message, std::vector<std::string> arguments) {
        problems_.push_back({&message, place_.source, {}, std::move(arguments)});
    }

    void findTypes(const std::deque<TypeEntry>& types) {
        typeEntries_.resize(catalogue().types().size());
        for (const TypeEntry& entry : types) {
            const TypeInfo* accepted = catalogue().findType(entry.draft.name);
            if (accepted != nullptr && typeEntries_[accepted->type.id] == nullptr) {
                typeEntries_[accepted->type.id] = &entry;
                bindings_.typeIds.emplace(*entry.type, accepted->type.id);
            }
        }
    }

    std::optional<Type> resolve(const TypeReference& reference, const std::string& user) {
        Type type = reference.kind;
        type.listLevels = static_cast<std::uint8_t>(reference.listLevels);
        if (reference.registered != nullptr) {
            const auto found = bindings_.typeIds.find(*reference.registered);
            if (found == bindings_.typeIds.end()) {
                report(say::unregisteredType, {user, reference.registered->name()});
                return std::nullopt;
            }
            type.id = found->second;
        }
        return type;
    }

    bool nameType(const TypeReference& reference, const std::string& user, std::string& name) {
        const std::optional<Type> type = resolve(reference, user);
        name = catalogue().typeName(type.value_or(Type()));
        return type.has_value();
    }

    void describeType(const TypeEntry& entry, TypeDraft& type) {
        if (entry.base != nullptr && !nameType({TypeKind::Object, entry.base}, type.name, type.extends)) {
            type.extends.clear();
        }
        for (const FieldEntry& field : entry.fields) {
            FieldDraft draft = field.draft;
            if (nameType(field.type, type.name + '.' + draft.name, draft.type)) {
                fieldEntries_[&entry].push_back(&field);
                type.fields.push_back(std::move(draft));
            }
        }
    }

    void describeDomain(const DomainEntry& entry) {
        DomainDraft& domain = draft_.domains.emplace_back(entry.draft);
        domain.place = place_;
        for (std::size_t index = 0; index < entry.types.size(); ++index) {
            nameType(entry.types[index], domain.name, domain.parameters[index].type);
        }
    }

    /// Gives the drafts their types, and names to those that have none.
    bool describeParameters(std::span<const TypeReference> types, const std::string& user,
                            std::vector<ParameterDraft>& drafts) {
        if (drafts.size() > types.size()) {
            report(say::tooManyNames, {user});
            return false;
        }
        for (std::size_t index = 0; index < types.size(); ++index) {
            ParameterDraft& draft = index < drafts.size()
                                        ? drafts[index]
                                        : drafts.emplace_back(ParameterDraft{"arg" + std::to_string(index + 1)});
            draft.variadic = types[index].variadic;
            if (!nameType(types[index], user, draft.type) ||
                !describeParameters(types[index].blockParameters, user, draft.blockParameters)) {
                return false;
            }
        }
        return true;
    }

    bool findCommons(const MethodEntry& entry, Binding& binding) {
        const std::span<const Parameter> offered =
            catalogue().commonParameters(catalogue().findDomain(entry.draft.domain));
        for (std::size_t index = 0; index < entry.commons.size(); ++index) {
            const std::optional<Type> taken = resolve(entry.function.parameters[index], entry.draft.name);
            if (!taken) {
                return false;
            }
            const auto found = std::ranges::find(offered, entry.commons[index], &Parameter::name);
            const bool fits = found != offered.end() && !entry.function.parameters[index].variadic &&
                              (found->type == *taken || taken->is(TypeKind::Any) ||
                               (found->type.is(TypeKind::Object) && taken->is(TypeKind::Object) &&
                                catalogue().extends(found->type.id, taken->id)));
            if (!fits) {
                report(say::badCommon, {entry.draft.name, entry.commons[index]});
                return false;
            }
            binding.commons.push_back(static_cast<std::uint32_t>(found - offered.begin()));
        }
        return true;
    }

    void describeMethod(const MethodEntry& entry) {
        const NativeFunction& function = entry.function;
        MethodDraft method = entry.draft;
        if (entry.commons.size() > function.parameters.size()) {
            return report(say::tooManyNames, {method.name});
        }
        Binding binding = function.binding;
        const auto passed = std::span(function.parameters).subspan(entry.commons.size());
        if (!findCommons(entry, binding) ||
            !describeParameters(passed, method.name, method.parameters.emplace(entry.named))) {
            return;
        }
        if (!function.result) {
            method.result.reset();
        } else if (!nameType(*function.result, method.name,
                             (method.result ? *method.result : method.result.emplace()).type)) {
            return;
        }
        const auto holdsRecord = [](const ParameterDraft& each) {
            return each.defaultValue && holdsRecords(*each.defaultValue);
        };
        if (std::ranges::any_of(entry.named, holdsRecord)) {
            return report(say::objectAsDefault, {method.name});
        }
        method.waits = binding.waits ? Waits::Yes : Waits::Never;
        method.usesVariables = function.usesVariables;
        method.place = place_;
        // The catalogue, too, keeps only the first of a name.
        described_.emplace(method.name, std::move(binding));
        draft_.methods.push_back(std::move(method));
    }

    static bool holdsRecords(const Value& value) {
        return value.kind() == Value::Kind::Record || std::ranges::any_of(value.asList(), holdsRecords);
    }

    const FieldEntry& findField(const TypeInfo& type, std::uint32_t index) {
        if (type.base && index < catalogue().type(*type.base).fields.size()) {
            return findField(catalogue().type(*type.base), index);
        }
        const std::vector<const FieldEntry*>& own = fieldEntries_[typeEntries_[type.type.id]];
        return **std::ranges::find(own, type.fields[index].name,
                                   [](const FieldEntry* each) { return each->draft.name; });
    }

    TypeBinding bindType(const TypeInfo& type) {
        TypeBinding bound;
        for (std::uint32_t index = 0; index < type.fields.size(); ++index) {
            bound.fields.push_back(findField(type, index).binding);
        }
        const TypeEntry& entry = *typeEntries_[type.type.id];
        const std::vector<std::string> names = entry.draft.values.value_or(std::vector<std::string>());
        for (const std::string& value : type.values) {
            bound.values.push_back(
                entry.values[static_cast<std::size_t>(std::ranges::find(names, value) - names.begin())]);
        }
        return bound;
    }

    Diagnostics& problems_;
    DraftPlace place_{makeSource("game", "")};
    CatalogueDraft draft_;
    Bindings bindings_;
    /// By type id.
    std::vector<const TypeEntry*> typeEntries_;
    std::unordered_map<const TypeEntry*, std::vector<const FieldEntry*>> fieldEntries_;
    std::unordered_map<std::string, Binding> described_;
};

} // namespace

std::shared_ptr<const Bindings> bindRegistrations(const std::deque<TypeEntry>& types,
                                                  const std::deque<DomainEntry>& domains,
                                                  const std::deque<MethodEntry>& methods, Diagnostics& problems) {
    return Binder(problems).bind(types, domains, methods);
}

} // namespace cantrip::vm
