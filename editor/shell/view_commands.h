// The View and Help menus: theme, language, text size, tabs and layout.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QCoreApplication>

namespace cantrip {

class ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)

public:
    /// `parts` must live as long as its window.
    static void addTo(const ShellParts& parts);

private:
    static void addChoices(const ShellParts& parts);
};

} // namespace cantrip
