#include "core/assist/table_entries.h"

#include "core/assist/table_entry_writer.h"
#include "core/assist/table_messages.h"
#include "core/assist/table_proposal.h"
#include "core/json/json.h"
#include "core/project/files.h"
#include "core/project/project_file.h"
#include "core/project/table_finder.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

namespace say = grid_messages;

TablePlan planOf(const TableSettings& settings, const Workbook& workbook) {
    TablePlan plan{.included = true, .name = settings.name};
    Diagnostics ignored;
    const std::optional<FoundTable> found = findTableIn(workbook, settings, ignored);
    if (!found) {
        return plan;
    }
    plan.sheet = found->sheet;
    plan.nameRow = found->layout.nameRow;
    plan.firstDataRow = found->layout.firstDataRow;
    plan.keyColumns = found->keyColumns;
    for (const auto& [column, index] : std::views::zip(settings.columns, found->columns)) {
        const ColumnPlan saved{column.options.domain, column.options.returns, column.fallback, column.name.text};
        if (index) {
            plan.columns.emplace(*index, saved);
        } else {
            plan.missing.push_back(saved);
        }
    }
    return plan;
}

} // namespace

Result<TableEntries> TableEntries::read(std::string projectFile, std::string document) {
    TableEntries entries;
    entries.text_ = projectFile.empty() ? "{\n  \"format\": 1\n}\n" : std::move(projectFile);
    entries.document_ = std::move(document);
    const SourcePtr source = makeSource({}, entries.text_);
    Diagnostics problems;
    const std::optional<Json> root = parseJson(source, problems);
    const Json* format = root && problems.empty() ? root->find("format") : nullptr;
    const Json* list = format != nullptr ? root->find("tables") : nullptr;
    if (format == nullptr || format->toInt() != projectFormat || (list != nullptr && list->kind != Json::Kind::List)) {
        return Refusal{&say::unwritable};
    }
    const std::vector<TableSettings> tables = readProjectFile(source, problems).tables;
    for (std::size_t place = 0; list != nullptr && place < list->items.size(); ++place) {
        const Json* file = list->items[place].find("file");
        const auto table =
            file != nullptr ? std::ranges::find(tables, file->range, &TableSettings::fileRange) : tables.end();
        if (table != tables.end() && table->document == entries.document_) {
            entries.saved_.push_back(*table);
            entries.places_.push_back(place);
        } else if (table != tables.end()) {
            entries.otherNames_.push_back(table->name);
        } else if (file != nullptr && pathToUtf8(pathFromUtf8(file->text).lexically_normal()) == entries.document_) {
            return Refusal{&say::brokenEntry, {entries.document_}};
        } else if (const Json* name = list->items[place].find("name")) {
            entries.otherNames_.push_back(name->text);
        }
    }
    return entries;
}

bool TableEntries::isTakenElsewhere(std::string_view name) const {
    return std::ranges::any_of(otherNames_, [&](const std::string& other) { return sameName(other, name); });
}

std::vector<TablePlan> TableEntries::plans(const Workbook& workbook, const Library& library) const {
    std::vector<TablePlan> plans;
    for (const TableSettings& settings : saved_) {
        plans.push_back(planOf(settings, workbook));
        plans.back().savedEntry = plans.size() - 1;
    }
    std::vector<TablePlan> proposals;
    for (std::uint32_t sheet = 0; sheet < workbook.sheets().size(); ++sheet) {
        if (!std::ranges::contains(plans, std::optional(sheet), &TablePlan::sheet)) {
            proposals.push_back(proposeTable(workbook, sheet, document_, library));
        }
    }
    const auto isSure = [&](const TablePlan& plan) {
        return plan.included && !mayBeNotes(workbook.sheet(*plan.sheet), plan);
    };
    const bool isAnySure = std::ranges::any_of(proposals, isSure);
    for (TablePlan& plan : proposals) {
        plan.included = saved_.empty() && (isAnySure ? isSure(plan) : plan.included);
        const auto isRival = [&](const TablePlan& other) { return other.included && sameName(other.name, plan.name); };
        const std::string stem = plan.name;
        for (int number = 2; isTakenElsewhere(plan.name) || std::ranges::any_of(plans, isRival); ++number) {
            plan.name = stem + std::to_string(number);
        }
        plans.push_back(std::move(plan));
    }
    std::ranges::stable_sort(plans, {}, [](const TablePlan& plan) { return plan.sheet.value_or(UINT32_MAX); });
    return plans;
}

std::optional<Refusal> TableEntries::objectionTo(std::span<const TablePlan> plans, const Workbook& workbook) const {
    for (const TablePlan& plan : plans | std::views::filter(&TablePlan::included)) {
        const auto isRival = [&](const TablePlan& other) {
            return &other != &plan && other.included && sameName(other.name, plan.name);
        };
        if (trimmedCell(plan.name).empty()) {
            return Refusal{&say::needsName, {plan.sheet ? workbook.sheet(*plan.sheet).name() : document_}};
        }
        if (isTakenElsewhere(plan.name) || std::ranges::any_of(plans, isRival)) {
            return Refusal{&say::nameTaken, {plan.name}};
        }
        if (plan.sheet && plan.firstDataRow <= plan.nameRow) {
            return Refusal{&say::dataAboveNames, {plan.name}};
        }
        if (plan.sheet && plan.keyColumns.empty()) {
            return Refusal{&say::needsKey, {plan.name}};
        }
    }
    return std::nullopt;
}

std::string TableEntries::textWith(std::span<const TablePlan> plans, const Workbook& workbook) const {
    TableEntryWriter writer(text_, workbook);
    std::vector<std::size_t> dropped;
    for (const TablePlan& plan : plans) {
        if (plan.savedEntry && plan.included) {
            writer.change(places_[*plan.savedEntry], saved_[*plan.savedEntry], plan);
        } else if (plan.savedEntry) {
            dropped.push_back(places_[*plan.savedEntry]);
        } else if (plan.included) {
            writer.add(document_, plan);
        }
    }
    std::ranges::sort(dropped, std::greater());
    for (const std::size_t place : dropped) {
        writer.remove(place);
    }
    return writer.text();
}

} // namespace cantrip
