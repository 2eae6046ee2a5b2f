// The project file's entries for the tables of one file: what they say, and how to make them say something else. A
// change touches only the values that differ, so the layout and unknown keys survive.
#pragma once

#include "core/assist/table_plan.h"
#include "core/check/library.h"
#include "core/project/table_settings.h"

namespace cantrip {

class TableEntries {
public:
    /// `projectFile` is its text, or empty if there is none yet. Refuses one that it could not safely change.
    static Result<TableEntries> read(std::string projectFile, std::string document);

    bool isEmpty() const { return saved_.empty(); }
    /// How the file is read, if the project has it.
    TableOptions options() const { return saved_.empty() ? TableOptions() : saved_.front().options; }

    /// The saved tables, and a proposal for each other sheet, in the sheets' order. Proposals have names that are free,
    /// and are included only if the file is new to the project.
    std::vector<TablePlan> plans(const Workbook& workbook, const Library& library) const;
    /// The first thing that keeps the plans from being saved.
    std::optional<Refusal> objectionTo(std::span<const TablePlan> plans, const Workbook& workbook) const;
    /// The project file's new text, for plans to which there is no objection.
    std::string textWith(std::span<const TablePlan> plans, const Workbook& workbook) const;

private:
    bool isTakenElsewhere(std::string_view name) const;

    std::string text_;
    std::string document_;
    std::vector<TableSettings> saved_;
    /// Where each of them is in "tables".
    std::vector<std::size_t> places_;
    std::vector<std::string> otherNames_;
};

} // namespace cantrip
