// Names to pick from by typing, such as files or commands, each with a place that also counts.
#pragma once

#include "core/assist/name_match.h"

namespace cantrip {

class NameList {
public:
    void add(std::string_view name, std::string_view place);
    /// The indexes of those that have every word in their name or place, the best match first.
    std::vector<std::size_t> find(std::string_view query) const;

private:
    struct Entry {
        NameKey name;
        NameKey place;
    };

    std::vector<Entry> entries_;
};

} // namespace cantrip
