// A JSON value that can be changed and printed again. What was not changed prints as the very bytes that were read, and
// what is new is laid out as its neighbours are.
#pragma once

#include "core/json/json.h"

#include <memory>

namespace cantrip {

class JsonDraft {
public:
    /// How a new list or object is laid out.
    enum class Shape : std::uint8_t {
        /// On one line, unless the file spreads everything out.
        Usual,
        OneLine,
        /// An item a line, unless the whole file is one line.
        Block,
    };

    /// The tree and its text must outlive it.
    JsonDraft(const Json& read, std::string_view file);
    /// Valid JSON, printed as it is.
    static JsonDraft literal(std::string json);
    static JsonDraft string(std::string_view text) { return literal(quoteJson(text)); }
    static JsonDraft container(Json::Kind kind, Shape shape);
    /// The same value, laid out afresh wherever it is put.
    static JsonDraft copyOf(const Json& json);

    Json::Kind kind() const { return kind_; }
    const std::string& key() const { return key_; }
    /// What it was made from; null if it is new.
    const Json* read() const { return read_; }

    /// They stay at their addresses, whatever else is added or taken.
    const std::vector<std::unique_ptr<JsonDraft>>& items();
    JsonDraft* find(std::string_view key);
    /// The draft of something that was read, at any depth below this. Lists must not have been reordered.
    JsonDraft* locate(const Json& wanted);

    /// Replaces a member's value, or adds the member before the first that comes later in `order`, or else last.
    JsonDraft& set(std::string_view key, JsonDraft value, std::span<const std::string_view> order = {});
    JsonDraft& append(JsonDraft value);
    void assign(JsonDraft value);
    void rename(std::string key);
    void remove(std::string_view key);
    /// Does nothing if it is not one of the items.
    void remove(const JsonDraft* item);
    /// Puts an item where another is now.
    void move(const JsonDraft* item, const JsonDraft* place);
    /// For when it gets its first item.
    void reshapeIfEmpty(Shape shape);

    /// Of the top value: the whole file, with whatever stands before and after it.
    std::string print() const;

private:
    class Printer;

    JsonDraft() = default;
    void open();

    Json::Kind kind_ = Json::Kind::Null;
    const Json* read_ = nullptr;
    std::string_view file_;
    std::string key_;
    std::string literal_;
    bool opened_ = false;
    Shape shape_ = Shape::Usual;
    std::vector<std::unique_ptr<JsonDraft>> items_;
    // The file's own text round things; absent where the printer is to choose.
    std::optional<std::string_view> afterOpening_;
    std::string_view beforeClosing_;
    std::optional<std::string_view> afterComma_;
    std::string_view beforeComma_;
    std::optional<std::string_view> keyAndColon_;
};

} // namespace cantrip
