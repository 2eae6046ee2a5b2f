#include "core/tables/xlsx/contents.h"

#include "core/tables/messages.h"
#include "core/tables/xlsx/relationships.h"
#include "core/tables/xlsx/xml_reader.h"
#include "core/tables/xlsx/xml_text.h"

#include <set>

namespace cantrip::tables {
namespace {

/// Empty if the package has none.
std::string partOfKind(const Package& package, const Relationships& relationships, std::string_view kind) {
    for (const auto& [id, relationship] : relationships) {
        if (relationship.kind == kind && package.has(relationship.part)) {
            return relationship.part;
        }
    }
    return {};
}

class ContentsReader {
public:
    explicit ContentsReader(const Package& package) : package_(package) {}

    Result<Contents> read() {
        const Result<Relationships> root = relationshipsOf(package_, "");
        if (!root) {
            return root.refusal();
        }
        contents_.workbookPart = partOfKind(package_, *root, "officeDocument");
        if (contents_.workbookPart.empty() && package_.has("xl/workbook.xml")) {
            contents_.workbookPart = "xl/workbook.xml";
        }
        if (contents_.workbookPart.empty() || contents_.workbookPart.ends_with(".bin")) {
            return Refusal{&table_messages::notAWorkbook, {package_.name()}};
        }
        const Result<Relationships> related = relationshipsOf(package_, contents_.workbookPart);
        if (!related) {
            return related.refusal();
        }
        contents_.stringsPart = partOfKind(package_, *related, "sharedStrings");
        contents_.stylesPart = partOfKind(package_, *related, "styles");
        if (const Result<> listed = readWorkbookPart(); !listed) {
            return listed.refusal();
        }
        for (auto& [id, sheet] : listed_) {
            const auto found = related->find(id);
            if (found == related->end()) {
                return Refusal{&table_messages::missingPart, {package_.name(), sheet.name}};
            }
            if (found->second.kind == "worksheet") {
                sheet.part = found->second.part;
                if (const Result<> added = addSheet(std::move(sheet)); !added) {
                    return added.refusal();
                }
            }
        }
        return std::move(contents_);
    }

private:
    Result<> readWorkbookPart() {
        bool isWorkbook = false;
        bool isSignedByExcel = false;
        const Result<> read = forEachElement(package_, contents_.workbookPart, [&](const XmlElement& element) {
            const auto& [name, parent, attributes] = element;
            isWorkbook = isWorkbook || (parent.empty() && name == "workbook");
            if (parent == "workbook" && name == "workbookPr" && attributes.isTrue("date1904")) {
                contents_.dateSystem = DateSystem::From1904;
            } else if (parent == "workbook" && name == "calcPr") {
                contents_.recalculatesOnLoad = attributes.isTrue("fullCalcOnLoad");
                contents_.isSavedByExcel = isSignedByExcel && !attributes["calcId"].empty();
            } else if (parent == "workbook" && name == "fileVersion") {
                isSignedByExcel = attributes["appName"] == "xl";
            } else if (name == "definedName" && attributes["name"] == staleMarkName) {
                contents_.hasStaleMark = true;
            } else if (parent == "sheets" && name == "sheet" && !attributes["id"].empty()) {
                // One with no id is an old macro module.
                SheetEntry sheet{std::string(attributes["name"]),
                                 attributes["state"] == "hidden" || attributes["state"] == "veryHidden"};
                unescapeCellText(sheet.name);
                listed_.emplace_back(attributes["id"], std::move(sheet));
            }
        });
        return !read || isWorkbook ? read : Refusal{&table_messages::notAWorkbook, {package_.name()}};
    }

    /// A part that served twice would be edited twice, and would get round the limit on unpacking.
    Result<> claim(const std::string& part) {
        return claimed_.insert(partKey(part)).second ? Result<>()
                                                     : Refusal{&table_messages::repeatedPart, {package_.name(), part}};
    }

    Result<> addSheet(SheetEntry sheet) {
        if (Result<> claimed = claim(sheet.part); !claimed) {
            return claimed;
        }
        const Result<Relationships> related = relationshipsOf(package_, sheet.part);
        if (!related) {
            return related.refusal();
        }
        for (const auto& [id, relationship] : *related) {
            if (relationship.kind == "table" && package_.has(relationship.part)) {
                if (Result<> added = addTable(sheet, relationship.part); !added) {
                    return added;
                }
            }
        }
        contents_.sheets.push_back(std::move(sheet));
        return {};
    }

    Result<> addTable(SheetEntry& sheet, const std::string& part) {
        if (Result<> claimed = claim(part); !claimed) {
            return claimed;
        }
        return forEachElement(package_, part, [&](const XmlElement& element) {
            const std::optional<CellRange> range = CellRange::parse(element.attributes["ref"]);
            if (element.parent.empty() && range) {
                sheet.tables.push_back({part, *range, element.attributes.number("headerRowCount").value_or(1) > 0,
                                        element.attributes.number("totalsRowCount").value_or(0) > 0});
            }
        });
    }

    const Package& package_;
    Contents contents_;
    /// With the ids of their relationships.
    std::vector<std::pair<std::string, SheetEntry>> listed_;
    std::set<std::string> claimed_;
};

} // namespace

Result<Contents> readContents(const Package& package) {
    return ContentsReader(package).read();
}

} // namespace cantrip::tables
