#include "core/project/journal.h"

#include "core/project/journal_file.h"
#include "core/project/own_files.h"
#include "core/project/saving_messages.h"
#include "core/project/staged_file.h"
#include "core/tables/workbook.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <thread>
#include <utility>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

/// A flush is all waiting, and a disk serves many at once as quickly as one.
constexpr std::size_t mostFlushesAtOnce = 32;
constexpr std::size_t filesPerThread = 8;

bool holds(const Path& file, std::string_view bytes) {
    const Result<std::string> now = readFile(file, bytes.size());
    return now && *now == bytes;
}

Refusal naming(const std::string& document, Refusal refusal) {
    refusal.arguments.front() = document;
    return refusal;
}

Path pathIn(const Path& folder, const std::string& document) {
    return (folder / pathFromUtf8(document)).lexically_normal();
}

Result<> renameIn(const Path& folder, const std::string& from, const std::string& to) {
    std::error_code error;
    fs::rename(pathIn(folder, from), pathIn(folder, to), error);
    if (error) {
        return Refusal{&saving_messages::notRenamed, {from, error.message()}};
    }
    flushFolder(pathIn(folder, to).parent_path());
    return {};
}

class Batch {
public:
    /// `from` and `to` may be empty.
    Batch(const Path& projectFolder, std::string from, std::string to)
        : folder_(projectFolder), journalFile_(projectFolder / journalDocument), from_(std::move(from)),
          to_(std::move(to)) {
        // The next opening renames nothing outside on a journal's word.
        if (liesInProject(folder_, from_) && liesInProject(folder_, to_)) {
            journal_.from = from_;
            journal_.to = to_;
        }
    }

    Result<> make(std::span<const Replacement> files, const std::function<void(std::size_t)>& progress) {
        if (Result<> planned = plan(files); !planned) {
            return planned;
        }
        if (steps_.empty()) {
            return rename();
        }
        settleInterruptedChange(folder_);
        const Result<FileLock> lock = lockJournal(folder_);
        return lock ? run(progress) : lock.refusal();
    }

private:
    struct Step {
        const Replacement* file;
        Path target;
        Path staged;
        std::error_code error;
    };

    Result<> plan(std::span<const Replacement> files) {
        std::map<Path, const Replacement*> seen;
        for (const Replacement& file : files) {
            if (file.before == file.after) {
                continue;
            }
            const Result<Path> target = writableTarget(pathIn(folder_, file.document));
            if (!target) {
                return naming(file.document, target.refusal());
            }
            // Links may give one file two names.
            std::error_code error;
            const Path real = fs::canonical(*target, error);
            const auto [same, isNew] = seen.emplace(error ? *target : real, &file);
            if (isNew || same->second->after != file.after) {
                steps_.push_back({&file, *target, journal_.stagedFile(*target, steps_.size())});
                journal_.files.push_back({file.document, digestOf(file.before), digestOf(file.after)});
            }
        }
        return {};
    }

    Result<> run(const std::function<void(std::size_t)>& progress) {
        if (std::error_code absent; fs::exists(fs::symlink_status(journalFile_, absent))) {
            return Refusal{&saving_messages::journalStuck, {std::string(journalDocument)}};
        }
        Result<> result = writeFile(journalFile_, writeJournal(journal_));
        if (result) {
            result = stageAll(progress);
        }
        std::size_t made = 0;
        while (result && made < steps_.size()) {
            result = commit(steps_[made]);
            made += result ? 1 : 0;
        }
        if (result) {
            flushFolders();
            result = rename();
        }
        for (std::size_t index = result ? 0 : made; index-- > 0;) {
            if (!putBack(steps_[index])) {
                return Refusal{
                    &saving_messages::notPutBack,
                    {made < steps_.size() ? steps_[made].file->document : from_, steps_[index].file->document}};
            }
        }
        tidy();
        return result;
    }

    Result<> rename() const { return from_.empty() ? Result<>() : renameIn(folder_, from_, to_); }

    Result<> stageAll(const std::function<void(std::size_t)>& progress) {
        std::atomic<std::size_t> next = 0;
        const auto stageSome = [&](const std::function<void(std::size_t)>& tell) {
            for (std::size_t index = next++; index < steps_.size(); index = next++) {
                Step& step = steps_[index];
                step.error = writeNewFile(step.staged, step.file->after, step.target);
                if (step.error) {
                    next = steps_.size();
                } else if (tell) {
                    tell(index + 1);
                }
            }
        };
        std::vector<std::jthread> helpers(std::min(steps_.size() / filesPerThread, mostFlushesAtOnce));
        for (std::jthread& helper : helpers) {
            helper = std::jthread(stageSome, nullptr);
        }
        stageSome(progress);
        helpers.clear();
        for (const Step& step : steps_) {
            if (step.error) {
                return writeRefusal(pathFromUtf8(step.file->document), step.error);
            }
        }
        flushFolders();
        return {};
    }

    static Result<> commit(const Step& step) {
        if (!holds(step.target, step.file->before)) {
            return Refusal{&saving_messages::changedMeanwhile, {step.file->document}};
        }
        std::error_code error;
        fs::rename(step.staged, step.target, error);
        return error ? writeRefusal(pathFromUtf8(step.file->document), error) : Result<>();
    }

    /// Staged again first, so that the change can still be finished if the process dies while others are put back.
    static bool putBack(const Step& step) {
        if (writeNewFile(step.staged, step.file->after, step.target)) {
            return false;
        }
        const auto isOurs = [&] { return holds(step.target, step.file->after); };
        if (writeFileIf(step.target, step.file->before, isOurs)) {
            return true;
        }
        // What someone else has written since is theirs.
        const Result<std::string> now = readFile(step.target, maxTableFileBytes);
        return now && *now != step.file->after;
    }

    void flushFolders() const {
        std::set<Path> folders;
        for (const Step& step : steps_) {
            folders.insert(step.target.parent_path());
        }
        std::ranges::for_each(folders, flushFolder);
    }

    /// If anything is left, so is the journal, and the next opening tries again.
    void tidy() const {
        std::error_code error;
        for (auto step = steps_.begin(); step != steps_.end() && !error; ++step) {
            fs::remove(step->staged, error);
        }
        if (!error) {
            fs::remove(journalFile_, error);
        }
    }

    Path folder_;
    Path journalFile_;
    std::string from_;
    std::string to_;
    Journal journal_{uniqueNumber()};
    std::vector<Step> steps_;
};

} // namespace

Result<> replaceFiles(const Path& projectFolder, std::span<const Replacement> files,
                      const std::function<void(std::size_t)>& progress) {
    if (files.size() != 1) {
        return Batch(projectFolder, {}, {}).make(files, progress);
    }
    const Replacement& file = files.front();
    const Path path = pathIn(projectFolder, file.document);
    const Result<> written = writeFileIf(path, file.after, [&] { return holds(path, file.before); });
    return written ? written : naming(file.document, written.refusal());
}

Result<> replaceFilesAndRename(const Path& projectFolder, std::span<const Replacement> files, const std::string& from,
                               const std::string& to) {
    return Batch(projectFolder, from, to).make(files, {});
}

} // namespace cantrip
