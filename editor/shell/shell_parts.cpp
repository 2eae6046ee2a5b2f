#include "editor/shell/shell_parts.h"

#include <QMainWindow>
#include <QStatusBar>

namespace cantrip {

void ShellParts::say(const QString& message) const {
    constexpr int shownMilliseconds = 6000;
    static_cast<QMainWindow&>(window).statusBar()->showMessage(message, shownMilliseconds);
}

} // namespace cantrip
