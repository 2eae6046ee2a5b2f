#include "core/refactor/usages.h"

#include "core/check/code.h"
#include "core/project/project_table.h"
#include "core/project/table_messages.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = Symbol::Kind;
using Role = Occurrence::Role;

/// An id's key cell; for `row` or a column, that cell of the script's row, or its header for a column's default.
std::optional<Usage> cellOf(const Project& project, const SourceId& script, const Symbol& symbol) {
    const ProjectTable& table = *project.tables()[symbol.number];
    if (!table.rows) {
        return std::nullopt;
    }
    const TableRows& rows = *table.rows;
    const std::optional<CellAddress> own = table.locate(script);
    const std::optional<std::uint32_t> row = symbol.kind == Kind::Id ? rows.findId(symbol.name)
                                             : own                   ? own->row
                                                                     : rows.layout().nameRow;
    std::optional<std::uint32_t> column;
    if (symbol.kind == Kind::Column) {
        column =
            indexOfName(rows.columns(), symbol.name).transform([&](std::size_t at) { return rows.sheetColumn(at); });
    } else if (!rows.keyColumns().empty()) {
        column = rows.keyColumns().front();
    }
    if (!row || !column) {
        return std::nullopt;
    }
    const Diagnostic place = table.problemAt({*row, *column}, project_messages::unknownId);
    return Usage{place.source, place.range, Role::Definition};
}

/// Of a machine's variable or state.
std::optional<Usage> declarationOf(const Project& project, const std::string& document, const Symbol& symbol) {
    const SourcePtr file = documentText(project, document);
    const MachineDefinition machine = readMachine(file);
    const auto among = [&](const auto& parts) {
        const auto found = std::ranges::find(parts, symbol.name, [](const auto& each) { return each.name.text; });
        return found == parts.end() ? std::nullopt : std::optional(Usage{file, found->name.range, Role::Definition});
    };
    return symbol.kind == Kind::State ? among(machine.states) : among(machine.variables);
}

std::optional<Usage> definitionOf(const Project& project, const CheckedSource& script, const Occurrence& chosen,
                                  std::span<const Occurrence> all) {
    if (chosen.method != nullptr && chosen.method->origin == Origin::Function) {
        const auto& function = static_cast<const Function&>(*chosen.method);
        const SyntaxTree& tree = *function.tree;
        return Usage{tree.source(), tree.token(tree.node(function.node).token).range, Role::Definition};
    }
    const Kind kind = chosen.symbol.kind;
    if (kind == Kind::Row || kind == Kind::Column || kind == Kind::Id) {
        return cellOf(project, script.source->id(), chosen.symbol);
    }
    if (kind == Kind::Blackboard || kind == Kind::State) {
        if (std::optional<Usage> declared = declarationOf(project, script.source->id().document, chosen.symbol)) {
            return declared;
        }
    }
    const auto first = std::ranges::find_if(all, [&](const Occurrence& each) {
        return each.symbol == chosen.symbol && (each.role == Role::Definition || each.role == Role::Assignment);
    });
    return first != all.end() ? std::optional(Usage{script.source, first->range, first->role}) : std::nullopt;
}

const Occurrence* callAround(const SyntaxTree& tree, std::span<const Occurrence> all, std::uint32_t offset) {
    const Occurrence* innermost = nullptr;
    for (const Occurrence& each : all) {
        if (each.node && each.range.begin <= offset) {
            const Node& node = tree.node(*each.node);
            // A call that is not closed yet reaches to whatever comes next.
            const bool isOpen = node.kind == NodeKind::Call &&
                                tree.token(node.token + 1).kind == TokenKind::OpenParen &&
                                tree.token(node.endToken - 1).kind != TokenKind::CloseParen;
            const std::uint32_t end = node.kind == NodeKind::Call ? tree.range(*each.node).end : each.range.end;
            innermost = offset <= (isOpen ? tree.token(node.endToken).range.begin : end) ? &each : innermost;
        }
    }
    return innermost;
}

/// Every way to write it.
std::vector<std::string> spellingsOf(const Project& project, const Symbol& symbol) {
    std::vector<std::string> names{symbol.name};
    if (const Method* method = symbol.kind == Kind::Method ? project.library()->find(symbol.name) : nullptr) {
        std::ranges::copy(originalOf(*method).aliases, std::back_inserter(names));
    }
    return names;
}

/// Steps back from the offset to the start of a code point.
std::uint32_t wholeCharacter(std::string_view text, std::uint32_t offset) {
    while (offset > 0 && offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U) {
        --offset;
    }
    return offset;
}

} // namespace

std::optional<Subject> subjectAt(const Project& project, const SourceId& script, std::uint32_t offset, Reach reach) {
    std::optional<Subject> subject;
    const auto isMeant = [&](const Source& each) { return each.id() == script; };
    visitScriptsIn(project, script.document, isMeant, [&](const CheckedSource& checked) {
        if (isMeant(*checked.source)) {
            const std::vector<Occurrence> all = occurrencesAndIdsIn(checked, project);
            if (const Occurrence* chosen =
                    reach == Reach::Name ? occurrenceAt(all, offset) : callAround(*checked.tree, all, offset)) {
                subject = {chosen->symbol, chosen->spelling, script, definitionOf(project, checked, *chosen, all)};
            }
        }
    });
    return subject;
}

