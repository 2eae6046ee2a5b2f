// What the script knew at the session's step: the call stack, and the chosen frame's variables, the common parameters
// and the watches, with objects and lists opening into their parts. What is open stays open from step to step.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/debug_session.h"

#include <QStandardItemModel>
#include <QWidget>

class QLineEdit;

namespace cantrip {

class MarkStore;
class PanelBar;
class PanelView;

class VariablesPanel : public QWidget {
    Q_OBJECT

public:
    VariablesPanel(DebugSession& session, MarkStore& marks, Presentation presentation);

    PanelBar& bar() const { return *bar_; }
    void focusNewWatch();
    /// Empty if the selection is no watch.
    std::string selectedWatch() const;

signals:
    void selectionChanged();

protected:
    /// Delete removes the selected watch.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showStack();
    void showValues();
    QStandardItem* addSection(const QString& key, const QString& title);
    QStandardItem* addLine(QStandardItem& parent, const ValueLine& line, const QString& key);
    void addWatches();
    void fillParts(QStandardItem& item);

    DebugSession& session_;
    MarkStore& marks_;
    Presentation presentation_;
    QStandardItemModel* stackModel_;
    QStandardItemModel* valueModel_;
    PanelView* stackView_;
    PanelView* valueView_;
    QLineEdit* newWatch_;
    PanelBar* bar_;
    /// A line is known by the path of names that leads to it.
    QHash<QString, bool> opened_;
    QString selected_;
    /// The values whose parts have not been looked up yet.
    QHash<QString, Value> unopened_;
    /// Each line's text at this step and at the one shown before, to show what changed.
    QHash<QString, QString> texts_;
    QHash<QString, QString> earlierTexts_;
};

} // namespace cantrip
