// The ids of a table with their rows' names, ready to be found by either. It never changes, so threads may share it.
#pragma once

#include "core/assist/name_match.h"
#include "core/catalogue/method.h"

namespace cantrip {

class TableRows;

class IdList {
public:
    struct Found {
        /// As the parameter takes it: a number, or a text in quotes.
        std::string literal;
        std::string title;
        NameMatch match = NameMatch::Prefix;
    };

    /// Nobody reads further down a list; they type more.
    static constexpr std::size_t mostFound = 200;

    explicit IdList(const TableRows& rows);

    std::size_t size() const { return entries_.size(); }
    /// Whether those rows have the same ids and names, in the same order.
    bool lists(const TableRows& rows) const;
    /// Those that the parameter can take, best first and then in the table's order. A number is found by its first
    /// digits, and any other id, like a name, by words and pinyin too.
    std::vector<Found> find(std::string_view typed, const Parameter& parameter) const;
    /// Those whose id or name is a slip away, the nearest first.
    std::vector<Found> near(std::string_view typed, const Parameter& parameter) const;

private:
    struct Entry {
        std::string id;
        NameKey title;
        /// Null if the id is a whole number, as scripts write those.
        std::unique_ptr<const NameKey> textId;

        bool fits(Type type) const;
        Found as(Type type, NameMatch match) const;
    };

    std::vector<Entry> entries_;
};

} // namespace cantrip
