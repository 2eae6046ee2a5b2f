#include "editor/stage/scene_page.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/script/script_editor.h"
#include "editor/stage/object_form.h"
#include "editor/stage/scene_canvas.h"
#include "editor/stage/script_pane.h"

#include <QApplication>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolBar>

#include <algorithm>
#include <utility>

namespace cantrip {

ScenePage::ScenePage(SceneDocument& document, Workspace& workspace, Presentation presentation)
    : document_(document), presentation_(presentation), player_(new ScenePlayer(document, workspace, this)),
      canvas_(new SceneCanvas(*player_, *presentation.theme)),
      text_(new ScriptEditor(document.file().buffer(), presentation)),
      panel_(new ObjectPanel(*player_, workspace, presentation)), playBar_(new QToolBar), tools_(new QToolBar),
      status_(new LineLabel(*presentation.theme, "sceneStatus")), notice_(new Banner), views_(new QStackedWidget) {
    views_->addWidget(canvas_);
    views_->addWidget(text_);
    stack(this, {makeBar(), notice_, views_})->setStretchFactor(views_, 1);
    setFocusProxy(canvas_);

    connect(&document, &SceneDocument::changed, this, &ScenePage::followText);
    connect(&document, &SceneDocument::refused, this,
            [this](const Refusal& refusal) { notify(toQt(refusal.text(presentation_.language))); });
    connect(&panel_->form(), &ObjectForm::mistyped, this, &ScenePage::notify);
    connect(player_, &ScenePlayer::changed, this, &ScenePage::showStatus);
    connect(player_, &ScenePlayer::stateChanged, this, &ScenePage::showStatus);
    connect(panel_, &ObjectPanel::turned, this, &ScenePage::editorChanged);
    connect(panel_, &ObjectPanel::chosen, this, [this](ThingId thing) {
        setFocus();
        document_.select({thing});
        canvas_->reveal(thing);
    });
    connect(canvas_, &SceneCanvas::scriptWanted, this, [this] {
        emit panelWanted();
        if (ScriptEditor* editor = panel_->scripts().editor()) {
            panel_->showScript();
            editor->setFocus();
        }
    });
    connect(&panel_->scripts(), &ScriptPane::editorMade, this, [this](ScriptEditor& editor) {
        connect(&editor, &ScriptEditor::escaped, this, qOverload<>(&QWidget::setFocus));
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) { noteFocus(to); });
    followText();
    showStatus();
    if (const Scene& scene = *document.scene(); !scene.readable && !scene.problems.empty()) {
        text_->select(scene.problems.front().range);
    }
}

ScenePage::~ScenePage() {
    qApp->disconnect(this);
    document_.disconnect(this);
    player_->disconnect();
    // Both go before the player that they show.
    delete panel_;
    delete canvas_;
}

QWidget* ScenePage::makeBar() {
    auto* speeds = new QComboBox;
    speeds->setObjectName("sceneSpeed");
    speeds->setAccessibleName(tr("Speed"));
    speeds->setToolTip(tr("Speed"));
    speeds->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0}) {
        speeds->addItem(QString("%1×").arg(speed), speed);
    }
    speeds->setCurrentIndex(speeds->findData(player_->speed()));
    connect(speeds, &QComboBox::activated, this, [=, this] { player_->setSpeed(speeds->currentData().toDouble()); });

    auto* bar = new QFrame;
    bar->setObjectName("sceneBar");
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(0);
    line->addWidget(playBar_);
    line->addWidget(speeds);
    line->addSpacing(6);
    line->addWidget(status_, 1);
    line->addWidget(tools_);
    playBar_->setIconSize({16, 16});
    tools_->setIconSize({16, 16});
    return bar;
}

void ScenePage::showStatus() {
    const StageView& view = player_->view();
    QString time = tr("%1 s").arg(view.time, 0, 'f', 2);
    if (view.timeSpeed != 1) {
        time += QString(" · TimeSpeed %1").arg(view.timeSpeed);
    }
    if (!player_->isActive()) {
        status_->present(player_->isSubmitting() ? tr("Submitting…") : QString());
    } else if (player_->isPlaying()) {
        status_->present(time, Tone::Success);
    } else {
        status_->present(tr("Paused at %1").arg(time), Tone::Warning);
    }
}

bool ScenePage::showsText() const {
    return views_->currentWidget() == text_;
}

void ScenePage::setShowsText(bool text) {
    text = text || !document_.scene()->readable;
    if (text != showsText()) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        setFocusProxy(text ? static_cast<QWidget*>(text_) : canvas_);
        views_->setCurrentIndex(text ? 1 : 0);
        if (hadFocus) {
            setFocus();
        }
    }
    emit editorChanged();
}

void ScenePage::followText() {
    const Scene& scene = *document_.scene();
    const bool saidUnreadable = std::exchange(saysUnreadable_, !scene.readable);
    if (scene.readable) {
        notice_->hide();
        if (saidUnreadable) {
            emit editorChanged();
        }
        return;
    }
    // While the text is being typed it is often broken, and a banner would push it about.
    if ((!showsText() || !notice_->isHidden()) && !scene.problems.empty()) {
        const Diagnostic& cause = scene.problems.front();
        notice_->present(presentation_.theme->icon(Severity::Error),
                         tr("This cannot be shown as a picture. Line %1, column %2: %3")
                             .arg(cause.position().line)
                             .arg(cause.position().column)
                             .arg(toQt(cause.text(presentation_.language))),
                         {{"goToMistake", tr("Go There"), [this, cause] { goTo({cause.source, cause.range}); }}});
    }
    setShowsText(true);
}

void ScenePage::notify(const QString& message) {
    notice_->present(presentation_.theme->icon(Severity::Warning), message,
                     {{"dismissRefusal", tr("OK"), [this] { notice_->hide(); }}});
}

void ScenePage::noteFocus(const QWidget* focused) {
    if (!panel_ || (focused != canvas_ && !panel_->isAncestorOf(focused))) {
        return;
    }
    const bool inScript = panel_->scripts().isAncestorOf(focused);
    if (std::exchange(scriptHadFocus_, inScript) != inScript) {
        emit editorChanged();
    }
}

std::optional<ShownScript> ScenePage::shownScript() const {
    if (showsText() || !panel_ || !panel_->showsScript()) {
        return std::nullopt;
    }
    return ShownScript{{panel_->scripts().script()->name(), {}}, panel_->scripts().editor()};
}

ScriptEditor* ScenePage::currentEditor() const {
    return showsText() ? text_ : shownScript().value_or(ShownScript()).editor;
}

ScriptEditor* ScenePage::showScript(const std::string& document) {
    const auto carries = [&](const ThingView& thing) { return thing.object.script == document; };
    if (const ThingView* selected = player_->onlySelected(); selected == nullptr || !carries(*selected)) {
        const std::vector<ThingView>& things = player_->view().things;
        // One that has failed is the likeliest to be meant.
        const auto found = std::ranges::min_element(
            things, {}, [&](const ThingView& each) { return std::pair(!carries(each), !each.suspended); });
        if (found == things.end() || !carries(*found)) {
            return nullptr;
        }
        canvas_->reveal(found->id);
        document_.select({found->id});
    }
    setShowsText(false);
    emit panelWanted();
    panel_->showScript();
    return panel_->scripts().editor();
}

/// What is wrong in a scene's file is mended in its text, so that is where a place in it leads.
void ScenePage::goTo(const Place& place) {
    setShowsText(true);
    text_->goTo(place);
    setFocus();
}

void ScenePage::finishTyping() const {
    panel_->form().finishTyping();
}

} // namespace cantrip
