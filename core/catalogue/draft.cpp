#include "core/catalogue/draft.h"

#include "core/catalogue/draft_names.h"
#include "core/catalogue/messages.h"
#include "core/catalogue/value_fitter.h"
#include "core/syntax/lexer.h"

namespace cantrip {
namespace {

constexpr std::size_t mostParameters = 255;
/// Each type holds a copy of what it inherits, so a small file could otherwise ask for all the memory there is.
constexpr std::size_t mostInheritedMegabytes = 64;

std::size_t bytesOf(const Field& field) {
    return sizeof field + field.name.size() + field.help.english.size() + field.help.chinese.size();
}

std::size_t bytesOf(const Parameter& parameter) {
    std::size_t bytes = sizeof parameter + parameter.name.size() + parameter.help.english.size() +
                        parameter.help.chinese.size() + parameter.ref.size();
    for (const Parameter& inner : parameter.blockParameters) {
        bytes += bytesOf(inner);
    }
    return bytes;
}

template <class Member>
NameSet namesOf(const std::vector<Member>& members) {
    NameSet names;
    for (const Member& member : members) {
        names.insert(member.name);
    }
    return names;
}

class CatalogueBuilder {
public:
    CatalogueBuilder(const CatalogueDraft& draft, Diagnostics& problems)
        : reporter_(problems), names_(draft, reporter_), typesOnly_(buildTypes(), {}, {}), fitter_(typesOnly_) {}

    CataloguePtr build(const std::vector<MethodDraft>& methods) {
        std::vector<Domain> domains = buildDomains();
        return std::make_shared<const Catalogue>(std::vector(typesOnly_.types().begin(), typesOnly_.types().end()),
                                                 std::move(domains), buildMethods(methods));
    }

private:
    /// Says so only the first time that there is no room left.
    template <class Member>
    bool mayInherit(const std::vector<Member>& members, const DraftSpot& spot) {
        const auto hasRoom = [&] { return inheritedBytes_ <= mostInheritedMegabytes << 20U; };
        if (!hasRoom()) {
            return false;
        }
        for (const Member& member : members) {
            inheritedBytes_ += bytesOf(member);
        }
        if (!hasRoom()) {
            reporter_.report(catalogue_messages::inheritsTooMuch, spot.member("extends"),
                             {std::to_string(mostInheritedMegabytes)});
        }
        return hasRoom();
    }

    std::vector<TypeInfo> buildTypes() {
        std::vector types(names_.bareTypes().begin(), names_.bareTypes().end());
        for (const std::size_t id : names_.types().basesFirst) {
            const TypeDraft& draft = *names_.types().entries[id];
            const DraftSpot spot(draft.place, draft.name);
            TypeInfo& type = types[id];
            NameSet taken;
            if (type.base && mayInherit(types[*type.base].fields, spot)) {
                type.fields = types[*type.base].fields;
                taken = namesOf(types[*type.base].fields);
            } else {
                type.base.reset();
            }
            if (!draft.values) {
                addFields(draft.fields, spot, taken, type.fields);
                continue;
            }
            if (!draft.fields.empty()) {
                reporter_.report(catalogue_messages::enumIsNoObject, spot.member("fields"), {draft.name});
            }
            for (std::size_t index = 0; const std::string& value : *draft.values) {
                if (reporter_.claimName(value, taken, spot.item("values", index++))) {
                    type.values.push_back(value);
                }
            }
        }
        return types;
    }

    void addFields(const std::vector<FieldDraft>& drafts, const DraftSpot& owner, NameSet& taken,
                   std::vector<Field>& fields) {
        for (std::size_t index = 0; const FieldDraft& draft : drafts) {
            if (reporter_.claimName(draft.name, taken, owner.item("fields", index))) {
                const Type type = names_.type(draft.type, owner.item("fields", index, draft.name));
                fields.push_back({draft.name, type, draft.help, draft.writable});
            }
            ++index;
        }
    }

