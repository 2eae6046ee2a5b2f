#include "editor/debugger/games_model.h"

#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/virtual_time.h"

namespace cantrip {

class GamesModel::Item : public QStandardItem {
public:
    QString key;
    Subject subject;
};

GamesModel::Row GamesModel::stuckRowOf(const LinkedGame& game) {
    Row group{"stuck",       tr("Stuck"), tr("waiting for the game to call back"),    "unfinished",
              Tone::Warning, {game.id},   QString("%L1").arg(game.status->stuckCount)};
    for (const link::StuckRun& run : game.status->stuck) {
        const QString script = run.source.part.empty() ? fileNameOf(run.source.document) : toQt(run.source.part);
        group.children.push_back({QString::number(group.children.size()),
                                  toQt(run.method),
                                  QString("%1:%2").arg(script, QString::number(run.position.line)),
                                  "method",
                                  Tone::Warning,
                                  {game.id, 0, run.source, run.position.line},
                                  timeText(run.seconds)});
    }
    return group;
}

GamesModel::Row GamesModel::rowOf(const LinkedGame& game, const link::ListedMachine& machine) {
    const bool isPicked = game.picked && game.picked->id == machine.id && !game.picked->levels.empty();
    const std::string& state = isPicked ? game.picked->levels[0].state : machine.state;
    Row row{QString::number(machine.id),
            machine.owner.empty() ? QString("#%1").arg(machine.id) : toQt(machine.owner),
            state.empty() ? tr("stopped") : toQt(state),
            isPicked ? "watch" : "state",
            isPicked ? Tone::Accent : Tone::Dim,
            {game.id, machine.id, {machine.document}}};
    QStringList names;
    for (const link::PickedLevel& level : isPicked ? std::span(game.picked->levels) : std::span<link::PickedLevel>()) {
        for (const auto& [name, value] : level.variables) {
            // One that a sub-machine shares is listed once.
            if (const QString key = toQt(name + '\n' + value); !names.contains(key)) {
                names << key;
                row.children.push_back(
                    {toQt(level.document + '\n' + name), toQt(name), toQt(value), {}, {}, row.subject});
            }
        }
    }
    return row;
}

GamesModel::Row GamesModel::rowOf(const LinkedGame& game, const link::MachineFile& file) {
    Row row{'/' + toQt(file.document),
            fileNameOf(file.document).section('.', 0, 0),
            {},
            "machine",
            Tone::Accent,
            {game.id},
            QString("%L1").arg(file.count)};
    const std::uint64_t page = game.status->pageSize;
    const auto turnTo = [&](const char* icon, const QString& text, std::uint64_t first) {
        row.children.push_back({icon, text, {}, icon, Tone::Accent, {game.id, 0, {file.document}, 0, first}});
    };
    if (file.before > 0) {
        turnTo("arrow-up", tr("Previous %L1").arg(std::min(page, file.before)),
               file.before - std::min(page, file.before));
    }
    std::uint64_t listed = 0;
    for (const link::ListedMachine& machine : game.status->machines) {
        if (machine.document == file.document) {
            row.children.push_back(rowOf(game, machine));
            ++listed;
        }
    }
    if (file.after > 0) {
        turnTo("arrow-down", tr("Next %L1").arg(std::min(page, file.after)), file.before + page);
    }
    row.subject.isCrowd = listed > fewMachines;
    if (const std::uint64_t found = file.before + listed + file.after; listed < found) {
        row.detail = tr("%L1–%L2 of %L3").arg(file.before + 1).arg(file.before + listed).arg(found);
    } else if (found < file.count) {
        row.detail = tr("found: %L1").arg(found);
    }
    return row;
}

GamesModel::Row GamesModel::rowOf(const LinkedGame& game, bool onlyMachines) {
    const link::Status& status = *game.status;
    Row row{QString::number(game.id), toQt(game.name), {}, "game", Tone::Success, {game.id}};
    if (status.runsDropped > 0) {
        row.detail = tr("runs left out, as too many: %L1").arg(status.runsDropped);
    }
    if (status.stuckCount > 0 && !onlyMachines) {
        row.children.push_back(stuckRowOf(game));
    }
    for (const link::MachineFile& file : status.machineFiles) {
        row.children.push_back(rowOf(game, file));
    }
    return row;
}

void GamesModel::update(QStandardItem& parent, const std::vector<Row>& rows) {
    const auto itemAt = [&parent](int place) { return static_cast<Item*>(parent.child(place)); };
    for (int place = parent.rowCount(); place-- > 0;) {
        if (!std::ranges::contains(rows, itemAt(place)->key, &Row::key)) {
            parent.removeRow(place);
        }
    }
    for (int place = 0; const Row& row : rows) {
        if (place == parent.rowCount() || itemAt(place)->key != row.key) {
            auto* added = new Item;
            added->key = row.key;
            added->setEditable(false);
            parent.insertRow(place, added);
        }
        Item& item = *itemAt(place++);
        item.subject = row.subject;
        item.setText(row.text);
        item.setToolTip((row.text + '\n' + row.detail).trimmed());
        item.setData(row.detail, RowRole::detail);
        item.setData(row.badge, RowRole::badge);
        item.setData(theme_.color(row.tone), RowRole::badgeColor);
        if (const QIcon icon = row.icon.isEmpty() ? QIcon() : theme_.icon(row.icon, row.tone);
            icon.cacheKey() != item.icon().cacheKey()) {
            item.setIcon(icon);
        }
        update(item, row.children);
    }
    if (const int wanted = static_cast<int>(rows.size()); parent.rowCount() > wanted) {
        parent.removeRows(wanted, parent.rowCount() - wanted);
    }
}

void GamesModel::present(const std::vector<LinkedGame>& games, GameId target, bool onlyMachines) {
    std::vector<Row> rows;
    for (const LinkedGame& game : games) {
        if (game.isAttached) {
            rows.push_back(rowOf(game, onlyMachines));
            rows.back().badge = game.id == target ? tr("Debug Run goes here") : QString();
        }
    }
    update(*invisibleRootItem(), rows);
}

GamesModel::Subject GamesModel::subjectAt(const QModelIndex& index) const {
    return index.isValid() ? static_cast<const Item*>(itemFromIndex(index))->subject : Subject();
}

} // namespace cantrip
