#include "editor/common/strings.h"
#include "editor/script/script_editor.h"
#include "tests/editor/studio_fixture.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QTextBrowser>
#include <QtEvents>

#include <unicode/uloc.h>

#include <set>

namespace cantrip {
namespace {

using Window = StudioTest;

double luminance(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) + (0.0722 * linear(color.blueF()));
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST_F(Window, FindsAMethodShowsItsPageAndInsertsACall) {
    openScript("");
    ASSERT_SOON(rowWith("methodTree", "Missiles").parent().data() == "Skill");
    press("Ctrl+K");
    type("燃烧");
    EXPECT_THAT(rows("methodTree"), ElementsAre("Burn"));
    const std::string page = find<QTextBrowser>("methodPage")->toPlainText().toStdString();
    for (const char* part : {"Burn(seconds: float, damage: int): string", "Burns <b>for a while</b> & more.",
                             "How <i>long</i>.", "\"burn\"", "Skill  level, target"}) {
        EXPECT_THAT(page, HasSubstr(part));
    }
    press("Return");
    type("5");
    EXPECT_EQ(text(), "Burn(5, damage)");

    press("Ctrl+A");
    press("Ctrl+K");
    press("Esc");
    clickRow("methodTree", "Half", true);
    EXPECT_EQ(text(), "Half(n)");
    EXPECT_EQ(selectedText(), "n");
}

TEST_F(Window, AMethodDroppedIntoAScriptIsOneStep) {
    openScript("Print(\"火\", )");
    ASSERT_SOON(rowWith("methodTree", "Gold").isValid());
    const QModelIndex method = rowWith("methodTree", "Gold");
    ASSERT_TRUE(method.flags().testFlag(Qt::ItemIsDragEnabled));
    const std::unique_ptr<QMimeData> data(method.model()->mimeData({method}));
    QDragEnterEvent enter(pointAt(13), Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(pointAt(13), Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(view().viewport(), &enter);
    QApplication::sendEvent(view().viewport(), &drop);
    EXPECT_EQ(text(), "Print(\"火\", Gold(who))");
    EXPECT_EQ(selectedText(), "who");
    view().send(Scintilla::SCI_SETCARETPERIOD, 0);
    const QImage shown = view().viewport()->grab().toImage();
    const auto caretAt = [&](std::uint32_t offset) {
        return shown.pixelColor(pointAt(offset) - QPoint(2, 0)) == studio->theme().color(Tone::Accent);
    };
    EXPECT_TRUE(caretAt(editor().selection().end));
    EXPECT_FALSE(caretAt(13));
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Print(\"火\", )");
}

TEST_F(Window, ANewProjectOpensWithAScriptThatRuns) {
    inNextDialog([&] { type("冰封王座\n"); });
    click("file.newProject.card");
    ASSERT_SOON(title().ends_with("pseudo — 冰封王座 — Cantrip"));
    press("F5");
    ASSERT_SOON(label("runStatus").starts_with("Finished"));
}

TEST_F(Window, ComesBackWithItsRecentProjectsTabsAndDocks) {
    openScript("1\n2\n3");
    press("Down");
    window().addDockWidget(Qt::RightDockWidgetArea, find<QDockWidget>("outputDock"));
    find<QDockWidget>("methodsDock")->close();
    trigger("file.closeProject");
    EXPECT_FALSE(shows("projectTree"));
    EXPECT_TRUE(window().close());

    launch();
    clickRow("recentList", "Test Keep");
    ASSERT_SOON(title() == "a.pseudo — Test Keep — Cantrip" && shows("outputList"));
    EXPECT_EQ(editor().caretPosition().line, 2);
    EXPECT_EQ(window().dockWidgetArea(find<QDockWidget>("outputDock")), Qt::RightDockWidgetArea);
    EXPECT_FALSE(shows("methodTree"));
    trigger("view.resetLayout");
    ASSERT_SOON(shows("methodTree"));
    EXPECT_EQ(window().dockWidgetArea(find<QDockWidget>("outputDock")), Qt::BottomDockWidgetArea);
}

TEST_F(Window, AProjectThatHasGoneSaysSo) {
    openProject();
    trigger("file.closeProject");
    std::filesystem::rename(scratch / "keep", scratch / "moved");
    answerNextDialog("Remove from List");
    clickRow("recentList", "Test Keep");
    EXPECT_THAT(rows("recentList"), IsEmpty());

    bool told = false;
    inNextDialog([&] {
        told = true;
        press("Return");
    });
    studio->open(pathToQt(scratch / "keep"));
    ASSERT_SOON(told);
}

TEST_F(Window, SwitchingToChineseTranslatesEverythingAndKeepsEdits) {
    openScript("");
    type("Brun()");
    trigger("view.language.zh");
    ASSERT_SOON(label("errorCount") == "1 个错误");
    EXPECT_EQ(window().menuBar()->actions().front()->text(), "文件(&F)");
    EXPECT_THAT(rows("problemList"), ElementsAre(HasSubstr("不是方法")));
    clickRow("methodTree", "创建燃烧负面效果");
    EXPECT_THAT(find<QTextBrowser>("methodPage")->toPlainText().toStdString(), HasSubstr("持续燃烧。"));
    EXPECT_EQ(text(), "Brun()");
    trigger("edit.undo");
    EXPECT_EQ(text(), "");
}

TEST_F(Window, FollowsTheSystemsLanguageUnlessToldOtherwise) {
    UErrorCode status = U_ZERO_ERROR;
    uloc_setDefault("zh_CN", &status);
    launch();
    EXPECT_EQ(window().menuBar()->actions().front()->text(), "&File");
    settings.remove("language");
    launch();
    EXPECT_EQ(window().menuBar()->actions().front()->text(), "文件(&F)");
    uloc_setDefault(nullptr, &status);
}

TEST_F(Window, BothThemesAreCompleteReadableAndRemembered) {
    openScript("");
    const Theme& theme = studio->theme();
    for (const char* action : {"view.theme.dark", "view.theme.light"}) {
        trigger(action);
        EXPECT_FALSE(qApp->styleSheet().contains("var("));
        EXPECT_EQ(view().viewport()->grab().toImage().pixelColor(200, 200), theme.color(Tone::Editor));
        std::set<QRgb> distinct;
        for (const Style style : {Style::GameMethod, Style::BuiltIn, Style::Variable, Style::CommonParameter}) {
            EXPECT_TRUE(distinct.insert(theme.color(style).rgb()).second);
        }
        for (std::size_t style = 0; style < styleCount; ++style) {
            const QColor color = theme.color(static_cast<Style>(style));
            EXPECT_TRUE(color.isValid());
            EXPECT_GE(contrast(color, theme.color(Tone::Editor)), 4.4) << action << " style " << style;
        }
    }
    launch();
    EXPECT_EQ(studio->theme().name(), "light");
}

TEST_F(Window, EveryActionHasAnIdAMenuAndKeysOfItsOwn) {
    QSet<QAction*> inMenus;
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            inMenus << action;
        }
    }
    std::set<QKeySequence> taken;
    ASSERT_GT(window().actions().size(), 40);
    for (QAction* action : window().actions()) {
        const std::string id = action->objectName().toStdString();
        EXPECT_THAT(id, HasSubstr("."));
        EXPECT_TRUE(inMenus.contains(action)) << id;
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_TRUE(taken.insert(keys).second) << id;
        }
    }
    for (const PanelView* panel : window().findChildren<PanelView*>()) {
        EXPECT_FALSE(panel->accessibleDescription().isEmpty())
            << "no empty message: " << qPrintable(panel->objectName());
    }
}

} // namespace
} // namespace cantrip
