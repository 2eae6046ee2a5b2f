// The foot of the window: the project's problem count, the run, and the current script's domain and caret.
#pragma once

#include "editor/shell/shell_parts.h"

#include <QStatusBar>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace cantrip {

class Runner;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const ShellParts& parts, const Runner& runner);

private:
    QToolButton* addButton(const QString& objectName, const QString& actionId);
    void showProblems();
    void showCaret();
    void showDomain();

    ShellParts parts_;
    QHBoxLayout* buttons_;
    QToolButton* errors_;
    QToolButton* warnings_;
    QToolButton* run_;
    QLabel* domain_;
    QLabel* caret_;
};

} // namespace cantrip
