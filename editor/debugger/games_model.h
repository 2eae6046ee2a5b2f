// The attached games for a tree view: each one's stuck runs and state machines, and the picked machine's variables.
// They change several times a second, so rows are changed in place, and keep their selection and stay open.
#pragma once

#include "editor/debugger/live_link.h"

#include <QStandardItemModel>

namespace cantrip {

class GamesModel : public QStandardItemModel {
    Q_OBJECT

public:
    static constexpr std::uint64_t fewMachines = 12;

    /// What a row stands for. Whatever does not apply is 0 or empty.
    struct Subject {
        GameId game = 0;
        std::uint64_t machine = 0;
        /// A stuck run's script, or a machine's file.
        SourceId script;
        std::uint32_t line = 0;
        /// For a row that turns the page: the first instance of that page.
        std::optional<std::uint64_t> page;
        /// A machine with so many instances listed that they would push all else out of sight.
        bool isCrowd = false;
    };

    GamesModel(const Theme& theme, QObject* parent) : QStandardItemModel(parent), theme_(theme) {}

    /// `target` is the game to mark as the one that Debug Run in Game goes to; 0 for none.
    void present(const std::vector<LinkedGame>& games, GameId target, bool onlyMachines);
    Subject subjectAt(const QModelIndex& index) const;

private:
    struct Row {
        /// Tells it from the rows beside it.
        QString key;
        QString text;
        QString detail;
        QString icon;
        Tone tone = Tone::Dim;
        Subject subject;
        QString badge;
        std::vector<Row> children;
    };
    class Item;

    static Row rowOf(const LinkedGame& game, bool onlyMachines);
    static Row stuckRowOf(const LinkedGame& game);
    static Row rowOf(const LinkedGame& game, const link::ListedMachine& machine);
    static Row rowOf(const LinkedGame& game, const link::MachineFile& file);
    void update(QStandardItem& parent, const std::vector<Row>& rows);

    const Theme& theme_;
};

} // namespace cantrip
