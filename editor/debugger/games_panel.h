// The games that are attached, with their stuck runs and state machines, beside a list of what the link has done.
#pragma once

#include "editor/debugger/games_model.h"

#include <QWidget>

#include <deque>

class QLineEdit;

namespace cantrip {

class PanelView;

class GamesPanel : public QWidget {
    Q_OBJECT

public:
    GamesPanel(LiveLink& live, const Theme& theme);

    void clearNotes();

signals:
    void lineChosen(const cantrip::SourceId& script, std::uint32_t line);
    void machinePicked(const std::string& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showGames();
    void addNote(const LinkNote& note);
    void choose(const QModelIndex& index);

    LiveLink& live_;
    const Theme& theme_;
    GamesModel* games_;
    PanelView* gamesView_;
    QLineEdit* filter_;
    /// Shown only for a crowd.
    QWidget* filterBar_;
    /// Newest first, as their rows are.
    std::deque<LinkNote> notes_;
    QStandardItemModel* noteRows_;
    PanelView* notesView_;
};

} // namespace cantrip
