// The panels round the editor. They can be dragged to any side, stacked and closed, and remember where they were.
#pragma once

#include "editor/common/actions.h"

class QDockWidget;
class QMainWindow;

namespace cantrip {

class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions);

    /// Also adds the action "view.ID", which shows and focuses the panel. Panels with one home share it as tabs.
    void add(const QString& id, const QString& title, Qt::DockWidgetArea home, QWidget* panel, const QKeySequence& key);
    /// Opens it if it is closed, and brings its tab to the front.
    void raise(const QString& id);
    /// For a panel that only some documents have: it comes to the front as it becomes relevant, and goes as it ceases
    /// to.
    void setRelevant(const QString& id, bool relevant);
    /// Puts away the panels at the left and the bottom, until one of them is wanted. It does not change `layout`.
    void makeRoom(bool more);
    bool isInView(const QString& id) const;
    /// Shown after the title, unless it is 0.
    void setCount(const QString& id, std::size_t count);

    /// With no project there is nothing for panels to show. Hiding them does not change `layout`.
    void setShown(bool shown);
    QByteArray layout() const;
    /// Takes effect when the panels are next shown.
    void restore(const QByteArray& layout) { layoutWhileHidden_ = layout; }
    void resetLayout();

signals:
    void roomChanged(bool more);

private:
    struct Panel {
        QString id;
        QDockWidget* dock = nullptr;
        QString title;
        Qt::DockWidgetArea home = Qt::LeftDockWidgetArea;
        /// Absent for a panel that always is.
        std::optional<bool> relevant;
    };

    const Panel& panel(const QString& id) const;
    void placeNewPanels();
    void showIfRelevant(const Panel& panel);
    bool givesWay(const Panel& panel) const;
    void hideTitlesUnderTabs();

    QMainWindow& window_;
    Actions& actions_;
    std::vector<Panel> panels_;
    /// Absent until it is first set.
    std::optional<bool> shown_;
    QByteArray layoutWhileHidden_;
    /// Empty unless room has been made.
    QByteArray layoutBeforeRoom_;
};

} // namespace cantrip
