#include "core/tables/xlsx/sheet_patch.h"

#include "core/tables/messages.h"
#include "core/tables/splice.h"
#include "core/tables/xlsx/cell_cursor.h"
#include "core/tables/xlsx/cell_range.h"
#include "core/tables/xlsx/plain_cell.h"
#include "core/tables/xlsx/xml_text.h"

namespace cantrip::tables {
namespace {

std::string element(const std::string& prefix, const std::string& name, const std::string& attributes,
                    const std::string& content) {
    return "<" + prefix + name + attributes + ">" + content + "</" + prefix + name + ">";
}

/// The cell keeps the attributes of its start tag, but for those that describe its old value.
std::string cellXml(std::string_view oldTag, const WrittenCell& cell, std::string_view formula = {}) {
    std::string tag = withoutAttribute(oldTag, "vm");
    if (cell.keepsFormula && !formula.empty()) {
        return withoutAttribute(tag, "t").append(formula).append("</").append(prefixOf(tag)).append("c>");
    }
    tag = withoutAttribute(cell.restyles ? withAttribute(tag, "s", std::to_string(cell.style)) : tag, "cm");
    tag = cell.type.empty() ? withoutAttribute(tag, "t") : withAttribute(tag, "t", cell.type);
    if (cell.shown.text.empty()) {
        return asEmptyTag(tag);
    }
    const std::string prefix(prefixOf(tag));
    const std::string content =
        cell.shown.kind == CellKind::Text
            ? element(prefix, "is", "",
                      element(prefix, "t", R"( xml:space="preserve")", escapedCellText(cell.shown.text)))
            : element(prefix, "v", "", cell.value);
    return asOpeningTag(tag) + content + "</" + prefix + "c>";
}

class SheetPatcher final : public XmlReader {
public:
    explicit SheetPatcher(const WrittenCells& cells) : cells_(cells), next_(cells.begin()) {}

    bool isDone() const { return next_ == cells_.end(); }
    std::vector<Splice> takeSplices() { return std::move(splices_); }

private:
    struct SavedCell {
        std::uint32_t column = 0;
        Range tag;
        std::uint32_t end = 0;
        Range formula;
    };

    void open(std::string_view name, XmlAttributes attributes) override {
        if (inRow_ && depth() == 4 && name == "c") {
            cursor_.enterCell(attributes["r"]);
            rowCells_.push_back({cursor_.cell().column, tag()});
        } else if (inRow_ && depth() == 5 && name == "f" && !rowCells_.empty()) {
            rowCells_.back().formula = tag();
        } else if (dataTag_ && depth() == 3 && name == "row") {
            cursor_.enterRow(attributes["r"]);
            inRow_ = true;
            rowTag_ = tag();
            keepTextFrom(rowTag_.begin);
            skipsRow_ = !attributes["r"].empty() && !hasEditIn(cursor_.row());
            spans_ = attributes["spans"];
            rowCells_.clear();
        } else if (depth() == 2 && name == "sheetData") {
            dataTag_ = tag();
            dataTagText_ = textOf(tag());
        } else if (depth() == 2 && name == "dimension") {
            growDimension(attributes["ref"]);
        }
    }

    void close(std::string_view name) override {
        if (inRow_ && depth() == 4 && name == "c") {
            rowCells_.back().end = tag().end;
        } else if (inRow_ && depth() == 5 && name == "f" && !rowCells_.empty()) {
            rowCells_.back().formula.end = tag().end;
        } else if (inRow_ && depth() == 3) {
            inRow_ = false;
            patchRow();
            keepTextFrom(std::nullopt);
        } else if (dataTag_ && depth() == 2) {
            addContent(*dataTag_, dataTagText_, "sheetData", tag().begin, newRowsBefore(mostRows));
        }
        if (isDone()) {
            stop();
        }
    }

    std::string_view shortcutStart() const override { return plainCellStart; }

    std::size_t takeShortcut(std::string_view xml) override {
        std::size_t taken = 0;
        for (PlainCellScanner scanner(xml); skipsRow_ && inRow_ && depth() == 3 && scanner.scan();) {
            taken = xml.size() - scanner.rest().size();
        }
        return taken;
    }

    bool hasEditIn(std::uint32_t row) const {
        const auto edit = cells_.lower_bound({row, 0});
        return edit != cells_.end() && edit->first.row == row;
    }

    bool isNextBefore(CellAddress at) const { return !isDone() && next_->first < at; }

    void insert(std::size_t at, std::string text) {
        if (!text.empty()) {
            splices_.push_back({at, at, std::move(text)});
        }
    }

