// Every problem in the project, errors first. A click goes to the place.
#pragma once

#include "editor/common/presentation.h"

#include <QWidget>

namespace cantrip {

class Workspace;

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(const Workspace& workspace, Presentation presentation);

signals:
    void placeChosen(const cantrip::Place& place);
};

} // namespace cantrip
