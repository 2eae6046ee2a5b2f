#include "core/project/project_file.h"

#include "core/base/spelling.h"
#include "core/json/json_reader.h"
#include "core/project/files.h"
#include "core/project/glob.h"
#include "core/project/messages.h"
#include "core/project/table_settings_reader.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

using Kind = Json::Kind;

constexpr std::size_t longestPath = 4096;
constexpr std::size_t mostEntries = 10'000;

class ProjectFileReader {
public:
    ProjectFileReader(const SourcePtr& file, Diagnostics& problems) : reader_(file, problems) {}

    ProjectSettings read() {
        const std::optional<Json> root = reader_.readDocument(projectFormat);
        if (!root) {
            return {.complete = false};
        }
        reader_.warnOfMisspeltKeys(*root, {"format", "name", "catalogues", "modules", "scripts", "tables"});
        ProjectSettings settings{reader_.text(*root, "name")};
        const std::size_t before = reader_.errorCount();
        for (const Json* file : entries(*root, "catalogues", Kind::String)) {
            addFile(*file, true, settings.catalogues);
        }
        for (const Json* module : entries(*root, "modules", Kind::Object)) {
            reader_.warnOfMisspeltKeys(*module, {"file", "enabled"});
            if (const Json* file = reader_.required(*module, "file", Kind::String)) {
                addFile(*file, reader_.flag(*module, "enabled", true), settings.modules);
            }
        }
        settings.complete = reader_.errorCount() == before;
        for (const Json* rule : entries(*root, "scripts", Kind::Object)) {
            addRule(*rule, settings.scripts);
        }
        const std::size_t beforeTables = reader_.errorCount();
        for (const Json* table : entries(*root, "tables", Kind::Object)) {
            addTable(*table, settings.tables);
        }
        settings.hasAllTables = reader_.errorCount() == beforeTables;
        return settings;
    }

private:
    std::vector<const Json*> entries(const Json& root, std::string_view key, Kind kind) {
        std::vector<const Json*> items = reader_.items(root, key, kind);
        if (items.size() > mostEntries) {
            reader_.report(project_messages::tooManyEntries, items[mostEntries]->range,
                           {std::string(key), std::to_string(mostEntries)});
            items.clear();
        }
        return items;
    }

    std::optional<std::string> readPath(const Json& json) {
        std::string text = json.text;
        if (text.empty() || text.size() > longestPath) {
            reader_.report(project_messages::emptyPath, json.range);
            return std::nullopt;
        }
        // "modules\new.pseudo" is valid JSON, with a line break in it.
        if (std::ranges::any_of(text, [](char each) { return static_cast<unsigned char>(each) < ' '; })) {
            reader_.report(project_messages::escapeInPath, json.range);
            return std::nullopt;
        }
        std::ranges::replace(text, '\\', '/');
        return pathToUtf8(pathFromUtf8(text).lexically_normal());
    }

    void addFile(const Json& json, bool enabled, std::vector<NamedFile>& files) {
        const std::optional<std::string> document = readPath(json);
        if (document && listed_.insert(*document).second) {
            files.push_back({*document, json.range, enabled});
        } else if (document) {
            reader_.report(project_messages::listedTwice, json.range, {*document});
        }
    }

    void addRule(const Json& json, std::vector<ScriptRule>& rules) {
        reader_.warnOfMisspeltKeys(json, {"files", "domain", "returns"});
        const Json* files = reader_.required(json, "files", Kind::String);
        const std::optional<std::string> pattern = files != nullptr ? readPath(*files) : std::nullopt;
        if (!pattern) {
            return;
        }
        rules.push_back({readScriptKind(reader_, json), pattern->ends_with('/') ? *pattern + "**" : *pattern});
    }

    void addTable(const Json& json, std::vector<TableSettings>& tables) {
        const Json* file = reader_.required(json, "file", Kind::String);
        if (const std::optional<std::string> document = file != nullptr ? readPath(*file) : std::nullopt) {
            if (std::optional<TableSettings> table = readTableSettings(reader_, json, *document, tables)) {
                tables.push_back(std::move(*table));
            }
        }
    }

    JsonReader reader_;
    std::set<std::string> listed_;
};

} // namespace

ScriptOptions ProjectSettings::optionsFor(std::string_view document) const {
    ScriptOptions options;
    for (const ScriptRule& rule : scripts) {
        if (matchesGlob(rule.files, document)) {
            options.domain = rule.options.domain.empty() ? options.domain : rule.options.domain;
            options.returns = rule.options.returns.empty() ? options.returns : rule.options.returns;
        }
    }
    return options;
}

ProjectSettings readProjectFile(const SourcePtr& file, Diagnostics& problems) {
    return ProjectFileReader(file, problems).read();
}

void dropUnknownNames(ProjectSettings& settings, const SourcePtr& file, const Catalogue& catalogue,
                      Diagnostics& problems) {
    JsonReader reporter(file, problems);
    const auto drop = [&](ScriptKind& rule) {
        std::string& domain = rule.options.domain;
        std::string& returns = rule.options.returns;
        if (!domain.empty() && catalogue.findDomain(domain) == noDomain) {
            const std::string meant(nearestName(domain, catalogue.domains(),
                                                [](const Domain& each) { return std::string_view(each.name); }));
            reporter.report(meant.empty() ? project_messages::unknownDomain : project_messages::misspeltDomain,
                            rule.domainRange, {std::exchange(domain, {}), meant});
        }
        if (!returns.empty() && !catalogue.parseType(returns)) {
            reporter.report(project_messages::unknownType, rule.returnsRange, {std::exchange(returns, {})});
        }
    };
    std::ranges::for_each(settings.scripts, drop);
    for (TableSettings& table : settings.tables) {
        std::ranges::for_each(table.columns, drop);
    }
}

} // namespace cantrip
