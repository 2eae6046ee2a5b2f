#include "core/refactor/catalogue_diff.h"

#include "core/assist/signature.h"
#include "core/base/spelling.h"
#include "core/project/project_checker.h"
#include "core/project/project_folder.h"
#include "core/project/project_stage.h"
#include "core/refactor/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = refactor_messages;
using Kind = CatalogueChange::Kind;

std::vector<std::string> namesOf(const Method& method) {
    std::vector<std::string> names{method.name};
    std::ranges::copy(method.aliases, std::back_inserter(names));
    return names;
}

/// The method that has any of its names in another catalogue.
const Method* counterpartOf(const Method& method, const Catalogue& other) {
    for (const std::string& name : namesOf(method)) {
        if (const Method* found = other.findMethod(name)) {
            return found;
        }
    }
    return nullptr;
}

std::string domainOf(const Method& method, const Catalogue& catalogue) {
    return method.domain == noDomain ? "-" : catalogue.domain(method.domain).name;
}

std::string outlineOf(const TypeInfo& type, const Catalogue& catalogue) {
    std::string text;
    for (const Field& field : type.fields) {
        text += (text.empty() ? "" : ", ") + field.name + ": " + catalogue.typeName(field.type);
    }
    for (const std::string& value : type.values) {
        text += (text.empty() ? "" : ", ") + value;
    }
    return '{' + text + '}';
}

std::string outlineOf(const Domain& domain, const Catalogue& catalogue) {
    std::string text;
    for (const Parameter& parameter : domain.parameters) {
        text += (text.empty() ? "" : ", ") + describeParameter(parameter, catalogue).text;
    }
    return '(' + text + ')';
}

class Comparison {
public:
    Comparison(const Catalogue& before, const Catalogue& after) : before_(before), after_(after) {}

    std::vector<CatalogueChange> list() {
        for (const Method& method : after_.methods()) {
            if (counterpartOf(method, before_) == nullptr) {
                added_.push_back({&method, signatureOf(method, "", after_).text});
            }
        }
        for (const Method& method : before_.methods()) {
            compare(method);
        }
        for (const Newcomer& each : added_) {
            if (!each.succeeds) {
                changes_.push_back({Kind::Added, each.method->name, {{&say::isNew, {}}}});
            }
        }
        compareOutlines(before_.types(), after_.types());
        compareOutlines(before_.domains(), after_.domains());
        std::ranges::stable_sort(changes_, {}, &CatalogueChange::kind);
        return std::move(changes_);
    }

private:
    struct Newcomer {
        const Method* method = nullptr;
        std::string signature;
        bool succeeds = false;
    };

    /// One sign alone is too weak, unless it is the very same help. Of equally likely ones, none is chosen.
    const Method* guessSuccessor(const Method& gone) {
        const std::string signature = signatureOf(gone, "", before_).text;
        const TypedName name(gone.name);
        Newcomer* best = nullptr;
        int most = 1;
        for (Newcomer& each : added_) {
            const Method& method = *each.method;
            const int signs = (gone.help != Help() && gone.help == method.help ? 3 : 0) +
                              (signature == each.signature ? 1 : 0) + (gone.path == method.path ? 1 : 0) +
                              (name.slipsTo(method.name) ? 1 : 0);
            if (!each.succeeds && signs >= most) {
                best = signs > most ? &each : nullptr;
                most = signs;
            }
        }
        if (best == nullptr) {
            return nullptr;
        }
        best->succeeds = true;
        return best->method;
    }

    void describe(const Method& was, const Method& now, CatalogueChange& change) const {
        const std::string oldSignature = signatureOf(was, "", before_).text;
        const std::string newSignature = signatureOf(now, "", after_).text;
        if (oldSignature != newSignature) {
            change.details.push_back({&say::becomes, {oldSignature, newSignature}});
            change.arguments = rearrangementOf(was, before_, now, after_);
        }
        if (domainOf(was, before_) != domainOf(now, after_)) {
            change.details.push_back({&say::domainChanged, {domainOf(was, before_), domainOf(now, after_)}});
        }
        if (was.waits != now.waits) {
            change.details.push_back({now.waits == Waits::Never ? &say::waitsNoMore : &say::nowWaits, {}});
        }
        if (now.deprecated && !was.deprecated) {
            change.details.push_back({&say::nowDeprecated, {*now.deprecated}});
        }
    }

    void compare(const Method& was) {
        const Method* same = counterpartOf(was, after_);
        const Method* now = same != nullptr ? same : guessSuccessor(was);
        for (const std::string& name : namesOf(was)) {
            if (after_.findMethod(name) != nullptr) {
                continue;
            }
            CatalogueChange& gone = changes_.emplace_back(CatalogueChange{Kind::Removed, name});
            if (now == nullptr) {
                gone.details.push_back({&say::isGone, {}});
            } else {
                const bool isChinese = name == nameIn(was, Language::Chinese) && name != nameIn(was, Language::English);
                gone.successor =
                    name == was.name ? now->name : nameIn(*now, isChinese ? Language::Chinese : Language::English);
                gone.details.push_back({same != nullptr ? &say::nowCalled : &say::probablyCalled, {gone.successor}});
            }
        }
        if (now != nullptr) {
            CatalogueChange change{Kind::Changed, now->name};
            describe(was, *now, change);
            if (change.arguments) {
                change.arguments->oldName = was.name;
            }
            if (!change.details.empty()) {
                changes_.push_back(std::move(change));
            }
        }
    }

