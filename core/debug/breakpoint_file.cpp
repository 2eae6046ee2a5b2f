#include "core/debug/breakpoint_file.h"

#include "core/debug/messages.h"
#include "core/json/json_reader.h"
#include "core/project/project_folder.h"
#include "core/project/text_file.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

constexpr std::string_view document = ".cantrip/breakpoints.json";
/// In the order of their enums.
constexpr auto kindNames = std::to_array<std::string_view>({"line", "call", "method", "state", "transition"});
constexpr auto ruleNames = std::to_array<std::string_view>({"always", "exactly", "atLeast", "every"});

std::string member(std::string_view key, std::string_view text) {
    return text.empty() ? "" : ", " + quoteJson(key) + ": " + quoteJson(text);
}

std::string member(std::string_view key, std::uint32_t number) {
    return ", " + quoteJson(key) + ": " + std::to_string(number);
}

/// `source` is null unless it is on a line or a call.
std::string entryOf(const Breakpoint& breakpoint, const Source* source) {
    std::string entry = R"({"on": )" + quoteJson(kindNames[static_cast<std::size_t>(breakpoint.kind)]);
    if (breakpoint.isOnPart()) {
        entry += member("document", breakpoint.source.document) + member("part", breakpoint.source.part) +
                 member("to", breakpoint.target);
    } else if (source == nullptr) {
        entry += member("method", breakpoint.method);
    } else {
        const TextAnchor anchor = anchorAt(*source, breakpoint.offset);
        entry += member("document", breakpoint.source.document) + member("part", breakpoint.source.part) +
                 member("line", anchor.line) + member("column", anchor.column) + member("text", anchor.text) +
                 member("above", anchor.above) + member("below", anchor.below);
    }
    entry += member("condition", breakpoint.condition);
    if (breakpoint.hitRule != Breakpoint::HitRule::Always) {
        entry += member("hits", ruleNames[static_cast<std::size_t>(breakpoint.hitRule)]) +
                 member("count", breakpoint.hitCount);
    }
    return entry + (breakpoint.enabled ? "}" : R"(, "enabled": false})");
}

std::string listOf(const std::vector<std::string>& entries) {
    std::string text;
    for (const std::string& entry : entries) {
        text += (text.empty() ? "\n    " : ",\n    ") + entry;
    }
    return '[' + text + (text.empty() ? "]" : "\n  ]");
}

void reportValue(JsonReader& reader, const Json& value) {
    reader.report(debug_messages::badBreakpoint, value.range, {shorten(value.text, 40), value.key});
}

template <class Enum>
Enum readChoice(JsonReader& reader, const Json* value, std::span<const std::string_view> names) {
    if (value == nullptr) {
        return {};
    }
    const auto found = std::ranges::find(names, value->text);
    if (found == names.end()) {
        reportValue(reader, *value);
        return {};
    }
    return static_cast<Enum>(found - names.begin());
}

std::uint32_t readCount(JsonReader& reader, const Json& entry, std::string_view key, std::uint32_t fallback) {
    const Json* value = reader.member(entry, key, Json::Kind::Number);
    if (value == nullptr) {
        return fallback;
    }
    const std::int64_t count = value->toInt().value_or(-1);
    if (!std::in_range<std::uint32_t>(count)) {
        reportValue(reader, *value);
    }
    return static_cast<std::uint32_t>(count);
}

std::optional<Breakpoint> readEntry(JsonReader& reader, const Json& entry, const SourceFinder& sourceOf) {
    const std::size_t errors = reader.errorCount();
    Breakpoint breakpoint{
        .kind = readChoice<Breakpoint::Kind>(reader, reader.required(entry, "on", Json::Kind::String), kindNames),
        .source = {reader.text(entry, "document"), reader.text(entry, "part")},
        .method = reader.text(entry, "method"),
        .condition = reader.text(entry, "condition"),
        .hitRule = readChoice<Breakpoint::HitRule>(reader, reader.member(entry, "hits", Json::Kind::String), ruleNames),
        .hitCount = readCount(reader, entry, "count", 1),
        .enabled = reader.flag(entry, "enabled", true),
        .target = reader.text(entry, "to")};
    const TextAnchor anchor{readCount(reader, entry, "line", 1), readCount(reader, entry, "column", 0),
                            reader.text(entry, "text"), reader.text(entry, "above"), reader.text(entry, "below")};
    const bool onMethod = breakpoint.kind == Breakpoint::Kind::Method;
    if (reader.errorCount() == errors) {
        reader.required(entry, onMethod ? "method" : "document", Json::Kind::String);
    }
    if (reader.errorCount() > errors) {
        return std::nullopt;
    }
    if (breakpoint.isInText()) {
        const SourcePtr source = sourceOf(breakpoint.source);
        if (source == nullptr) {
            return std::nullopt;
        }
        placeAt(breakpoint, *source, anchor);
    }
    return breakpoint;
}

