#include "core/assist/table_entry_writer.h"

#include "core/assist/json_edits.h"
#include "core/project/table_finder.h"
#include "core/project/text_file.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

std::string quotedUnlessEmpty(std::string_view text) {
    return text.empty() ? "" : quoteJson(text);
}

void addMember(std::string& members, std::string_view key, const std::string& value, std::string_view gap = " ") {
    if (!value.empty()) {
        members.append(members.empty() ? "" : ',' + std::string(gap)).append(quoteJson(key) + ": " + value);
    }
}

std::string objectOf(const ColumnPlan& column) {
    std::string members;
    addMember(members, "domain", quotedUnlessEmpty(column.domain));
    addMember(members, "returns", quotedUnlessEmpty(column.returns));
    addMember(members, "default", quotedUnlessEmpty(column.fallback));
    return '{' + members + '}';
}

const Json& columnCalled(const Json& columns, std::string_view name) {
    return *std::ranges::find(columns.items, name, [](const Json& each) { return trimmedCell(each.key); });
}

} // namespace

TableEntryWriter::TableEntryWriter(std::string text, const Workbook& workbook)
    : text_(std::move(text)), workbook_(workbook) {
    replace({}, "");
}

void TableEntryWriter::replace(Range range, const std::string& text) {
    text_.replace(range.begin, range.size(), text);
    Diagnostics ignored;
    root_ = parseJson(makeSource({}, text_), ignored).value();
}

void TableEntryWriter::append(const Json& container, const std::string& item) {
    const auto [range, text] = appendingTo(container, item, text_);
    replace(range, text);
}

void TableEntryWriter::erase(const Json& container, const Json& item) {
    replace(erasingFrom(container, item).range, "");
}

void TableEntryWriter::set(const Json& object, std::string_view key, const std::string& value) {
    const Json* member = object.find(key);
    if (member != nullptr && value.empty()) {
        erase(object, *member);
    } else if (member != nullptr) {
        replace(member->range, value);
    } else if (!value.empty()) {
        append(object, quoteJson(key) + ": " + value);
    }
}

std::string TableEntryWriter::nameOf(const TablePlan& plan, std::uint32_t column) const {
    const std::string name = columnNameIn(workbook_.sheet(*plan.sheet), plan.nameRow, column);
    return std::ranges::contains(plan.missing, name, &ColumnPlan::savedName) ? '$' + columnLetters(column) : name;
}

std::string TableEntryWriter::keyOf(const TablePlan& plan) const {
    std::string names;
    for (const std::uint32_t column : plan.keyColumns) {
        names.append(names.empty() ? "" : ", ").append(quoteJson(nameOf(plan, column)));
    }
    return plan.keyColumns.size() == 1 ? names : '[' + names + ']';
}

void TableEntryWriter::add(const std::string& document, const TablePlan& plan) {
    if (root_.find("tables") == nullptr) {
        set(root_, "tables", "[]");
    }
    const Json& list = *root_.find("tables");
    const Range outer = indentationAt(text_, list.keyRange.begin);
    const std::string newLine = std::string(lineEndOf(text_)) + text_.substr(outer.begin, outer.size());
    const std::string inner = newLine + (newLine.ends_with('\t') ? "\t" : "  ");

    std::string members;
    addMember(members, "name", quoteJson(trimmedCell(plan.name)));
    addMember(members, "file", quoteJson(document));
    addMember(members, "sheet", workbook_.isDelimited() ? "" : quoteJson(workbook_.sheet(*plan.sheet).name()));
    addMember(members, "encoding", quotedUnlessEmpty(workbook_.options().encoding));
    addMember(members, "delimiter", quotedUnlessEmpty(workbook_.options().delimiter));
    addMember(members, "nameRow", std::to_string(plan.nameRow + 1));
    addMember(members, "firstDataRow", std::to_string(plan.firstDataRow + 1));
    addMember(members, "key", keyOf(plan));
    std::string columns;
    for (const auto& [index, column] : plan.columns) {
        addMember(columns, nameOf(plan, index), objectOf(column),
                  inner + std::string(std::string_view(R"( "columns": {)").size(), ' '));
    }
    addMember(members, "columns", columns.empty() ? "" : '{' + columns + '}', inner + ' ');
    append(list, list.items.empty() ? inner + '{' + members + '}' + newLine : '{' + members + '}');
}

