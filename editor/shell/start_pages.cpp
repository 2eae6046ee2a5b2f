#include "editor/shell/start_pages.h"

#include "editor/common/controls.h"
#include "editor/common/panel_view.h"
#include "editor/common/rich_text.h"
#include "editor/shell/preferences.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>

namespace cantrip {
namespace {

constexpr int folderRole = Qt::UserRole + 100;

/// A column in the middle of the page, a little above its centre.
QVBoxLayout* centredColumn(QFrame& page, int width) {
    page.setProperty("role", "page");
    auto* column = new QWidget;
    column->setMaximumWidth(width);
    auto* grid = new QGridLayout(&page);
    grid->addWidget(column, 1, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(2, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 100);
    grid->setColumnStretch(2, 1);
    return stack(column, {});
}

/// A label would copy the icon's pixels, and keep the old theme's colour.
QWidget* picture(const QIcon& icon, int size) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setIconSize({size, size});
    button->setProperty("role", "picture");
    button->setAttribute(Qt::WA_TransparentForMouseEvents);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QPushButton* card(QAction* action, const QIcon& icon, const QString& explanation) {
    auto* button = new QPushButton;
    button->setProperty("role", "card");
    button->setObjectName(action->objectName() + ".card");
    button->setAccessibleName(action->iconText());
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* layout =
        stack(button, {picture(icon, 24), plainLabel(action->iconText(), "strong"), wrappedLabel(explanation, "dim")});
    layout->setContentsMargins(16, 16, 12, 12);
    layout->setSpacing(4);
    layout->insertSpacing(1, 6);
    layout->addStretch();
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

WelcomePage::WelcomePage(const ShellParts& parts) {
    setObjectName("welcomePage");
    auto* header = new QGridLayout;
    header->setHorizontalSpacing(18);
    header->addWidget(picture(parts.icon("logo"), 64), 0, 0, 2, 1);
    header->addWidget(plainLabel("Cantrip", "title"), 0, 1, Qt::AlignBottom);
    header->addWidget(
        plainLabel(tr("Write a skill, see its mistakes as you type, and run it without the game."), "dim"), 1, 1,
        Qt::AlignTop);
    header->setColumnStretch(1, 1);

    const auto cardFor = [&](const QString& id, const QString& icon, const QString& explanation) {
        return card(parts.actions[id], parts.icon(icon, Tone::Accent), explanation);
    };
    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(
        cardFor("file.openExample", "built-in", tr("Ember Keep: skills and quests to read, change and run.")));
    cards->addWidget(
        cardFor("file.openPuzzleRoom", "scene", tr("A scene to play: a door, a lift, a crate and a guard.")));
    cards->addWidget(cardFor("file.newProject", "plus", tr("Start afresh, with one script to build on.")));
    cards->addWidget(cardFor("file.openProject", "open", tr("Choose the folder that holds your cantrip.json.")));

    QVBoxLayout* column = centredColumn(*this, 840);
    column->addLayout(header);
    column->addSpacing(32);
    column->addLayout(cards);
    column->addSpacing(28);
    column->addWidget(plainLabel(tr("Recent projects"), "strong"));
    column->addSpacing(8);
    column->addWidget(makeRecentList(parts));
}

QWidget* WelcomePage::makeRecentList(const ShellParts& parts) {
    auto* view = new PanelView(*parts.presentation.theme, "recentList", tr("Recent projects"));
    auto* model = new QStandardItemModel(view);
    view->setModel(model);
    view->setRootIsDecorated(false);
    view->setEmptyMessage("folder", tr("Projects that you open will be listed here."));
    const auto fill = [parts, model] {
        model->clear();
        for (const auto& [name, folder] : parts.preferences.recentProjects()) {
            auto* item = new QStandardItem(parts.icon("folder", Tone::Accent), name);
            item->setData(QDir::toNativeSeparators(folder), RowRole::detail);
            item->setData(folder, folderRole);
            model->appendRow(item);
        }
    };
    fill();
    connect(&parts.preferences, &Preferences::recentProjectsChanged, this, fill);
    connect(view, &PanelView::chosen, this,
            [this](const QModelIndex& index) { emit projectChosen(index.data(folderRole).toString()); });
    return view;
}

NoScriptPage::NoScriptPage(const ShellParts& parts) {
    setObjectName("noScriptPage");
    QVBoxLayout* column = centredColumn(*this, 300);
    column->setSpacing(8);
    column->addWidget(picture(parts.icon("script", Tone::Faint), 44), 0, Qt::AlignHCenter);
    for (QLabel* label : {plainLabel(tr("No script is open"), "heading"),
                          wrappedLabel(tr("Click one in the Project panel, or make a new one."), "dim")}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addSpacing(10);
    auto* keys = new QGridLayout;
    keys->setVerticalSpacing(8);
    for (const char* id : {"project.newScript", "edit.findMethod", "run.start"}) {
        const QAction* action = parts.actions[id];
        const int row = keys->rowCount();
        keys->addWidget(plainLabel(action->iconText(), "dim"), row, 0);
        keys->addWidget(plainLabel(action->shortcut().toString(QKeySequence::NativeText), "key"), row, 1,
                        Qt::AlignRight);
    }
    keys->setContentsMargins(40, 0, 40, 0);
    column->addLayout(keys);
}

} // namespace cantrip
