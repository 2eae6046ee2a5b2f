#include "core/assist/project_file_edits.h"

#include "core/assist/json_edits.h"
#include "core/project/project_file.h"
#include "core/project/text_file.h"

#include <algorithm>

namespace cantrip {
namespace {

std::optional<Json> writableRoot(std::string_view text) {
    Diagnostics problems;
    std::optional<Json> root = parseJson(makeSource({}, std::string(text)), problems);
    const Json* format = root && problems.empty() ? root->find("format") : nullptr;
    return format != nullptr && format->toInt() == 1 ? std::move(root) : std::nullopt;
}

std::span<const Json> itemsOf(const Json& root, std::string_view key) {
    const Json* list = root.find(key);
    return list != nullptr && list->kind == Json::Kind::List ? list->items : std::span<const Json>();
}

/// An entry is a path, or an object that holds one.
const Json& pathValueOf(const Json& entry) {
    const Json* file = entry.find("file") != nullptr ? entry.find("file") : entry.find("files");
    return file != nullptr ? *file : entry;
}

std::string pathOf(const Json& entry) {
    const Json& value = pathValueOf(entry);
    return value.kind == Json::Kind::String ? pathToUtf8(pathFromUtf8(value.text).lexically_normal()) : std::string();
}

std::string edited(std::string_view text, const TextEdit& edit) {
    return std::string(text).replace(edit.range.begin, edit.range.size(), edit.text);
}

std::string appended(std::string_view text, const Json& container, const std::string& entry) {
    return edited(text, appendingTo(container, entry, text));
}

std::optional<std::string> withoutEntries(std::string_view projectFile, std::string_view list, std::string_view path) {
    std::string text(projectFile);
    while (const std::optional<Json> root = writableRoot(text)) {
        const std::span<const Json> entries = itemsOf(*root, list);
        const auto gone =
            std::ranges::find_if(entries, [&](const Json& each) { return isAtOrBelow(pathOf(each), path); });
        if (gone == entries.end()) {
            return text;
        }
        text = edited(text, erasingFrom(*root->find(list), *gone));
    }
    return std::nullopt;
}

} // namespace

bool isAtOrBelow(std::string_view path, std::string_view fileOrFolder) {
    return path.starts_with(fileOrFolder) && (path.size() == fileOrFolder.size() || path[fileOrFolder.size()] == '/');
}

std::optional<std::string> withModule(std::string_view projectFile, std::string_view module) {
    const std::optional<Json> root = writableRoot(projectFile);
    if (!root) {
        return std::nullopt;
    }
    const std::string entry = "{\"file\": " + quoteJson(module) + '}';
    const Json* list = root->find("modules");
    if (list == nullptr) {
        return appended(projectFile, *root, "\"modules\": [" + entry + ']');
    }
    if (list->kind != Json::Kind::List) {
        return std::nullopt;
    }
    const bool listed = std::ranges::find(list->items, module, pathOf) != list->items.end();
    return listed ? std::string(projectFile) : appended(projectFile, *list, entry);
}

std::optional<std::string> withoutModules(std::string_view projectFile, std::string_view path) {
    return withoutEntries(projectFile, "modules", path);
}

std::optional<std::string> withoutTables(std::string_view projectFile, std::string_view path) {
    return withoutEntries(projectFile, "tables", path);
}

std::optional<ColumnDefault> findDefault(std::string_view projectFile, std::string_view table,
                                         std::string_view column) {
    Diagnostics ignored;
    for (const TableSettings& settings : readProjectFile(makeSource({}, std::string(projectFile)), ignored).tables) {
        for (const ColumnSettings& each : settings.columns) {
            if (settings.name == table && each.name.text == column && each.fallbackRange.size() > 0) {
                return ColumnDefault{each.fallback, each.fallbackRange};
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> withPathRenamed(std::string_view projectFile, std::string_view from, std::string_view to) {
    const std::optional<Json> root = writableRoot(projectFile);
    if (!root) {
        return std::nullopt;
    }
    std::vector<TextEdit> edits;
    for (const std::string_view list : {"catalogues", "modules", "scripts", "tables"}) {
        for (const Json& entry : itemsOf(*root, list)) {
            if (const std::string path = pathOf(entry); isAtOrBelow(path, from)) {
                edits.push_back({pathValueOf(entry).range, quoteJson(std::string(to) + path.substr(from.size()))});
            }
        }
    }
    std::ranges::sort(edits, {}, [](const TextEdit& edit) { return edit.range.begin; });
    return edits.empty() ? std::string(projectFile) : edited(projectFile, combined(projectFile, edits));
}

} // namespace cantrip
