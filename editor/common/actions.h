// Every command of a window, under a stable id such as "file.save". Menus, toolbars and tests find them by id.
#pragma once

#include <QAction>
#include <QMap>

#include <functional>

namespace cantrip {

class Actions {
public:
    explicit Actions(QWidget& window) : window_(window) {}

    /// Its shortcuts work anywhere in the window.
    QAction* add(const QString& id, const QString& text, std::function<void()> run,
                 const QList<QKeySequence>& shortcuts = {}, const QIcon& icon = {});
    /// Takes an action that something else made.
    void adopt(const QString& id, QAction* action);

    QAction* operator[](const QString& id) const;
    /// Adds actions to a menu or a toolbar. The id "-" is a separator.
    void fill(QWidget& menuOrToolBar, const QStringList& ids) const;
    void setEnabled(const QStringList& ids, bool enabled) const;

private:
    QWidget& window_;
    QMap<QString, QAction*> byId_;
};

/// The platform's keys for a standard command, and the usual key for the platforms that have none.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey key, const QKeySequence& usual = {});

} // namespace cantrip
