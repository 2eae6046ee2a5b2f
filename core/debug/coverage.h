// Which calls some set of runs has reached.
#pragma once

#include "core/check/check.h"
#include "core/debug/trace.h"

#include <map>
#include <set>

namespace cantrip {

class Coverage {
public:
    /// All the traces must be of the same texts.
    void add(const Trace& trace);

    /// The names of the calls that no trace reached, in source order: all of them in a script that never ran. Nothing
    /// if there is no telling, because the text has changed since or a trace of it was too long to keep.
    std::optional<std::vector<Range>> unreachedCalls(const CheckedSource& checked) const;

private:
    struct Reached {
        SourcePtr source;
        /// Where each call starts.
        std::set<std::uint32_t> calls;
        bool complete = true;
    };

    std::map<SourceId, Reached> reached_;
};

} // namespace cantrip
