#include "core/assist/json_edits.h"

#include "core/project/text_file.h"

#include <iterator>

namespace cantrip {
namespace {

std::uint32_t beginOf(const Json& container, const Json& item) {
    return container.kind == Json::Kind::Object ? item.keyRange.begin : item.range.begin;
}

Range insideOf(const Json& container) {
    return {container.range.begin + 1, container.range.end - 1};
}

} // namespace

TextEdit appendingTo(const Json& container, const std::string& item, std::string_view text) {
    if (container.items.empty()) {
        return {insideOf(container), item};
    }
    const Json& last = container.items.back();
    const Range indentation = indentationAt(text, beginOf(container, last));
    std::string gap = " ";
    if (indentation.end == beginOf(container, last)) {
        gap = std::string(lineEndOf(text)).append(text.substr(indentation.begin, indentation.size()));
    }
    return {{last.range.end, last.range.end}, ',' + gap + item};
}

TextEdit erasingFrom(const Json& container, const Json& item) {
    if (container.items.size() == 1) {
        return {insideOf(container), ""};
    }
    if (&item == &container.items.back()) {
        return {{std::prev(&item)->range.end, item.range.end}, ""};
    }
    return {{beginOf(container, item), beginOf(container, *std::next(&item))}, ""};
}

} // namespace cantrip
