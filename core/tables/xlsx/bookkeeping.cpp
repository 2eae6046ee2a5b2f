#include "core/tables/xlsx/bookkeeping.h"

#include "core/tables/splice.h"
#include "core/tables/xlsx/xml_reader.h"
#include "core/tables/xlsx/xml_text.h"

#include <format>
#include <utility>

namespace cantrip::tables {
namespace {

/// Changes a few tags of a small part.
class TagPatcher : public XmlReader {
public:
    Result<std::vector<Splice>> patch(const Package& package, const std::string& name) {
        const Result<> parsed = readForPatching(package, name);
        return parsed ? Result<std::vector<Splice>>(std::move(splices_)) : parsed.refusal();
    }

protected:
    std::string_view tagText() const { return textOf(tag()); }
    void setAttribute(std::string_view name, std::string_view value) {
        splices_.push_back({tag().begin, tag().end, withAttribute(tagText(), name, value)});
    }
    void insert(std::size_t at, std::string text) { splices_.push_back({at, at, std::move(text)}); }
    void replace(Range range, std::string text) { splices_.push_back({range.begin, range.end, std::move(text)}); }

private:
    std::vector<Splice> splices_;
};

class TableResizer final : public TagPatcher {
public:
    explicit TableResizer(CellRange range) : range_(range) {}

private:
    void open(std::string_view name, XmlAttributes /*attributes*/) override {
        if (depth() == 1 || (depth() == 2 && name == "autoFilter")) {
            setAttribute("ref", range_.name());
        }
    }

    CellRange range_;
};

class RecalculationAsker final : public TagPatcher {
public:
    explicit RecalculationAsker(const std::string& mark) : mark_(mark) {}

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        if (depth() == 1) {
            prefix_ = prefixOf(tagText());
        } else if (depth() == 2 && name == "calcPr") {
            addNamesIfMissing();
            if (!attributes.isTrue("fullCalcOnLoad")) {
                setAttribute("fullCalcOnLoad", "1");
            }
            stop();
        } else if (depth() == 2 && name == "definedNames") {
            names_ = tag();
        } else if (depth() == 3 && name == "definedName") {
            inMark_ = attributes["name"] == staleMarkName;
            hasOtherNames_ = hasOtherNames_ || !inMark_;
            if (inMark_) {
                oldMarks_.push_back(tag());
            }
        }
    }

    void close(std::string_view name) override {
        if (depth() == 3 && std::exchange(inMark_, false)) {
            oldMarks_.back().end = tag().end;
        } else if (depth() == 2 && name == "definedNames") {
            patchNames();
        }
        // Excel insists on the schema's order, in which calcPr follows these.
        if (depth() == 2 &&
            (name == "sheets" || name == "functionGroups" || name == "externalReferences" || name == "definedNames")) {
            place_ = tag().end;
        } else if (depth() == 1) {
            addNamesIfMissing();
            insert(place_, "<" + prefix_ + R"(calcPr fullCalcOnLoad="1"/>)");
        }
    }

    std::string markXml() const {
        return mark_.empty() ? ""
                             : std::format(R"(<{0}definedName name="{1}" hidden="1">{2}</{0}definedName>)", prefix_,
                                           staleMarkName, escapedCellText(mark_));
    }

    std::string namesXml() const {
        return mark_.empty() ? "" : std::format("<{0}definedNames>{1}</{0}definedNames>", prefix_, markXml());
    }

    void patchNames() {
        if (hasOtherNames_) {
            for (const Range old : oldMarks_) {
                replace(old, "");
            }
            insert(tag().begin, markXml());
        } else if (!mark_.empty() || !oldMarks_.empty()) {
            replace({names_->begin, tag().end}, namesXml());
        }
    }

    void addNamesIfMissing() {
        if (!names_) {
            insert(place_, namesXml());
        }
    }

    const std::string& mark_;
    std::string prefix_;
    std::size_t place_ = 0;
    std::optional<Range> names_;
    std::vector<Range> oldMarks_;
    bool inMark_ = false;
    bool hasOtherNames_ = false;
};

} // namespace

CellRange grownRange(const ExcelTable& table, const SheetEntry& entry, const Sheet& saved, const SheetShape& shape,
                     const WrittenCells& cells) {
    CellRange range = table.range;
    std::vector<CellInRow> savedCells;
    while (!table.hasTotals) {
        const CellRange below{{range.last.row + 1, range.first.column}, {range.last.row + 1, range.last.column}};
        saved.cellsOfRow(below.first.row, savedCells);
        const bool isFilled = std::any_of(cells.lower_bound(below.first), cells.upper_bound(below.last),
                                          [](const auto& cell) { return !cell.second.shown.text.empty(); });
        const bool isTaken =
            std::ranges::any_of(
                savedCells, [&](const CellInRow& each) { return below.contains({below.first.row, each.column}); }) ||
            std::ranges::any_of(entry.tables, [&](const ExcelTable& other) { return below.overlaps(other.range); }) ||
            std::ranges::any_of(shape.merges, [&](const CellRange& merge) { return below.overlaps(merge); });
        if (!isFilled || isTaken) {
            break;
        }
        ++range.last.row;
    }
    return range;
}

Result<std::vector<Splice>> resizedTable(const Package& package, const ExcelTable& table, CellRange range) {
    return TableResizer(range).patch(package, table.part);
}

Result<std::vector<Splice>> withRecalculation(const Package& package, const std::string& part,
                                              const std::string& mark) {
    return RecalculationAsker(mark).patch(package, part);
}

} // namespace cantrip::tables
