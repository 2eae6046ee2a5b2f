#include "core/project/glob.h"

#include "core/base/text.h"

namespace cantrip {
namespace {

/// Matches step by step. Only the latest wildcard ever needs to take more, so no pattern takes exponential time.
template <class Steps>
bool matchesSteps(std::string_view pattern, std::string_view text) {
    std::string_view afterWildcard;
    std::string_view untaken;
    bool sawWildcard = false;
    while (true) {
        std::string_view restOfPattern = pattern;
        const std::string_view wanted = Steps::take(restOfPattern);
        if (wanted == Steps::wildcard) {
            sawWildcard = true;
            afterWildcard = pattern = restOfPattern;
            untaken = text;
        } else if (text.empty()) {
            return pattern.empty();
        } else if (!pattern.empty() && Steps::matches(wanted, Steps::take(text))) {
            pattern = restOfPattern;
        } else if (sawWildcard) {
            Steps::take(untaken);
            pattern = afterWildcard;
            text = untaken;
        } else {
            return false;
        }
    }
}

struct Characters {
    static constexpr std::string_view wildcard = "*";

    static std::string_view take(std::string_view& text) {
        const std::string_view first = text.substr(0, text.empty() ? 0 : codePointAt(text, 0).size);
        text.remove_prefix(first.size());
        return first;
    }

    static bool matches(std::string_view wanted, std::string_view found) {
        const int lower = wanted.front() | 0x20;
        return wanted == "?" || wanted == found || (lower >= 'a' && lower <= 'z' && lower == (found.front() | 0x20));
    }
};

struct Names {
    static constexpr std::string_view wildcard = "**";

    static std::string_view take(std::string_view& text) {
        const std::string_view first = text.substr(0, text.find('/'));
        text.remove_prefix(first.size() + (first.size() < text.size() ? 1 : 0));
        return first;
    }

    static bool matches(std::string_view wanted, std::string_view found) {
        return matchesSteps<Characters>(wanted, found);
    }
};

} // namespace

bool matchesGlob(std::string_view pattern, std::string_view document) {
    return matchesSteps<Names>(pattern, document);
}

} // namespace cantrip
