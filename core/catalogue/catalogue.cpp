#include "core/catalogue/catalogue.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

constexpr std::size_t deepestListType = 64;

/// In the order of `TypeKind`.
constexpr auto kindNames = std::to_array<std::string_view>(
    {"any", "int", "float", "bool", "string", "vector", "action", "func", "", "", "int/float", "[NULL]", "-", "any"});

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

} // namespace

Catalogue::Catalogue(std::vector<TypeInfo> types, std::vector<Domain> domains, std::vector<Method> methods)
    : types_(std::move(types)), domains_(std::move(domains)), methods_(std::move(methods)) {
    for (const TypeInfo& info : types_) {
        typesByName_.emplace(info.name, &info);
    }
    std::uint32_t index = 0;
    for (Method& method : methods_) {
        method.index = index++;
        methodsByName_.emplace(method.name, &method);
        for (const std::string& alias : method.aliases) {
            methodsByName_.emplace(alias, &method);
        }
        for (const Parameter& parameter : method.parameters) {
            mostBlockParameters_ = std::max(mostBlockParameters_, parameter.blockParameters.size());
        }
    }
}

std::span<const Parameter> Catalogue::commonParameters(DomainId id) const {
    return id == noDomain ? std::span<const Parameter>() : domain(id).parameters;
}

const Method* Catalogue::findMethod(std::string_view name) const {
    const auto found = methodsByName_.find(name);
    return found == methodsByName_.end() ? nullptr : found->second;
}

const TypeInfo* Catalogue::findType(std::string_view name) const {
    const auto found = typesByName_.find(name);
    return found == typesByName_.end() ? nullptr : found->second;
}

DomainId Catalogue::findDomain(std::string_view name) const {
    const auto index = indexOfName(domains_, name);
    return index ? static_cast<DomainId>(*index) : noDomain;
}

bool Catalogue::extends(TypeId type, TypeId base) const {
    std::optional<TypeId> at = type;
    while (at && *at != base) {
        at = types_[*at].base;
    }
    return at.has_value();
}

bool Catalogue::serves(DomainId has, DomainId needs) const {
    while (has != needs && has != noDomain) {
        has = domain(has).base;
    }
    return has == needs;
}

std::optional<Type> Catalogue::parseType(std::string_view text) const {
    std::size_t levels = 0;
    text = trimmed(text);
    while (text.starts_with("list") && text.ends_with('>') && trimmed(text.substr(4)).starts_with('<')) {
        text = trimmed(text.substr(4));
        text = trimmed(text.substr(1, text.size() - 2));
        ++levels;
    }
    std::optional<Type> type;
    if (text == "list") {
        type = Type().list();
    } else if (const TypeInfo* declared = findType(text)) {
        type = declared->type;
    }
    for (auto kind = std::size_t{0}; kind < static_cast<std::size_t>(TypeKind::Object); ++kind) {
        if (text == kindNames[kind]) {
            type = static_cast<TypeKind>(kind);
        }
    }
    if (!type || levels >= deepestListType) {
        return std::nullopt;
    }
    type->listLevels = static_cast<std::uint8_t>(type->listLevels + levels);
    return type;
}

std::string Catalogue::typeName(Type type) const {
    if (type.isList()) {
        return type.item().is(TypeKind::Any) ? "list" : "list<" + typeName(type.item()) + '>';
    }
    if (type.kind == TypeKind::Object || type.kind == TypeKind::Enum) {
        return types_[type.id].name;
    }
    return std::string(kindNames[static_cast<std::size_t>(type.kind)]);
}

} // namespace cantrip