    /// Gives an element a new start tag, and more content at `at`. It may have been written as `<a/>`.
    void addContent(Range oldTag, std::string newTag, std::string_view name, std::size_t at, std::string content) {
        if (newTag.ends_with("/>")) {
            newTag = asOpeningTag(newTag) + content + "</" + std::string(prefixOf(newTag)).append(name) + ">";
        } else {
            insert(at, std::move(content));
        }
        splices_.push_back({oldTag.begin, oldTag.end, std::move(newTag)});
    }

    void growDimension(std::string_view ref) {
        const std::optional<CellRange> before = CellRange::parse(ref);
        if (!before) {
            return;
        }
        CellRange after = *before;
        for (const auto& [at, cell] : cells_) {
            after = after.including(at);
        }
        if (after != *before) {
            splices_.push_back({tag().begin, tag().end, withAttribute(textOf(tag()), "ref", after.name())});
        }
    }

    std::string newCellsBefore(CellAddress end, std::string_view prefix) {
        std::string xml;
        for (; isNextBefore(end); ++next_) {
            const auto& [at, cell] = *next_;
            const std::string bare = withAttribute(std::string("<").append(prefix).append("c>"), "r", at.name());
            xml += cellXml(cell.style == 0 ? bare : withAttribute(bare, "s", std::to_string(cell.style)), cell);
        }
        return xml;
    }

    std::string newRowsBefore(std::uint32_t end) {
        std::string xml;
        while (isNextBefore({end, 0})) {
            const std::string prefix(prefixOf(dataTagText_));
            const std::uint32_t number = next_->first.row + 1;
            xml += element(prefix, "row", " r=\"" + std::to_string(number) + '"', newCellsBefore({number, 0}, prefix));
        }
        return xml;
    }

    /// The row's start tag, with spans that take in the edits that are left in it.
    std::string grownRowTag(std::uint32_t row) const {
        const std::string_view spans = spans_;
        const std::optional<std::uint32_t> first = parseIndex(spans.substr(0, spans.find(':')));
        const std::optional<std::uint32_t> last = parseIndex(spans.substr(spans.rfind(':') + 1));
        const std::uint32_t firstEdited = next_->first.column + 1;
        const std::uint32_t lastEdited = std::prev(cells_.lower_bound({row + 1, 0}))->first.column + 1;
        if (!first || !last || (*first <= firstEdited && lastEdited <= *last)) {
            return std::string(textOf(rowTag_));
        }
        return withAttribute(textOf(rowTag_), "spans",
                             std::to_string(std::min(*first, firstEdited)) + ":" +
                                 std::to_string(std::max(*last, lastEdited)));
    }

    /// Done at the row's end, since one with no number may take it from its first cell.
    void patchRow() {
        const std::uint32_t row = cursor_.row();
        insert(rowTag_.begin, newRowsBefore(row));
        if (!isNextBefore({row + 1, 0})) {
            return;
        }
        std::string rowTag = grownRowTag(row);
        const std::string prefix(prefixOf(rowTag));
        for (const SavedCell& saved : rowCells_) {
            insert(saved.tag.begin, newCellsBefore({row, saved.column}, prefix));
            if (isNextBefore({row, saved.column + 1})) {
                splices_.push_back(
                    {saved.tag.begin, saved.end, cellXml(textOf(saved.tag), next_->second, textOf(saved.formula))});
                ++next_;
            }
        }
        addContent(rowTag_, std::move(rowTag), "row", rowCells_.empty() ? rowTag_.end : rowCells_.back().end,
                   newCellsBefore({row + 1, 0}, prefix));
    }

    const WrittenCells& cells_;
    /// The first edit that is not written yet.
    WrittenCells::const_iterator next_;
    std::vector<Splice> splices_;
    CellCursor cursor_;
    std::optional<Range> dataTag_;
    std::string dataTagText_;
    bool inRow_ = false;
    bool skipsRow_ = false;
    Range rowTag_;
    std::string spans_;
    std::vector<SavedCell> rowCells_;
};

} // namespace

Result<std::vector<Splice>> patchedSheet(const Package& package, const std::string& part, const WrittenCells& cells) {
    SheetPatcher patcher(cells);
    if (const Result<> read = patcher.readForPatching(package, part); !read) {
        return read.refusal();
    }
    if (!patcher.isDone()) {
        return Refusal{&table_messages::unusualPart, {package.name(), part}};
    }
    return patcher.takeSplices();
}

} // namespace cantrip::tables
