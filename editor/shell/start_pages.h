// What the middle of the window shows when there is nothing to edit, and what to do next.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QFrame>

namespace cantrip {

/// With no project: ways to start one, and the recent ones.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    explicit WelcomePage(const ShellParts& parts);

signals:
    void projectChosen(const QString& folder);

private:
    QWidget* makeRecentList(const ShellParts& parts);
};

/// With a project, but no open script.
class NoScriptPage : public QFrame {
    Q_OBJECT

public:
    explicit NoScriptPage(const ShellParts& parts);
};

} // namespace cantrip
