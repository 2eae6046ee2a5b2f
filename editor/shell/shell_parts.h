// What each group of a window's commands is built from. All of it outlives the commands.
#pragma once

#include "editor/common/actions.h"
#include "editor/common/presentation.h"

namespace cantrip {

class Docks;
class DocumentTabs;
class Preferences;
class Workspace;

struct ShellParts {
    QWidget& window;
    Actions& actions;
    Workspace& workspace;
    DocumentTabs& tabs;
    Docks& docks;
    Preferences& preferences;
    Presentation presentation;

    QIcon icon(const QString& name, Tone tone = Tone::Dim) const { return presentation.theme->icon(name, tone); }
    /// For a checkable action that has a button: a switch, which shows whether it is on.
    QIcon switchIcon() const { return presentation.theme->switchIcon(); }
    /// For a few seconds, in the status bar.
    void say(const QString& message) const;
};

} // namespace cantrip
