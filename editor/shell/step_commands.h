// Stepping, continuing and running to the cursor. Each goes forwards, and backwards with Shift.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class StepCommands : public QObject {
    Q_OBJECT

public:
    StepCommands(const ShellParts& parts, Debugger& debugger);

private:
    void addPair(const QString& name, const QString& forwards, const QString& backwards, const QString& key,
                 const std::function<void(Direction)>& move);
    void runToCursor(Direction direction);
    void enableActions() const;

    ShellParts parts_;
    Debugger& debugger_;
    DebugSession& session_;
    QStringList forwards_;
    QStringList backwards_;
};

} // namespace cantrip
