// On a low screen, lends a table the height that the list of problems can do without. The other panels below get their
// height back as soon as one of them is in front, and so does any other kind of tab.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QTimer>

class QDockWidget;

namespace cantrip {

class TableRoom : public QObject {
public:
    explicit TableRoom(const ShellParts& parts);

private:
    void adjust();

    ShellParts parts_;
    QDockWidget* problems_ = nullptr;
    /// The height to give back; nothing while none is lent.
    std::optional<int> heightBefore_;
    /// Lets the window's layout settle first.
    QTimer soon_;
};

} // namespace cantrip
