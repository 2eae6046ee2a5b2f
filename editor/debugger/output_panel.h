// Shows a runner's output as it comes. A click on an error or a failure goes to its place.
#pragma once

#include "editor/debugger/output_model.h"

#include <QWidget>

namespace cantrip {

class Simulator;

class OutputPanel : public QWidget {
    Q_OBJECT

public:
    OutputPanel(const Runner& runner, const Simulator& simulator, Presentation presentation);

signals:
    void placeChosen(const cantrip::Place& place);
};

} // namespace cantrip
