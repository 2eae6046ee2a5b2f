#include "core/assist/name_match.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace cantrip {
namespace {

/// A walk looks at no more of a name than this, and longer text finds only itself.
constexpr std::size_t longest = 64;

char32_t narrow(char32_t value) {
    return value >= U'！' && value <= U'～' ? value - U'！' + U'!' : value;
}

char32_t fold(char32_t value) {
    return static_cast<char32_t>(u_foldCase(static_cast<UChar32>(narrow(value)), U_FOLD_CASE_DEFAULT));
}

std::uint64_t bitOf(char32_t value) {
    // `u` may stand for the `v` of a reading.
    const char32_t letter = value == U'v' ? U'u' : value;
    return std::uint64_t{1} << (letter >= U'a' && letter <= U'z' ? letter - U'a' : 26 + (letter % 38));
}

enum class Shape : std::uint8_t { Other, Lower, Upper, Digit, Caseless };

Shape shapeOf(char32_t value) {
    switch (u_charType(static_cast<UChar32>(value))) {
    case U_LOWERCASE_LETTER: return Shape::Lower;
    case U_UPPERCASE_LETTER: return Shape::Upper;
    case U_DECIMAL_DIGIT_NUMBER: return Shape::Digit;
    case U_OTHER_LETTER: return Shape::Caseless;
    default: return Shape::Other;
    }
}

} // namespace

NameKey::NameKey(std::string_view name) : name_(name) {
    Shape before = Shape::Other;
    for (std::size_t at = 0; at < name.size();) {
        const CodePoint next = codePointAt(name, at);
        const Shape shape = shapeOf(next.value);
        const bool inHump = before == Shape::Upper && shape == Shape::Lower;
        if (inHump) {
            // The B of HPBar.
            characters_.back().startsWord = true;
        }
        const bool starts = at == 0 || shape == Shape::Caseless || (shape != before && !inHump);
        characters_.push_back({readingsOf(next.value), fold(next.value), starts});
        holds_ |= bitOf(characters_.back().folded);
        for (const Reading& reading : characters_.back().readings) {
            for (const char letter : std::string_view(reading.letters.data())) {
                holds_ |= bitOf(static_cast<char32_t>(letter));
            }
        }
        before = shape;
        at += next.size;
    }
}

/// Lays the typed characters on the name's, and remembers dead ends, so that it never takes exponential time.
class NameQuery::Walk {
public:
    Walk(std::u32string_view typed, const NameKey& key, bool skips, std::vector<std::size_t>* matched)
        : typed_(typed), name_(std::span(key.characters_).first(std::min(key.characters_.size(), longest))),
          skips_(skips), matched_(matched) {}

    bool fromStart() { return takes(0, 0); }

    bool fromLater(bool wordsOnly) {
        for (std::size_t at = 1; at < name_.size(); ++at) {
            if ((name_[at].startsWord || !wordsOnly) && takes(at, 0)) {
                return true;
            }
        }
        return false;
    }

private:
    /// Whether the rest of the typed text fits, with its next character on the name's character `at`.
    bool takes(std::size_t at, std::size_t done) {
        if (at >= name_.size() || ((deadEnds_[at] >> done) & 1U) != 0) {
            return false;
        }
        bool fits = name_[at].folded == typed_[done] && goesOn(at + 1, done + 1);
        for (const Reading& reading : name_[at].readings) {
            for (std::size_t letters = spelt(reading, done); letters > 0 && !fits; --letters) {
                fits = goesOn(at + 1, done + letters);
            }
        }
        if (!fits) {
            deadEnds_[at] |= std::uint64_t{1} << done;
        } else if (matched_ != nullptr) {
            matched_->push_back(at);
        }
        return fits;
    }

    bool goesOn(std::size_t at, std::size_t done) {
        if (done == typed_.size() || takes(at, done)) {
            return true;
        }
        for (++at; skips_ && at < name_.size(); ++at) {
            if (name_[at].startsWord && takes(at, done)) {
                return true;
            }
        }
        return false;
    }

    std::size_t spelt(const Reading& reading, std::size_t done) const {
        std::size_t count = 0;
        for (; reading.letters[count] != 0 && done + count < typed_.size(); ++count) {
            const auto letter = static_cast<char32_t>(reading.letters[count]);
            if (typed_[done + count] != letter && (letter != U'v' || typed_[done + count] != U'u')) {
                break;
            }
        }
        return count;
    }

    std::u32string_view typed_;
    std::span<const NameKey::Character> name_;
    bool skips_;
    std::vector<std::size_t>* matched_;
    std::array<std::uint64_t, longest> deadEnds_{};
};

NameQuery::NameQuery(std::string_view typed) : typed_(typed) {
    for (std::size_t at = 0; at < typed.size();) {
        const CodePoint next = codePointAt(typed, at);
        if (next.value != U' ' && next.value != U'\'') {
            folded_ += fold(next.value);
            needs_ |= bitOf(folded_.back());
        }
        at += next.size;
    }
}

std::optional<NameMatch> NameQuery::match(const NameKey& key, NameMatch worst) const {
    if (folded_.empty()) {
        return worst < NameMatch::Prefix ? std::nullopt : std::optional(NameMatch::Prefix);
    }
    if (typed_ == key.name_) {
        return NameMatch::Exact;
    }
    if (worst > NameMatch::Exact && std::ranges::equal(folded_, key.characters_, {}, {}, &NameKey::Character::folded)) {
        return NameMatch::SameLetters;
    }
    return worst < NameMatch::Prefix ? std::nullopt : find(key, worst, nullptr);
}

std::optional<NameMatch> NameQuery::find(const NameKey& key, NameMatch worst, std::vector<std::size_t>* matched) const {
    if ((needs_ & ~key.holds_) != 0 || folded_.empty() || folded_.size() > longest) {
        return std::nullopt;
    }
    Walk straight(folded_, key, false, matched);
    if (straight.fromStart()) {
        return NameMatch::Prefix;
    }
    if (worst == NameMatch::Prefix) {
        return std::nullopt;
    }
    Walk skipping(folded_, key, true, matched);
    if (skipping.fromStart()) {
        return NameMatch::Words;
    }
    if (worst >= NameMatch::Inner && straight.fromLater(true)) {
        return NameMatch::Inner;
    }
    if (worst >= NameMatch::InnerWords && skipping.fromLater(true)) {
        return NameMatch::InnerWords;
    }
    // One letter is in the middle of too many names to mean anything.
    const bool wanted = worst == NameMatch::Fragment && folded_.size() > 1;
    return wanted && straight.fromLater(false) ? std::optional(NameMatch::Fragment) : std::nullopt;
}

std::vector<Range> NameQuery::matchedParts(const NameKey& key) const {
    std::vector<std::size_t> lastFirst;
    find(key, NameMatch::Fragment, &lastFirst);
    std::vector<Range> parts;
    std::uint32_t at = 0;
    for (std::size_t index = 0; !lastFirst.empty(); ++index) {
        const std::uint32_t end = at + codePointAt(key.name_, at).size;
        if (index == lastFirst.back()) {
            lastFirst.pop_back();
            if (parts.empty() || parts.back().end != at) {
                parts.push_back({at, end});
            }
            parts.back().end = end;
        }
        at = end;
    }
    return parts;
}

} // namespace cantrip
