// What the latest run printed and how it ended, a row a line. Only the last `mostOutputLines` are kept.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/runner.h"

#include <QAbstractTableModel>

namespace cantrip {

struct StageOutput;

class OutputModel : public QAbstractTableModel {
    Q_OBJECT

public:
    OutputModel(Presentation presentation, QObject* parent)
        : QAbstractTableModel(parent), presentation_(presentation) {}

    void clear();
    void begin(const RunRequest& request);
    void addPrinted(const PrintedLines& output);
    void addPlayed(const StageOutput& output);
    void addErrors(const Diagnostics& errors);
    void addOutcome(const FinishedRunPtr& run);
    void addLoaded(const LoadReport& report, double time);
    void addNotice(const QString& text, std::optional<double> time, const QString& icon, Tone tone);

    std::uint64_t droppedLines() const { return dropped_; }
    /// Its source is null if the row is about no place.
    const Place& placeAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        QString text;
        std::optional<double> time;
        /// Empty for what the script printed.
        QString icon;
        Tone tone = Tone::Text;
        Place place;
    };

    void append(std::vector<Row> rows);
    Row rowOf(const Diagnostic& diagnostic, std::optional<double> time) const;
    void addFailure(std::vector<Row>& rows, const Failure& failure, std::optional<double> time) const;
    static Row lastRowOf(const FinishedRun& run);

    Presentation presentation_;
    std::deque<Row> rows_;
    std::uint64_t dropped_ = 0;
};

} // namespace cantrip
