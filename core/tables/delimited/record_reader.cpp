#include "core/tables/delimited/record_reader.h"

#include "core/tables/cell_address.h"

namespace cantrip::tables {

std::size_t endOfQuotes(std::string_view text, std::size_t opening) {
    for (std::size_t at = text.find('"', opening + 1); at != std::string_view::npos; at = text.find('"', at + 2)) {
        if (at + 1 == text.size() || text[at + 1] != '"') {
            return at + 1;
        }
    }
    return std::string_view::npos;
}

bool RecordReader::next() {
    if (at_ == text_.size()) {
        return false;
    }
    fields_.clear();
    const char separatorStart = separator_.front();
    while (fields_.size() <= mostColumns) {
        const bool isQuoted = at_ < text_.size() && text_[at_] == '"';
        std::size_t end = isQuoted ? endOfQuotes(text_, at_) : at_;
        if (end == std::string_view::npos) {
            return false;
        }
        while (
            end < text_.size() && text_[end] != '\n' && text_[end] != '\r' &&
            (text_[end] != separatorStart || (separator_.size() != 1 && !text_.substr(end).starts_with(separator_)))) {
            ++end;
        }
        fields_.push_back({at_, end, isQuoted});
        if (end == text_.size() || text_[end] != separatorStart) {
            lineEnd_ = text_.substr(end, text_.substr(end).starts_with("\r\n") ? 2 : 1);
            at_ = end + lineEnd_.size();
            break;
        }
        at_ = end + separator_.size();
    }
    return true;
}

std::string_view RecordReader::valueOf(const Field& field) {
    const std::string_view raw = text_.substr(field.begin, field.end - field.begin);
    if (!field.isQuoted) {
        return raw;
    }
    const std::size_t closed = endOfQuotes(raw, 0);
    value_.clear();
    for (std::size_t at = 1; at + 1 < closed; at += raw[at] == '"' ? 2 : 1) {
        value_ += raw[at];
    }
    return value_.append(raw.substr(closed));
}

} // namespace cantrip::tables
