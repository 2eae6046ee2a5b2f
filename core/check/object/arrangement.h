// Which parameter each argument of a call fills, where arguments find their parameters by type.
#pragma once

#include "core/catalogue/catalogue.h"

namespace cantrip {

struct WrittenArgument {
    Type type = TypeKind::Unknown;
    /// If it is a bare name that is no variable: that name, which may be an enum's value.
    std::string_view word;
    /// The word means nothing by itself, so it may be text.
    bool isLoose = false;
};

struct Arrangement {
    /// For each argument, its parameter. Absent for one that is left over.
    std::vector<std::optional<std::size_t>> places;

    bool fills(std::size_t parameter) const;
};

struct ArrangingRules {
    /// The first parameter may be left out.
    bool firstIsOwnObject = false;
    /// Arguments that fit in the order they were written stay in it.
    bool prefersPosition = false;
};

Arrangement arrangeByType(std::span<const WrittenArgument> arguments, std::span<const Parameter> parameters,
                          ArrangingRules rules, const Catalogue& catalogue);

} // namespace cantrip
