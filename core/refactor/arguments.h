// Adds, drops and reorders the arguments of a method's calls, and the parameters of its stand-ins and overrides, after
// the game has changed its signature.
#pragma once

#include "core/refactor/project_change.h"

namespace cantrip {

struct Rearrangement {
    struct Slot {
        std::string parameter;
        /// Its place in the old signature; absent if it is new.
        std::optional<std::size_t> from;
        /// What to write where a call has nothing for it.
        std::string filler;
        bool optional = false;
        /// It takes all the arguments from `from` on.
        bool variadic = false;
    };

    std::string oldName;
    std::string newName;
    /// In the new order.
    std::vector<Slot> places;
    std::vector<std::string> dropped;
};

/// Parameters are matched by name, or else by place and type. Nothing if no call needs to change.
std::optional<Rearrangement> rearrangementOf(const Method& was, const Catalogue& before, const Method& now,
                                             const Catalogue& after);

/// Changes only calls that are still written as they were in `before`, so one that somebody has mended already is left
/// alone. Comments and line breaks between the arguments stay.
ProjectChange planRearrangement(const Project& before, const Project& now, const Rearrangement& how,
                                StopSignal stop = nullptr);
/// Why the fillers cannot be written, if they cannot.
std::optional<Refusal> checkFillers(const Rearrangement& how);

} // namespace cantrip
