// Writes its parameter's name over each bare literal, or its row's over an id, in room that it makes above every line.
// Scintilla cannot show anything inside a line that is not in the text.
#pragma once

#include "core/assist/call_help.h"
#include "editor/common/theme.h"
#include "editor/script/buffer_view.h"

namespace cantrip {

class LiteralLabels : public QWidget {
public:
    struct Label {
        QString text;
        QRect box;
        /// The middle of its literal.
        int target = 0;
    };

    LiteralLabels(BufferView& view, Theme& theme);

    /// For every view that follows this theme.
    static void setShown(Theme& theme, bool shown);
    std::vector<Label> inView() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followSwitch();
    void adoptAnalysis();
    QFont labelFont() const;

    BufferView& view_;
    const Theme& theme_;
    long usualAscent_;
    /// Keeps the names alive.
    AnalysisPtr analysis_;
    std::vector<LiteralName> names_;
};

} // namespace cantrip
