// Puts the live link into a window: the Game panel, Debug Run in Game and the status bar's word.
#pragma once

#include "editor/shell/shell_parts.h"

class QStatusBar;

namespace cantrip {

class Debugger;
class LiveLink;

class LinkCommands : public QObject {
    Q_OBJECT

public:
    LinkCommands(const ShellParts& parts, Debugger& debugger, LiveLink& live);

    void addTo(QStatusBar& bar);

private:
    void addPanel();
    void enableActions() const;
    void goTo(const SourceId& script, std::uint32_t line) const;

    ShellParts parts_;
    Debugger& debugger_;
    LiveLink& live_;
};

} // namespace cantrip
