// Writes plans into the "tables" of a project file's text, which must be valid. Places are indexes in that list.
#pragma once

#include "core/assist/table_plan.h"
#include "core/json/json.h"
#include "core/project/table_settings.h"

namespace cantrip {

class TableEntryWriter {
public:
    /// The workbook outlives it.
    TableEntryWriter(std::string text, const Workbook& workbook);

    void add(const std::string& document, const TablePlan& plan);
    /// What the entry leaves to be detected stays so, unless that would not give the plan.
    void change(std::size_t place, TableSettings saved, const TablePlan& plan);
    void remove(std::size_t place);

    const std::string& text() const { return text_; }

private:
    void changeColumns(std::size_t place, const TableSettings& saved, const TablePlan& plan);
    std::string nameOf(const TablePlan& plan, std::uint32_t column) const;
    std::string keyOf(const TablePlan& plan) const;

    const Json& entry(std::size_t place) const { return root_.find("tables")->items[place]; }
    // Each of these reads the text again, after which no earlier Json is valid.
    void replace(Range range, const std::string& text);
    void append(const Json& container, const std::string& item);
    void erase(const Json& container, const Json& item);
    /// An empty value removes the member.
    void set(const Json& object, std::string_view key, const std::string& value);

    std::string text_;
    Json root_;
    const Workbook& workbook_;
};

} // namespace cantrip
