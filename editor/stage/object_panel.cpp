#include "editor/stage/object_panel.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/stage/object_form.h"
#include "editor/stage/script_pane.h"

#include <QAbstractListModel>
#include <QStackedWidget>
#include <QTabBar>

#include <array>
#include <utility>

namespace cantrip {
namespace {

enum Tab : std::uint8_t { ScriptTab, GraphTab };
enum Lower : std::uint8_t { ListPage, BehaviourPage, SummaryPage };

} // namespace

/// Reads the player's view as it is, so a play costs it nothing but painting.
class ObjectPanel::ListModel : public QAbstractListModel {
public:
    ListModel(const ScenePlayer& player, const Theme& theme, QObject* parent)
        : QAbstractListModel(parent), player_(player), theme_(theme) {}

    void catchUp() {
        const int count = static_cast<int>(player_.view().things.size());
        if (count > rows_) {
            beginInsertRows({}, rows_, count - 1);
            rows_ = count;
            endInsertRows();
        } else if (count < rows_) {
            beginRemoveRows({}, count, rows_ - 1);
            rows_ = count;
            endRemoveRows();
        }
    }

    const ThingView* thingAt(const QModelIndex& index) const {
        const std::vector<ThingView>& things = player_.view().things;
        return std::cmp_less(index.row(), things.size()) ? &things[static_cast<std::size_t>(index.row())] : nullptr;
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    QVariant data(const QModelIndex& index, int role) const override {
        constexpr std::array icons{"shape-box", "shape-sphere", "shape-cylinder"};
        const ThingView* thing = thingAt(index);
        if (thing == nullptr) {
            return {};
        }
        const SceneObject& object = thing->object;
        const std::string& behaviour = object.script.empty() ? object.machine : object.script;
        switch (role) {
        case Qt::DisplayRole: return toQt(object.name);
        case Qt::DecorationRole:
            return theme_.icon(icons.at(std::to_underlying(object.shape)),
                               behaviour.empty() ? Tone::Dim : Tone::Accent);
        case RowRole::detail: return fileNameOf(behaviour);
        case RowRole::badge:
            if (thing->suspended) {
                return ObjectPanel::tr("Suspended");
            }
            return thing->states.empty() ? QString() : toQt(thing->states.back());
        case RowRole::badgeColor: return theme_.color(thing->suspended ? Tone::Error : Tone::Success);
        default: return {};
        }
    }

private:
    const ScenePlayer& player_;
    const Theme& theme_;
    int rows_ = 0;
};

ObjectPanel::ObjectPanel(ScenePlayer& player, const Workspace& workspace, Presentation presentation)
    : player_(player), presentation_(presentation), form_(new ObjectForm(player, workspace, presentation)),
      scripts_(new ScriptPane(player, workspace, presentation)),
      list_(new ListModel(player, *presentation.theme, this)), tabs_(new QTabBar), submit_(new QToolButton),
      behaviours_(new QStackedWidget), summary_(new LineLabel(*presentation.theme, "objectSummary")),
      lower_(new QStackedWidget) {
    setObjectName("objectPanel");
    lower_->addWidget(makeList());
    lower_->addWidget(makeBehaviour());
    auto* summary = new QWidget;
    QVBoxLayout* column = stack(summary, {summary_});
    column->setContentsMargins(8, 4, 8, 4);
    column->addStretch();
    lower_->addWidget(summary);
    stack(this, {form_, lower_})->setStretchFactor(lower_, 1);
    connect(&player, &ScenePlayer::changed, this, &ObjectPanel::refresh);
    connect(&player, &ScenePlayer::stateChanged, this, &ObjectPanel::refresh);
    connect(&player.document(), &SceneDocument::selectionChanged, this, &ObjectPanel::refresh);
    connect(scripts_, &ScriptPane::turned, this, &ObjectPanel::turned);
    refresh();
}

QWidget* ObjectPanel::makeList() {
    auto* view = new PanelView(*presentation_.theme, "objectList", tr("Objects"));
    view->setModel(list_);
    view->setRootIsDecorated(false);
    view->setEmptyMessage("scene", tr("The scene’s objects are listed here."));
    setFocusProxy(view);
    connect(view, &PanelView::chosen, this, [this](const QModelIndex& index) {
        if (const ThingView* thing = list_->thingAt(index)) {
            emit chosen(thing->id);
        }
    });
    connect(&player_, &ScenePlayer::changed, view->viewport(), qOverload<>(&QWidget::update));
    return view;
}

QWidget* ObjectPanel::makeBehaviour() {
    tabs_->setObjectName("behaviourTabs");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->addTab(tr("Script"));
    tabs_->addTab(tr("Machine"));
    submit_->setObjectName("submitButton");
    submit_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    submit_->setFocusPolicy(Qt::TabFocus);
    auto* bar = new QFrame;
    bar->setObjectName("behaviourBar");
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(2, 0, 12, 0);
    line->addWidget(tabs_);
    line->addStretch();
    line->addWidget(submit_);
    behaviours_->addWidget(scripts_);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        behaviours_->setCurrentIndex(tab);
        submit_->setVisible(tab == ScriptTab);
        emit turned();
    });
    auto* page = new QWidget;
    stack(page, {bar, behaviours_})->setStretchFactor(behaviours_, 1);
    return page;
}

void ObjectPanel::setGraph(QWidget* graph) {
    behaviours_->addWidget(graph);
    behaviours_->setCurrentIndex(tabs_->currentIndex());
}

void ObjectPanel::setSubmitAction(QAction* action) {
    submit_->setDefaultAction(action);
}

bool ObjectPanel::showsScript() const {
    return scripts_->script() != nullptr && tabs_->currentIndex() == ScriptTab;
}

bool ObjectPanel::showsGraph() const {
    return player_.onlySelected() != nullptr && tabs_->currentIndex() == GraphTab;
}

void ObjectPanel::showScript() {
    tabs_->setCurrentIndex(ScriptTab);
}

void ObjectPanel::refresh() {
    const ThingIds& selection = player_.document().selection();
    const ThingView* thing = player_.onlySelected();
    form_->refresh();
    scripts_->refresh();
    list_->catchUp();
    if (thing == nullptr) {
        summary_->present(selection.size() == 1 ? tr("A script has deleted this object.")
                                                : tr("Objects selected: %L1").arg(selection.size()));
        lower_->setCurrentIndex(selection.empty() ? ListPage : SummaryPage);
        arranged_ = {};
        return;
    }
    lower_->setCurrentIndex(BehaviourPage);
    const bool hasMachine = !thing->object.machine.empty();
    const std::pair now(thing->id, player_.isActive());
    const std::pair before = std::exchange(arranged_, now);
    // A play is the time to watch the graph, but not from under someone who is typing.
    const bool startsPlaying = now.second && !before.second && !scripts_->isAncestorOf(window()->focusWidget());
    if (!hasMachine || before.first != now.first || startsPlaying) {
        tabs_->setCurrentIndex(hasMachine && (now.second || thing->object.script.empty()) ? GraphTab : ScriptTab);
    }
    if (tabs_->isTabVisible(GraphTab) != hasMachine) {
        tabs_->setTabVisible(GraphTab, hasMachine);
    }
}

} // namespace cantrip
