// The recorded runs for a tree view: the studio's own in one group, and a group for each file, through a filter.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/run_library.h"

#include <QAbstractItemModel>

namespace cantrip {

class RunsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// A group lists only its latest runs that pass the filter.
    static constexpr std::size_t mostInAGroup = 1000;

    struct Entry {
        ListedFilePtr file;
        std::size_t index = 0;

        const ListedRun& listed() const { return file->runs[index]; }
    };

    struct Group {
        /// Null for the studio's runs.
        ListedFilePtr file;
        std::vector<Entry> entries;
        bool hasMore = false;
    };

    RunsModel(Presentation presentation, QObject* parent) : QAbstractItemModel(parent), presentation_(presentation) {}

    /// Each word of the filter must be in a run's script, outcome or file.
    void setFiles(const std::vector<ListedFilePtr>& files, const QString& filter);
    const Group& groupAt(const QModelIndex& index) const;
    /// Null for a group.
    const Entry* entryAt(const QModelIndex& index) const;
    QModelIndex find(const std::function<bool(const Entry&)>& wanted) const;
    /// What is wrong with a file, a sentence a line.
    QString problemsOf(const ListedFile& file) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Outcome {
        QString word;
        QString icon;
        Tone tone = Tone::Dim;
    };

    static Outcome outcomeOf(const ListedRun& run);
    static QString timeOf(const Entry& entry);
    static void addRuns(Group& group, const ListedFilePtr& file, const QStringList& words);
    QVariant groupData(const Group& group, int role) const;

    Presentation presentation_;
    std::vector<Group> groups_;
};

} // namespace cantrip
