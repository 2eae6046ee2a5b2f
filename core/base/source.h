// A source is an unchanging text with a logical id. Everything that checks, runs or reports works on sources, and
// never asks whether the text came from a file, a cell or a machine's slot.
#pragma once

#include "core/base/text.h"

#include <compare>
#include <memory>
#include <vector>

namespace cantrip {

struct SourceId {
    /// The document that holds the text: a path relative to the project, with `/`.
    std::string document;
    /// Which of the document's scripts, such as "Patrol.update" or "Skill/101/OnCast". Empty if the document is the
    /// text.
    std::string part;

    /// "ai/guard.fsm.json[Patrol.update]", or just the document.
    std::string label() const;
    auto operator<=>(const SourceId&) const = default;
};

/// Both count from 1, and the column counts code points.
struct Position {
    std::uint32_t line = 1;
    std::uint32_t column = 1;

    bool operator==(const Position&) const = default;
};

class Source {
public:
    Source(SourceId id, std::string text, std::string cell = {});

    const SourceId& id() const { return id_; }
    /// For a table's script: where it is just now, as in "Skill!F12".
    const std::string& cell() const { return cell_; }
    /// Where a person would look for it: as the id's, but "tables/Skill.xlsx[Skill!F12]" for a cell.
    std::string label() const;
    std::string_view text() const { return text_; }
    std::string_view text(Range range) const { return text().substr(range.begin, range.size()); }

    /// A line ends at LF, CRLF or a lone CR.
    Position position(std::uint32_t offset) const;
    /// The line that holds the offset, without its line break.
    Range lineAt(std::uint32_t offset) const;

private:
    std::size_t lineIndex(std::uint32_t offset) const;

    SourceId id_;
    std::string text_;
    std::string cell_;
    std::vector<std::uint32_t> laterLineStarts_;
};

using SourcePtr = std::shared_ptr<const Source>;

SourcePtr makeSource(std::string document, std::string text);

} // namespace cantrip
