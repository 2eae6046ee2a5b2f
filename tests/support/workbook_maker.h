// Makes small workbooks in memory, and takes them apart again. A test that uses it links PkgConfig::LIBZIP.
//
//     makeWorkbook({{"Skill", {{"Id", "OnCast"}, {1, "Strike(target)"}, {formulaCell("A2+1", 2), ""}}}})
#pragma once

#include "core/tables/cell_address.h"

#include <zip.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>
#include <vector>

namespace cantrip {

/// Names and contents, in the file's order.
using ZipEntries = std::vector<std::pair<std::string, std::string>>;

inline std::string zipped(const ZipEntries& entries) {
    zip_source_t* const buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* const archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, content] : entries) {
        const auto index = static_cast<zip_uint64_t>(zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), ZIP_FL_ENC_UTF_8));
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        zip_file_set_mtime(archive, index, 1'000'000'000, 0);
    }
    zip_stat_t stat;
    if (zip_close(archive) != 0 || zip_source_stat(buffer, &stat) != 0 || zip_source_open(buffer) != 0) {
        throw std::runtime_error("cannot make a zip file");
    }
    std::string bytes(stat.size, '\0');
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

inline ZipEntries unzipped(std::string_view bytes) {
    zip_source_t* const buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* const archive = zip_open_from_source(buffer, ZIP_RDONLY | ZIP_CHECKCONS, nullptr);
    if (archive == nullptr) {
        zip_source_free(buffer);
        throw std::runtime_error("not a zip file");
    }
    ZipEntries entries;
    for (zip_stat_t stat; zip_stat_index(archive, entries.size(), 0, &stat) == 0;) {
        std::string content(stat.size, '\0');
        zip_file_t* const file = zip_fopen_index(archive, entries.size(), 0);
        zip_fread(file, content.data(), content.size());
        zip_fclose(file);
        entries.emplace_back(stat.name, std::move(content));
    }
    zip_discard(archive);
    return entries;
}

/// The content of that entry, which is added if it is not there.
inline std::string& zipEntry(ZipEntries& entries, const std::string& name) {
    const auto found = std::ranges::find(entries, name, &ZipEntries::value_type::first);
    return found != entries.end() ? found->second : entries.emplace_back(name, "").second;
}

inline std::string xmlEscaped(std::string_view text) {
    std::string escaped;
    for (const char each : text) {
        const bool isSpecial = std::string_view("&<>\"\r").contains(each);
        escaped += isSpecial ? "&#" + std::to_string(int{each}) + ";" : std::string(1, each);
    }
    return escaped;
}

/// Text becomes a shared string, and "" no cell at all.
struct MadeCell {
    MadeCell() = default;
    MadeCell(const char* text) : MadeCell(std::string(text)) {}
    MadeCell(std::string text) : type(text.empty() ? "" : "s"), value(std::move(text)) {}
    MadeCell(bool truth) : type("b"), value(truth ? "1" : "0") {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    MadeCell(Number number) {
        std::array<char, 32> digits;
        value.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }

    std::string type;
    std::string value;
    std::string formula;
    int style = 0;
};

/// The styles that every made workbook has, besides the plain 0.
inline constexpr int madeBoldStyle = 1;
inline constexpr int madeDateStyle = 2;
inline constexpr int madeTextStyle = 3;

inline MadeCell styledCell(MadeCell cell, int style) {
    cell.style = style;
    return cell;
}

inline MadeCell formulaCell(std::string formula, MadeCell cached = {}) {
    cached.formula = std::move(formula);
    cached.type = cached.type == "s" ? "str" : cached.type;
    return cached;
}

using MadeRows = std::vector<std::vector<MadeCell>>;

struct MadeSheet {
    std::string name;
    MadeRows rows;
    bool hidden = false;
    /// XML to follow the cells, such as `<mergeCells>`.
    std::string after;
    /// For odd forms: all that is inside `<worksheet>`, in place of the above.
    std::string xml;
};

/// `strings` gathers the shared ones.
inline std::string madeSheetXml(const MadeSheet& sheet, std::vector<std::string>& strings) {
    std::string rows;
    CellAddress last;
    for (std::uint32_t row = 0; row < sheet.rows.size(); ++row) {
        std::string cells;
        for (std::uint32_t column = 0; column < sheet.rows[row].size(); ++column) {
            MadeCell cell = sheet.rows[row][column];
            if (cell.value.empty() && cell.formula.empty() && cell.style == 0) {
                continue;
            }
            if (cell.type == "s") {
                // Only the first few are searched, so that a large sheet is made in linear time.
                const auto searched = strings.begin() + std::min<std::ptrdiff_t>(std::ssize(strings), 64);
                const auto same = std::find(strings.begin(), searched, cell.value);
                const auto index = same != searched ? same - strings.begin() : std::ssize(strings);
                if (same == searched) {
                    strings.push_back(cell.value);
                }
                cell.value = std::to_string(index);
            }
            cells += "<c r=\"" + CellAddress{row, column}.name() + '"' +
                     (cell.style == 0 ? "" : " s=\"" + std::to_string(cell.style) + '"') +
                     (cell.type.empty() ? "" : " t=\"" + cell.type + '"') + ">" +
                     (cell.formula.empty() ? "" : "<f>" + xmlEscaped(cell.formula) + "</f>") +
                     (cell.value.empty() ? "" : "<v>" + xmlEscaped(cell.value) + "</v>") + "</c>";
            last = {row, std::max(last.column, column)};
        }
        rows += cells.empty() ? "" : "<row r=\"" + std::to_string(row + 1) + "\">" + cells + "</row>";
    }
    return "<dimension ref=\"A1:" + last.name() + "\"/><sheetData>" + rows + "</sheetData>" + sheet.after;
}

inline std::string madeRelationship(const std::string& id, const std::string& kind, const std::string& target) {
    return "<Relationship Id=\"" + id + "\" Target=\"" + target +
           "\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + kind + "\"/>";
}

inline std::string madeRelationships(const std::string& list) {
    return R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)" + list +
           "</Relationships>";
}

