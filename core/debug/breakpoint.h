// Breakpoints as plain data, and how they keep their place while the text changes.
#pragma once

#include "core/check/check.h"
#include "core/debug/text_anchor.h"

namespace cantrip {

struct Breakpoint {
    enum class Kind : std::uint8_t {
        /// Each time the run reaches the first call or statement that starts on the line.
        Line,
        /// The one call that starts at the offset.
        Call,
        /// Any call of the method, by any of its names.
        Method,
        /// Each time that a machine enters it.
        State,
        /// Each time that it fires.
        Transition,
    };
    /// Hits are counted from the run's start, and only where the condition holds.
    enum class HitRule : std::uint8_t { Always, Exactly, AtLeast, Every };

    Kind kind = Kind::Line;
    /// A script, or a state or transition as a trace's sites name it. A line's offset may be anywhere on it.
    SourceId source;
    std::uint32_t offset = 0;
    /// For `Method`.
    std::string method;
    /// An expression like a watch's; none if empty. On a call or a method it may also read the arguments by their
    /// parameters' names, where no variable has that name.
    std::string condition;
    HitRule hitRule = HitRule::Always;
    std::uint32_t hitCount = 1;
    bool enabled = true;
    /// For `Transition`: the state that it leads to, by which it is found if it has moved in its list.
    std::string target;
    /// Tells it from the others while its project is open, and rises in the order of their list. It is not stored.
    std::uint32_t serial = 0;

    bool isInText() const { return kind == Kind::Line || kind == Kind::Call; }
    bool isOnPart() const { return kind == Kind::State || kind == Kind::Transition; }
    bool operator==(const Breakpoint&) const = default;
};

using Breakpoints = std::vector<Breakpoint>;

struct CallPlace {
    /// A breakpoint on the call has its `begin` as the offset.
    Range range;
    Range nameRange;
    /// The method's own name.
    std::string method;
};

/// In source order, without `NewAction` and `NewFunc`, which only mark blocks.
std::vector<CallPlace> callsIn(const CheckedSource& checked);
/// The innermost call around the offset.
std::optional<CallPlace> callAround(const CheckedSource& checked, std::uint32_t offset);

/// Moves the breakpoints of `before` through one edit, which replaced `removed` with `inserted`. One whose line or call
/// is deleted goes with it, and two that come to share a place become the first.
void followEdit(Breakpoints& breakpoints, const Source& before, Range removed, std::string_view inserted);
/// The same where the edits are not known, as after a reload, or from an editor's text to the one that a trace ran.
/// One whose place cannot be found stays on its line's number and is switched off.
void followChange(Breakpoints& breakpoints, const Source& before, const Source& after);
/// Does that for one breakpoint, given where it was.
void placeAt(Breakpoint& breakpoint, const Source& source, const TextAnchor& anchor);
/// Of those that share a place in the source, keeps the first.
void dropRepeats(Breakpoints& breakpoints, const Source& source);

} // namespace cantrip
