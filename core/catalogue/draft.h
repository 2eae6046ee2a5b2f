// A catalogue as it is declared, by a file or by a game's registrations: entries name each other in any order, and
// nothing has been checked. `buildCatalogue` is the one place that checks them.
#pragma once

#include "core/base/diagnostic.h"
#include "core/catalogue/catalogue.h"

namespace cantrip {

struct Json;

/// Where an entry is declared. A game's registrations share one source with no text.
struct DraftPlace {
    SourcePtr source;
    Range range;
    /// In a file: the entry itself, so that a message can point at the key at fault.
    std::shared_ptr<const Json> json;
};

struct ParameterDraft {
    std::string name;
    std::string type = "any";
    Help help;
    /// Loose, as JSON gives it: an enum's value may be a string, and a vector a list.
    std::optional<Value> defaultValue;
    bool variadic = false;
    std::string ref;
    std::vector<ParameterDraft> blockParameters;
};

struct FieldDraft {
    std::string name;
    std::string type = "any";
    Help help;
    bool writable = false;
};

struct TypeDraft {
    std::string name;
    std::string extends;
    Help help;
    std::vector<FieldDraft> fields;
    /// Present for an enum.
    std::optional<std::vector<std::string>> values;
    DraftPlace place;
};

struct DomainDraft {
    std::string name;
    std::string extends;
    Help help;
    std::vector<ParameterDraft> parameters;
    DraftPlace place;
};

struct ResultDraft {
    std::string type = "any";
    Help help;
    std::optional<Value> example;
};

struct MethodDraft {
    std::string name;
    std::vector<std::string> aliases;
    std::string path;
    std::string domain;
    Help help;
    /// Absent if the signature is unknown.
    std::optional<std::vector<ParameterDraft>> parameters;
    std::optional<ResultDraft> result;
    /// If absent: never, or maybe for an unknown signature.
    std::optional<Waits> waits;
    bool usesVariables = false;
    std::optional<std::string> deprecated;
    DraftPlace place;
};

struct CatalogueDraft {
    std::vector<TypeDraft> types;
    std::vector<DomainDraft> domains;
    std::vector<MethodDraft> methods;
};

/// Never fails, and entries keep their order. A mistake is reported and spoils as little as it can: a bad method,
/// alias, field name or enum value is left out, while a type or domain that others depend on stays, without its bad
/// part.
CataloguePtr buildCatalogue(const CatalogueDraft& draft, Diagnostics& problems);

} // namespace cantrip