/// The list's items of that kind. The others are reported, and their text is added to `unread`.
std::vector<const Json*> itemsOf(JsonReader& reader, const Json& root, std::string_view key, Json::Kind kind,
                                 std::vector<std::string>& unread) {
    if (const Json* list = root.find(key); list != nullptr && list->kind == Json::Kind::List) {
        for (const Json& item : list->items) {
            if (item.kind != kind) {
                unread.emplace_back(reader.source()->text(item.range));
            }
        }
    }
    return reader.items(root, key, kind);
}

enum class OldFile : std::uint8_t { Replaceable, Damaged, Newer };

OldFile judge(const Path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return OldFile::Replaceable;
    }
    const Result<TextFile> old = readTextFile(file);
    if (!old) {
        return OldFile::Damaged;
    }
    const SourcePtr text = makeSource({}, old->text);
    Diagnostics problems;
    const std::optional<Json> root = parseJson(text, problems);
    const Json* format = root ? root->find("format") : nullptr;
    if (format != nullptr && format->isWhole() && format->toInt().value_or(breakpointFormat + 1) > breakpointFormat) {
        return OldFile::Newer;
    }
    JsonReader reader(text, problems);
    if (const std::optional<Json> read = reader.readDocument(breakpointFormat)) {
        reader.member(*read, "breakpoints", Json::Kind::List);
        reader.member(*read, "watches", Json::Kind::List);
    }
    return hasErrors(problems) ? OldFile::Damaged : OldFile::Replaceable;
}

Result<> putAside(const Path& file) {
    std::error_code error;
    Path aside = file.parent_path() / "breakpoints.damaged.json";
    for (int copy = 2; std::filesystem::exists(std::filesystem::symlink_status(aside, error)); ++copy) {
        aside = file.parent_path() / ("breakpoints.damaged-" + std::to_string(copy) + ".json");
    }
    std::filesystem::rename(file, aside, error);
    if (error) {
        return Refusal{&debug_messages::damagedBreakpoints, {std::string(document)}};
    }
    return {};
}

} // namespace

DebugMarks loadDebugMarks(const Path& projectFolder, const SourceFinder& sourceOf, Diagnostics& problems) {
    const Path file = projectFolder / document;
    if (std::error_code error; !std::filesystem::exists(file, error) && !error) {
        return {};
    }
    const Result<TextFile> read = readTextFile(file);
    if (!read) {
        problems.push_back(
            {read.refusal().message, makeSource(std::string(document), ""), {}, read.refusal().arguments});
        return {};
    }
    JsonReader reader(makeSource(std::string(document), read->text), problems);
    const std::optional<Json> root = reader.readDocument(breakpointFormat);
    if (!root) {
        return {};
    }
    DebugMarks marks;
    for (const Json* entry : itemsOf(reader, *root, "breakpoints", Json::Kind::Object, marks.unreadBreakpoints)) {
        const std::size_t errors = reader.errorCount();
        if (std::optional<Breakpoint> breakpoint = readEntry(reader, *entry, sourceOf)) {
            marks.breakpoints.push_back(std::move(*breakpoint));
        } else if (reader.errorCount() > errors) {
            marks.unreadBreakpoints.emplace_back(reader.source()->text(entry->range));
        }
    }
    for (const Json* watch : itemsOf(reader, *root, "watches", Json::Kind::String, marks.unreadWatches)) {
        marks.watches.push_back(watch->text);
    }
    return marks;
}

Result<> saveDebugMarks(const Path& projectFolder, const DebugMarks& marks, const SourceFinder& sourceOf) {
    const Path file = projectFolder / document;
    const OldFile old = judge(file);
    if (old == OldFile::Newer) {
        return Refusal{&debug_messages::newerBreakpoints, {std::string(document)}};
    }
    std::vector<std::string> breakpoints;
    for (const Breakpoint& breakpoint : marks.breakpoints) {
        const bool hasPlace = breakpoint.isInText();
        if (const SourcePtr source = hasPlace ? sourceOf(breakpoint.source) : nullptr; source != nullptr || !hasPlace) {
            breakpoints.push_back(entryOf(breakpoint, source.get()));
        }
    }
    std::vector<std::string> watches;
    std::ranges::transform(marks.watches, std::back_inserter(watches), quoteJson);
    std::ranges::copy(marks.unreadBreakpoints, std::back_inserter(breakpoints));
    std::ranges::copy(marks.unreadWatches, std::back_inserter(watches));
    if (const Result<> moved = old == OldFile::Damaged ? putAside(file) : Result<>(); !moved) {
        return moved.refusal();
    }
    if (const Result<Path> made = makePrivateFolder(projectFolder); !made) {
        return made.refusal();
    }
    return writeFile(file, "{\n  \"format\": " + std::to_string(breakpointFormat) + ",\n  \"breakpoints\": " +
                               listOf(breakpoints) + ",\n  \"watches\": " + listOf(watches) + "\n}\n");
}

} // namespace cantrip
