// Narrows the catalogue to what a designer can use in the script at hand, and to one type of result.
#pragma once

#include "core/project/project.h"

namespace cantrip {

struct MethodFilter {
    /// What a script offers to the methods that it calls.
    struct Caller {
        /// Its domain's name. Unless that is `stated`, the script may still grow into any domain that extends it.
        std::string domain;
        bool stated = false;
        bool inMachine = false;

        bool operator==(const Caller&) const = default;
    };

    std::optional<Caller> usableBy;
    /// A type's name, or "" for no result. A type that extends it counts.
    std::optional<std::string> result;

    bool accepts(const Method& method, const Catalogue& catalogue) const;
    bool operator==(const MethodFilter&) const = default;
};

/// For a script that is a file.
MethodFilter::Caller callerOf(const CheckedSource& script, const Catalogue& catalogue, const Project& project);

/// The names of the types that the methods give, sorted.
std::vector<std::string> resultTypesOf(std::span<const Method* const> methods, const Catalogue& catalogue);

} // namespace cantrip
