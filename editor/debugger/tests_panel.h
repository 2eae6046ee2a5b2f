// The kept runs' latest results, those that need attention first, each with its first difference.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/test_suite.h"

#include <QWidget>

namespace cantrip {

class LineLabel;
class PanelBar;
class PanelView;

class TestsPanel : public QWidget {
    Q_OBJECT

public:
    TestsPanel(const TestSuite& tests, Presentation presentation);

    PanelBar& bar() const { return *bar_; }
    /// Null for none. It lasts until the tests next finish.
    const TestResult* selected() const;

signals:
    void selectionChanged();
    void debugWanted();

private:
    class Model;

    void showReport();

    const TestSuite& tests_;
    Model* model_;
    LineLabel* summary_;
    PanelBar* bar_;
    PanelView* view_;
};

} // namespace cantrip
