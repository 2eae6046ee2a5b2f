// The fields that filter and search a grid. The sheet is gone through on workers. As in Excel, editing a row does not
// filter it away: the text is looked for again only when it or the file changes.
#pragma once

#include "editor/common/job_lane.h"
#include "editor/table/sheet_grid.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace cantrip {

class SheetFinder : public QWidget {
    Q_OBJECT

public:
    SheetFinder(const Theme& theme, SheetGrid& grid);

    /// For when the file or its layout has changed.
    void filterAgain();
    void problemsChanged();
    void dropFilter();

    void startSearch();
    /// Backwards if `steps` is negative. None starts at the current cell itself.
    void find(int steps);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class CurrentRow : std::uint8_t { MayGo, Stays };

    void filter(CurrentRow current);
    void showRows(CurrentRow current);
    void setMissing(bool missing);

    SheetGrid& grid_;
    QLineEdit* filter_;
    QToolButton* onlyProblems_;
    QLabel* count_;
    QLineEdit* search_;
    /// Nothing while there is no text to filter by.
    std::optional<std::vector<std::uint32_t>> matching_;
    /// The rows that the sheet had when it was filtered.
    std::uint32_t filteredRows_ = 0;
    /// Presses of Enter that came faster than the search.
    int pendingSteps_ = 0;
    JobLane filtering_;
    JobLane searching_;
};

} // namespace cantrip
