#include "editor/shell/table_room.h"

#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>

namespace cantrip {
namespace {

constexpr int roomyWindowHeight = 900;
constexpr int settlingMilliseconds = 30;

/// Which count in the height that a stacked panel is given.
int heightOfTabs(const QMainWindow& window, QDockWidget* dock) {
    for (const QTabBar* bar : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->isVisible() && !window.tabifiedDockWidgets(dock).isEmpty()) {
            return bar->height();
        }
    }
    return 0;
}

} // namespace

TableRoom::TableRoom(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    soon_.setSingleShot(true);
    soon_.setInterval(settlingMilliseconds);
    connect(&soon_, &QTimer::timeout, this, &TableRoom::adjust);
    connect(&parts.tabs, &QTabWidget::currentChanged, &soon_, qOverload<>(&QTimer::start));
    soon_.start();
}

void TableRoom::adjust() {
    auto& window = static_cast<QMainWindow&>(parts_.window);
    if (problems_ == nullptr) {
        problems_ = window.findChild<QDockWidget*>("problemsDock");
        connect(problems_, &QDockWidget::visibilityChanged, &soon_, qOverload<>(&QTimer::start));
    }
    if (problems_->isHidden() || window.dockWidgetArea(problems_) != Qt::BottomDockWidgetArea) {
        return;
    }
    const int least = problems_->widget()->minimumHeight();
    const bool lends = parts_.tabs.currentTable() != nullptr && parts_.docks.isInView("problems") &&
                       window.height() < roomyWindowHeight;
    if (lends && !heightBefore_) {
        // The layout may have been saved while it was lent.
        heightBefore_ = problems_->height() > least ? problems_->height() : window.height() / 4;
        window.resizeDocks({problems_}, {least}, Qt::Vertical);
    } else if (!lends && heightBefore_) {
        // A greater height that the designer has chosen since stays.
        if (problems_->height() < *heightBefore_) {
            window.resizeDocks({problems_}, {*heightBefore_ + heightOfTabs(window, problems_)}, Qt::Vertical);
        }
        heightBefore_.reset();
    }
}

} // namespace cantrip
