// Getting about a project: to a definition and back, to usages, to a file by name, and to any command by name.
#pragma once

#include "editor/shell/caret_subject.h"

namespace cantrip {

class FindPanel;
class MethodCommands;
class Picker;

class NavigationCommands : public QObject {
    Q_OBJECT

public:
    NavigationCommands(const ShellParts& parts, MethodCommands& methods);

    FindPanel& findPanel() const { return *findPanel_; }

protected:
    /// Ctrl and a click in a script go to the definition.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goToDefinition();
    void jumpTo(const Place& place);
    void goBack();
    void showUsages(const ProjectPtr& project, const Subject& subject);
    void search(bool replacing);
    void raiseFindPanel();
    void offerFiles();
    void offerCommands();
    void watchEditor();

    ShellParts parts_;
    MethodCommands& methods_;
    CaretSubject* caret_;
    FindPanel* findPanel_;
    Picker* picker_;
    /// Where each jump left from.
    std::vector<Place> trail_;
};

} // namespace cantrip
