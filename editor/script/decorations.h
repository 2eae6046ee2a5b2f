// All that a view shows besides its text: colours, folds, brackets, squiggles and marks. Between an edit and the next
// analysis, names and problems move along with the text, so nothing flickers while the designer types.
#pragma once

#include "editor/common/presentation.h"
#include "editor/script/buffer_view.h"

namespace cantrip {

class Decorations : public QObject {
public:
    Decorations(BufferView& view, Presentation presentation);

    /// Replaces all marks of that kind.
    void setMarks(Mark mark, std::span<const Range> ranges) const;
    /// Slots that still hold their parameters' names are no mistakes. Each is excused until it is edited.
    void excuse(std::span<const Range> unfilled);
    void excuseNothing();

protected:
    /// Shows the messages and the signature under the pointer.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Squiggle {
        Range range;
        const Diagnostic* diagnostic = nullptr;
    };

    void adoptAnalysis();
    void showSquiggles() const;
    void followEdit(Range replaced, std::uint32_t insertedBytes);
    void styleUpTo(int position) const;
    void matchBrackets();
    QString describe(std::uint32_t offset, bool wholeLine) const;

    BufferView& view_;
    Presentation presentation_;
    /// Keeps alive what the two lists point to.
    AnalysisPtr analysis_;
    std::vector<NameUse> names_;
    std::vector<Squiggle> squiggles_;
    std::vector<Range> excused_;
    /// Where the caret was when brackets were last matched; absent after an edit.
    std::optional<std::uint32_t> matchedAt_;
};

} // namespace cantrip
