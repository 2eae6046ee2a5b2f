// The calls of the latest run as a tree. Selecting a row asks for that call to be marked in its script.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/trace_model.h"

#include <QWidget>

namespace cantrip {

class Banner;
class PanelView;

class TracePanel : public QWidget {
    Q_OBJECT

public:
    TracePanel(const Runner& runner, const Theme& theme);

signals:
    void callSelected(const cantrip::Place& place);
    /// By a double click or Enter: the designer wants to edit it.
    void placeChosen(const cantrip::Place& place);
    void cleared();

private:
    void clear(const QString& message);
    void showRun(const FinishedRunPtr& run);
    Place placeAt(const QModelIndex& index) const;

    const Theme& theme_;
    TraceModel* model_;
    Banner* banner_;
    PanelView* view_;
};

} // namespace cantrip
