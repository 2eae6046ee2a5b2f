#include "editor/debugger/run_library.h"

#include "editor/common/strings.h"
#include "editor/debugger/listed_runs.h"

#include <QFileInfo>

namespace cantrip {
namespace {

constexpr uint writerStackBytes = 8U << 20U;

std::uintmax_t sizeOf(const Path& path) {
    std::error_code ignored;
    return std::filesystem::file_size(path, ignored);
}

ListedFilePtr listed(const RecordingFile& file, std::uintmax_t bytes, Recording recording) {
    ListedFile result{file, bytes, QFileInfo(pathToQt(file.path)).lastModified()};
    for (const RecordedRunPtr& run : recording.runs) {
        result.runs.push_back(listedRun(run));
        result.latest[run->script->source->id()] = run;
        result.isReplay = isRecentReplay(file, *run);
    }
    result.problems = std::move(recording.problems);
    // They would keep the file's whole text alive.
    for (Diagnostic& problem : result.problems) {
        problem.source = makeSource(file.document, {});
        problem.range = {};
    }
    return std::make_shared<const ListedFile>(std::move(result));
}

ListedFilePtr read(const RecordingFile& file, const std::vector<ListedFilePtr>& known) {
    // Before reading, so that whatever is appended meanwhile counts as a change.
    const std::uintmax_t bytes = sizeOf(file.path);
    const auto same = std::ranges::find_if(known, [&](const ListedFilePtr& each) {
        return each->file.document == file.document && each->file.modified == file.modified && each->bytes == bytes;
    });
    if (same != known.end()) {
        return *same;
    }
    Result<Recording> loaded = loadRecording(file.path, file.document);
    if (!loaded) {
        loaded = Recording{{}, {{loaded.refusal().message, nullptr, {}, loaded.refusal().arguments}}};
    }
    return listed(file, bytes, std::move(*loaded));
}

std::vector<ListedFilePtr> readAll(const Project& project, const std::set<std::string>& guests,
                                   const std::vector<ListedFilePtr>& known, const StopFlag& stop) {
    std::vector<RecordingFile> found = findRecordings(project);
    for (const std::string& guest : guests) {
        std::error_code missing;
        const auto modified = std::filesystem::last_write_time(project.pathOf(guest), missing);
        if (!missing && std::ranges::find(found, guest, &RecordingFile::document) == found.end()) {
            found.push_back({RecordingFile::Kind::Other, project.pathOf(guest), guest, modified});
        }
    }
    std::vector<ListedFilePtr> files;
    for (auto file = found.begin(); file != found.end() && !stop; ++file) {
        files.push_back(read(*file, known));
    }
    return files;
}

} // namespace

RunLibrary::RunLibrary(Workspace& workspace) : workspace_(workspace) {
    writer_.setMaxThreadCount(1);
    writer_.setStackSize(writerStackBytes);
    connect(&watcher_, &FolderWatcher::changed, this, &RunLibrary::refresh);
    connect(&workspace, &Workspace::outlineChanged, this, &RunLibrary::refresh);
    connect(&workspace, &Workspace::closing, this, &RunLibrary::forget);
    refresh();
}

void RunLibrary::forget() {
    lane_.discard();
    written_.clear();
    guests_.clear();
    wanted_.reset();
    outdated_ = false;
    adopt({});
}

RecordedRunPtr RunLibrary::latestRunOf(const SourceId& script) const {
    const auto rank = [](const ListedFile& each) {
        return std::tuple(!each.isReplay, each.file.kind != RecordingFile::Kind::Test, each.file.modified);
    };
    const ListedFile* best = nullptr;
    for (const ListedFilePtr& each : files_) {
        if (each->latest.contains(script) && (best == nullptr || rank(*each) > rank(*best))) {
            best = each.get();
        }
    }
    return best == nullptr ? nullptr : best->latest.at(script);
}

void RunLibrary::open(const std::string& document) {
    guests_.insert(document);
    wanted_ = document;
    lane_.discard();
    refresh();
}

void RunLibrary::refresh() {
    // Starting again at each change would never finish a file that a game keeps appending to.
    outdated_ = lane_.isBusy() || writes_ > 0;
    if (outdated_ || !workspace_.project()) {
        return;
    }
    std::vector<ListedFilePtr> known = written_;
    known.insert(known.end(), files_.begin(), files_.end());
    lane_.start([project = workspace_.project(), guests = guests_,
                 known](const StopFlag& stop) { return readAll(*project, guests, known, stop); },
                [this](std::vector<ListedFilePtr> files) {
                    written_.clear();
                    adopt(std::move(files));
                });
}

void RunLibrary::adopt(std::vector<ListedFilePtr> files) {
    if (files != files_) {
        files_.swap(files);
        QStringList paths;
        for (const ListedFilePtr& each : files_) {
            if (each->file.kind != RecordingFile::Kind::Recent) {
                paths << pathToQt(each->file.path);
            }
        }
        watcher_.watch(paths);
        emit changed();
        // Freeing a long recording would hold the window up.
        writer_.start([outdated = std::move(files)] {});
    }
    if (const std::optional<std::string> wanted = std::exchange(wanted_, std::nullopt)) {
        const auto found = std::ranges::find(files_, *wanted, [](const auto& each) { return each->file.document; });
        if (found != files_.end()) {
            emit opened(*found);
        }
    }
    if (outdated_) {
        refresh();
    }
}

void RunLibrary::write(Save save, const RecordedRunPtr& run, std::function<void(const Result<RecordingFile>&)> done) {
    ++writes_;
    lane_.discard();
    writer_.start([this, save, run, project = workspace_.project(), done = std::move(done)] {
        const Result<RecordingFile> saved = save(*project, run);
        const bool recent = saved && saved->kind == RecordingFile::Kind::Recent;
        const ListedFilePtr file = recent ? listed(*saved, sizeOf(saved->path), {{run}}) : nullptr;
        QMetaObject::invokeMethod(this, [=, this] {
            --writes_;
            if (workspace_.project() && workspace_.project()->folder() == project->folder()) {
                if (file) {
                    written_.push_back(file);
                }
                done(saved);
            }
            refresh();
        });
    });
}

void RunLibrary::remember(const RecordedRunPtr& run, bool isReplay) {
    write(isReplay ? &saveRecentReplay : &saveRecentRun, run, [this](const Result<RecordingFile>& saved) {
        if (!saved) {
            emit rememberFailed(saved.refusal());
        }
    });
}

void RunLibrary::keep(const RecordedRunPtr& run) {
    write(&keepAsTest, run, [this](const Result<RecordingFile>& saved) {
        if (saved) {
            emit kept(saved->document);
        } else {
            emit keepFailed(saved.refusal());
        }
    });
}

} // namespace cantrip
