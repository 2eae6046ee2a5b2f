#include "core/tables/delimited/dialect.h"

#include "core/tables/delimited/record_reader.h"

#include <algorithm>
#include <map>
#include <optional>

namespace cantrip::tables {
namespace {

constexpr std::string_view candidates = ",\t;";
constexpr std::size_t sampledLines = 200;

std::optional<Dialect> declaredDialect(std::string_view text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    // A spreadsheet that did not understand the line pads it with more separators.
    if (line.size() < 5 || !(line.starts_with("sep=") || line.starts_with("SEP=")) || line[4] == '"' ||
        static_cast<unsigned char>(line[4]) >= 0x80 || line.find_first_not_of(line[4], 4) != std::string_view::npos ||
        line.size() == text.size()) {
        return std::nullopt;
    }
    return Dialect{std::string(1, line[4]), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)};
}

/// The first lines that are not empty, each without its quoted fields.
std::vector<std::string> unquotedLines(std::string_view text) {
    std::vector<std::string> lines;
    std::string line;
    for (std::size_t at = 0; at < text.size() && lines.size() < sampledLines;) {
        const char each = text[at];
        const bool opens = each == '"' && (line.empty() || candidates.contains(line.back()));
        at = opens ? endOfQuotes(text, at) : at + 1;
        const bool endsLine = each == '\r' || each == '\n';
        if (!endsLine) {
            line += each;
        }
        if ((endsLine || at >= text.size()) && !line.empty()) {
            lines.push_back(std::move(line));
            line.clear();
        }
    }
    return lines;
}

struct Fit {
    std::size_t splitLines = 0;
    /// The most lines that are split into the same number of fields, and that number of separators.
    std::size_t evenLines = 0;
    std::ptrdiff_t separators = 0;

    auto operator<=>(const Fit&) const = default;
};

Fit fitOf(const std::vector<std::string>& lines, char separator) {
    Fit fit;
    std::map<std::ptrdiff_t, std::size_t> linesByCount;
    for (const std::string& line : lines) {
        const std::ptrdiff_t count = std::ranges::count(line, separator);
        if (count == 0) {
            continue;
        }
        // One column of scripts has commas and semicolons too, but only below its header.
        if (fit.splitLines == 0 && &line != lines.data() && separator != '\t' &&
            line.find_first_of("(=") < line.find(separator)) {
            return {};
        }
        ++fit.splitLines;
        if (++linesByCount[count] > fit.evenLines) {
            fit.evenLines = linesByCount[count];
            fit.separators = count;
        }
    }
    const bool splitsFirstLine = !lines.empty() && lines.front().contains(separator);
    return splitsFirstLine || fit.splitLines * 2 > lines.size() ? fit : Fit{};
}

char detectedSeparator(std::string_view text, std::string_view ending) {
    const std::vector<std::string> lines = unquotedLines(text);
    char best = ending == ".csv" ? ',' : '\t';
    Fit bestFit = fitOf(lines, best);
    if (best == '\t' && bestFit.splitLines > 0) {
        return best;
    }
    for (const char candidate : candidates) {
        if (const Fit fit = fitOf(lines, candidate); fit > bestFit) {
            best = candidate;
            bestFit = fit;
        }
    }
    return best;
}

} // namespace

Dialect dialectOf(std::string_view text, std::string_view ending, const std::string& chosen) {
    Dialect dialect = declaredDialect(text).value_or(Dialect{});
    if (!chosen.empty()) {
        dialect.separator = chosen;
    } else if (dialect.separator.empty()) {
        dialect.separator.assign(1, detectedSeparator(text, ending));
    }
    return dialect;
}

} // namespace cantrip::tables
