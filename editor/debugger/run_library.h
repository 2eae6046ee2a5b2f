// Every recorded run that the open project has: the studio's own, and those in its `*.run.jsonl` files, which are read
// again as a game appends to them. All reading and writing happens on other threads.
#pragma once

#include "core/debug/recording_store.h"
#include "editor/document/workspace.h"

#include <QDateTime>

#include <set>

namespace cantrip {

struct ListedRun {
    RecordedRunPtr run;
    RunState outcome = RunState::Finished;
    bool hasGap = false;
    /// "→ true", if the script gave one.
    std::optional<QString> result;
    /// It goes on as another run, which is no gap.
    bool isContinued = false;
};

/// One file as it was read. It never changes.
struct ListedFile {
    RecordingFile file;
    std::uintmax_t bytes = 0;
    QDateTime written;
    /// In the order they started.
    std::vector<ListedRun> runs;
    /// What is wrong with the file.
    Diagnostics problems;
    /// Each script's last run.
    std::map<SourceId, RecordedRunPtr> latest;
    bool isReplay = false;
};

using ListedFilePtr = std::shared_ptr<const ListedFile>;

class RunLibrary : public QObject {
    Q_OBJECT

public:
    explicit RunLibrary(Workspace& workspace);

    /// The studio's runs, newest first, then the other files by name.
    const std::vector<ListedFilePtr>& files() const { return files_; }
    /// The script's last run in the file written last; a kept test only if there is no other, and a replay only if
    /// there is not even that. Null if it has none.
    RecordedRunPtr latestRunOf(const SourceId& script) const;

    /// Reads a file, which may be outside the project, and then says `opened`.
    void open(const std::string& document);
    void remember(const RecordedRunPtr& run, bool isReplay);
    void keep(const RecordedRunPtr& run);
    void refresh();
    bool isBusy() const { return lane_.isBusy() || writes_ > 0; }

signals:
    void changed();
    void opened(const cantrip::ListedFilePtr& file);
    void kept(const std::string& document);
    void keepFailed(const cantrip::Refusal& refusal);
    void rememberFailed(const cantrip::Refusal& refusal);

private:
    using Save = Result<RecordingFile> (*)(const Project&, const RecordedRunPtr&);

    void write(Save save, const RecordedRunPtr& run, std::function<void(const Result<RecordingFile>&)> done);
    void adopt(std::vector<ListedFilePtr> files);
    void forget();

    Workspace& workspace_;
    std::vector<ListedFilePtr> files_;
    /// Files that were just written from runs in memory, and so need no reading.
    std::vector<ListedFilePtr> written_;
    /// Opened by name, wherever they are.
    std::set<std::string> guests_;
    std::optional<std::string> wanted_;
    /// Something changed while the files were being read.
    bool outdated_ = false;
    int writes_ = 0;
    FolderWatcher watcher_;
    JobLane lane_;
    /// Not a lane, since no write may be discarded.
    QThreadPool writer_;
};

} // namespace cantrip