    std::vector<Domain> buildDomains() {
        std::vector<Domain> domains(names_.domains().entries.size());
        for (const std::size_t id : names_.domains().basesFirst) {
            const DomainDraft& draft = *names_.domains().entries[id];
            const DraftSpot spot(draft.place, draft.name);
            const std::optional<std::size_t> base = names_.domains().bases[id];
            Domain& domain = domains[id] = {draft.name, draft.help};
            NameSet taken;
            if (base && mayInherit(domains[*base].parameters, spot)) {
                domain.base = static_cast<DomainId>(*base);
                domain.parameters = domains[*base].parameters;
                taken = namesOf(domains[*base].parameters);
            }
            addPassedParameters(draft.parameters, spot, std::move(taken), domain.parameters);
        }
        return domains;
    }

    bool hasRoomFor(std::size_t parameters, const DraftSpot& owner) {
        if (parameters > mostParameters) {
            reporter_.report(catalogue_messages::tooManyParameters, owner.member("parameters"),
                             {std::to_string(mostParameters)});
        }
        return parameters <= mostParameters;
    }

    /// Those of a domain or a block, which the game passes and scripts read by name.
    void addPassedParameters(const std::vector<ParameterDraft>& drafts, const DraftSpot& owner, NameSet taken,
                             std::vector<Parameter>& parameters) {
        if (!hasRoomFor(parameters.size() + drafts.size(), owner)) {
            return;
        }
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            const ParameterDraft& draft = drafts[index];
            if (!reporter_.claimName(draft.name, taken, owner.item("parameters", index))) {
                continue;
            }
            const DraftSpot spot = owner.item("parameters", index, draft.name);
            if (draft.variadic || draft.defaultValue) {
                reporter_.report(catalogue_messages::alwaysPassed, spot);
            }
            parameters.push_back(buildParameter(draft, spot));
        }
    }

    Parameter buildParameter(const ParameterDraft& draft, const DraftSpot& spot) {
        const std::size_t before = reporter_.count();
        Parameter parameter{.name = draft.name, .type = names_.type(draft.type, spot), .help = draft.help};
        parameter.ref = draft.ref;
        if (parameter.type.isBlock()) {
            addPassedParameters(draft.blockParameters, spot, {}, parameter.blockParameters);
        } else if (!draft.blockParameters.empty() && reporter_.count() == before) {
            reporter_.report(catalogue_messages::parametersOfNoBlock, spot.member("parameters"));
        }
        return parameter;
    }

    /// Does nothing more if the type has just been reported, as the value would only be a second message.
    std::optional<Value> fit(const std::optional<Value>& loose, Type type, const DraftSpot& spot, std::size_t before) {
        if (!loose || reporter_.count() != before) {
            return std::nullopt;
        }
        Result<Value> fitted = fitter_.fit(*loose, type, spot.label());
        if (!fitted) {
            reporter_.reportAsWorded(*fitted.refusal().message, spot, fitted.refusal().arguments);
            return std::nullopt;
        }
        return std::move(*fitted);
    }

    std::vector<Parameter> buildSignature(const std::vector<ParameterDraft>& drafts, const DraftSpot& method) {
        std::vector<Parameter> parameters;
        if (!hasRoomFor(drafts.size(), method)) {
            return parameters;
        }
        NameSet taken;
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            const ParameterDraft& draft = drafts[index];
            const DraftSpot spot = method.item("parameters", index, draft.name);
            // No script spells a method's parameter, so a keyword such as `else` will do.
            if (!isName(draft.name + '_') || draft.name.empty() || !taken.insert(draft.name).second) {
                reporter_.report(taken.contains(draft.name) ? catalogue_messages::repeatedName
                                                            : catalogue_messages::badName,
                                 method.item("parameters", index).member("name"), {draft.name});
            }
            if (draft.variadic && index + 1 < drafts.size()) {
                reporter_.report(catalogue_messages::variadicNotLast, spot.member("variadic"));
            } else if (draft.variadic && draft.defaultValue) {
                reporter_.report(catalogue_messages::variadicWithDefault, spot.member("default"));
            } else if (!draft.variadic && !draft.defaultValue && index > 0 && drafts[index - 1].defaultValue) {
                reporter_.report(catalogue_messages::requiredAfterOptional, spot);
            }
            const std::size_t before = reporter_.count();
            Parameter& parameter = parameters.emplace_back(buildParameter(draft, spot));
            parameter.defaultValue = fit(draft.defaultValue, parameter.type, spot.member("default"), before);
            parameter.optional = parameter.defaultValue.has_value();
            parameter.variadic = draft.variadic;
        }
        return parameters;
    }

