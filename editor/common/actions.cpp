#include "editor/common/actions.h"

#include <QWidget>

namespace cantrip {

QAction* Actions::add(const QString& id, const QString& text, std::function<void()> run,
                      const QList<QKeySequence>& shortcuts, const QIcon& icon) {
    auto* action = new QAction(icon, text, &window_);
    action->setShortcuts(shortcuts);
    action->setIconVisibleInMenu(false);
    // A Chinese menu item ends in its access key, as in "保存(&S)", which has no place on a button.
    QString label = text;
    if (const qsizetype key = label.indexOf("(&"); key >= 0) {
        label.remove(key, 4);
    }
    action->setIconText(label.remove('&').remove(u'…'));
    if (!shortcuts.isEmpty()) {
        action->setToolTip(QString("%1  (%2)").arg(label, shortcuts.front().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, &window_, std::move(run));
    adopt(id, action);
    return action;
}

void Actions::adopt(const QString& id, QAction* action) {
    Q_ASSERT(!byId_.contains(id));
    action->setObjectName(id);
    byId_.insert(id, action);
    window_.addAction(action);
}

QAction* Actions::operator[](const QString& id) const {
    Q_ASSERT(byId_.contains(id));
    return byId_.value(id);
}

void Actions::fill(QWidget& menuOrToolBar, const QStringList& ids) const {
    for (const QString& id : ids) {
        if (id == "-") {
            auto* separator = new QAction(&menuOrToolBar);
            separator->setSeparator(true);
            menuOrToolBar.addAction(separator);
        } else {
            menuOrToolBar.addAction((*this)[id]);
        }
    }
}

void Actions::setEnabled(const QStringList& ids, bool enabled) const {
    for (const QString& id : ids) {
        (*this)[id]->setEnabled(enabled);
    }
}

QList<QKeySequence> standardKeys(QKeySequence::StandardKey key, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    if (!usual.isEmpty() && !keys.contains(usual)) {
        keys.prepend(usual);
    }
    return keys;
}

} // namespace cantrip
