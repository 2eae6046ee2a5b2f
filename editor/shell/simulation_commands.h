// Play, pause and tick, and what the designer does in the game's place: send events, save and load.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/shell/shell_parts.h"

class QMenu;

namespace cantrip {

class SimulationCommands : public QObject {
    Q_OBJECT

public:
    SimulationCommands(const ShellParts& parts, Debugger& debugger);

private:
    void addPacingActions();
    void addGameActions();
    void listenToSimulator();
    void enableActions() const;
    void fillEvents(QMenu& menu);
    void askForEvent(const QString& chosen);
    void send(const std::string& event, const std::vector<Value>& arguments);

    ShellParts parts_;
    Debugger& debugger_;
    Simulator& simulator_;
    /// By event: the arguments that it was last sent with.
    QHash<QString, QString> typed_;
};

} // namespace cantrip