    Method buildMethod(const MethodDraft& draft, const DraftSpot& spot) {
        Method method{.name = draft.name, .path = {draft.path, {}}, .help = draft.help};
        method.domain = names_.domain(draft.domain, spot);
        method.signatureKnown = draft.parameters.has_value();
        if (draft.parameters) {
            method.parameters = buildSignature(*draft.parameters, spot);
        }
        if (draft.result) {
            const DraftSpot returns = spot.member("returns");
            const std::size_t before = reporter_.count();
            const Type declared = names_.type(draft.result->type, returns);
            method.result = {method.signatureKnown ? declared : Type(), draft.result->help,
                             fit(draft.result->example, declared, returns.member("example"), before)};
        } else if (!method.signatureKnown) {
            method.result.emplace();
        }
        method.waits = draft.waits.value_or(method.signatureKnown ? Waits::Never : Waits::Maybe);
        method.usesVariables = draft.usesVariables;
        method.deprecated = draft.deprecated;
        return method;
    }

    std::vector<Method> buildMethods(const std::vector<MethodDraft>& drafts) {
        std::vector<Method> methods;
        std::vector<const MethodDraft*> accepted;
        NameSet taken;
        for (const MethodDraft& draft : drafts) {
            const DraftSpot spot(draft.place, draft.name);
            const std::size_t before = reporter_.count();
            if (!reporter_.claimName(draft.name, taken, spot)) {
                continue;
            }
            Method method = buildMethod(draft, spot);
            if (reporter_.count() == before) {
                methods.push_back(std::move(method));
                accepted.push_back(&draft);
            }
        }
        // Aliases come last, so that one never takes a method's own name from it.
        std::unordered_map<std::string_view, std::string_view> meanings;
        for (const std::string_view name : taken) {
            meanings.emplace(name, name);
        }
        for (std::size_t index = 0; index < methods.size(); ++index) {
            methods[index].aliases = acceptAliases(*accepted[index], meanings);
        }
        return methods;
    }

    std::vector<std::string> acceptAliases(const MethodDraft& draft,
                                           std::unordered_map<std::string_view, std::string_view>& meanings) {
        std::vector<std::string> aliases;
        for (std::size_t index = 0; const std::string& alias : draft.aliases) {
            const DraftSpot spot = DraftSpot(draft.place, draft.name).item("aliases", index++);
            if (!reporter_.acceptName(alias, spot)) {
                continue;
            }
            if (const auto [meaning, isNew] = meanings.emplace(alias, draft.name); isNew) {
                aliases.push_back(alias);
            } else if (meaning->second != draft.name) {
                reporter_.report(catalogue_messages::aliasTaken, spot, {alias, std::string(meaning->second)});
            }
        }
        return aliases;
    }

    std::size_t inheritedBytes_ = 0;
    DraftReporter reporter_;
    DraftNames names_;
    Catalogue typesOnly_;
    ValueFitter fitter_;
};

} // namespace

CataloguePtr buildCatalogue(const CatalogueDraft& draft, Diagnostics& problems) {
    return CatalogueBuilder(draft, problems).build(draft.methods);
}

} // namespace cantrip
