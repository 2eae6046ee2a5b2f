// Two versions side by side, with what differs marked. It can be selected and copied, and never edited.
#pragma once

#include "core/project/unsaved_copy.h"
#include "editor/common/job_lane.h"
#include "editor/common/theme.h"

#include <QTextEdit>

namespace cantrip {

class DifferenceView : public QTextEdit {
    Q_OBJECT

public:
    DifferenceView(const Theme& theme, QString leftTitle, QString rightTitle);

    /// Each replaces what was shown. Texts are compared on another thread.
    void showTexts(std::string left, std::string right);
    void showCells(const UnsavedCopy& copy);
    void showNote(const QString& note);

private:
    struct Row {
        QString leftLabel;
        QString rightLabel;
        /// Nothing where that side has no line. With neither it is a heading, or with no label a gap.
        std::optional<std::string> left;
        std::optional<std::string> right;
    };

    void present(std::vector<Row> rows, QString note);
    void render();

    const Theme& theme_;
    QString leftTitle_;
    QString rightTitle_;
    std::vector<Row> rows_;
    QString note_;
    JobLane lane_;
};

} // namespace cantrip
