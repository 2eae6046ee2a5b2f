// The session's run over time: a lane for a machine's states or the script, for each branch and each block that the
// game ran, under a ruler. Dragging scrubs the session. A run in which no time passes is spread out by its steps.
#pragma once

#include "editor/common/theme.h"
#include "editor/debugger/debug_session.h"

#include <QAbstractScrollArea>

namespace cantrip {

class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(DebugSession& session, const Theme& theme);

    /// Where in the viewport a moment of a lane is drawn.
    QPoint pointOf(std::size_t lane, double time) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showRun();
    void followSession();
    void fitScrollBar();
    /// From the run's start to its end, with room for its recording's gap and what came before its checkpoint.
    std::pair<double, double> wholeSpan() const;
    void showSpan(double from, double length);
    bool isInstant() const { return to_ <= from_; }
    int rowHeight() const;
    QRect track() const;
    QRect laneRect(std::size_t lane) const;
    int xOf(double time) const;
    int xOfStop(StepId stop) const;
    double timeAt(int x) const;
    std::optional<TimelineMark> markAt(const QPoint& point) const;
    /// A machine's, each with its x, and no closer together than their icons.
    std::vector<std::pair<int, RowId>> eventsInView() const;
    void scrubTo(int x);

    // timeline_painting.cpp
    void paintRuler(QPainter& painter) const;
    QString nameOf(std::size_t lane) const;
    void paintLane(QPainter& painter, std::size_t lane) const;
    void paintMark(QPainter& painter, const TimelineMark& mark, const QRect& lane) const;
    void paintVisit(QPainter& painter, RowId row, const QRect& span) const;
    void paintSteps(QPainter& painter) const;
    void paintGap(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    DebugSession& session_;
    const Theme& theme_;
    /// The times in view.
    double from_ = 0;
    double to_ = 0;
    /// While dragging, the playhead stays under the pointer, though the session rests on the stop before it.
    std::optional<int> dragX_;
};

} // namespace cantrip
