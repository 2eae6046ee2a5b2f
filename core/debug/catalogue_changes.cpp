#include "core/debug/catalogue_changes.h"

#include "core/catalogue/value_json.h"
#include "core/check/library.h"
#include "core/debug/messages.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = debug_messages;

std::string declarationOf(std::span<const Parameter> parameters, const Catalogue& catalogue) {
    std::string text;
    for (const Parameter& parameter : parameters) {
        text += (text.empty() ? "" : ", ") + parameter.name + ": " + catalogue.typeName(parameter.type);
        text += parameter.blockParameters.empty() ? "" : declarationOf(parameter.blockParameters, catalogue);
        text += parameter.variadic ? "…" : "";
        text += parameter.defaultValue ? " = " + writeValue(*parameter.defaultValue) : "";
    }
    return '(' + text + ')';
}

/// Everything about it that can change what a script does, in the catalogue file's own words.
std::string declarationOf(const Method& method, const Catalogue& catalogue) {
    std::string text = method.name + (method.signatureKnown ? declarationOf(method.parameters, catalogue) : "(…)");
    text += method.result ? ": " + catalogue.typeName(method.result->type) : "";
    text += method.domain == noDomain ? "" : " @domain " + catalogue.domain(method.domain).name;
    text += method.waits == Waits::Yes ? " waits" : "";
    return text + (method.usesVariables ? " usesVariables" : "");
}

/// Empty if the catalogue has no such field.
std::string fieldDeclaration(const std::string& type, const std::string& name, const Catalogue& catalogue) {
    const TypeInfo* owner = catalogue.findType(type);
    const std::optional<std::uint32_t> index = owner != nullptr ? indexOfName(owner->fields, name) : std::nullopt;
    if (!index) {
        return {};
    }
    const Field& field = owner->fields[*index];
    return type + '.' + name + ": " + catalogue.typeName(field.type) + (field.writable ? " writable" : "");
}

class ChangeFinder {
public:
    ChangeFinder(const RecordedScript& script, const Catalogue& today)
        : then_(*script.catalogue), today_(today), library_(script.catalogue, script.modules),
          checked_(checkScript(script.source, library_, script.options)) {}

    Diagnostics find(const RecordedRun& run) {
        compareDomain();
        for (const NameUse& use : checked_.names) {
            if (use.role == NameRole::GameMethod && use.method != nullptr) {
                compareMethod(normalised(checked_.source->text(use.range)), use.range);
            } else if (use.role == NameRole::EnumValue && use.type.is(TypeKind::Enum)) {
                // Object shorthand has spellings of its own for the stage's values.
                const TypeInfo& type = then_.type(use.type.id);
                const std::string spelt = normalised(checked_.source->text(use.range));
                const std::string name(std::ranges::contains(type.values, spelt) ? spelt : inEnglish(spelt));
                if (std::ranges::contains(type.values, name)) {
                    compareValue({type.name, name}, use.range);
                }
            }
        }
        // These also bring in what the modules used.
        for (const RecordedCall& call : run.calls) {
            if (call.kind == CrossingKind::Method) {
                compareMethod(call.name, {});
            } else if (call.kind != CrossingKind::BuiltIn && !call.arguments.empty()) {
                compareField(call.arguments[0].asRecord().type, call.name);
            }
            if (call.result && call.result->kind() == Value::Kind::Enum) {
                compareValue(call.result->asEnum(), {});
            }
        }
        std::ranges::stable_sort(changes_, {}, [](const Diagnostic& each) { return each.range.begin; });
        return std::move(changes_);
    }

private:
    void compareDomain() {
        if (checked_.domain == noDomain) {
            return;
        }
        const Domain& domain = then_.domain(checked_.domain);
        const DomainId now = today_.findDomain(domain.name);
        compare(domain.name, domain.name + declarationOf(domain.parameters, then_),
                now == noDomain ? "" : domain.name + declarationOf(today_.commonParameters(now), today_), {});
    }

    void compareMethod(const std::string& name, Range range) {
        if (const Method* method = then_.findMethod(name); method != nullptr && isNew(method->name + "()")) {
            const Method* now = today_.findMethod(name);
            compare(name, declarationOf(*method, then_), now != nullptr ? declarationOf(*now, today_) : "", range);
        }
    }

    void compareField(const std::string& type, const std::string& name) {
        if (isNew(type + '.' + name)) {
            const auto use = std::ranges::find_if(checked_.names, [&](const NameUse& each) {
                return each.role == NameRole::Field && checked_.source->text(each.range) == name;
            });
            compare(type + '.' + name, fieldDeclaration(type, name, then_), fieldDeclaration(type, name, today_),
                    use != checked_.names.end() ? use->range : Range());
        }
    }

    void compareValue(const EnumValue& value, Range range) {
        if (const std::string name = value.type + '.' + value.name; isNew(name)) {
            const TypeInfo* now = today_.findType(value.type);
            const bool kept = now != nullptr && std::ranges::find(now->values, value.name) != now->values.end();
            compare(name, name, kept ? name : "", range);
        }
    }

    bool isNew(std::string entry) { return seen_.insert(std::move(entry)).second; }

    void compare(const std::string& name, const std::string& then, const std::string& now, Range range) {
        if (then != now && !then.empty()) {
            changes_.push_back({now.empty() ? &say::entryGone : &say::entryChanged,
                                checked_.source,
                                range,
                                {name, then, now},
                                Severity::Warning});
        }
    }

    const Catalogue& then_;
    const Catalogue& today_;
    Library library_;
    CheckedSource checked_;
    std::set<std::string> seen_;
    Diagnostics changes_;
};

} // namespace

Diagnostics catalogueChanges(const RecordedRun& run, const Catalogue& today) {
    return run.script->catalogue.get() == &today ? Diagnostics() : ChangeFinder(*run.script, today).find(run);
}

} // namespace cantrip
