// The recorded runs for a tree view, through a filter: the studio's own, newest first, then each file's. A game runs
// some scripts at every tick, so a file's runs are gathered by script.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/run_library.h"

#include <QAbstractItemModel>

namespace cantrip {

class RunsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Of one script in one file: its last runs that pass the filter, and as many earlier failures.
    static constexpr std::size_t mostOfAScript = 500;

    struct Node {
        enum class Kind : std::uint8_t { Studio, File, Script, Run };

        Kind kind = Kind::Studio;
        ListedFilePtr file;
        /// The index in the file of a run, or of a script's first.
        std::size_t run = 0;
        /// Of the runs below it that pass the filter, listed or not.
        std::size_t count = 0;
        std::size_t failures = 0;
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children;

        const ListedRun& listed() const { return file->runs[run]; }
    };

    RunsModel(Presentation presentation, QObject* parent) : QAbstractItemModel(parent), presentation_(presentation) {}

    /// Each word of the filter must be in a run's script, outcome or file.
    void setFiles(const std::vector<ListedFilePtr>& files, const QString& filter);
    const Node& nodeAt(const QModelIndex& index) const { return nodes_[index.internalId()]; }
    /// Names a group in a way that outlasts reading its file again.
    std::string keyOf(const QModelIndex& index) const;
    QModelIndex findRun(const std::function<bool(const Node&)>& wanted) const;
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
    static QString timeOf(const Node& run);
    static std::vector<std::size_t> runsThatPass(const ListedFile& file, const QStringList& words);
    std::size_t add(std::size_t parent, Node node);
    void addFile(const ListedFilePtr& file, const QStringList& words);
    void addScript(std::size_t parent, const ListedFilePtr& file, std::span<const std::size_t> runs);
    QModelIndex indexOfNode(std::size_t node) const;
    QVariant fileData(const Node& node, int role) const;
    QVariant scriptData(const Node& node, int role) const;
    QVariant runData(const Node& node, int role) const;

    Presentation presentation_;
    /// The first is the root.
    std::vector<Node> nodes_{1};
};

} // namespace cantrip
