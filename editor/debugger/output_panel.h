// Shows a runner's output as it comes. A click on an error or a failure goes to its place.
#pragma once

#include "editor/debugger/output_model.h"

#include <QWidget>

namespace cantrip {

class Banner;
class PanelView;
class Simulator;

class OutputPanel : public QWidget {
    Q_OBJECT

public:
    OutputPanel(const Runner& runner, const Simulator& simulator, Presentation presentation);

    /// For a scene, which plays beside the runner's runs.
    void beginPlay(const std::string& scene);
    void addPlayed(const StageOutput& output);
    void addRefusal(const Diagnostics& errors);

signals:
    void placeChosen(const cantrip::Place& place);

private:
    void add(const std::function<void()>& change);

    const Theme& theme_;
    OutputModel* model_;
    Banner* banner_;
    PanelView* view_;
};

} // namespace cantrip
