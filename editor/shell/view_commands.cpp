#include "editor/shell/view_commands.h"

#include "editor/common/controls.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/preferences.h"
#include "editor/stage/scene_canvas.h"
#include "editor/stage/scene_page.h"

#include <QActionGroup>

namespace cantrip {
namespace {

/// It makes a new window, which a simulation does not outlive.
void chooseLanguage(const ShellParts& parts, const QString& code) {
    const QString before = parts.preferences.languageChoice();
    const auto isDeclined = [&] {
        return ask(&parts.window, ViewCommands::tr("End the simulation?"),
                   ViewCommands::tr("Changing the language ends it. It is kept in Runs, but its saved game is not."),
                   {{ViewCommands::tr("Change Language")},
                    {ViewCommands::tr("Cancel"), QDialogButtonBox::RejectRole}}) != QDialogButtonBox::AcceptRole;
    };
    if (code != before && parts.actions["sim.play"]->isEnabled() && isDeclined()) {
        parts.actions["view.language." + (before.isEmpty() ? "system" : before)]->setChecked(true);
        return;
    }
    parts.preferences.setLanguageChoice(code);
}

} // namespace

void ViewCommands::addTo(const ShellParts& parts) {
    Actions& actions = parts.actions;
    Theme* theme = parts.presentation.theme;
    const auto zoom = [theme, &tabs = parts.tabs](int step) {
        const MachinePage* page = tabs.currentMachine();
        if (const ScenePage* scene = tabs.currentScene(); scene != nullptr && scene->editsPicture()) {
            step == 0 ? scene->canvas().fit() : scene->canvas().zoomBy(step);
        } else if (page == nullptr || !page->editsGraph()) {
            theme->setZoom(step == 0 ? 0 : theme->zoom() + step);
        } else if (step == 0) {
            page->canvas().setZoom(1);
        } else {
            std::invoke(step > 0 ? &MachineCanvas::zoomIn : &MachineCanvas::zoomOut, page->canvas());
        }
    };
    actions.add(
        "view.zoomIn", tr("Zoom &In"), [zoom] { zoom(1); }, standardKeys(QKeySequence::ZoomIn, QKeySequence("Ctrl+=")));
    actions.add("view.zoomOut", tr("Zoom &Out"), [zoom] { zoom(-1); }, standardKeys(QKeySequence::ZoomOut));
    actions.add("view.zoomReset", tr("&Actual Size"), [zoom] { zoom(0); }, {QKeySequence("Ctrl+0")});

    const auto turn = [&tabs = parts.tabs](int step) {
        if (tabs.count() > 0) {
            tabs.setCurrentIndex((tabs.currentIndex() + step + tabs.count()) % tabs.count());
            tabs.currentWidget()->setFocus();
        }
    };
    actions.add(
        "view.nextTab", tr("&Next Tab"), [turn] { turn(1); },
        standardKeys(QKeySequence::NextChild, QKeySequence("Ctrl+PgDown")));
    actions.add(
        "view.previousTab", tr("&Previous Tab"), [turn] { turn(-1); },
        standardKeys(QKeySequence::PreviousChild, QKeySequence("Ctrl+PgUp")));
    actions.add("view.resetLayout", tr("&Reset Panels"), [&parts] { parts.docks.resetLayout(); });
    addChoices(parts);

    actions
        .add("help.about", tr("&About Cantrip"),
             [&parts] {
                 tell(&parts.window, "Cantrip " + QCoreApplication::applicationVersion(),
                      tr("Write, check and run the scripts of a game’s skills and quests.\n\n"
                         "The studio is free software under the GNU GPL 3.0, built with Qt and QScintilla. The runtime "
                         "that a "
                         "game ships is under the MIT licence."));
             })
        ->setMenuRole(QAction::AboutRole);
}

void ViewCommands::addChoices(const ShellParts& parts) {
    const auto choice = [&](QActionGroup* group, const QString& id, const QString& text, bool chosen, auto choose) {
        QAction* action = group->addAction(parts.actions.add(id, text, choose));
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    Theme* theme = parts.presentation.theme;
    auto* themes = new QActionGroup(&parts.window);
    for (const auto& [key, text] : {std::pair{"dark", tr("&Dark")}, std::pair{"light", tr("&Light")}}) {
        const QString name = key;
        choice(themes, "view.theme." + name, text, theme->name() == name, [=] { theme->setName(name); });
    }
    // Each language is named in itself, for someone who cannot read the current one.
    auto* languages = new QActionGroup(&parts.window);
    for (const auto& [key, text] : {std::pair{"", tr("Same as the &System")}, std::pair{"en", QString("English")},
                                    std::pair{"zh", QString("简体中文")}}) {
        const QString code = key;
        choice(languages, "view.language." + (code.isEmpty() ? "system" : code), text,
               parts.preferences.languageChoice() == code, [&parts, code] { chooseLanguage(parts, code); });
    }
}

} // namespace cantrip
