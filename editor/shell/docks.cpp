#include "editor/shell/docks.h"

#include <QDataStream>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>

namespace cantrip {
namespace {

constexpr int layoutVersion = 1;

bool holds(const QByteArray& layout, const QDockWidget& dock) {
    QByteArray name;
    QDataStream stream(&name, QDataStream::WriteOnly);
    stream << dock.objectName();
    return layout.contains(name);
}

} // namespace

Docks::Docks(QMainWindow& window, Actions& actions) : QObject(&window), window_(window), actions_(actions) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void Docks::add(const QString& id, const QString& title, Qt::DockWidgetArea home, QWidget* panel,
                const QKeySequence& key) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(id + "Dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    panel->setMinimumSize(200, 80);
    dock->setWidget(panel);
    window_.addDockWidget(home, dock);
    panels_.push_back({id, dock, title, home});
    const auto focus = [this, id, panel] {
        raise(id);
        panel->setFocus();
    };
    actions_.add("view." + id, title, focus, key.isEmpty() ? QList<QKeySequence>() : QList{key});
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::hideTitlesUnderTabs, Qt::QueuedConnection);
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::hideTitlesUnderTabs, Qt::QueuedConnection);
}

const Docks::Panel& Docks::panel(const QString& id) const {
    return *std::ranges::find(panels_, id, &Panel::id);
}

void Docks::raise(const QString& id) {
    if (shown_ == true) {
        if (givesWay(panel(id))) {
            makeRoom(false);
        }
        panel(id).dock->show();
        panel(id).dock->raise();
    }
}

void Docks::setRelevant(const QString& id, bool relevant) {
    Panel& found = *std::ranges::find(panels_, id, &Panel::id);
    if (std::exchange(found.relevant, relevant) != relevant) {
        showIfRelevant(found);
    }
}

void Docks::showIfRelevant(const Panel& panel) {
    if (panel.relevant && shown_ == true) {
        actions_["view." + panel.id]->setEnabled(*panel.relevant);
        if (*panel.relevant) {
            raise(panel.id);
        } else {
            panel.dock->hide();
        }
    }
}

bool Docks::givesWay(const Panel& panel) const {
    const Qt::DockWidgetArea area = window_.dockWidgetArea(panel.dock);
    return !panel.relevant && (area == Qt::LeftDockWidgetArea || area == Qt::BottomDockWidgetArea);
}

void Docks::makeRoom(bool more) {
    if (shown_ != true || more == !layoutBeforeRoom_.isEmpty()) {
        return;
    }
    if (more) {
        layoutBeforeRoom_ = layout();
        for (const Panel& each : panels_) {
            each.dock->setHidden(each.dock->isHidden() || givesWay(each));
        }
    } else {
        window_.restoreState(std::exchange(layoutBeforeRoom_, {}), layoutVersion);
        std::ranges::for_each(panels_, [this](const Panel& each) { showIfRelevant(each); });
    }
    emit roomChanged(more);
}

bool Docks::isInView(const QString& id) const {
    return !panel(id).dock->visibleRegion().isEmpty();
}

void Docks::setCount(const QString& id, std::size_t count) {
    const Panel& counted = panel(id);
    counted.dock->setWindowTitle(count == 0 ? counted.title : QString("%1 (%L2)").arg(counted.title).arg(count));
}

void Docks::setShown(bool shown) {
    if (shown_ == shown) {
        return;
    }
    makeRoom(false);
    if (shown_ == true) {
        layoutWhileHidden_ = layout();
    }
    shown_ = shown;
    for (const Panel& each : panels_) {
        each.dock->hide();
        each.dock->toggleViewAction()->setEnabled(shown);
        actions_["view." + each.id]->setEnabled(shown);
    }
    actions_["view.resetLayout"]->setEnabled(shown);
    if (shown && !window_.restoreState(layoutWhileHidden_, layoutVersion)) {
        resetLayout();
    } else if (shown) {
        placeNewPanels();
    }
    std::ranges::for_each(panels_, [this](const Panel& each) { showIfRelevant(each); });
}

/// A layout saved by an earlier version lacks the panels that came since. Each joins another that has its home.
void Docks::placeNewPanels() {
    for (const Panel& added : panels_) {
        const auto neighbour = std::ranges::find_if(panels_, [&](const Panel& each) {
            return each.home == added.home && holds(layoutWhileHidden_, *each.dock);
        });
        if (!holds(layoutWhileHidden_, *added.dock) && neighbour != panels_.end()) {
            window_.tabifyDockWidget(neighbour->dock, added.dock);
            added.dock->show();
            neighbour->dock->raise();
        }
    }
}

QByteArray Docks::layout() const {
    if (!layoutBeforeRoom_.isEmpty()) {
        return layoutBeforeRoom_;
    }
    return shown_ == true ? window_.saveState(layoutVersion) : layoutWhileHidden_;
}

void Docks::resetLayout() {
    makeRoom(false);
    for (const Panel& each : panels_) {
        window_.removeDockWidget(each.dock);
    }
    QMap<Qt::DockWidgetArea, QDockWidget*> fronts;
    for (const Panel& each : panels_) {
        window_.addDockWidget(each.home, each.dock);
        each.dock->show();
        if (fronts.contains(each.home)) {
            window_.tabifyDockWidget(fronts[each.home], each.dock);
        } else {
            fronts[each.home] = each.dock;
        }
    }
    for (QDockWidget* front : std::as_const(fronts)) {
        front->raise();
    }
    window_.resizeDocks({fronts[Qt::LeftDockWidgetArea], fronts[Qt::RightDockWidgetArea]},
                        {std::max(window_.width() * 19 / 100, 220),
                         std::max(window_.width() * 24 / 100, std::min(window_.width() * 28 / 100, 364))},
                        Qt::Horizontal);
    window_.resizeDocks({fronts[Qt::BottomDockWidgetArea]}, {window_.height() * 28 / 100}, Qt::Vertical);
    std::ranges::for_each(panels_, [this](const Panel& each) { showIfRelevant(each); });
}

/// A stacked panel's tab names it and drags it, so a title bar would only say the same again.
void Docks::hideTitlesUnderTabs() {
    for (const Panel& each : panels_) {
        const bool tabbed = std::ranges::any_of(window_.tabifiedDockWidgets(each.dock),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        QWidget* blank = each.dock->titleBarWidget();
        if (tabbed != (blank != nullptr) && !each.dock->isFloating()) {
            each.dock->setTitleBarWidget(tabbed ? new QWidget : nullptr);
            delete blank;
        }
    }
    for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setExpanding(false);
        bar->setDrawBase(false);
        // So that a method can be dragged to a script in a panel that is stacked behind the catalogue.
        bar->setAcceptDrops(true);
        bar->setChangeCurrentOnDrag(true);
    }
}

} // namespace cantrip
