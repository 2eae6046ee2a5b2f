#include "core/json/json.h"

#include "core/json/messages.h"
#include "core/json/syntax_mistake.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <unordered_set>

namespace cantrip {
namespace {

/// nlohmann's events carry no positions, so its input keeps count of how far it has been read.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::uint32_t* consumed;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        ++at;
        ++*consumed;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const SourcePtr& source) : source_(source), text_(source->text()) {}

    std::optional<Json> build(Diagnostics& problems) {
        const bool whole = nlohmann::json::sax_parse(CountingIterator{text_.data(), &consumed_},
                                                     CountingIterator{text_.data() + text_.size(), &consumed_}, this);
        problems.insert(problems.end(), problems_.begin(), problems_.end());
        return whole ? std::optional(std::move(root_)) : std::nullopt;
    }

    bool null() override { return add(Json::Kind::Null, token(consumed_), {}); }
    bool boolean(bool value) override { return add(Json::Kind::Bool, token(consumed_), value ? "true" : "false"); }
    bool number_integer(number_integer_t /*value*/) override { return addNumber(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return addNumber(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return addNumber(); }
    bool string(string_t& value) override { return add(Json::Kind::String, token(consumed_), value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::Object); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::List); }
    bool end_array() override { return close(); }

    bool key(string_t& value) override {
        key_ = value;
        keyRange_ = token(consumed_);
        return true;
    }

    bool parse_error(std::size_t at, const std::string& last, const nlohmann::json::exception& error) override {
        if (dynamic_cast<const nlohmann::json::out_of_range*>(&error) != nullptr) {
            return giveUp({&json_messages::hugeNumber, source_, numberToken(), {last}});
        }
        // The parser counts the end of the text as a character that it has read.
        const bool ranOut = at > text_.size() && (understood_ == 0 || !open_.empty());
        return giveUp(explainJsonMistake(source_, understood_, consumed_, ranOut));
    }

private:
    Range token(std::uint32_t end) {
        const auto begin = static_cast<std::uint32_t>(text_.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", understood_));
        understood_ = end;
        return {begin, end};
    }

    /// The parser reads one character past a number to learn that it has ended.
    Range numberToken() {
        const char last = text_[consumed_ - 1];
        return token(last >= '0' && last <= '9' ? consumed_ : consumed_ - 1);
    }

    bool addNumber() {
        const Range range = numberToken();
        return add(Json::Kind::Number, range, std::string(source_->text(range)));
    }

    bool add(Json::Kind kind, Range range, std::string text) {
        if (++values_ > mostJsonValues) {
            return giveUp({&json_messages::tooManyValues, source_, range, {std::to_string(mostJsonValues)}});
        }
        Json& added = open_.empty() ? root_ : open_.back()->items.emplace_back();
        added = {kind, range, std::move(text), {}, std::exchange(key_, {}), std::exchange(keyRange_, {})};
        return true;
    }

    bool open(Json::Kind kind) {
        const Range range = token(consumed_);
        if (open_.size() == deepestJson) {
            return giveUp({&json_messages::tooDeep, source_, range, {std::to_string(deepestJson)}});
        }
        if (!add(kind, range, {})) {
            return false;
        }
        open_.push_back(open_.empty() ? &root_ : &open_.back()->items.back());
        return true;
    }

    bool close() {
        Json& closed = *open_.back();
        open_.pop_back();
        closed.range.end = token(consumed_).end;
        if (closed.kind == Json::Kind::Object) {
            dropRepeatedKeys(closed.items);
        }
        return true;
    }

    void dropRepeatedKeys(std::vector<Json>& members) {
        std::unordered_set<std::string> seen;
        std::erase_if(members, [&](const Json& member) {
            const bool repeated = !seen.insert(member.key).second;
            if (repeated && problems_.size() < maxDiagnosticsPerSource) {
                problems_.push_back({&json_messages::repeatedKey, source_, member.keyRange, {member.key}});
            }
            return repeated;
        });
    }

    bool giveUp(Diagnostic cause) {
        problems_ = {std::move(cause)};
        return false;
    }

    SourcePtr source_;
    std::string_view text_;
    std::uint32_t consumed_ = 0;
    std::uint32_t understood_ = 0;
    std::size_t values_ = 0;
    Json root_;
    /// Only the innermost grows, so the pointers to the outer ones stay good.
    std::vector<Json*> open_;
    std::string key_;
    Range keyRange_;
    Diagnostics problems_;
};

/// Whether all that is left is the first bytes of a character.
bool isCutCharacter(std::string_view rest) {
    const auto lead = static_cast<unsigned char>(rest.front());
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    return lead >= 0xC2 && lead <= 0xF4 && std::ssize(rest) < std::countl_one(lead) &&
           std::ranges::all_of(rest.substr(1), continues);
}

template <class Number>
std::optional<Number> readNumber(const std::string& text) {
    Number value{};
    const bool fits = std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return fits ? std::optional(value) : std::nullopt;
}

} // namespace

const Json* Json::find(std::string_view wanted) const {
    const auto found = std::ranges::find(items, wanted, &Json::key);
    return kind != Kind::Object || found == items.end() ? nullptr : &*found;
}

bool Json::isWhole() const {
    return kind == Kind::Number && text.find_first_of(".eE") == std::string::npos;
}

std::optional<std::int64_t> Json::toInt() const {
    return isWhole() ? readNumber<std::int64_t>(text) : std::nullopt;
}

std::optional<float> Json::toFloat() const {
    if (kind != Kind::Number) {
        return std::nullopt;
    }
    const std::optional<float> value = readNumber<float>(text);
    // The parser has refused whatever is too large for a double, so what does not fit one is too small.
    const bool underflows = !value && std::fabs(readNumber<double>(text).value_or(0)) < 1;
    return underflows ? 0.0F : value;
}

std::optional<Json> parseJson(const SourcePtr& source, Diagnostics& problems) {
    // nlohmann would take a zero byte for the end of the text.
    const std::size_t notText = std::min(findInvalidUtf8(source->text()), source->text().find('\0'));
    if (notText != std::string_view::npos) {
        const auto at = static_cast<std::uint32_t>(notText);
        const bool cut = isCutCharacter(std::string_view(source->text()).substr(at));
        problems.push_back({cut ? &json_messages::cutShort : &json_messages::notText, source, {at, at + 1}});
        return std::nullopt;
    }
    return TreeBuilder(source).build(problems);
}

std::string quoteJson(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace cantrip
