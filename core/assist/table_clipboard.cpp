#include "core/assist/table_clipboard.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

constexpr std::string_view cellEnds = "\t\r\n";
/// In the order of `CellKind`.
constexpr std::string_view kindLetters = "-tnbde";

void appendCell(std::string& text, const Cell& cell, CopyFor reader) {
    const bool quoted = cell.text.find_first_of(cellEnds) != std::string_view::npos || cell.text.starts_with('"');
    text += quoted ? "\"" : "";
    if (reader == CopyFor::Spreadsheet && cell.kind == CellKind::Text && cell.text.find_first_of("=+-@") == 0) {
        text += ' ';
    }
    for (const char each : cell.text) {
        text.append(quoted && each == '"' ? 2 : 1, each);
    }
    text += quoted ? "\"" : "";
}

/// Nothing unless the quotes enclose the whole cell: Excel leaves `"a" + b` as it is.
std::optional<std::string> takeQuoted(std::string_view& text) {
    std::string cell;
    for (std::size_t at = 1; text.starts_with('"');) {
        const std::size_t quote = text.find('"', at);
        if (quote == std::string_view::npos) {
            break;
        }
        cell += text.substr(at, quote - at);
        if (quote + 1 == text.size() || cellEnds.contains(text[quote + 1])) {
            text.remove_prefix(quote + 1);
            return cell;
        }
        if (text[quote + 1] != '"') {
            break;
        }
        cell += '"';
        at = quote + 2;
    }
    return std::nullopt;
}

std::string takeCell(std::string_view& text) {
    if (std::optional<std::string> quoted = takeQuoted(text)) {
        return std::move(*quoted);
    }
    std::string cell(text.substr(0, text.find_first_of(cellEnds)));
    text.remove_prefix(cell.size());
    return cell;
}

} // namespace

std::string copiedText(const Sheet& sheet, const CellRange& range, CopyFor reader) {
    std::string text;
    for (const std::uint32_t row : range.rows) {
        for (std::uint32_t index = 0; index < range.columnCount; ++index) {
            text += index > 0 ? "\t" : "";
            appendCell(text, sheet.cell({row, range.firstColumn + index}), reader);
        }
        text += range.rows.size() > 1 || range.columnCount > 1 ? "\n" : "";
    }
    return text;
}

std::string copiedKinds(const Sheet& sheet, const CellRange& range) {
    std::string kinds;
    for (const std::uint32_t row : range.rows) {
        for (std::uint32_t index = 0; index < range.columnCount; ++index) {
            kinds += kindLetters[std::to_underlying(sheet.cell({row, range.firstColumn + index}).kind)];
        }
    }
    return kinds;
}

std::optional<CellKind> pastedKind(char letter) {
    const std::size_t index = kindLetters.find(letter, 1);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<CellKind>(index));
}

std::optional<TextBlock> pastedBlock(std::string_view text, std::size_t mostCells) {
    TextBlock block(1);
    std::size_t width = 0;
    while (true) {
        block.back().push_back(takeCell(text));
        width = std::max(width, block.back().size());
        if (width * block.size() > mostCells) {
            return std::nullopt;
        }
        const bool endsRow = !text.starts_with('\t');
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
        if (endsRow && text.empty()) {
            break;
        }
        if (endsRow) {
            block.emplace_back();
        }
    }
    for (std::vector<std::string>& row : block) {
        row.resize(width);
    }
    return block;
}

} // namespace cantrip
