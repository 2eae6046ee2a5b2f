#include "editor/document/text_buffer.h"

#include "core/syntax/lexer.h"

#include <QUndoStack>

namespace cantrip {

class TextBuffer::EditCommand : public QUndoCommand {
public:
    struct Selections {
        Range before;
        Range after;
    };

    EditCommand(TextBuffer& buffer, TextEdit edit, std::optional<Selections> selections, EditKind kind)
        : buffer_(buffer), at_(edit.range.begin), removed_(buffer.text_.substr(at_, edit.range.size())),
          inserted_(std::move(edit.text)), selections_(selections), kind_(kind) {}

    void redo() override {
        buffer_.replace({at_, endOf(removed_)}, inserted_);
        if (selections_) {
            emit buffer_.selectionWanted(selections_->after);
        }
    }

    void undo() override {
        buffer_.replace({at_, endOf(inserted_)}, removed_);
        if (selections_) {
            emit buffer_.selectionWanted(selections_->before);
        }
    }

    int id() const override { return kind_ == EditKind::Typing ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const EditCommand&>(*other);
        if (&next.buffer_ != &buffer_ || !selections_ || !next.selections_) {
            return false;
        }
        const bool bothDelete = inserted_.empty() && next.inserted_.empty();
        if (bothDelete && next.endOf(next.removed_) == at_) {
            at_ = next.at_;
            removed_.insert(0, next.removed_);
        } else if (bothDelete && next.at_ == at_) {
            removed_ += next.removed_;
        } else if (continuesWord(next)) {
            inserted_ += next.inserted_;
        } else {
            return false;
        }
        selections_->after = next.selections_->after;
        return true;
    }

private:
    std::uint32_t endOf(const std::string& text) const { return at_ + static_cast<std::uint32_t>(text.size()); }

    bool continuesWord(const EditCommand& next) const {
        const bool follows = !inserted_.empty() && next.removed_.empty() && next.at_ == endOf(inserted_);
        return follows && (inserted_.back() != ' ' || next.inserted_ == " ");
    }

    TextBuffer& buffer_;
    std::uint32_t at_;
    std::string removed_;
    std::string inserted_;
    std::optional<Selections> selections_;
    EditKind kind_;
};

TextBuffer::TextBuffer(QUndoStack& history, std::string text, bool holdsScript)
    : history_(history), text_(std::move(text)), holdsScript_(holdsScript) {}

void TextBuffer::apply(Insertion insertion, Range selectionBefore, EditKind kind) {
    if (frozen_) {
        return;
    }
    const Range range = insertion.edit.range;
    if (text_.compare(range.begin, range.size(), insertion.edit.text) == 0) {
        emit selectionWanted(insertion.selection);
        return;
    }
    record(std::move(insertion), selectionBefore, kind);
}

void TextBuffer::record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind) {
    std::optional<EditCommand::Selections> selections;
    if (selectionBefore) {
        selections = {*selectionBefore, insertion.selection};
    }
    history_.push(new EditCommand(*this, std::move(insertion.edit), selections, kind));
}

void TextBuffer::replaceAll(std::string_view text) {
    if (text != text_ && !frozen_) {
        record({difference(text_, text), {}}, std::nullopt, EditKind::Whole);
    }
}

Range TextBuffer::locate(std::string_view earlierText, Range range) const {
    const TextEdit since = difference(earlierText, text_);
    const Range now = follow(range, since.range, static_cast<std::uint32_t>(since.text.size()));
    const auto size = static_cast<std::uint32_t>(text_.size());
    return {std::min(now.begin, size), std::min(now.end, size)};
}

void TextBuffer::setAnalysis(AnalysisPtr analysis) {
    analysis_ = std::move(analysis);
    if (analysis_ && analysis_->checked.source) {
        dialect_ = dialectOf(analysis_->checked.source->id().document);
    }
    emit analysed();
}

void TextBuffer::replace(Range range, std::string_view text) {
    text_.replace(range.begin, range.size(), text);
    analysis_.reset();
    emit edited(range, static_cast<std::uint32_t>(text.size()));
}

} // namespace cantrip
