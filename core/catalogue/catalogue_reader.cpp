#include "core/catalogue/catalogue_file.h"
#include "core/catalogue/messages.h"
#include "core/catalogue/value_json.h"
#include "core/json/json_reader.h"

namespace cantrip {
namespace {

using Kind = Json::Kind;

class CatalogueReader {
public:
    CatalogueReader(JsonReader& reader, Json root)
        : reader_(reader), root_(std::make_shared<const Json>(std::move(root))) {}

    void addTo(CatalogueDraft& draft) {
        reader_.warnOfMisspeltKeys(*root_, {"format", "types", "domains", "methods"});
        readEntries("types", draft.types, &CatalogueReader::readType);
        readEntries("domains", draft.domains, &CatalogueReader::readDomain);
        readEntries("methods", draft.methods, &CatalogueReader::readMethod);
    }

private:
    template <class Draft>
    void readEntries(std::string_view key, std::vector<Draft>& drafts, Draft (CatalogueReader::*read)(const Json&)) {
        for (const Json* entry : reader_.items(*root_, key, Kind::Object)) {
            const std::size_t before = reader_.errorCount();
            const Json* name = reader_.required(*entry, "name", Kind::String);
            if (name == nullptr) {
                continue;
            }
            Draft draft = (this->*read)(*entry);
            draft.name = name->text;
            draft.help = readHelp(*entry);
            draft.place = {reader_.source(), name->range, {root_, entry}};
            // Other entries depend on a type or a domain, so what could be read of one is kept.
            if (reader_.errorCount() == before || !std::is_same_v<Draft, MethodDraft>) {
                drafts.push_back(std::move(draft));
            }
        }
    }

    Help readHelp(const Json& entry) {
        const Json* json = entry.find("help");
        Help help;
        if (json == nullptr || json->kind == Kind::Null) {
            return help;
        }
        if (json->kind == Kind::String) {
            help.english = json->text;
        } else if (json->kind != Kind::Object) {
            reader_.report(catalogue_messages::badHelp, json->range);
            return help;
        }
        for (const Json& wording : json->items) {
            const std::string language = wording.key.substr(0, wording.key.find_first_of("-_"));
            std::string& text = language == "zh" ? help.chinese : help.english;
            if (wording.kind != Kind::String) {
                reader_.report(catalogue_messages::badHelp, wording.range);
            } else if (text.empty() || language == "en" || wording.key == "zh") {
                text = wording.text;
            }
        }
        return help;
    }

    std::vector<std::string> readNames(const Json& entry, std::string_view key) {
        std::vector<std::string> names;
        for (const Json* name : reader_.items(entry, key, Kind::String)) {
            names.push_back(name->text);
        }
        return names;
    }

    std::optional<Value> readLooseValue(const Json& entry, std::string_view key) {
        const Json* json = entry.find(key);
        if (json == nullptr) {
            return std::nullopt;
        }
        Result<Value> value = looseValue(*json);
        if (!value) {
            reader_.report(*value.refusal().message, json->range, value.refusal().arguments);
            return std::nullopt;
        }
        return std::move(*value);
    }

    /// Scripts read a domain's or a block's parameters by name, while a method's own may go without.
    std::vector<ParameterDraft> readParameters(const Json& entry, bool needNames) {
        std::vector<ParameterDraft> parameters;
        for (const Json* json : reader_.items(entry, "parameters", Kind::Object)) {
            reader_.warnOfMisspeltKeys(*json, {"name", "type", "help", "default", "variadic", "ref", "parameters"});
            if (needNames && reader_.required(*json, "name", Kind::String) == nullptr) {
                continue;
            }
            parameters.push_back({reader_.text(*json, "name", "arg" + std::to_string(parameters.size() + 1)),
                                  reader_.text(*json, "type", "any"), readHelp(*json), readLooseValue(*json, "default"),
                                  reader_.flag(*json, "variadic"), reader_.text(*json, "ref"),
                                  readParameters(*json, true)});
        }
        return parameters;
    }

    TypeDraft readType(const Json& entry) {
        reader_.warnOfMisspeltKeys(entry, {"name", "extends", "help", "fields", "values"});
        TypeDraft type{.extends = reader_.text(entry, "extends")};
        for (const Json* field : reader_.items(entry, "fields", Kind::Object)) {
            reader_.warnOfMisspeltKeys(*field, {"name", "type", "help", "writable"});
            if (const Json* name = reader_.required(*field, "name", Kind::String)) {
                type.fields.push_back({name->text, reader_.text(*field, "type", "any"), readHelp(*field),
                                       reader_.flag(*field, "writable")});
            }
        }
        if (reader_.member(entry, "values", Kind::List) != nullptr) {
            type.values = readNames(entry, "values");
        }
        return type;
    }

    DomainDraft readDomain(const Json& entry) {
        reader_.warnOfMisspeltKeys(entry, {"name", "extends", "help", "parameters"});
        return {.extends = reader_.text(entry, "extends"), .parameters = readParameters(entry, true)};
    }

    std::optional<Waits> readWaits(const Json& entry) {
        const Json* waits = entry.find("waits");
        if (waits == nullptr || waits->kind == Kind::Null) {
            return std::nullopt;
        }
        if (waits->kind == Kind::Bool) {
            return waits->isTrue() ? Waits::Yes : Waits::Never;
        }
        if (waits->text != "maybe") {
            reader_.report(catalogue_messages::badWaits, waits->range);
        }
        return Waits::Maybe;
    }

    MethodDraft readMethod(const Json& entry) {
        reader_.warnOfMisspeltKeys(entry, {"name", "aliases", "path", "domain", "help", "parameters", "returns",
                                           "waits", "usesVariables", "deprecated"});
        MethodDraft method{.aliases = readNames(entry, "aliases"),
                           .path = reader_.text(entry, "path"),
                           .domain = reader_.text(entry, "domain"),
                           .waits = readWaits(entry),
                           .usesVariables = reader_.flag(entry, "usesVariables")};
        if (reader_.member(entry, "parameters", Kind::List) != nullptr) {
            method.parameters = readParameters(entry, false);
        }
        if (const Json* result = reader_.member(entry, "returns", Kind::Object)) {
            reader_.warnOfMisspeltKeys(*result, {"type", "help", "example"});
            method.result = {reader_.text(*result, "type", "any"), readHelp(*result),
                             readLooseValue(*result, "example")};
        }
        if (const Json* deprecated = reader_.member(entry, "deprecated", Kind::String)) {
            method.deprecated = deprecated->text;
        }
        return method;
    }

    JsonReader& reader_;
    std::shared_ptr<const Json> root_;
};

} // namespace

bool readCatalogue(const SourcePtr& file, CatalogueDraft& draft, Diagnostics& problems) {
    JsonReader reader(file, problems);
    std::optional<Json> root = reader.readDocument(catalogueFormat);
    if (!root) {
        return false;
    }
    CatalogueReader(reader, std::move(*root)).addTo(draft);
    return true;
}

} // namespace cantrip
