#include "core/json/json_reader.h"

#include "core/base/spelling.h"
#include "core/json/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

const Message& needs(Json::Kind kind) {
    switch (kind) {
    case Json::Kind::Bool: return json_messages::needsBool;
    case Json::Kind::Number: return json_messages::needsNumber;
    case Json::Kind::String: return json_messages::needsString;
    case Json::Kind::List: return json_messages::needsList;
    default: return json_messages::needsObject;
    }
}

Range firstCharacter(const Json& value) {
    return {value.range.begin, value.range.begin + 1};
}

} // namespace

std::optional<Json> JsonReader::readDocument(std::int64_t newestFormat) {
    std::optional<Json> root = parseJson(source_, problems_);
    if (!root) {
        return std::nullopt;
    }
    const std::string newest = std::to_string(newestFormat);
    if (root->kind != Json::Kind::Object) {
        report(json_messages::notOurFile, firstCharacter(*root), {newest});
        return std::nullopt;
    }
    const Json* format = root->find("format");
    if (format == nullptr) {
        report(json_messages::missingFormat, firstCharacter(*root), {newest});
    } else if (!format->isWhole() || format->text.starts_with('-') || format->text == "0") {
        report(json_messages::badFormat, format->range, {newest});
        return std::nullopt;
    } else if (format->toInt().value_or(newestFormat + 1) > newestFormat) {
        report(json_messages::newerFormat, format->range, {format->text, newest});
        return std::nullopt;
    }
    return root;
}

bool JsonReader::expect(const Json& value, Json::Kind kind) {
    if (value.kind != kind) {
        report(needs(kind), value.range,
               {value.key.empty() ? shorten(source_->text(value.range), 40) : quoteJson(value.key)});
    }
    return value.kind == kind;
}

const Json* JsonReader::member(const Json& object, std::string_view key, Json::Kind kind) {
    const Json* found = object.find(key);
    return found != nullptr && found->kind != Json::Kind::Null && expect(*found, kind) ? found : nullptr;
}

const Json* JsonReader::required(const Json& object, std::string_view key, Json::Kind kind) {
    const Json* found = object.find(key);
    if (found == nullptr) {
        report(json_messages::missingKey, firstCharacter(object), {std::string(key)});
    }
    return found != nullptr && expect(*found, kind) ? found : nullptr;
}

std::string JsonReader::text(const Json& object, std::string_view key, std::string_view fallback) {
    const Json* found = member(object, key, Json::Kind::String);
    return found != nullptr ? found->text : std::string(fallback);
}

bool JsonReader::flag(const Json& object, std::string_view key, bool fallback) {
    const Json* found = member(object, key, Json::Kind::Bool);
    return found != nullptr ? found->isTrue() : fallback;
}

std::vector<const Json*> JsonReader::items(const Json& object, std::string_view key, Json::Kind kind) {
    std::vector<const Json*> fitting;
    if (const Json* list = member(object, key, Json::Kind::List)) {
        for (const Json& item : list->items) {
            if (expect(item, kind)) {
                fitting.push_back(&item);
            }
        }
    }
    return fitting;
}

void JsonReader::warnOfMisspeltKeys(const Json& object, std::initializer_list<std::string_view> known) {
    for (const Json& each : object.items) {
        if (reported_ >= maxDiagnosticsPerSource || std::ranges::find(known, each.key) != known.end()) {
            continue;
        }
        const std::string_view meant = nearestName(each.key, known);
        if (!meant.empty() && object.find(meant) == nullptr) {
            report(json_messages::misspeltKey, each.keyRange, {each.key, std::string(meant)}, Severity::Warning);
        }
    }
}

void JsonReader::report(const Message& message, Range range, std::vector<std::string> arguments, Severity severity) {
    const bool isError = severity == Severity::Error;
    errorCount_ += isError ? 1 : 0;
    // A flood of warnings must not hide that the file has an error.
    if (++reported_ <= maxDiagnosticsPerSource || (isError && errorCount_ == 1)) {
        problems_.push_back({&message, source_, range, std::move(arguments), severity});
    }
}

} // namespace cantrip
