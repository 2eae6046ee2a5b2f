// What a regenerated catalogue means for a project: which methods changed and how, what can be done about it in every
// script at once, and which scripts it breaks.
#pragma once

#include "core/refactor/arguments.h"
#include "core/refactor/usages.h"

namespace cantrip {

struct CatalogueChange {
    enum class Kind : std::uint8_t { Removed, Changed, Added };

    Kind kind = Kind::Changed;
    /// Of a method, one of its aliases, a type or a domain.
    std::string name;
    /// What happened, a sentence each.
    std::vector<Refusal> details;
    /// For a name that is gone: the method that most likely took its place. Empty if there is none.
    std::string successor;
    /// How the calls of the method, or of its successor, have to change, if they do.
    std::optional<Rearrangement> arguments;
    bool isMethod = true;
};

/// What is gone comes first, then what changed, then what is new. Help and paths make no difference.
std::vector<CatalogueChange> compareCatalogues(const Catalogue& before, const Catalogue& after);

struct CatalogueImpact {
    enum class Offer : std::uint8_t { None, Rename, Rearrange };

    struct Entry {
        CatalogueChange change;
        /// What is left to do for it in today's scripts, and where.
        Offer offer = Offer::None;
        std::vector<Usage> uses;
        /// Its arguments have moved, and only a person can tell which calls still need that.
        bool needsReview = false;
    };

    std::vector<Entry> entries;
    /// Today's errors that the project did not have before.
    Diagnostics broken;
};

/// A digest of the scripts of each document that has any.
using Fingerprints = std::map<std::string, std::string>;
Fingerprints fingerprintsOf(const Project& project);

/// A project as it was with an earlier catalogue.
struct EarlierProject {
    ProjectPtr project;
    /// Documents whose scripts of that time are not known, so that their calls may have been mended already.
    std::set<std::string> unknown;
};

/// From today's project, and what `writeCatalogue` and `fingerprintsOf` gave then. Nothing if that is no catalogue.
std::optional<EarlierProject> recall(const Project& now, const std::string& catalogue, const Fingerprints& scripts);

/// `before` is the last snapshot with the old catalogue. Arguments are not rearranged if any call is in one of the
/// `unknown` documents: doing it twice would go unnoticed.
CatalogueImpact impactOf(const Project& before, const Project& now, StopSignal stop = nullptr,
                         const std::set<std::string>& unknown = {});

} // namespace cantrip
