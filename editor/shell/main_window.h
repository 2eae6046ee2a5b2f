// Puts the panels and commands together and connects them. It does nothing else itself.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QMainWindow>

namespace cantrip {

class Debugger;
class FileCommands;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, Preferences& preferences, Presentation presentation);
    ~MainWindow() override;

    /// The window's place, its docks and the project's open tabs.
    void rememberState();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addProjectPanel();
    void addProblemsPanel();
    void addCentre();
    void showTitle();

    Actions actions_;
    ShellParts parts_;
    Debugger* debugger_;
    FileCommands* files_;
};

} // namespace cantrip
