#include "core/assist/text_search.h"

#include "core/syntax/letters.h"
#include "core/syntax/lexer.h"

#include <unicode/coll.h>
#include <unicode/uchar.h>

namespace cantrip {
namespace {

char32_t folded(char32_t value) {
    return static_cast<char32_t>(u_foldCase(static_cast<UChar32>(value), U_FOLD_CASE_DEFAULT));
}

/// Folding can change how many bytes a character takes, so matches are found among code points.
struct CodePoints {
    std::u32string values;
    /// One more than the values: the last is the end of the text.
    std::vector<std::uint32_t> offsets{0};

    CodePoints(std::string_view text, bool fold) {
        while (offsets.back() < text.size()) {
            const CodePoint next = codePointAt(text, offsets.back());
            values += fold ? folded(next.value) : next.value;
            offsets.push_back(offsets.back() + next.size);
        }
    }

    bool splitsNameAt(std::size_t index) const {
        const auto inName = [](char32_t value) { return value == U'_' || isLetter(value) || isMarkOrDigit(value); };
        return index > 0 && index < values.size() && inName(values[index - 1]) && inName(values[index]);
    }
};

} // namespace

std::vector<Range> findAll(std::string_view text, std::string_view wanted, SearchOptions options) {
    std::vector<Range> matches;
    if (wanted.empty()) {
        return matches;
    }
    const CodePoints haystack(text, !options.matchCase);
    const std::u32string needle = CodePoints(wanted, !options.matchCase).values;
    for (std::size_t at = haystack.values.find(needle); at != std::u32string::npos;) {
        const std::size_t end = at + needle.size();
        const bool counts = !options.wholeWord || !(haystack.splitsNameAt(at) || haystack.splitsNameAt(end));
        if (counts) {
            matches.push_back({haystack.offsets[at], haystack.offsets[end]});
        }
        at = haystack.values.find(needle, counts ? end : at + 1);
    }
    return matches;
}

std::string searchKey(std::string_view text) {
    std::string key;
    for (const char32_t value : CodePoints(normalised(text), true).values) {
        appendCodePoint(key, value);
    }
    return key;
}

struct NameOrder::Collator {
    std::unique_ptr<icu::Collator> icu;
};

NameOrder::NameOrder() : collator_(std::make_unique<Collator>()) {
    UErrorCode status = U_ZERO_ERROR;
    // Pinyin order, numbers by value, and Latin names before Chinese ones.
    const icu::Locale locale = icu::Locale::forLanguageTag("zh-u-co-pinyin-kn-kr-latn-hani", status);
    collator_->icu.reset(icu::Collator::createInstance(locale, status));
}

NameOrder::~NameOrder() = default;

std::string NameOrder::key(std::string_view name) const {
    if (!collator_->icu) {
        return searchKey(name);
    }
    const auto text = icu::UnicodeString::fromUTF8(name);
    std::vector<std::uint8_t> key(static_cast<std::size_t>(collator_->icu->getSortKey(text, nullptr, 0)));
    collator_->icu->getSortKey(text, key.data(), static_cast<std::int32_t>(key.size()));
    return {key.begin(), key.end()};
}

} // namespace cantrip
