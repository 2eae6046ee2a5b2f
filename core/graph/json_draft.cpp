#include "core/graph/json_draft.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = Json::Kind;
using Item = std::unique_ptr<JsonDraft>;

bool isContainer(Kind kind) {
    return kind == Kind::List || kind == Kind::Object;
}

} // namespace

JsonDraft::JsonDraft(const Json& read, std::string_view file)
    : kind_(read.kind), read_(&read), file_(file), key_(read.key) {}

JsonDraft JsonDraft::literal(std::string json) {
    JsonDraft made;
    made.kind_ = Kind::String;
    made.literal_ = std::move(json);
    return made;
}

JsonDraft JsonDraft::container(Kind kind, Shape shape) {
    JsonDraft made;
    made.kind_ = kind;
    made.shape_ = shape;
    made.opened_ = true;
    return made;
}

JsonDraft JsonDraft::copyOf(const Json& json) {
    if (!isContainer(json.kind)) {
        return json.kind == Kind::String ? string(json.text) : literal(json.kind == Kind::Null ? "null" : json.text);
    }
    const Kind first = json.kind == Kind::List && !json.items.empty() ? json.items[0].kind : Kind::Null;
    const bool hasLines = first == Kind::Object || (first == Kind::String && json.items.size() > 1);
    JsonDraft made = container(json.kind, hasLines ? Shape::Block : Shape::Usual);
    for (const Json& item : json.items) {
        made.append(copyOf(item)).key_ = item.key;
    }
    return made;
}

/// A repeated key is not in the tree. It stays in the text between two items, or before the closing bracket.
void JsonDraft::open() {
    if (opened_ || !isContainer(kind_)) {
        return;
    }
    opened_ = true;
    std::uint32_t at = read_->range.begin + 1;
    for (const Json& each : read_->items) {
        auto item = std::make_unique<JsonDraft>(each, file_);
        const std::uint32_t begin = kind_ == Kind::Object ? each.keyRange.begin : each.range.begin;
        const std::string_view gap = file_.substr(at, begin - at);
        if (items_.empty()) {
            afterOpening_ = gap;
        } else {
            items_.back()->beforeComma_ = gap.substr(0, gap.find(','));
            item->afterComma_ = gap.substr(gap.find(',') + 1);
        }
        item->keyAndColon_ = file_.substr(begin, each.range.begin - begin);
        at = each.range.end;
        items_.push_back(std::move(item));
    }
    beforeClosing_ = file_.substr(at, read_->range.end - 1 - at);
}

const std::vector<Item>& JsonDraft::items() {
    open();
    return items_;
}

JsonDraft* JsonDraft::find(std::string_view key) {
    const auto found = std::ranges::find(items(), key, &JsonDraft::key);
    return kind_ != Kind::Object || found == items_.end() ? nullptr : found->get();
}

JsonDraft* JsonDraft::locate(const Json& wanted) {
    if (read_ == &wanted) {
        return this;
    }
    const auto endsBefore = [&](const Item& each) { return each->read_->range.end <= wanted.range.begin; };
    const auto holds = [&](const Item& each) {
        return each->read_ != nullptr && each->read_->range.contains(wanted.range.begin);
    };
    const auto found = kind_ == Kind::List
                           ? std::ranges::partition_point(
                                 items(), [&](const Item& each) { return each->read_ != nullptr && endsBefore(each); })
                           : std::ranges::find_if(items(), holds);
    return found != items_.end() && holds(*found) ? (*found)->locate(wanted) : nullptr;
}

JsonDraft& JsonDraft::set(std::string_view key, JsonDraft value, std::span<const std::string_view> order) {
    if (JsonDraft* found = find(key)) {
        found->assign(std::move(value));
        return *found;
    }
    const std::span later(std::ranges::find(order, key), order.end());
    const auto place = std::ranges::find_first_of(items_, later, {}, &JsonDraft::key);
    value.key_ = key;
    return **items_.insert(place, std::make_unique<JsonDraft>(std::move(value)));
}

JsonDraft& JsonDraft::append(JsonDraft value) {
    open();
    return *items_.emplace_back(std::make_unique<JsonDraft>(std::move(value)));
}

void JsonDraft::assign(JsonDraft value) {
    value.key_ = std::move(key_);
    value.afterComma_ = afterComma_;
    value.beforeComma_ = beforeComma_;
    value.keyAndColon_ = keyAndColon_;
    *this = std::move(value);
}

void JsonDraft::rename(std::string key) {
    if (key != key_) {
        key_ = std::move(key);
        keyAndColon_.reset();
    }
}

void JsonDraft::remove(std::string_view key) {
    remove(find(key));
}

void JsonDraft::remove(const JsonDraft* item) {
    if (const auto found = std::ranges::find(items(), item, &Item::get); found != items_.end()) {
        items_.erase(found);
    }
}

void JsonDraft::move(const JsonDraft* item, const JsonDraft* place) {
    const auto from = std::ranges::find(items_, item, &Item::get);
    const auto to = std::ranges::find(items_, place, &Item::get);
    if (from < to) {
        std::rotate(from, from + 1, to + 1);
    } else {
        std::rotate(to, from, from + 1);
    }
}

void JsonDraft::reshapeIfEmpty(Shape shape) {
    if (items().empty()) {
        shape_ = shape;
        afterOpening_.reset();
    }
}

} // namespace cantrip
