// What goes beside a scene's picture: the selected object's properties over its script or its machine's graph, or with
// none selected the scene's own properties and a list of its objects.
#pragma once

#include "editor/common/presentation.h"
#include "editor/stage/scene_player.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;
class QToolButton;

namespace cantrip {

class LineLabel;
class ObjectForm;
class ScriptPane;

class ObjectPanel : public QWidget {
    Q_OBJECT

public:
    ObjectPanel(ScenePlayer& player, const Workspace& workspace, Presentation presentation);

    ObjectForm& form() const { return *form_; }
    ScriptPane& scripts() const { return *scripts_; }
    /// The window has the graph and the command. The panel takes the widget.
    void setGraph(QWidget* graph);
    void setSubmitAction(QAction* action);

    bool showsScript() const;
    bool showsGraph() const;
    void showScript();

signals:
    /// Which of the two it shows, or which script.
    void turned();
    void chosen(cantrip::ThingId thing);

private:
    class ListModel;

    QWidget* makeList();
    QWidget* makeBehaviour();
    void refresh();

    ScenePlayer& player_;
    Presentation presentation_;
    ObjectForm* form_;
    ScriptPane* scripts_;
    ListModel* list_;
    QTabBar* tabs_;
    QToolButton* submit_;
    QStackedWidget* behaviours_;
    LineLabel* summary_;
    QStackedWidget* lower_;
    /// The object that a tab was last chosen for, and whether it was playing.
    std::pair<ThingId, bool> arranged_;
};

} // namespace cantrip
