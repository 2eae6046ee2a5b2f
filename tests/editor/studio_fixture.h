// The real studio on a small project of its own, worked as a designer would: by keys and the mouse.
#pragma once

#include "editor/common/panel_view.h"
#include "editor/script/scintilla.h"
#include "editor/shell/studio.h"
#include "tests/support/scratch_folder.h"

#include <QAbstractButton>
#include <QMainWindow>

#include <gmock/gmock.h>

/// Lets the studio work until the condition holds.
#define ASSERT_SOON(condition) ASSERT_TRUE(soon([&] { return static_cast<bool>(condition); })) << #condition

namespace cantrip {

class ScriptEditor;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr std::string_view fireball =
    "角色释放飞弹类法术(创建火球(), 获取当前敌人(), 计算技能伤害(), 创建燃烧负面效果(5, 20))\n";

class StudioTest : public testing::Test {
protected:
    StudioTest();
    ~StudioTest() override;

    /// Starts the studio afresh, with the same settings.
    void launch();
    void openProject(const std::string& path = {});
    /// Writes `skills/a.pseudo` and opens the project at it.
    void openScript(std::string_view text);
    void write(const std::string& document, std::string_view bytes) const;
    std::string read(const std::string& document) const;

    static bool soon(const std::function<bool()>& condition);
    /// Until the checks have caught up with the texts.
    void settle();

    /// To whatever has the focus. A sequence such as "Ctrl+S".
    void press(const char* keys);
    void type(std::string_view text);
    void compose(const QString& commit, const QString& preedit);
    void click(const char* button);
    void clickRow(const char* view, const QString& text, bool twice = false);
    void trigger(const char* actionId);
    /// Runs once the next dialog is up, since whatever opens it does not return until it closes.
    void inNextDialog(std::function<void()> act);
    void answerNextDialog(const QString& buttonText);
    /// The tooltip at an offset of the current script, as plain text.
    std::string hover(std::uint32_t offset);
    QPoint pointAt(std::uint32_t offset);

    QMainWindow& window() const { return studio->window(); }
    /// The one in view, if there are several.
    template <class Widget>
    Widget* find(const QString& name) const {
        const QList<Widget*> found = window().findChildren<Widget*>(name);
        const auto shown =
            std::ranges::find_if(found, [](const QWidget* each) { return !each->visibleRegion().isEmpty(); });
        return shown != found.end() ? *shown : found.value(0);
    }
    bool shows(const char* widget) const;
    std::string label(const char* name) const;
    /// Each row's columns joined by " | ", indented by its depth.
    std::vector<std::string> rows(const char* view, int role = Qt::DisplayRole) const;
    QModelIndex rowWith(const char* view, const QString& text) const;
    ScriptEditor& editor() const;
    Scintilla& view() const;
    /// The buffer's text, once it is known to be what the view shows.
    std::string text() const;
    std::string selectedText() const;
    std::vector<std::string> marked(Mark mark) const;
    std::string title() const { return window().windowTitle().toStdString(); }

    ScratchFolder scratch;
    QSettings settings;
    std::unique_ptr<Studio> studio;

private:
    QWidget* focused();

    int dialogsExpected_ = 0;
};

} // namespace cantrip
