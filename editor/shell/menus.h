// Where each action stands in the menu bar and the toolbar.
#pragma once

#include "editor/common/actions.h"

#include <QCoreApplication>

class QMainWindow;

namespace cantrip {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void addTo(QMainWindow& window, const Actions& actions);

private:
    static void addToolBar(QMainWindow& window, const Actions& actions);
};

} // namespace cantrip
