// Recognises the one spelling that nearly all of a large sheet's cells have: <c r="B7" s="3" t="s"><v>12</v></c>.
// Expat takes several times as long over it. Whatever differs in any way is left to expat.
#pragma once

#include <optional>
#include <string_view>

namespace cantrip::tables {

inline constexpr std::string_view plainCellStart = "<c r=\"";

/// The attributes and the value are empty where they are absent.
struct PlainCell {
    std::string_view address;
    std::string_view style;
    std::string_view type;
    std::string_view value;
};

class PlainCellScanner {
public:
    explicit PlainCellScanner(std::string_view xml) : rest_(xml) {}

    /// The cell at the front, if all of it is there.
    std::optional<PlainCell> scan() {
        PlainCell cell;
        if (!field(plainCellStart, cell.address, "\"")) {
            return std::nullopt;
        }
        const bool styleIsFirst = field(" s=\"", cell.style, "\"");
        if (field(" t=\"", cell.type, "\"") && !styleIsFirst) {
            field(" s=\"", cell.style, "\"");
        }
        return skip("/>") || field("><v>", cell.value, "</v></c>") ? std::optional(cell) : std::nullopt;
    }

    /// What follows a cell that was scanned.
    std::string_view rest() const { return rest_; }

private:
    /// These mean nothing special anywhere in XML.
    static bool isPlain(char each) {
        return (each >= '-' && each <= '9') || (each >= 'A' && each <= 'Z') || (each >= 'a' && each <= 'z');
    }

    bool skip(std::string_view text) {
        const bool found = rest_.starts_with(text);
        rest_.remove_prefix(found ? text.size() : 0);
        return found;
    }

    /// Takes all three, or nothing.
    bool field(std::string_view before, std::string_view& content, std::string_view after) {
        if (!rest_.starts_with(before)) {
            return false;
        }
        std::size_t end = before.size();
        while (end < rest_.size() && isPlain(rest_[end])) {
            ++end;
        }
        if (!rest_.substr(end).starts_with(after)) {
            return false;
        }
        content = rest_.substr(before.size(), end - before.size());
        rest_.remove_prefix(end + after.size());
        return true;
    }

    std::string_view rest_;
};

} // namespace cantrip::tables