bool isAnotherCell(const Source& script, const Symbol& symbol) {
    return !script.cell().empty() && script.id() != symbol.script;
}

std::set<std::string> relativesOf(const Project& project, const std::string& machine) {
    std::set<std::string> relatives{machine};
    for (std::size_t before = 0; before != relatives.size();) {
        before = relatives.size();
        for (const ProjectMachine& parent : project.machines()) {
            for (const std::string& child : parent.subMachines) {
                if (project.findMachine(child) != nullptr &&
                    (relatives.contains(child) || relatives.contains(parent.document()))) {
                    relatives.insert({child, parent.document()});
                }
            }
        }
    }
    return relatives;
}

bool mayMention(const Source& script, std::string_view name) {
    return script.text().contains(name) || normalised(script.text()).contains(name);
}

std::vector<Usage> usagesOf(const Project& project, const Subject& subject, StopSignal stop) {
    const Symbol& symbol = subject.symbol;
    const std::vector<std::string> names = spellingsOf(project, symbol);
    std::set<std::string> documents;
    if (symbol.kind == Kind::Blackboard) {
        documents = relativesOf(project, subject.script.document);
    } else if (!symbol.script.document.empty() && !mayBeImported(symbol)) {
        documents = {symbol.script.document};
    }
    const auto wanted = [&](const Source& script) {
        return documents.empty()
                   ? std::ranges::any_of(names, [&](const auto& name) { return mayMention(script, name); })
                   : documents.contains(script.id().document) && !isAnotherCell(script, symbol);
    };
    std::vector<Usage> usages;
    const auto collect = [&](const CheckedSource& script) {
        for (const Occurrence& each : occurrencesAndIdsIn(script, project)) {
            if (each.symbol == symbol) {
                usages.push_back({script.source, each.range, each.role});
            }
        }
    };
    visitScripts(project, wanted, collect, stop);
    return usages;
}

std::vector<Usage> findText(const Project& project, std::string_view wanted, SearchOptions options, StopSignal stop) {
    std::vector<Usage> found;
    for (const std::string& document : scriptDocuments(project)) {
        if (isStopped(stop)) {
            break;
        }
        for (const SourcePtr& script : scriptsIn(project, document)) {
            for (const Range range : findAll(script->text(), wanted, options)) {
                found.push_back({script, range});
            }
        }
    }
    return found;
}

ProjectChange replacePlaces(const Project& project, std::span<const Usage> places, const std::string& replacement) {
    std::vector<ScriptEdits> scripts;
    for (const Usage& place : places) {
        if (scripts.empty() || scripts.back().source != place.source) {
            scripts.push_back({place.source});
        }
        scripts.back().edits.push_back({place.range, replacement});
    }
    return changeOf(project, std::move(scripts));
}

std::string placeOf(const Source& source, Range range) {
    return source.label() + ':' + std::to_string(source.position(range.begin).line);
}

Excerpt excerptOf(const Source& source, Range range) {
    constexpr std::uint32_t mostBefore = 48;
    constexpr std::size_t mostAfter = 200;
    const std::string_view text = source.text();
    const Range line = source.lineAt(range.begin);
    const bool cut = range.begin - line.begin > mostBefore;
    std::string_view before =
        source.text({cut ? wholeCharacter(text, range.begin - mostBefore) : line.begin, range.begin});
    before.remove_prefix(std::min(before.find_first_not_of(" \t"), before.size()));
    const std::uint32_t end = std::max(source.lineAt(range.end).end, range.end);
    return {(cut ? "…" : "") + std::string(before), shorten(source.text(range), mostAfter),
            shorten(source.text({range.end, end}), mostAfter)};
}

MethodUses UseCounter::count(const Project& project, StopSignal stop) {
    if (library_ != project.library()) {
        library_ = project.library();
        known_.clear();
    }
    MethodUses uses;
    std::map<SourcePtr, Calls> kept;
    // `look` visits the scripts that the source holds, unless they are known.
    const auto add = [&](const SourcePtr& source, const auto& look) {
        auto known = known_.extract(source);
        Calls& calls = kept[source] = known ? std::move(known.mapped()) : Calls();
        if (!known) {
            look([&](const CheckedSource& script) {
                for (const Occurrence& each : occurrencesIn(script, project)) {
                    if (each.symbol.kind == Kind::Method && each.role == Role::Use) {
                        calls.emplace_back(each.symbol.name, Usage{script.source, each.range});
                    }
                }
            });
        }
        for (const auto& [name, usage] : calls) {
            uses[name].push_back(usage);
        }
    };
    for (const std::string& document : scriptDocuments(project)) {
        if (isStopped(stop)) {
            kept.merge(known_);
            break;
        }
        if (const ProjectMachine* machine = project.findMachine(document)) {
            add(machine->source, [&](const auto& visit) {
                visitScriptsIn(project, document, [](const Source& /*script*/) { return true; }, visit);
            });
            continue;
        }
        for (const SourcePtr& script : scriptsIn(project, document)) {
            add(script, [&](const auto& visit) { visit(project.check(*project.find(script->id()))); });
        }
    }
    known_ = std::move(kept);
    return uses;
}

} // namespace cantrip