void TableEntryWriter::remove(std::size_t place) {
    erase(*root_.find("tables"), entry(place));
}

void TableEntryWriter::change(std::size_t place, TableSettings saved, const TablePlan& plan) {
    if (trimmedCell(plan.name) != saved.name) {
        saved.name = trimmedCell(plan.name);
        set(entry(place), "name", quoteJson(saved.name));
    }
    if (workbook_.isDelimited() && workbook_.options().encoding != saved.options.encoding) {
        set(entry(place), "encoding", quotedUnlessEmpty(workbook_.options().encoding));
    }
    if (!plan.sheet) {
        return;
    }
    changeColumns(place, saved, plan);

    // Detection goes by the columns' names, so each of these is asked of the entry as it now stands.
    saved.columns.clear();
    const Json* columns = entry(place).find("columns");
    for (const Json& column : columns != nullptr ? columns->items : std::span<const Json>()) {
        saved.columns.push_back({{}, {std::string(trimmedCell(column.key))}});
    }
    const auto found = [&] {
        Diagnostics ignored;
        return findTableIn(workbook_, saved, ignored).value_or(FoundTable{.sheet = UINT32_MAX});
    };
    for (int round = 0; round < 2; ++round) {
        if (found().sheet != *plan.sheet) {
            saved.sheet = workbook_.sheet(*plan.sheet).name();
            set(entry(place), "sheet", quoteJson(saved.sheet));
        }
        if (found().layout.nameRow != plan.nameRow) {
            saved.nameRow = plan.nameRow;
            set(entry(place), "nameRow", std::to_string(plan.nameRow + 1));
        }
        if (found().layout.firstDataRow != plan.firstDataRow ||
            (saved.firstDataRow && saved.firstDataRow != plan.firstDataRow)) {
            saved.firstDataRow = plan.firstDataRow;
            set(entry(place), "firstDataRow", std::to_string(plan.firstDataRow + 1));
        }
        if (found().keyColumns != plan.keyColumns) {
            saved.key.clear();
            for (const std::uint32_t column : plan.keyColumns) {
                saved.key.push_back({nameOf(plan, column)});
            }
            set(entry(place), "key", keyOf(plan));
        }
    }
}

void TableEntryWriter::changeColumns(std::size_t place, const TableSettings& saved, const TablePlan& plan) {
    const auto columns = [&]() -> const Json& { return *entry(place).find("columns"); };
    const Sheet& sheet = workbook_.sheet(*plan.sheet);
    std::vector<std::pair<std::string, std::string>> renamed;
    for (const ColumnSettings& was : saved.columns) {
        const std::string& name = was.name.text;
        const auto kept = std::ranges::find(plan.columns, name, [](const auto& each) { return each.second.savedName; });
        if (kept == plan.columns.end()) {
            if (!std::ranges::contains(plan.missing, name, &ColumnPlan::savedName)) {
                erase(columns(), columnCalled(columns(), name));
            }
            continue;
        }
        const auto& [index, column] = *kept;
        for (const auto& [key, before, after] : {std::tuple("domain", was.options.domain, column.domain),
                                                 {"returns", was.options.returns, column.returns},
                                                 {"default", was.fallback, column.fallback}}) {
            if (before != after) {
                set(columnCalled(columns(), name), key, quotedUnlessEmpty(after));
            }
        }
        const bool isLettered = name.starts_with('$') && parseColumnLetters(name) == index;
        if (!isLettered && !sameName(name, columnNameIn(sheet, plan.nameRow, index))) {
            renamed.emplace_back(name, nameOf(plan, index));
        }
    }
    // All at once and from the end, since one may take the name that another gives up.
    std::string text = text_;
    for (const auto& [name, now] : renamed | std::views::reverse) {
        const Range range = columnCalled(columns(), name).keyRange;
        text.replace(range.begin, range.size(), quoteJson(now));
    }
    replace({0, static_cast<std::uint32_t>(text_.size())}, text);
    for (const auto& [index, column] : plan.columns) {
        if (column.savedName.empty()) {
            if (const Json* all = entry(place).find("columns"); all == nullptr || all->kind != Json::Kind::Object) {
                set(entry(place), "columns", "{}");
            }
            set(columns(), nameOf(plan, index), objectOf(column));
        }
    }
}

} // namespace cantrip
