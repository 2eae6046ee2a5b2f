// The graph of a scene's selected object, beside the picture: the machine as it runs, with its current state lit.
#pragma once

#include "editor/common/presentation.h"
#include "editor/stage/scene_player.h"

#include <QWidget>

class QLabel;

namespace cantrip {

class WatchedMachine : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    WatchedMachine(const ScenePlayer& player, const Workspace& workspace, Presentation presentation);
    ~WatchedMachine() override;

signals:
    /// By a double click on the graph, to edit it.
    void machineWanted(const std::string& document);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Graph;

    void refresh();
    void turnTo(const SourcePtr& machine);
    void light(const ThingView& thing);

    const ScenePlayer& player_;
    const Workspace& workspace_;
    Presentation presentation_;
    QLabel* absence_;
    std::unique_ptr<Graph> graph_;
};

} // namespace cantrip
