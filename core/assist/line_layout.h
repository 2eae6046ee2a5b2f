// Chooses where lines break. It is given words, the gaps where a line may break, and groups of both; the gaps of a
// group break together, and outer groups before inner ones. Takes linear time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cantrip {

/// Chinese and other wide characters take two, and combining marks none.
std::size_t columnsOf(std::string_view text);

class LineLayout {
public:
    static constexpr std::size_t lineWidth = 100;

    enum class Shape : std::uint8_t {
        /// Stays on its line if breaking only the blocks inside it is enough.
        Brackets,
        /// As many words a line as fit.
        Filled,
        Chain,
        Block,
    };

    LineLayout() { open(Shape::Chain); }

    void open(Shape shape, bool broken = false);
    void close();
    void word(std::string_view text);
    /// Left out at the start and the end of a line.
    void space();
    /// A space or nothing, or else a line that is `levels` deeper than the one where the group opened.
    void gap(bool spaced, std::uint32_t levels);
    /// Ends the line, if anything is on it, and breaks every open group. `levels` count from the last gap's.
    void endLine(std::uint32_t levels);
    /// The same, after a space and a remark that may run past the margin.
    void endLineAfter(std::string_view remark, std::uint32_t levels);
    /// Before the next word, if that starts a line.
    void blankLine();

    /// Closes the layout. There is no line end after the last word.
    std::string print(std::string_view lineEnd);

private:
    class Printer;

    enum class Kind : std::uint8_t { Open, Close, Word, Space, Gap, EndLine, BlankLine };

    struct Item {
        Kind kind = Kind::Word;
        Shape shape = Shape::Chain;
        std::uint32_t levels = 0;
        /// On one line. For a group, also without what its blocks hold.
        std::size_t width = 0;
        std::size_t widthOutsideBlocks = 0;
        /// What must follow on the same line: after the item, or for a group after its end.
        std::size_t tail = 0;
        std::string text;
    };

    void add(Item item);
    void measureTails();

    std::vector<Item> items_;
    std::vector<std::size_t> open_;
};

} // namespace cantrip
