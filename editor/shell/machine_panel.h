// Shows the current machine's inspector in a panel, and does for each machine's page what concerns other files: the way
// to its parents and sub-machines, and renaming what it shares with them.
#pragma once

#include "core/graph/family.h"
#include "editor/shell/shell_parts.h"

class QStackedWidget;

namespace cantrip {

class MachinePage;

class MachinePanel : public QObject {
    Q_OBJECT

public:
    explicit MachinePanel(const ShellParts& parts);

private:
    void adopt(MachinePage& page);
    void followCurrentTab();
    void rename(MachinePage& page, SharedRename rename);
    std::optional<std::string> askForEventName(const std::string& event) const;
    /// Which machines to rename it in; none if the designer thinks better of it.
    std::vector<std::string> askWhere(const MachinePage& page, const SharedRename& rename) const;

    ShellParts parts_;
    QStackedWidget* inspectors_;
    /// For a sub-machine with several parents: the one that it was last entered from.
    std::map<std::string, std::string> enteredFrom_;
};

} // namespace cantrip
