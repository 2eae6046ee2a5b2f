// Where a grid's rows, or its columns, are on the screen. Scrolling skips whole items, and never a pinned one, so a key
// in column C moves left until it reaches the edge and then stays. Everything takes time only for the items in view.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace cantrip {

struct AxisSlot {
    std::uint32_t index = 0;
    int start = 0;
    int size = 0;

    int end() const { return start + size; }
};

struct SheetAxis {
    std::uint32_t count = 0;
    /// Sorted.
    std::vector<std::uint32_t> pinned;
    std::function<int(std::uint32_t)> sizeOf;
    /// The pixels that items may take.
    int start = 0;
    int end = 0;
    /// How many items have been scrolled away.
    int skipped = 0;

    /// The last may be cut off.
    std::vector<AxisSlot> inView() const;
    /// The item at a pixel. Outside the view, the next that scrolling that way would show.
    std::uint32_t itemAt(int pixel) const;
    /// The nearest scroll position at which all of the item is in view.
    int skippedToShow(std::uint32_t index) const;
    int mostSkipped() const;

private:
    /// The scroll position that puts the item first among those that are not pinned.
    int rankOf(std::uint32_t index) const;
    std::uint32_t firstScrolling() const;
    int leastSkippedToShow(std::uint32_t index) const;
};

} // namespace cantrip