    template <class Entry>
    void compareOutlines(std::span<const Entry> before, std::span<const Entry> after) {
        const auto add = [&](Kind kind, const Entry& entry, Refusal detail) {
            changes_.push_back({.kind = kind, .name = entry.name, .details = {std::move(detail)}, .isMethod = false});
        };
        for (const Entry& was : before) {
            if (const auto now = std::ranges::find(after, was.name, &Entry::name); now == after.end()) {
                add(Kind::Removed, was, {&say::isGone, {}});
            } else if (outlineOf(was, before_) != outlineOf(*now, after_)) {
                add(Kind::Changed, was, {&say::becomes, {outlineOf(was, before_), outlineOf(*now, after_)}});
            }
        }
        for (const Entry& now : after) {
            if (std::ranges::count(before, now.name, &Entry::name) == 0) {
                add(Kind::Added, now, {&say::isNew, {}});
            }
        }
    }

    const Catalogue& before_;
    const Catalogue& after_;
    std::vector<Newcomer> added_;
    std::vector<CatalogueChange> changes_;
};

Diagnostics newErrors(const Project& before, const Project& now, StopSignal stop) {
    const auto keyOf = [](const Diagnostic& each) {
        return std::tuple(each.source->id(), each.code(), std::string(each.source->text(each.range)));
    };
    std::multiset<std::tuple<SourceId, std::string_view, std::string>> known;
    for (const Diagnostic& each : ProjectChecker().check(before, {.stop = stop}).value_or(Diagnostics())) {
        known.insert(keyOf(each));
    }
    Diagnostics errors = ProjectChecker().check(now, {.stop = stop}).value_or(Diagnostics());
    std::erase_if(errors, [&](const Diagnostic& each) {
        return each.severity == Severity::Warning || !known.extract(keyOf(each)).empty();
    });
    return errors;
}

std::set<std::string> studioStageNames() {
    CatalogueDraft stage;
    addStudioStage(stage);
    std::set<std::string> names{stage.domains.front().name};
    for (const MethodDraft& method : stage.methods) {
        names.insert(method.name);
        names.insert_range(method.aliases);
    }
    for (const TypeDraft& type : stage.types) {
        names.insert(type.name);
    }
    return names;
}

} // namespace

std::vector<CatalogueChange> compareCatalogues(const Catalogue& before, const Catalogue& after) {
    return Comparison(before, after).list();
}

Fingerprints fingerprintsOf(const Project& project) {
    // FNV-1a, which unlike std::hash is the same in every build.
    constexpr std::uint64_t basis = 0xCBF29CE484222325;
    constexpr std::uint64_t prime = 0x100000001B3;
    std::map<std::string_view, std::uint64_t> digests;
    const auto add = [&](const Source& script) {
        std::uint64_t& digest = digests.try_emplace(script.id().document, basis).first->second;
        for (const char byte : script.text()) {
            digest = (digest ^ static_cast<unsigned char>(byte)) * prime;
        }
        digest *= prime;
    };
    for (const ProjectScript& script : project.scripts()) {
        add(*script.source);
    }
    for (const ProjectMachine& machine : project.machines()) {
        add(*machine.source);
    }
    Fingerprints fingerprints;
    for (const auto& [document, digest] : digests) {
        fingerprints.emplace(document, std::to_string(digest));
    }
    return fingerprints;
}

std::optional<EarlierProject> recall(const Project& now, const std::string& catalogue, const Fingerprints& scripts) {
    UnsavedTexts texts = now.unsaved();
    bool placed = false;
    for (const std::string& document : now.settingsDocuments()) {
        if (document != projectFileName) {
            texts[document] = std::exchange(placed, true) ? R"({"format": 1})" : catalogue;
        }
    }
    EarlierProject earlier{now.withUnsaved(texts)};
    for (const auto& [document, fingerprint] : fingerprintsOf(now)) {
        if (const auto then = scripts.find(document); then == scripts.end() || then->second != fingerprint) {
            earlier.unknown.insert(document);
        }
    }
    return placed && earlier.project->libraryIsComplete() ? std::optional(std::move(earlier)) : std::nullopt;
}

CatalogueImpact impactOf(const Project& before, const Project& now, StopSignal stop,
                         const std::set<std::string>& unknown) {
    using Offer = CatalogueImpact::Offer;
    CatalogueImpact impact;
    std::vector<CatalogueChange> changes = compareCatalogues(before.library()->catalogue(), now.library()->catalogue());
    if (before.usesStudioStage() != now.usesStudioStage()) {
        // It came with the first scene or went with the last, which is no news from the game.
        const std::set<std::string> stages = studioStageNames();
        std::erase_if(changes, [&](const CatalogueChange& each) {
            return each.kind != Kind::Changed && stages.contains(each.name);
        });
    }
    if (changes.empty()) {
        return impact;
    }
    MethodUses calls = UseCounter().count(now, stop);
    for (CatalogueChange& change : changes) {
        CatalogueImpact::Entry& entry = impact.entries.emplace_back(CatalogueImpact::Entry{std::move(change)});
        const CatalogueChange& what = entry.change;
        if (what.isMethod && what.kind == Kind::Removed) {
            entry.uses = usagesOf(now, {{Symbol::Kind::Method, what.name}}, stop);
            entry.offer = entry.uses.empty() ? Offer::None : Offer::Rename;
        } else if (what.isMethod) {
            entry.uses = calls[what.name];
            const ProjectChange plan =
                what.arguments ? planRearrangement(before, now, *what.arguments, stop) : ProjectChange();
            entry.needsReview = std::ranges::any_of(
                plan.documents, [&](const DocumentChange& each) { return unknown.contains(each.document); });
            entry.offer = plan.editCount() > 0 && !entry.needsReview ? Offer::Rearrange : Offer::None;
        }
    }
    impact.broken = newErrors(before, now, stop);
    return impact;
}

} // namespace cantrip
