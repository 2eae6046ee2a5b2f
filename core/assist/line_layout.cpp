#include "core/assist/line_layout.h"

#include "core/assist/line_editing.h"

#include <unicode/uchar.h>

#include <ranges>
#include <utility>

namespace cantrip {
namespace {

constexpr std::size_t neverFits = LineLayout::lineWidth + 1;

} // namespace

std::size_t columnsOf(std::string_view text) {
    std::size_t columns = 0;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = codePointAt(text, at);
        const auto value = static_cast<UChar32>(next.value);
        const int width = value < 0x80 ? U_EA_NARROW : u_getIntPropertyValue(value, UCHAR_EAST_ASIAN_WIDTH);
        if (value < 0x80 || u_charType(value) != U_NON_SPACING_MARK) {
            columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
        }
        at += next.size;
    }
    return columns;
}

class LineLayout::Printer {
public:
    explicit Printer(std::string_view lineEnd) : lineEnd_(lineEnd) {}

    void take(const Item& item) {
        switch (item.kind) {
        case Kind::Open: groups_.push_back({modeOf(item), item.shape, indent_}); break;
        case Kind::Close: groups_.pop_back(); break;
        case Kind::Word: write(item); break;
        case Kind::Space: spaced_ = true; break;
        case Kind::Gap: gap(item); break;
        case Kind::EndLine: startLine(gapIndent_ + item.levels); break;
        case Kind::BlankLine: blank_ = true; break;
        }
    }

    std::string finish() { return std::move(text_); }

private:
    enum class Mode : std::uint8_t { Flat, OnlyBlocksBreak, Broken };

    struct Group {
        Mode mode;
        Shape shape;
        std::uint32_t indent;
    };

    bool fits(std::size_t width) const { return column_ + (spaced_ && !atStart_ ? 1 : 0) + width <= lineWidth; }

    Mode modeOf(const Item& group) const {
        const Mode outer = groups_.empty() ? Mode::Broken : groups_.back().mode;
        if (outer == Mode::Flat || group.width == 0) {
            return Mode::Flat;
        }
        if (group.shape == Shape::Block && outer == Mode::OnlyBlocksBreak) {
            return Mode::Broken;
        }
        if (fits(group.width + group.tail)) {
            return Mode::Flat;
        }
        const bool blocksWillDo = group.shape == Shape::Brackets && fits(group.widthOutsideBlocks + group.tail);
        return blocksWillDo ? Mode::OnlyBlocksBreak : Mode::Broken;
    }

    void gap(const Item& item) {
        const Group& group = groups_.back();
        const bool fills = group.shape == Shape::Filled && item.width > 0 && !atStart_ && fits(1 + item.tail);
        if (group.mode == Mode::Broken && !fills) {
            gapIndent_ = group.indent + item.levels;
            startLine(gapIndent_);
        } else {
            spaced_ = spaced_ || item.width > 0;
        }
    }

    void startLine(std::uint32_t indent) {
        atStart_ = true;
        indent_ = indent;
        column_ = std::size_t{indent} * indentWidth;
    }

    void write(const Item& item) {
        if (atStart_) {
            for (int ends = blank_ ? 2 : 1; ends > 0 && !text_.empty(); --ends) {
                text_ += lineEnd_;
            }
            text_.append(column_, ' ');
        } else if (spaced_) {
            text_ += ' ';
            ++column_;
        }
        text_ += item.text;
        column_ += item.width;
        atStart_ = spaced_ = blank_ = false;
    }

    std::string_view lineEnd_;
    std::string text_;
    std::vector<Group> groups_;
    std::size_t column_ = 0;
    std::uint32_t indent_ = 0;
    std::uint32_t gapIndent_ = 0;
    bool atStart_ = true;
    bool spaced_ = false;
    bool blank_ = false;
};

void LineLayout::add(Item item) {
    items_[open_.back()].width += item.width;
    items_[open_.back()].widthOutsideBlocks += item.width;
    items_.push_back(std::move(item));
}

void LineLayout::open(Shape shape, bool broken) {
    open_.push_back(items_.size());
    items_.push_back({.kind = Kind::Open, .shape = shape, .width = broken ? neverFits : 0});
}

void LineLayout::close() {
    const Item& group = items_[open_.back()];
    open_.pop_back();
    if (!open_.empty()) {
        Item& outer = items_[open_.back()];
        outer.width += group.width;
        if (group.shape != Shape::Block) {
            outer.widthOutsideBlocks += group.shape == Shape::Brackets ? group.widthOutsideBlocks : group.width;
        }
    }
    items_.push_back({.kind = Kind::Close});
}

void LineLayout::word(std::string_view text) {
    add({.width = columnsOf(text), .text = std::string(text)});
}

void LineLayout::endLineAfter(std::string_view remark, std::uint32_t levels) {
    add({.kind = Kind::Space});
    add({.text = std::string(remark)});
    endLine(levels);
}

void LineLayout::space() {
    add({.kind = Kind::Space, .width = 1});
}

void LineLayout::gap(bool spaced, std::uint32_t levels) {
    add({.kind = Kind::Gap, .levels = levels, .width = spaced ? 1U : 0U});
}

void LineLayout::endLine(std::uint32_t levels) {
    add({.kind = Kind::EndLine, .levels = levels, .width = neverFits});
}

void LineLayout::blankLine() {
    add({.kind = Kind::BlankLine});
}

void LineLayout::measureTails() {
    std::size_t tail = 0;
    std::vector<std::size_t> afterGroups;
    for (Item& item : items_ | std::views::reverse) {
        item.tail = tail;
        if (item.kind == Kind::Close) {
            afterGroups.push_back(tail);
        } else if (item.kind == Kind::Open) {
            item.tail = afterGroups.back();
            afterGroups.pop_back();
        } else {
            tail = item.kind == Kind::Gap || item.kind == Kind::EndLine ? 0 : tail + item.width;
        }
    }
}

std::string LineLayout::print(std::string_view lineEnd) {
    close();
    measureTails();
    Printer printer(lineEnd);
    for (const Item& item : items_) {
        printer.take(item);
    }
    return printer.finish();
}

} // namespace cantrip
