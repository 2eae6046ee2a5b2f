// How the parts of `buildCatalogue` say what is wrong with an entry, and where.
#pragma once

#include "core/catalogue/draft.h"

#include <unordered_set>

namespace cantrip {

/// An entry, or a part of one such as a parameter.
class DraftSpot {
public:
    DraftSpot(const DraftPlace& entry, std::string_view name);

    DraftSpot member(std::string_view key) const;
    /// An item of the list under `key`. Its name, if it has one, is added to the label.
    DraftSpot item(std::string_view key, std::size_t index, std::string_view name = {}) const;

    /// Such as "Damage.amount".
    const std::string& label() const { return label_; }
    /// As near to the part as the entry's text allows. It searches, so it is only for a message.
    Diagnostic locate(const Message& message, std::vector<std::string> arguments) const;

private:
    struct Step {
        std::string_view key;
        std::optional<std::size_t> index;
    };

    const DraftPlace* place_;
    std::vector<Step> steps_;
    std::string label_;
};

using NameSet = std::unordered_set<std::string_view>;

class DraftReporter {
public:
    explicit DraftReporter(Diagnostics& problems) : problems_(problems) {}

    /// The spot's label is the message's first argument.
    void report(const Message& message, const DraftSpot& spot, std::vector<std::string> arguments = {});
    void reportAsWorded(const Message& message, const DraftSpot& spot, std::vector<std::string> arguments);
    /// Reports a name that scripts cannot spell, or one too long.
    bool acceptName(std::string_view name, const DraftSpot& spot);
    /// Also reports one that is taken, or else takes it.
    bool claimName(std::string_view name, NameSet& taken, const DraftSpot& spot);

    std::size_t count() const { return count_; }
    /// Whether more would go unsaid, so that looking for suggestions is wasted.
    bool isFull() const { return count_ >= maxDiagnosticsPerSource; }

private:
    Diagnostics& problems_;
    std::size_t count_ = 0;
};

} // namespace cantrip
