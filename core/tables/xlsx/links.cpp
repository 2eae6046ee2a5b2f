#include "core/tables/xlsx/links.h"

#include "core/tables/xlsx/relationships.h"
#include "core/tables/xlsx/xml_reader.h"
#include "core/tables/xlsx/xml_text.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace cantrip::tables {
namespace {

class LinkReader final : public XmlReader {
public:
    LinkReader(Link& link, Relationships files) : link_(link), files_(std::move(files)) {}

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        if (name == "externalBook") {
            link_.path = files_[std::string(attributes["id"])].part;
            std::ranges::replace(link_.path, '\\', '/');
        } else if (name == "sheetName") {
            unescapeCellText(link_.sheets.emplace_back(std::string(attributes["val"])).name);
        } else if (name == "sheetData") {
            sheet_ = attributes.number("sheetId").value_or(0);
        } else if (name == "cell") {
            at_ = parseCellAddress(attributes["r"]);
            type_ = attributes["t"];
            value_.clear();
        } else if (name == "v") {
            collectText(&value_);
        }
    }

    void close(std::string_view name) override {
        collectText(nullptr);
        if (name == "cell" && at_ && sheet_ < link_.sheets.size()) {
            const bool isNumber = (type_.empty() || type_ == "n" || type_ == "b") && parseNumber(value_);
            unescapeCellText(value_);
            link_.sheets[sheet_].cells[*at_] = {value_, isNumber ? CellKind::Number : CellKind::Text};
        }
    }

    Link& link_;
    Relationships files_;
    std::uint32_t sheet_ = 0;
    std::optional<CellAddress> at_;
    std::string type_;
    std::string value_;
};

} // namespace

std::vector<Link> readLinks(const Package& package, const Contents& contents) {
    std::vector<std::string> ids;
    std::ignore = forEachElement(package, contents.workbookPart, [&](const XmlElement& element) {
        if (element.name == "externalReference") {
            ids.emplace_back(element.attributes["id"]);
        }
    });
    std::vector<Link> links(ids.size());
    Result<Relationships> parts = relationshipsOf(package, contents.workbookPart);
    for (std::size_t index = 0; parts && index < ids.size(); ++index) {
        // Taken, so that no part is read twice.
        const std::string part = std::exchange((*parts)[ids[index]].part, {});
        if (Result<Relationships> files = relationshipsOf(package, part, Targets::OtherFiles)) {
            std::ignore = LinkReader(links[index], std::move(*files)).read(package, part);
        }
    }
    return links;
}

} // namespace cantrip::tables
