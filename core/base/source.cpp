#include "core/base/source.h"

#include <algorithm>

namespace cantrip {

std::string SourceId::label() const {
    return part.empty() ? document : document + '[' + part + ']';
}

Source::Source(SourceId id, std::string text, std::string cell)
    : id_(std::move(id)), text_(std::move(text)), cell_(std::move(cell)) {
    for (std::size_t at = 0; at < text_.size(); ++at) {
        if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) {
            laterLineStarts_.push_back(static_cast<std::uint32_t>(at + 1));
        }
    }
}

std::string Source::label() const {
    return cell_.empty() ? id_.label() : id_.document + '[' + cell_ + ']';
}

std::size_t Source::lineIndex(std::uint32_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(laterLineStarts_, offset) - laterLineStarts_.begin());
}

Range Source::lineAt(std::uint32_t offset) const {
    const std::size_t index = lineIndex(offset);
    Range line{index == 0 ? 0 : laterLineStarts_[index - 1],
               index < laterLineStarts_.size() ? laterLineStarts_[index] : static_cast<std::uint32_t>(text_.size())};
    while (line.end > line.begin && (text_[line.end - 1] == '\n' || text_[line.end - 1] == '\r')) {
        --line.end;
    }
    return line;
}

Position Source::position(std::uint32_t offset) const {
    offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
    return {static_cast<std::uint32_t>(lineIndex(offset) + 1),
            static_cast<std::uint32_t>(countCodePoints(text({lineAt(offset).begin, offset})) + 1)};
}

SourcePtr makeSource(std::string document, std::string text) {
    return std::make_shared<const Source>(SourceId{std::move(document), {}}, std::move(text));
}

} // namespace cantrip
