#include "core/tables/xlsx/number_formats.h"

#include "core/tables/xlsx/xml_reader.h"

namespace cantrip::tables {
namespace {

NumberFormat builtInFormat(std::uint32_t id) {
    // 27 to 36 and 50 to 58 are the East Asian dates. 46 is elapsed time, which is no date.
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || id == 45 || id == 47 || (id >= 50 && id <= 58)) {
        return NumberFormat::Date;
    }
    return id == 49 ? NumberFormat::Text : NumberFormat::Plain;
}

NumberFormat formatOfCode(std::string_view spelling) {
    const std::string code = asciiLower(spelling);
    bool isDate = false;
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        const char each = code[at];
        if (each == '"' || each == '[') {
            const std::size_t end = std::min(code.find(each == '"' ? '"' : ']', at + 1), code.size());
            if (each == '[' && end > at + 1 && code.find_first_not_of("hms", at + 1) == end) {
                return NumberFormat::Plain;
            }
            at = end;
        } else if (each == '\\' || each == '_' || each == '*') {
            ++at;
        } else {
            isDate = isDate || std::string_view("ymdhs").contains(each);
        }
    }
    return isDate ? NumberFormat::Date : code == "@" ? NumberFormat::Text : NumberFormat::Plain;
}

} // namespace

Sheet::EditedCell NumberFormats::shown(double value, std::uint16_t style) const {
    if (of(style) == NumberFormat::Date) {
        if (std::optional<std::string> date = shownDate(value, dateSystem)) {
            return {std::move(*date), CellKind::Date};
        }
    }
    return {shownNumber(value), CellKind::Number};
}

Result<NumberFormats> readNumberFormats(const Package& package, const std::string& part, DateSystem dateSystem) {
    NumberFormats formats{.dateSystem = dateSystem};
    if (part.empty()) {
        return formats;
    }
    std::map<std::uint32_t, NumberFormat> custom;
    std::vector<std::uint32_t> ids;
    const Result<> read = forEachElement(package, part, [&](const XmlElement& element) {
        if (element.parent == "numFmts") {
            custom[element.attributes.number("numFmtId").value_or(0)] = formatOfCode(element.attributes["formatCode"]);
        } else if (element.parent == "cellXfs") {
            ids.push_back(element.attributes.number("numFmtId").value_or(0));
        }
    });
    if (!read) {
        return read.refusal();
    }
    for (const std::uint32_t id : ids) {
        formats.byStyle.push_back(custom.contains(id) ? custom[id] : builtInFormat(id));
    }
    return formats;
}

} // namespace cantrip::tables
