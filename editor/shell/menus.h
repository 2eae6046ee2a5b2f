// Where each action stands in the menu bar and the toolbar.
#pragma once

#include "editor/common/actions.h"
#include "editor/common/theme.h"

#include <QCoreApplication>

class QMainWindow;

namespace cantrip {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void addTo(QMainWindow& window, const Actions& actions, const Theme& theme);

private:
    static void addToolBar(QMainWindow& window, const Actions& actions, const Theme& theme);
};

} // namespace cantrip
