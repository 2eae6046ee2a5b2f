// A running machine's variables. In a simulation a click changes one: a bool at once, a number or a text in place, and
// anything else in a form.
#pragma once

#include "editor/common/panel_view.h"
#include "editor/common/presentation.h"
#include "editor/debugger/machine_sight.h"

#include <QStandardItemModel>

namespace cantrip {

class Simulator;

class BlackboardView : public PanelView {
    Q_OBJECT

public:
    BlackboardView(Simulator& simulator, Presentation presentation);

    /// Null empties it. Rows are kept, so that one can be edited while the machine plays.
    void present(const MachineSight* sight);

signals:
    /// What was typed is not of the variable's type.
    void mistyped(const QString& advice);

private:
    class Delegate;

    void change(const QModelIndex& index);
    void changeInForm(const BlackboardLine& line);
    void take(const QString& typed);

    Simulator& simulator_;
    Presentation presentation_;
    QStandardItemModel* model_;
    std::vector<BlackboardLine> lines_;
    /// The one that is being typed in.
    BlackboardLine edited_;
};

} // namespace cantrip
