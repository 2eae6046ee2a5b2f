// Gathers the small edits of one gesture. It knows how steps are separated and indented, and writes new ones in the
// manner of their neighbours.
#pragma once

#include "core/assist/structure/rows.h"
#include "core/assist/text_edit.h"

namespace cantrip {

/// Each line but the first starts with `to` where it started with `from`.
std::string reindented(std::string_view text, std::string_view from, std::string_view to);

class TextPatch {
public:
    explicit TextPatch(const Structure& structure);

    std::string_view textOf(Range range) const { return text_.substr(range.begin, range.size()); }
    /// Of the line that holds the offset.
    std::string indentAt(std::uint32_t offset) const;
    /// A line end and that indentation, `levels` deeper.
    std::string newLineAt(std::uint32_t offset, int levels = 0) const;
    /// A step with its semicolon, the comments just above it and the one after it.
    Range withComments(const StructureRow& step) const;

    void erase(Range range) { edits_.push_back({range, {}}); }
    /// `text` is selected afterwards. Its later lines must be indented for the place.
    void write(Range range, std::string_view before, std::string_view text, std::string_view after = {});
    /// Puts a value or a step in a row's place, in parentheses if it needs them there.
    void put(const StructureRow& row, std::string_view text, Binding binding);
    /// The same for runs of steps that are elsewhere in the text. In a value's place they get braces.
    void putSteps(const StructureRow& row, std::span<const Range> steps);
    /// Before a step, or at the end of a block if the row is empty. `indent` is what the text was written for.
    void insertStep(const StructureRow& before, std::string_view text, std::string_view indent = {});
    /// `range` is the step's own, or more.
    void eraseStep(const StructureRow& step, Range range);
    /// Moves the comments of a row that are in none of the `kept` ranges to above its step.
    void keepComments(RowId row, std::span<const Range> kept);

    /// Nothing if nothing changes, or if a script with no mistakes of syntax would get one.
    std::optional<Insertion> finish();

private:
    bool startsLine(std::uint32_t offset) const;
    std::uint32_t afterSpaces(std::uint32_t offset) const;
    std::uint32_t beforeSpaces(std::uint32_t offset, std::string_view spaces = " \t") const;
    TokenId afterSemicolons(const StructureRow& step) const;
    void appendStep(NodeId block, std::string_view text, std::string_view indent);

    const Structure& structure_;
    const SyntaxTree& tree_;
    std::string_view text_;
    std::vector<TextEdit> edits_;
    /// Which edit holds the selection, and where in its text.
    std::optional<std::pair<std::size_t, Range>> selected_;
};

} // namespace cantrip
