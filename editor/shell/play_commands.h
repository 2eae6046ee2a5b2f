// Playing a scene, submitting its scripts and opening them in the debugger. From an object script's own tab, each goes
// to a scene that carries the script.
#pragma once

#include "editor/shell/shell_parts.h"

namespace cantrip {

class Debugger;
class OutputPanel;
class ScenePage;

class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(const ShellParts& parts, Debugger& debugger, OutputPanel& output);

private:
    using Command = std::function<void(ScenePage&)>;

    /// In the current scene, or in one that carries the current script, which is brought up with that object selected.
    void inScene(const Command& run);
    void enter(const std::string& scene, const std::string& script, const Command& run);
    void offerNewScene(const std::string& script, const Command& run);
    void debug(ScenePage& page);
    void equip(ScenePage& page);
    void followCurrentTab();

    ShellParts parts_;
    Debugger& debugger_;
    OutputPanel& output_;
    /// Output has had its turn to come forward in this play.
    bool printed_ = false;
};

} // namespace cantrip
