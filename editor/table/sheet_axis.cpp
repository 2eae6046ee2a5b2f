#include "editor/table/sheet_axis.h"

#include <algorithm>

namespace cantrip {

int SheetAxis::rankOf(std::uint32_t index) const {
    return static_cast<int>(index - (std::ranges::lower_bound(pinned, index) - pinned.begin()));
}

std::uint32_t SheetAxis::firstScrolling() const {
    auto first = static_cast<std::uint32_t>(skipped);
    for (const std::uint32_t index : pinned) {
        first += index <= first ? 1 : 0;
    }
    return first;
}

std::vector<AxisSlot> SheetAxis::inView() const {
    std::vector<AxisSlot> shown;
    int at = start;
    const auto place = [&](std::uint32_t index) { at = shown.emplace_back(index, at, sizeOf(index)).end(); };
    const std::uint32_t first = firstScrolling();
    for (const std::uint32_t index : pinned) {
        if (index < std::min(first, count)) {
            place(index);
        }
    }
    for (std::uint32_t index = first; index < count && at < end; ++index) {
        place(index);
    }
    return shown;
}

std::uint32_t SheetAxis::itemAt(int pixel) const {
    const std::vector<AxisSlot> shown = inView();
    if (shown.empty()) {
        return 0;
    }
    if (pixel < start) {
        SheetAxis earlier = *this;
        earlier.skipped = skipped - 1;
        return skipped > 0 ? earlier.firstScrolling() : 0;
    }
    const auto found = std::ranges::upper_bound(shown, pixel, {}, &AxisSlot::end);
    return found != shown.end() ? found->index : std::min(shown.back().index + 1, count - 1);
}

int SheetAxis::leastSkippedToShow(std::uint32_t index) const {
    int room = end - start - sizeOf(index);
    for (const std::uint32_t each : pinned) {
        room -= each < index ? sizeOf(each) : 0;
    }
    std::uint32_t first = index;
    for (; first > 0; --first) {
        room -= std::ranges::binary_search(pinned, first - 1) ? 0 : sizeOf(first - 1);
        if (room < 0) {
            break;
        }
    }
    return rankOf(first);
}

int SheetAxis::skippedToShow(std::uint32_t index) const {
    const int least = std::max(skipped, leastSkippedToShow(index));
    return std::ranges::binary_search(pinned, index) ? least : std::min(least, rankOf(index));
}

int SheetAxis::mostSkipped() const {
    return count == 0 ? 0 : leastSkippedToShow(count - 1);
}

} // namespace cantrip
