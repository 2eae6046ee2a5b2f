#include "core/catalogue/catalogue_file.h"
#include "core/catalogue/value_json.h"
#include "core/json/json.h"

namespace cantrip {
namespace {

/// An object on one line, without the members that only say what is assumed anyway.
class Entry {
public:
    Entry& json(std::string_view key, std::string_view value) {
        if (!value.empty()) {
            members_.append(members_.empty() ? "\"" : ", \"").append(key).append("\": ").append(value);
        }
        return *this;
    }

    Entry& text(std::string_view key, std::string_view value) {
        return value.empty() ? *this : json(key, quoteJson(value));
    }
    Entry& flag(std::string_view key, bool value) { return json(key, value ? "true" : ""); }

    Entry& help(const Help& help) {
        return help.chinese.empty() ? text("help", help.english)
                                    : json("help", Entry().text("en", help.english).text("zh", help.chinese).closed());
    }

    std::string closed() const { return '{' + members_ + '}'; }

private:
    std::string members_;
};

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "" : separator).append(write(item));
    }
    return text;
}

/// Empty for no items, so that the member is left out.
template <class Items, class Write>
std::string listOf(const Items& items, Write write) {
    return items.empty() ? "" : '[' + joined(items, ", ", write) + ']';
}

class CatalogueWriter {
public:
    explicit CatalogueWriter(const Catalogue& catalogue) : catalogue_(catalogue) {}

    std::string file() const {
        return "{\n  \"format\": " + std::to_string(catalogueFormat) + section("types", catalogue_.types()) +
               section("domains", catalogue_.domains()) + section("methods", catalogue_.methods()) + "\n}\n";
    }

    std::string part(bool withTypes, std::span<const Method* const> methods) const {
        const auto all = [&](auto items) {
            return withTypes ? listOf(items, [&](const auto& item) { return entry(item); }) : "";
        };
        return Entry()
            .json("format", std::to_string(catalogueFormat))
            .json("types", all(catalogue_.types()))
            .json("domains", all(catalogue_.domains()))
            .json("methods", listOf(methods, [&](const Method* method) { return entry(*method); }))
            .closed();
    }

private:
    template <class Item>
    std::string section(const std::string& key, std::span<const Item> items) const {
        const std::string lines = joined(items, ",", [&](const Item& item) { return "\n    " + entry(item); });
        return ",\n  \"" + key + "\": [" + lines + (items.empty() ? "]" : "\n  ]");
    }

    template <class Item>
    std::string entries(const std::vector<Item>& items, std::size_t inherited = 0) const {
        return listOf(std::span(items).subspan(inherited), [&](const Item& item) { return entry(item); });
    }

    std::string valueText(const std::optional<Value>& value, Type type) const {
        return value ? writeValue(*value, type, catalogue_) : "";
    }

    std::string_view domainName(DomainId id) const {
        return id == noDomain ? std::string_view() : catalogue_.domain(id).name;
    }

    std::string entry(const Field& field) const {
        return Entry()
            .text("name", field.name)
            .text("type", catalogue_.typeName(field.type))
            .flag("writable", field.writable)
            .help(field.help)
            .closed();
    }

    std::string entry(const Parameter& parameter) const {
        return Entry()
            .text("name", parameter.name)
            .text("type", catalogue_.typeName(parameter.type))
            .json("default", valueText(parameter.defaultValue, parameter.type))
            .flag("variadic", parameter.variadic)
            .text("ref", parameter.ref)
            .help(parameter.help)
            .json("parameters", entries(parameter.blockParameters))
            .closed();
    }

    std::string entry(const TypeInfo& type) const {
        const TypeInfo* base = type.base ? &catalogue_.type(*type.base) : nullptr;
        return Entry()
            .text("name", type.name)
            .text("extends", base != nullptr ? base->name : "")
            .help(type.help)
            .json("fields", entries(type.fields, base != nullptr ? base->fields.size() : 0))
            .json("values", type.type.is(TypeKind::Enum) ? '[' + joined(type.values, ", ", quoteJson) + ']' : "")
            .closed();
    }

    std::string entry(const Domain& domain) const {
        return Entry()
            .text("name", domain.name)
            .text("extends", domainName(domain.base))
            .help(domain.help)
            .json("parameters", entries(domain.parameters, catalogue_.commonParameters(domain.base).size()))
            .closed();
    }

    std::string entry(const Method& method) const {
        Entry written;
        written.text("name", method.name)
            .json("aliases", listOf(method.aliases, quoteJson))
            .text("path", method.path.in(Language::English))
            .text("domain", domainName(method.domain))
            .help(method.help);
        if (method.signatureKnown) {
            written.json("parameters", method.parameters.empty() ? "[]" : entries(method.parameters));
        }
        if (const auto& result = method.result;
            result && (method.signatureKnown || result->example || result->help != Help())) {
            written.json("returns", Entry()
                                        .text("type", catalogue_.typeName(result->type))
                                        .help(result->help)
                                        .json("example", valueText(result->example, result->type))
                                        .closed());
        }
        if (method.waits == Waits::Maybe) {
            written.text("waits", method.signatureKnown ? "maybe" : "");
        } else if (method.waits == Waits::Yes || !method.signatureKnown) {
            written.json("waits", method.waits == Waits::Yes ? "true" : "false");
        }
        written.flag("usesVariables", method.usesVariables);
        return written.json("deprecated", method.deprecated ? quoteJson(*method.deprecated) : "").closed();
    }

    const Catalogue& catalogue_;
};

} // namespace

std::string writeCataloguePart(const Catalogue& catalogue, bool withTypes, std::span<const Method* const> methods) {
    return CatalogueWriter(catalogue).part(withTypes, methods);
}

std::string writeCatalogue(const Catalogue& catalogue) {
    return CatalogueWriter(catalogue).file();
}

} // namespace cantrip
