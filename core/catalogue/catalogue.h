// What a game offers to scripts: its methods, types and domains. A catalogue never changes once it is built, and is
// always consistent: every id in it is valid, nothing extends itself, and every name can be spelt in a script.
#pragma once

#include "core/catalogue/method.h"

#include <span>
#include <unordered_map>

namespace cantrip {

struct Field {
    std::string name;
    Type type;
    Help help;
    bool writable = false;
};

struct TypeInfo {
    std::string name;
    Help help;
    /// `Object` or `Enum`, with this type's own id.
    Type type;
    std::optional<TypeId> base;
    /// The base's fields come first, so a field has the same index in every type that inherits it.
    std::vector<Field> fields;
    std::vector<std::string> values;
};

struct Domain {
    std::string name;
    Help help;
    DomainId base = noDomain;
    /// The base's parameters come first.
    std::vector<Parameter> parameters;
};

/// The index of the field or parameter with that name.
template <class Named>
std::optional<std::uint32_t> indexOfName(const std::vector<Named>& entries, std::string_view name) {
    for (std::uint32_t index = 0; index < entries.size(); ++index) {
        if (entries[index].name == name) {
            return index;
        }
    }
    return std::nullopt;
}

class Catalogue {
public:
    /// Empty: scripts have only the built-ins.
    Catalogue() = default;
    /// Takes entries that are already consistent; `buildCatalogue` makes them so.
    Catalogue(std::vector<TypeInfo> types, std::vector<Domain> domains, std::vector<Method> methods);
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;

    std::span<const TypeInfo> types() const { return types_; }
    std::span<const Domain> domains() const { return domains_; }
    /// The game's methods only.
    std::span<const Method> methods() const { return methods_; }

    const TypeInfo& type(TypeId id) const { return types_[id]; }
    const Domain& domain(DomainId id) const { return domains_[static_cast<std::size_t>(id)]; }
    /// Empty for `noDomain`.
    std::span<const Parameter> commonParameters(DomainId id) const;

    /// By name or alias; null if there is none.
    const Method* findMethod(std::string_view name) const;
    const TypeInfo* findType(std::string_view name) const;
    DomainId findDomain(std::string_view name) const;

    /// Whether `type` is `base` or extends it.
    bool extends(TypeId type, TypeId base) const;
    /// Whether a script of domain `has` may use what needs `needs`.
    bool serves(DomainId has, DomainId needs) const;

    /// The most parameters that any method gives a block.
    std::size_t mostBlockParameters() const { return mostBlockParameters_; }

    /// Reads "int", "Unit" or "list<Unit>".
    std::optional<Type> parseType(std::string_view text) const;
    std::string typeName(Type type) const;

private:
    std::vector<TypeInfo> types_;
    std::vector<Domain> domains_;
    std::vector<Method> methods_;
    std::unordered_map<std::string_view, const Method*> methodsByName_;
    std::unordered_map<std::string_view, const TypeInfo*> typesByName_;
    std::size_t mostBlockParameters_ = 0;
};

using CataloguePtr = std::shared_ptr<const Catalogue>;

} // namespace cantrip
