// Prints a draft, and lays out what is new in it as the rest of its file is laid out.
#include "core/assist/text_edit.h"
#include "core/graph/json_draft.h"
#include "core/project/text_file.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

bool breaksLine(std::string_view text) {
    return text.find_first_of("\r\n") != std::string_view::npos;
}

std::string_view trailingSpace(std::string_view text) {
    return text.substr(text.find_last_not_of(whiteSpace) + 1);
}

/// From its last line break on, so that a blank line between two items is not repeated for every new one.
std::string_view lastLineOf(std::string_view space) {
    const std::size_t lineBreak = space.find_last_of("\r\n");
    if (lineBreak == std::string_view::npos) {
        return space;
    }
    return space.substr(lineBreak > 0 && space.substr(lineBreak - 1, 2) == "\r\n" ? lineBreak - 1 : lineBreak);
}

/// The first object that is an item of a list: a variable, state or the like, which shows how records are written.
const Json* firstRecord(const Json& root) {
    for (const Json& member : root.items) {
        if (member.kind == Json::Kind::List && !member.items.empty() && member.items[0].kind == Json::Kind::Object &&
            !member.items[0].items.empty()) {
            return member.items.data();
        }
    }
    return nullptr;
}

} // namespace

class JsonDraft::Printer {
public:
    Printer(const Json& root, std::string_view file)
        : lineEnd_(lineEndOf(file)), oneLine_(!breaksLine(file.substr(root.range.begin, root.range.size()))) {
        if (!root.items.empty()) {
            const Json& first = root.items[0];
            space_ = file[first.range.begin - 1] == ':' ? "" : " ";
            const Range indentation = indentationAt(file, first.keyRange.begin);
            if (indentation.end == first.keyRange.begin && indentation.size() > 0) {
                indent_ = file.substr(indentation.begin, indentation.size());
            }
        }
        if (const Json* record = firstRecord(root)) {
            spreadOut_ =
                breaksLine(file.substr(record->range.begin, record->items[0].keyRange.begin - record->range.begin));
        }
        text_.reserve(file.size());
    }

    std::string& text() { return text_; }

    void print(const JsonDraft& value) {
        if (!value.opened_) {
            text_ += value.read_ != nullptr ? value.file_.substr(value.read_->range.begin, value.read_->range.size())
                                            : std::string_view(value.literal_);
        } else {
            text_ += value.kind_ == Json::Kind::List ? '[' : '{';
            printItems(value);
            text_ += value.kind_ == Json::Kind::List ? ']' : '}';
        }
    }

private:
    bool isNewBlock(const JsonDraft& value) const {
        return value.opened_ && !value.afterOpening_ && !oneLine_ &&
               (value.shape_ == Shape::Block || (value.shape_ == Shape::Usual && spreadOut_));
    }

    void printItems(const JsonDraft& value) {
        if (value.items_.empty()) {
            text_ += value.afterOpening_ ? "" : value.beforeClosing_;
            return;
        }
        // A file on one line would be searched from its start for every value.
        const Range indentation = oneLine_ ? Range() : indentationAt(text_, static_cast<std::uint32_t>(text_.size()));
        const std::string newLine = std::string(lineEnd_) + text_.substr(indentation.begin, indentation.size());
        const bool block = isNewBlock(value);
        const std::string opening(value.afterOpening_.value_or(block ? newLine + std::string(indent_) : ""));
        std::string separator(breaksLine(opening) ? lastLineOf(opening) : firstSeparator(value));
        text_ += opening;
        for (const auto& item : value.items_) {
            if (item != value.items_.front()) {
                text_ += ',';
                if (item->afterComma_) {
                    separator = lastLineOf(trailingSpace(*item->afterComma_));
                } else if (!breaksLine(separator) && value.kind_ == Json::Kind::Object && isNewBlock(*item)) {
                    separator = newLine + ' ';
                }
                text_ += item->afterComma_.value_or(separator);
            }
            if (value.kind_ == Json::Kind::Object) {
                text_ += item->keyAndColon_ ? std::string(*item->keyAndColon_)
                                            : quoteJson(item->key_) + ':' + std::string(space_);
            }
            print(*item);
            text_ += item != value.items_.back() ? item->beforeComma_ : "";
        }
        text_ += value.afterOpening_ ? value.beforeClosing_
                                     : std::string_view(newLine).substr(0, block ? newLine.size() : 0);
    }

    std::string_view firstSeparator(const JsonDraft& value) const {
        const auto known =
            std::ranges::find_if(value.items_, [](const auto& each) { return each->afterComma_.has_value(); });
        return known == value.items_.end() ? space_ : lastLineOf(trailingSpace((*known)->afterComma_.value_or("")));
    }

    std::string_view lineEnd_;
    bool oneLine_;
    bool spreadOut_ = false;
    std::string_view indent_ = "  ";
    std::string_view space_ = " ";
    std::string text_;
};

std::string JsonDraft::print() const {
    Printer printer(*read_, file_);
    printer.text() += file_.substr(0, read_->range.begin);
    printer.print(*this);
    printer.text() += file_.substr(read_->range.end);
    return std::move(printer.text());
}

} // namespace cantrip
