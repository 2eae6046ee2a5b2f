#include "editor/shell/play_commands.h"

#include "core/project/project_stage.h"
#include "core/syntax/object_text.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/debugger/debugger.h"
#include "editor/debugger/output_panel.h"
#include "editor/document/project_files.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/name_dialog.h"
#include "editor/stage/scene_page.h"
#include "editor/stage/script_pane.h"

#include <QToolBar>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace cantrip {
namespace {

/// A scene and a machine have the same keys for the same things. The current tab says whose they are.
constexpr std::array sharedKeys{std::pair{"scene.play", "sim.play"}, std::pair{"scene.step", "sim.tick"},
                                std::pair{"scene.reset", "sim.restart"}, std::pair{"scene.room", "graph.room"},
                                std::pair{"scene.text", "graph.text"}};

bool carries(std::span<const ThingView> things, const std::string& script) {
    return std::ranges::any_of(things, [&](const ThingView& thing) { return thing.object.script == script; });
}

} // namespace

PlayCommands::PlayCommands(const ShellParts& parts, Debugger& debugger, OutputPanel& output)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), output_(output) {
    const auto add = [this](const QString& id, const QString& text, const QIcon& icon, const Command& run,
                            const QList<QKeySequence>& keys) {
        return parts_.actions.add(id, text, [this, run] { inScene(run); }, keys, icon);
    };
    add(
        "scene.play", tr("&Play or Pause"), {},
        [](ScenePage& page) { page.player().isPlaying() ? page.player().pause() : page.player().play(); },
        parts.actions["sim.play"]->shortcuts());
    add(
        "scene.step", tr("One Tick &On"), parts.icon("tick", Tone::Accent),
        [](ScenePage& page) { page.player().step(); }, parts.actions["sim.tick"]->shortcuts());
    add(
        "scene.reset", tr("&Reset the Scene"), parts.icon("restart"), [](ScenePage& page) { page.player().reset(); },
        parts.actions["sim.restart"]->shortcuts());
    add("scene.submit", tr("&Submit"), parts.icon("submit", Tone::OnAccent),
        [](ScenePage& page) { page.panel().scripts().submit(); },
        {QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")});
    for (const auto& [own, simulations] : sharedKeys) {
        parts.actions[own]->setShortcuts({});
    }
    connect(&parts.tabs, &DocumentTabs::playWanted, this,
            [this] { inScene([](ScenePage& page) { page.player().play(); }); });
    connect(&parts.tabs, &DocumentTabs::debugWanted, this,
            [this] { inScene([this](ScenePage& page) { debug(page); }); });
    connect(&parts.tabs, &DocumentTabs::sceneAdded, this, &PlayCommands::equip);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &PlayCommands::followCurrentTab);
    followCurrentTab();
}

void PlayCommands::equip(ScenePage& page) {
    parts_.actions.fill(page.playBar(), {"scene.play", "scene.step", "scene.reset"});
    for (QAction* action : page.playBar().actions()) {
        page.playBar().widgetForAction(action)->setObjectName(action->objectName() + ".button");
    }
    page.panel().setSubmitAction(parts_.actions["scene.submit"]);
    const ScenePlayer* player = &page.player();
    connect(player, &ScenePlayer::stateChanged, this, &PlayCommands::followCurrentTab);
    connect(player, &ScenePlayer::started, this, [this, &page] {
        printed_ = false;
        output_.beginPlay(page.document().file().name());
    });
    connect(player, &ScenePlayer::printed, this, [this](const StageOutput& output) {
        output_.addPlayed(output);
        const bool failed = std::ranges::any_of(output.lines, [](const auto& line) { return line.failure != nullptr; });
        if ((!std::exchange(printed_, true) && !parts_.actions["scene.room"]->isChecked()) || failed) {
            parts_.docks.raise("output");
        }
    });
    connect(player, &ScenePlayer::refused, this, [this](const Diagnostics& errors) {
        output_.addRefusal(errors);
        parts_.docks.raise(errors.empty() ? "problems" : "output");
    });
}

void PlayCommands::followCurrentTab() {
    const Actions& actions = parts_.actions;
    const ScenePage* page = parts_.tabs.currentScene();
    const ScenePlayer* player = page != nullptr ? &page->player() : nullptr;
    for (const auto& [own, simulations] : sharedKeys) {
        QAction* from = actions[page != nullptr ? simulations : own];
        if (const QList<QKeySequence> keys = from->shortcuts(); !keys.isEmpty()) {
            from->setShortcuts({});
            actions[page != nullptr ? own : simulations]->setShortcuts(keys);
        }
    }
    actions.setEnabled({"scene.play", "scene.step"}, page != nullptr);
    actions.setEnabled({"scene.reset"}, player != nullptr && (player->isActive() || player->isSubmitting()));
    actions.setEnabled({"scene.submit"}, page != nullptr ? page->shownScript().has_value() : parts_.tabs.isOnStage());
    const bool isPlaying = player != nullptr && player->isPlaying();
    actions["scene.play"]->setIcon(isPlaying ? parts_.icon("pause", Tone::Accent) : parts_.icon("run", Tone::Success));
}

void PlayCommands::inScene(const Command& run) {
    parts_.tabs.finishTyping();
    if (ScenePage* page = parts_.tabs.currentScene()) {
        return run(*page);
    }
    const std::string script = parts_.tabs.currentDocument()->name();
    // One that is playing is the likeliest to be meant, and then one that is open.
    const QList<ScenePage*> pages = parts_.tabs.findChildren<ScenePage*>();
    for (const bool mustPlay : {true, false}) {
        for (const ScenePage* page : pages) {
            if ((page->player().isActive() || !mustPlay) && carries(page->player().view().things, script)) {
                return enter(page->document().file().name(), script, run);
            }
        }
    }
    parts_.workspace.whenCurrent(this, [=, this](const ProjectPtr& project) {
        const auto found = std::ranges::find_if(project->scenes(), [&](const ProjectScene& each) {
            return each.scene && documentsNamedBy(*each.scene).contains(script);
        });
        // Later, so that no dialog waits inside the workspace's update.
        QTimer::singleShot(0, this, [=, this, scene = found != project->scenes().end() ? found->document() : ""] {
            scene.empty() ? offerNewScene(script, run) : enter(scene, script, run);
        });
    });
}

void PlayCommands::enter(const std::string& scene, const std::string& script, const Command& run) {
    parts_.tabs.open(scene);
    if (ScenePage* page = parts_.tabs.currentScene(); page != nullptr && page->showScript(script) != nullptr) {
        run(*page);
    }
}

void PlayCommands::offerNewScene(const std::string& script, const Command& run) {
    const std::string folder = folderOf(script);
    std::string made;
    NameDialog(&parts_.window, tr("Make a scene for %1?").arg(fileNameOf(script)),
               tr("An object script runs on an object, and no scene has one with this script yet."), tr("Create"))
        .run(toQt(scriptNameOf(script)), [&](const QString& name) {
            std::string path = (folder.empty() ? folder : folder + '/') + name.toStdString();
            path += isSceneFile(path) ? "" : sceneFileSuffix;
            const QString problem =
                ProjectFiles(parts_.workspace, parts_.presentation.language).createSceneFor(path, script);
            made = problem.isEmpty() ? path : std::string();
            return problem;
        });
    if (!made.empty()) {
        enter(made, script, run);
    }
}

void PlayCommands::debug(ScenePage& page) {
    const auto hasBreakpoint = [this](const std::string& document) {
        return !document.empty() && std::ranges::any_of(debugger_.marks.breakpoints(), [&](const Breakpoint& each) {
            return each.enabled && each.source.document == document;
        });
    };
    const ThingView* selected = page.player().onlySelected();
    const std::vector<ThingView>& things = page.player().view().things;
    const auto best = std::ranges::min_element(things, {}, [&](const ThingView& each) {
        const SceneObject& object = each.object;
        return std::tuple(object.script.empty() && object.machine.empty(), &each != selected, !each.suspended,
                          !hasBreakpoint(object.script) && !hasBreakpoint(object.machine));
    });
    if (best == things.end() || (best->object.script.empty() && best->object.machine.empty())) {
        return page.notify(tr("No object has a script or a machine to debug. Select one, and give it a script."));
    }
    const ThingView& thing = *best;
    const bool wantsMachine = &*best == selected ? page.panel().showsGraph() : hasBreakpoint(thing.object.machine);
    // Copied, since selecting may replace the view.
    const std::string document =
        wantsMachine || thing.object.script.empty() ? thing.object.machine : thing.object.script;
    const ThingId id = thing.id;
    const QString name = toQt(thing.object.name);
    page.document().select({id});
    page.player().lookBack(id, document, [this, &page, name](const RecordedRunPtr& run) {
        if (!run) {
            return page.notify(
                tr("%1 has not been recorded in this play. Reset, and play with it selected.").arg(name));
        }
        debugger_.runs.remember(run, false);
        debugger_.inspect(run);
    });
}

} // namespace cantrip
