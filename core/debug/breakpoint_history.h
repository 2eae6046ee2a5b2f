// Where breakpoints stood in the earlier texts of their scripts, so that an edit which brings a text back, as Undo
// does, brings its breakpoints back too. What the designer did to them meanwhile stands.
#pragma once

#include "core/debug/breakpoint.h"

#include <map>
#include <set>

namespace cantrip {

/// It tells breakpoints apart by their `serial`.
class BreakpointHistory {
public:
    /// Moves the breakpoints through one edit, which replaced `removed` in `before` and so made `after`.
    void follow(Breakpoints& breakpoints, const Source& before, const Source& after, Range removed);
    /// The designer has chosen whether this one is on.
    void noteSwitched(const Breakpoint& breakpoint) { switchedOff_.erase(breakpoint.serial); }
    /// Whether an edit of this script could bring a breakpoint back.
    bool hasDeletedIn(const SourceId& script) const;

private:
    /// A script, and the hash of its text.
    using Version = std::pair<SourceId, std::size_t>;

    struct Place {
        std::uint32_t serial = 0;
        std::uint32_t offset = 0;
        bool enabled = true;
    };

    void noteLosses(const Breakpoints& before, const Breakpoints& after);
    void restore(Breakpoints& breakpoints, const Source& source);

    std::map<Version, std::vector<Place>> places_;
    /// Those that edits deleted, by serial.
    std::map<std::uint32_t, Breakpoint> deleted_;
    /// Those that edits switched off.
    std::set<std::uint32_t> switchedOff_;
};

} // namespace cantrip
