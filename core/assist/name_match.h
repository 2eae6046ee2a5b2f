// Whether what a designer typed finds a name, and how well. `cm` finds CastMissile; `cjhq`, `chuangjian`, `huoqiu`,
// `火球` and `创建hq` find 创建火球. Both sides are prepared once, so that thousands of names fit in a frame.
#pragma once

#include "core/assist/pinyin.h"
#include "core/base/text.h"

#include <optional>
#include <vector>

namespace cantrip {

/// Best first. A word is a hump, a run of digits, what follows `_`, or one Chinese character.
enum class NameMatch : std::uint8_t {
    Exact,
    /// But for letter case or the width of characters.
    SameLetters,
    /// From the start, leaving nothing out. Empty text finds every name so.
    Prefix,
    /// The starts of words, from the first.
    Words,
    /// From a later word, leaving nothing out.
    Inner,
    /// The starts of words, from a later one.
    InnerWords,
    /// From the middle of a word.
    Fragment,
};

class NameKey {
public:
    explicit NameKey(std::string_view name);

    const std::string& name() const { return name_; }

private:
    friend class NameQuery;

    struct Character {
        std::span<const Reading> readings;
        char32_t folded = 0;
        bool startsWord = false;
    };

    std::string name_;
    std::vector<Character> characters_;
    /// A bit for each character and each letter of a reading, which rules most names out at once.
    std::uint64_t holds_ = 0;
};

class NameQuery {
public:
    /// Spaces, and the `'` between syllables, are ignored.
    explicit NameQuery(std::string_view typed);

    /// Nothing if it is worse than `worst`, which saves looking further.
    std::optional<NameMatch> match(const NameKey& key, NameMatch worst = NameMatch::Fragment) const;
    /// The bytes of the name to show as matched, in order.
    std::vector<Range> matchedParts(const NameKey& key) const;

private:
    class Walk;

    std::optional<NameMatch> find(const NameKey& key, NameMatch worst, std::vector<std::size_t>* matched) const;

    std::string typed_;
    std::u32string folded_;
    std::uint64_t needs_ = 0;
};

} // namespace cantrip