inline std::string madePart(const std::string& root, const std::string& content) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" + root +
           R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")"
           R"( xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)" +
           content + "</" + root + ">";
}

/// For a test to change before it calls `zipped`. The sheets are xl/worksheets/sheet1.xml and so on.
inline ZipEntries workbookParts(const std::vector<MadeSheet>& sheets) {
    const auto typeOf = [](const std::string& part, const std::string& kind) {
        return "<Override PartName=\"/xl/" + part +
               "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + kind + "+xml\"/>";
    };
    ZipEntries parts{{"[Content_Types].xml", ""},
                     {"_rels/.rels", madeRelationships(madeRelationship("book", "officeDocument", "xl/workbook.xml"))}};
    std::string types = typeOf("workbook.xml", "sheet.main") + typeOf("styles.xml", "styles") +
                        typeOf("sharedStrings.xml", "sharedStrings");
    std::string related = madeRelationship("styles", "styles", "styles.xml") +
                          madeRelationship("strings", "sharedStrings", "sharedStrings.xml");
    std::string listed;
    std::vector<std::string> strings;
    for (const MadeSheet& sheet : sheets) {
        const std::string number = std::to_string(&sheet - sheets.data() + 1);
        const std::string part = "worksheets/sheet" + number + ".xml";
        parts.emplace_back("xl/" + part,
                           madePart("worksheet", sheet.xml.empty() ? madeSheetXml(sheet, strings) : sheet.xml));
        types += typeOf(part, "worksheet");
        related += madeRelationship("rId" + number, "worksheet", part);
        listed += "<sheet name=\"" + xmlEscaped(sheet.name) + "\" sheetId=\"" + number + "\" r:id=\"rId" + number +
                  (sheet.hidden ? "\" state=\"hidden\"/>" : "\"/>");
    }
    std::string items;
    for (const std::string& text : strings) {
        items += "<si><t xml:space=\"preserve\">" + xmlEscaped(text) + "</t></si>";
    }
    parts[0].second =
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)" +
        types + "</Types>";
    parts.emplace_back("xl/workbook.xml", madePart("workbook", "<sheets>" + listed + "</sheets>"));
    parts.emplace_back("xl/_rels/workbook.xml.rels", madeRelationships(related));
    parts.emplace_back("xl/sharedStrings.xml", madePart("sst", items));
    parts.emplace_back("xl/styles.xml",
                       madePart("styleSheet",
                                "<fonts><font/><font><b/></font></fonts><fills><fill><patternFill/></fill></fills>"
                                R"(<borders><border/></borders><cellXfs><xf/><xf fontId="1"/><xf numFmtId="14"/>)"
                                R"(<xf numFmtId="49"/></cellXfs>)"));
    return parts;
}

/// The bytes of an .xlsx file.
inline std::string makeWorkbook(const std::vector<MadeSheet>& sheets) {
    return zipped(workbookParts(sheets));
}

} // namespace cantrip
