#include "core/bundle/bundle.h"

#include "core/bundle/messages.h"
#include "core/bundle/row_json.h"
#include "core/json/messages.h"

#include <ranges>

namespace cantrip {
namespace {

namespace say = bundle_messages;

constexpr std::string_view opening = R"({"is":"cantrip-bundle")";

std::string_view withoutMark(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
}

void addMember(std::string& line, std::string_view key, std::string_view text) {
    if (!text.empty()) {
        line.append(",\"").append(key).append("\":").append(quoteJson(text));
    }
}

void addEntry(std::string& file, std::string_view what, const Source& source, const ScriptOptions& options = {}) {
    file.append(R"({"is":")").append(what).append("\"");
    addMember(file, "document", source.id().document);
    addMember(file, "part", source.id().part);
    addMember(file, "domain", options.domain);
    addMember(file, "returns", options.returns);
    if (options.row.table) {
        file.append(R"(,"row":)").append(rowToJson(options.row));
    }
    file.append(R"(,"text":)").append(quoteJson(source.text())).append("}\n");
}

std::string textIn(const Json& line, std::string_view key) {
    const Json* member = line.find(key);
    return member != nullptr ? member->text : "";
}

std::optional<std::int64_t> numberIn(const Json& line, std::string_view key) {
    const Json* member = line.find(key);
    return member != nullptr ? member->toInt() : std::nullopt;
}

bool readEntry(const Json& line, Bundle& bundle) {
    const std::string what = textIn(line, "is");
    const Json* text = line.find("text");
    if (text == nullptr || text->kind != Json::Kind::String) {
        return false;
    }
    auto source = std::make_shared<const Source>(SourceId{textIn(line, "document"), textIn(line, "part")}, text->text);
    if (what == "module" || what == "machine") {
        (what == "module" ? bundle.modules : bundle.machines).push_back(std::move(source));
        return true;
    }
    ScriptOptions options{textIn(line, "domain"), textIn(line, "returns")};
    const Json* row = line.find("row");
    options.row = row != nullptr ? rowFromJson(*row).value_or(TableRow()) : TableRow();
    bundle.scripts.push_back({std::move(source), options});
    return what == "script" && (row == nullptr || options.row.table);
}

std::int64_t entriesIn(const Bundle& bundle) {
    return std::ssize(bundle.modules) + std::ssize(bundle.scripts) + std::ssize(bundle.machines);
}

} // namespace

std::string writeBundle(const Bundle& bundle) {
    std::string file = std::string(opening) + R"(,"format":)" + std::to_string(bundleFormat);
    addMember(file, "name", bundle.name);
    file += R"(,"entries":)" + std::to_string(entriesIn(bundle)) + "}\n";
    for (const SourcePtr& module : bundle.modules) {
        addEntry(file, "module", *module);
    }
    for (const BundledScript& script : bundle.scripts) {
        addEntry(file, "script", *script.source, script.options);
    }
    for (const SourcePtr& machine : bundle.machines) {
        addEntry(file, "machine", *machine);
    }
    return file;
}

bool looksLikeBundle(std::string_view bytes) {
    return withoutMark(bytes).starts_with(opening);
}

Result<Bundle> readBundle(std::string_view bytes) {
    if (!looksLikeBundle(bytes)) {
        return Refusal{&say::notABundle, {}};
    }
    Bundle bundle;
    std::optional<std::int64_t> entries;
    for (std::size_t number = 0; const auto piece : std::views::split(withoutMark(bytes), '\n')) {
        const std::string_view text(piece);
        ++number;
        if (text.find_first_not_of(" \t\r") == std::string_view::npos) {
            continue;
        }
        Diagnostics problems;
        const std::optional<Json> line = parseJson(makeSource({}, std::string(text)), problems);
        if (line && number == 1) {
            if (const std::int64_t format = numberIn(*line, "format").value_or(0); format > bundleFormat) {
                return Refusal{&json_messages::newerFormat, {std::to_string(format), std::to_string(bundleFormat)}};
            }
            bundle.name = textIn(*line, "name");
            entries = numberIn(*line, "entries");
        } else if (!line || !readEntry(*line, bundle)) {
            const bool isLast = text.data() + text.size() == bytes.data() + bytes.size();
            return isLast && !line ? Refusal{&say::cutShort, {}} : Refusal{&say::damaged, {std::to_string(number)}};
        }
    }
    return entries == entriesIn(bundle) ? Result<Bundle>(std::move(bundle)) : Refusal{&say::cutShort, {}};
}

} // namespace cantrip
