// Reading the game's declarations.
#include "core/bindings/c/declarations.h"

#include "core/bindings/c/messages.h"
#include "core/catalogue/catalogue_file.h"
#include "core/json/json_reader.h"

#include <algorithm>
#include <limits>

namespace cantrip::c {
namespace {

SourcePtr sourceOf(std::string text) {
    return makeSource("game", std::move(text));
}

/// Reads it as the only entry of a catalogue, inside the lists that `opening` opens and `closing` closes.
CatalogueDraft readEntry(const std::string& opening, const std::string& json, const char* closing,
                         Diagnostics& problems) {
    CatalogueDraft read;
    // First alone, so that it cannot close those lists itself.
    if (parseJson(sourceOf(json), problems) && !hasErrors(problems)) {
        const std::string format = R"({"format": )" + std::to_string(catalogueFormat) + ", ";
        readCatalogue(sourceOf(format + opening + '\n' + json + '\n' + closing + '}'), read, problems);
    }
    return read;
}

void requireFree(bool isTaken, const std::string& name) {
    if (isTaken) {
        refuse(CANTRIP_REFUSED, c_messages::nameTaken, name);
    }
}

} // namespace

void Declarations::addMethod(const std::string& json, CantripMethod function, void* user, Diagnostics& problems) {
    for (MethodDraft& method : readEntry(R"("methods": [)", json, "]", problems).methods) {
        requireFree(methods_.contains(method.name), method.name);
        JsonReader reader(method.place.source, problems);
        MethodCode code{.function = function, .user = user, .takesNull = reader.flag(*method.place.json, "takesNull")};
        for (const Json* name : reader.items(*method.place.json, "commons", Json::Kind::String)) {
            code.commons.push_back(name->text);
        }
        if (reader.errorCount() == 0) {
            methods_.emplace(method.name, std::move(code));
            draft_.methods.push_back(std::move(method));
            hasUnbound_ = true;
        }
    }
}

std::optional<CantripType> Declarations::addType(const std::string& json, Diagnostics& problems) {
    CatalogueDraft read = readEntry(R"("types": [)", json, "]", problems);
    if (read.types.empty()) {
        return std::nullopt;
    }
    TypeDraft& type = read.types.front();
    requireFree(fields_.contains(type.name), type.name);
    if (!type.fields.empty()) {
        refuseArgument("json.fields");
    }
    if (draft_.types.size() == std::numeric_limits<TypeId>::max()) {
        refuse(CANTRIP_REFUSED, c_messages::tooMany, std::to_string(draft_.types.size()));
    }
    // Only its name can keep a type out of the catalogue, and the game needs to know its number now.
    CatalogueDraft bare;
    bare.types.push_back({.name = type.name, .place = type.place});
    if (buildCatalogue(bare, problems)->types().empty()) {
        return std::nullopt;
    }
    fields_[type.name];
    draft_.types.push_back(std::move(type));
    hasUnbound_ = true;
    return static_cast<CantripType>(draft_.types.size() - 1);
}

void Declarations::addField(CantripType owner, const std::string& json, CantripMethod get, CantripMethod set,
                            void* user, Diagnostics& problems) {
    if (owner >= draft_.types.size()) {
        refuseArgument("owner");
    }
    TypeDraft& type = draft_.types[owner];
    if (owner < bound().types.size() || type.values) {
        refuse(CANTRIP_REFUSED, c_messages::typeIsClosed, type.name);
    }
    const std::string opening = R"("types": [{"name": )" + quoteJson(type.name) + R"(, "fields": [)";
    CatalogueDraft read = readEntry(opening, json, "]}]", problems);
    if (!hasErrors(problems) && !read.types.empty() && !read.types.front().fields.empty()) {
        FieldDraft& field = read.types.front().fields.front();
        requireFree(!fields_[type.name].try_emplace(field.name, get, set, user).second, field.name);
        field.writable = set != nullptr;
        type.fields.push_back(std::move(field));
    }
}

void Declarations::addDomain(const std::string& json, Diagnostics& problems) {
    for (DomainDraft& domain : readEntry(R"("domains": [)", json, "]", problems).domains) {
        requireFree(std::ranges::contains(draft_.domains, domain.name, &DomainDraft::name), domain.name);
        draft_.domains.push_back(std::move(domain));
        hasUnbound_ = true;
    }
}

} // namespace cantrip::c
