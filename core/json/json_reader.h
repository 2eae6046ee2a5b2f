// Reads one of Cantrip's stored formats from JSON. A value of the wrong kind is reported at its place and then counts
// as left out, as `null` does, so a reader carries on and one mistake gives one message.
#pragma once

#include "core/json/json.h"

#include <initializer_list>

namespace cantrip {

class JsonReader {
public:
    JsonReader(SourcePtr source, Diagnostics& problems) : source_(std::move(source)), problems_(problems) {}

    /// The file's top object. Nothing if it is not JSON, not an object, or of a format newer than `newestFormat`.
    std::optional<Json> readDocument(std::int64_t newestFormat);

    const Json* member(const Json& object, std::string_view key, Json::Kind kind);
    /// Like `member`, but it is a mistake to leave it out.
    const Json* required(const Json& object, std::string_view key, Json::Kind kind);
    std::string text(const Json& object, std::string_view key, std::string_view fallback = {});
    bool flag(const Json& object, std::string_view key, bool fallback = false);
    /// The items of a member that is a list of that kind.
    std::vector<const Json*> items(const Json& object, std::string_view key, Json::Kind kind);

    /// Other keys are allowed and kept, but one that is nearly a known key gets a warning.
    void warnOfMisspeltKeys(const Json& object, std::initializer_list<std::string_view> known);

    void report(const Message& message, Range range, std::vector<std::string> arguments = {},
                Severity severity = Severity::Error);
    /// Goes on counting when the file has had all the messages that it may.
    std::size_t errorCount() const { return errorCount_; }
    const SourcePtr& source() const { return source_; }

private:
    bool expect(const Json& value, Json::Kind kind);

    SourcePtr source_;
    Diagnostics& problems_;
    std::size_t errorCount_ = 0;
    std::size_t reported_ = 0;
};

} // namespace cantrip
