// The names that are too many to prepare on each key: a library's methods, and the rows of the tables that their `ref`
// parameters name. Making one takes milliseconds for thousands, so it is a worker thread's job. It never changes, so
// threads may share it.
#pragma once

#include "core/assist/name_match.h"
#include "core/check/library.h"

namespace cantrip {

class IdList;
class Project;
class TableRows;

class Vocabulary {
public:
    struct Entry {
        const Method* method = nullptr;
        /// Its name and aliases.
        std::vector<NameKey> names;
        std::uint32_t uses = 0;
    };

    /// Names that `sources` use often rank higher. The library must outlive it.
    explicit Vocabulary(const Library& library, std::span<const SourcePtr> sources = {});
    /// With the project's scripts and tables. Takes what still holds from `before`. Either may be null.
    static Vocabulary of(const Library& library, const Project* project, const Vocabulary* before = nullptr);

    /// Whether `of` would give the same names.
    bool isUpToDate(const Library& library, const Project* project) const;
    const Library& library() const { return *library_; }
    std::span<const Entry> entries() const { return *entries_; }
    /// For a parameter's `ref`. Null if there is no such table.
    const IdList* idsOf(std::string_view ref) const;

private:
    struct Table {
        std::string ref;
        std::shared_ptr<const TableRows> rows;
        std::shared_ptr<const IdList> ids;
    };

    const Library* library_;
    std::shared_ptr<const std::vector<Entry>> entries_;
    std::vector<Table> tables_;
};

} // namespace cantrip
