#include "core/tables/delimited/field_patch.h"

#include "core/tables/delimited/record_reader.h"

namespace cantrip::tables {
namespace {

/// How the file is written.
struct Habits {
    std::size_t width = 1;
    /// The last one that it has.
    std::string_view lineEnd = "\r\n";
    bool endsInLineEnd = true;
    bool quotesAny = false;
    bool quotesAll = true;
};

Habits habitsOf(std::string_view text, const Dialect& dialect) {
    Habits habits;
    for (RecordReader reader(text, dialect.start, dialect.separator); reader.next();) {
        habits.width = std::max(habits.width, reader.fields().size());
        habits.endsInLineEnd = !reader.lineEnd().empty();
        habits.lineEnd = habits.endsInLineEnd ? reader.lineEnd() : habits.lineEnd;
        for (const Field& field : reader.fields()) {
            habits.quotesAny = habits.quotesAny || field.isQuoted;
            habits.quotesAll = habits.quotesAll && (field.isQuoted || field.begin == field.end);
        }
    }
    habits.quotesAll = habits.quotesAll && habits.quotesAny;
    return habits;
}

class FieldPatcher {
public:
    FieldPatcher(std::string_view text, const Dialect& dialect, const WrittenCells& cells, Quoting quoting)
        : text_(text), dialect_(dialect), habits_(habitsOf(text, dialect)), quoting_(quoting), next_(cells.begin()),
          end_(cells.end()) {}

    std::vector<Splice> splices() {
        std::vector<Splice> splices;
        std::uint32_t row = 0;
        for (RecordReader reader(text_, dialect_.start, dialect_.separator); next_ != end_ && reader.next(); ++row) {
            const std::vector<Field>& fields = reader.fields();
            for (; isNextIn(row) && next_->first.column < fields.size(); ++next_) {
                const Field& field = fields[next_->first.column];
                // A line with nothing on it might not be read as a row.
                const bool emptiesLine = fields.size() == 1 && next_->second.shown.text.empty();
                splices.push_back({field.begin, field.end, nextField(field.isQuoted || emptiesLine)});
            }
            if (isNextIn(row)) {
                splices.push_back({fields.back().end, fields.back().end, restOfRow(row, fields.size() - 1, 0)});
            }
        }
        std::string added;
        for (; next_ != end_; ++row) {
            added.append(habits_.endsInLineEnd ? "" : habits_.lineEnd);
            added.append(restOfRow(row, 0, isNextIn(row) ? habits_.width : 0));
            added.append(habits_.endsInLineEnd ? habits_.lineEnd : "");
        }
        splices.push_back({text_.size(), text_.size(), std::move(added)});
        return splices;
    }

private:
    bool isNextIn(std::uint32_t row) const { return next_ != end_ && next_->first.row == row; }

    bool needsQuotes(std::string_view value) const {
        // Games often just split such text at tabs, so quotes are not brought into a file that has none.
        const bool doublesQuotes = dialect_.separator != "\t" || habits_.quotesAny;
        return value.contains(dialect_.separator) || value.find_first_of("\r\n") != std::string_view::npos ||
               value.starts_with('"') || (doublesQuotes && value.contains('"')) || value.starts_with("\uFEFF");
    }

    std::string nextField(bool quoted) const {
        const std::string& value = next_->second.shown.text;
        if (!quoted && !needsQuotes(value) && (value.empty() || (!habits_.quotesAll && quoting_ != Quoting::Always))) {
            return value;
        }
        std::string field = "\"";
        for (const char each : value) {
            field.append(each == '"' ? 2 : 1, each);
        }
        return field + '"';
    }

    /// What follows the text of `column`, through the row's last edit and up to at least `width` fields.
    std::string restOfRow(std::uint32_t row, std::size_t column, std::size_t width) {
        std::string rest;
        for (; isNextIn(row); ++next_) {
            for (; column < next_->first.column; ++column) {
                rest += dialect_.separator;
            }
            rest += nextField(false);
        }
        for (; column + 1 < width; ++column) {
            rest += dialect_.separator;
        }
        return rest;
    }

    std::string_view text_;
    const Dialect& dialect_;
    Habits habits_;
    Quoting quoting_;
    WrittenCells::const_iterator next_;
    WrittenCells::const_iterator end_;
};

} // namespace

std::vector<Splice> fieldSplices(std::string_view text, const Dialect& dialect, const WrittenCells& cells,
                                 Quoting quoting) {
    return FieldPatcher(text, dialect, cells, quoting).splices();
}

} // namespace cantrip::tables
