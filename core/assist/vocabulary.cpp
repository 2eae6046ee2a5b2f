#include "core/assist/vocabulary.h"

#include "core/assist/id_list.h"
#include "core/fsm/script_places.h"
#include "core/project/project_table.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

/// An even sample of a long table ranks names as all of it would.
constexpr std::size_t mostCellsOfTable = 2000;

std::vector<SourcePtr> scriptsToCount(const Project& project) {
    std::vector<SourcePtr> sources;
    for (const ProjectScript& script : project.scripts()) {
        if (script.source->cell().empty()) {
            sources.push_back(script.source);
        }
    }
    for (const ProjectTablePtr& table : project.tables()) {
        const auto step = static_cast<std::ptrdiff_t>(table->scripts.size() / mostCellsOfTable) + 1;
        sources.append_range(table->scripts | std::views::stride(step) | std::views::transform(&ProjectScript::source));
    }
    for (const ProjectMachine& machine : project.machines()) {
        const MachineDefinition definition = readMachine(machine.source);
        sources.append_range(scriptPlaces(definition) | std::views::transform(&ScriptPlace::script));
    }
    return sources;
}

TableRowsPtr rowsOf(const Project* project, std::string_view name) {
    const ProjectTable* table = project != nullptr ? project->findTable(name) : nullptr;
    return table != nullptr ? table->rows : nullptr;
}

} // namespace

Vocabulary::Vocabulary(const Library& library, std::span<const SourcePtr> sources) : library_(&library) {
    std::unordered_map<std::string_view, std::uint32_t> uses;
    for (const SourcePtr& source : sources) {
        Lexer lexer(source->text());
        for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            if (token.kind == TokenKind::Name) {
                ++uses[source->text(token.range)];
            }
        }
    }
    std::vector<const Method*> methods = library.methods();
    // Candidates that rank the same keep this order.
    std::ranges::sort(methods, {}, &Method::name);
    std::vector<Entry> entries;
    for (const Method* method : methods) {
        Entry& entry = entries.emplace_back(Entry{method});
        const auto add = [&](const std::string& name) {
            if (library.find(name) == method) {
                entry.names.emplace_back(name);
                const auto used = uses.find(name);
                entry.uses += used == uses.end() ? 0 : used->second;
            }
        };
        add(method->name);
        std::ranges::for_each(method->aliases, add);
        for (const Parameter& parameter : method->parameters) {
            if (!parameter.ref.empty() && !std::ranges::contains(tables_, parameter.ref, &Table::ref)) {
                tables_.push_back({parameter.ref});
            }
        }
    }
    entries_ = std::make_shared<const std::vector<Entry>>(std::move(entries));
}

Vocabulary Vocabulary::of(const Library& library, const Project* project, const Vocabulary* before) {
    Vocabulary made =
        before != nullptr && before->library_ == &library
            ? *before
            : Vocabulary(library, project != nullptr ? scriptsToCount(*project) : std::vector<SourcePtr>());
    for (Table& table : made.tables_) {
        if (const TableRowsPtr rows = rowsOf(project, table.ref); rows != table.rows) {
            table.rows = rows;
            // Most edits of a table change neither an id nor a name.
            if (!rows || !table.ids || !table.ids->lists(*rows)) {
                table.ids = rows ? std::make_shared<const IdList>(*rows) : nullptr;
            }
        }
    }
    return made;
}

bool Vocabulary::isUpToDate(const Library& library, const Project* project) const {
    return library_ == &library &&
           std::ranges::all_of(tables_, [&](const Table& table) { return table.rows == rowsOf(project, table.ref); });
}

const IdList* Vocabulary::idsOf(std::string_view ref) const {
    const auto found = std::ranges::find(tables_, ref, &Table::ref);
    return found == tables_.end() ? nullptr : found->ids.get();
}

} // namespace cantrip
