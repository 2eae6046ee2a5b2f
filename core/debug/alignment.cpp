// Myers's greedy algorithm, which starts afresh from its furthest point whenever it has spent `mostEdits`.
#include "core/debug/alignment.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::ptrdiff_t mostEdits = 256;

/// The items that the other side has too. No other can match, and a long stretch of them would use up the edits.
struct Candidates {
    Candidates(std::span<const std::uint64_t> own, std::span<const std::uint64_t> other) {
        std::vector<std::uint64_t> sorted(other.begin(), other.end());
        std::ranges::sort(sorted);
        for (std::size_t place = 0; place < own.size(); ++place) {
            if (std::ranges::binary_search(sorted, own[place])) {
                keys.push_back(own[place]);
                places.push_back(place);
            }
        }
    }

    std::vector<std::uint64_t> keys;
    std::vector<std::size_t> places;
};

class Search {
public:
    Search(std::span<const std::uint64_t> left, std::span<const std::uint64_t> right) : left_(left), right_(right) {}

    /// Adds the matches of the best path, counted from `start`, and gives where that path ends.
    Match run(Match start, std::vector<Match>& matches) {
        std::ptrdiff_t edits = 0;
        std::ptrdiff_t diagonal = extend(0);
        while (edits < mostEdits && !isEnd(edits, diagonal)) {
            diagonal = extend(++edits);
        }
        const auto at = [&](std::ptrdiff_t x) {
            return Match{start.left + static_cast<std::size_t>(x),
                         start.right + static_cast<std::size_t>(x - diagonal)};
        };
        const Match end = at(reach(edits, diagonal));
        const std::ptrdiff_t first = std::ssize(matches);
        for (; edits >= 0; --edits) {
            const auto [from, previous] = entry(edits, diagonal);
            for (std::ptrdiff_t x = reach(edits, diagonal); x > from; --x) {
                matches.push_back(at(x - 1));
            }
            diagonal = previous;
        }
        std::reverse(matches.begin() + first, matches.end());
        return end;
    }

private:
    static constexpr std::ptrdiff_t unreached = -1;

    /// How far along the left side that many edits get, on the diagonal where left minus right is `diagonal`.
    std::ptrdiff_t reach(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        return std::abs(diagonal) > edits
                   ? unreached
                   : reaches_[static_cast<std::size_t>(((edits * (edits + 1)) + diagonal + edits) / 2)];
    }

    bool isEnd(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        return reach(edits, diagonal) == std::ssize(left_) && diagonal == std::ssize(left_) - std::ssize(right_);
    }

    /// Where the last edit lands on the diagonal, and the diagonal that it comes from.
    std::pair<std::ptrdiff_t, std::ptrdiff_t> entry(std::ptrdiff_t edits, std::ptrdiff_t diagonal) const {
        if (edits == 0) {
            return {0, 0};
        }
        std::ptrdiff_t adding = reach(edits - 1, diagonal + 1);
        std::ptrdiff_t dropping = reach(edits - 1, diagonal - 1);
        adding = adding - diagonal > std::ssize(right_) ? unreached : adding;
        dropping = dropping == unreached || dropping == std::ssize(left_) ? unreached : dropping + 1;
        return adding >= dropping ? std::pair(adding, diagonal + 1) : std::pair(dropping, diagonal - 1);
    }

    /// Gives the diagonal that has got furthest; of equals, the nearest to the one that the sequences end on.
    std::ptrdiff_t extend(std::ptrdiff_t edits) {
        std::ptrdiff_t best = 0;
        std::pair<std::ptrdiff_t, std::ptrdiff_t> bestScore(-1, 0);
        for (std::ptrdiff_t diagonal = -edits; diagonal <= edits; diagonal += 2) {
            std::ptrdiff_t x = entry(edits, diagonal).first;
            if (x != unreached) {
                const auto leftRest = left_.subspan(static_cast<std::size_t>(x));
                const auto rightRest = right_.subspan(static_cast<std::size_t>(x - diagonal));
                x += std::ranges::mismatch(leftRest, rightRest).in1 - leftRest.begin();
                const std::pair score((2 * x) - diagonal, -std::abs(std::ssize(leftRest) - std::ssize(rightRest)));
                best = score > bestScore ? diagonal : best;
                bestScore = std::max(score, bestScore);
            }
            reaches_.push_back(x);
        }
        return best;
    }

    std::span<const std::uint64_t> left_;
    std::span<const std::uint64_t> right_;
    std::vector<std::ptrdiff_t> reaches_;
};

} // namespace

std::vector<Match> align(std::span<const std::uint64_t> left, std::span<const std::uint64_t> right) {
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
    const Candidates lefts(left.subspan(shared), right.subspan(shared));
    const Candidates rights(right.subspan(shared), left.subspan(shared));
    std::vector<Match> found;
    for (Match at; at.left < lefts.keys.size() && at.right < rights.keys.size();) {
        at = Search(std::span(lefts.keys).subspan(at.left), std::span(rights.keys).subspan(at.right)).run(at, found);
    }
    std::vector<Match> matches;
    matches.reserve(shared + found.size());
    for (std::size_t place = 0; place < shared; ++place) {
        matches.push_back({place, place});
    }
    for (const Match& match : found) {
        matches.push_back({shared + lefts.places[match.left], shared + rights.places[match.right]});
    }
    return matches;
}

} // namespace cantrip
