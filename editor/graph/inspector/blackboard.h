// A machine's variables: name, type and first value, edited in place.
#pragma once

#include "core/graph/family.h"
#include "editor/common/presentation.h"
#include "editor/document/machine_document.h"

#include <QWidget>

class QToolButton;

namespace cantrip {

class PanelView;

class Blackboard : public QWidget {
    Q_OBJECT

public:
    Blackboard(MachineDocument& document, Presentation presentation);

    /// Adds one, and starts naming it.
    void addVariable();
    void finishTyping();

signals:
    /// Left to the owner, since other machines may share the variable.
    void renameWanted(const cantrip::SharedRename& rename);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;
    class Delegate;

    void refresh();
    void followSelection();
    void enter(int row, int column, const std::string& text);
    void removeCurrent();

    MachineDocument& document_;
    Presentation presentation_;
    Model* model_;
    PanelView* view_;
    QToolButton* fold_;
    QToolButton* remove_;
};

} // namespace cantrip
