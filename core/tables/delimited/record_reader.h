// Splits delimited text into records and fields as Excel does: a quote counts only at the start of a field, and a line
// ends in CR, LF or both.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cantrip::tables {

struct Field {
    /// In the text, with any quotes.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool isQuoted = false;
};

/// Just past the quote that closes the one at `opening`, or npos.
std::size_t endOfQuotes(std::string_view text, std::size_t opening);

class RecordReader {
public:
    RecordReader(std::string_view text, std::size_t start, std::string_view separator)
        : text_(text), separator_(separator), at_(start) {}

    /// False at the end of the text, or at a quote that is never closed.
    bool next();
    /// At least one. It stops taking them once there are more than a sheet has columns.
    const std::vector<Field>& fields() const { return fields_; }
    /// Empty if the record ends with the text.
    std::string_view lineEnd() const { return lineEnd_; }
    /// Good until the next call.
    std::string_view valueOf(const Field& field);

    /// After the last record, this is short of the text's end only at an unclosed quote.
    std::size_t position() const { return at_; }

private:
    std::string_view text_;
    std::string_view separator_;
    std::size_t at_;
    std::vector<Field> fields_;
    std::string_view lineEnd_;
    std::string value_;
};

} // namespace cantrip::tables
