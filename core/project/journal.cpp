#include "core/project/journal.h"

#include "core/project/journal_file.h"
#include "core/project/saving_messages.h"
#include "core/project/staged_file.h"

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

class Batch {
public:
    explicit Batch(const Path& projectFolder) : journalFile_(projectFolder / journalDocument) {}

    void add(const Replacement& file, Path target) {
        steps_.push_back({&file, target, journal_.stagedFile(target, steps_.size())});
        journal_.files.push_back({file.document, digestOf(file.before), digestOf(file.after)});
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
        for (std::size_t index = result ? 0 : made; index-- > 0;) {
            if (!putBack(steps_[index])) {
                return Refusal{&saving_messages::notPutBack,
                               {steps_[made].file->document, steps_[index].file->document}};
            }
        }
        tidy();
        return result;
    }

private:
    struct Step {
        const Replacement* file;
        Path target;
        Path staged;
        std::error_code error;
    };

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
        const Result<> written = writeFileIf(step.target, step.file->before, isOurs);
        return written || written.refusal().message == &saving_messages::changedMeanwhile;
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
        flushFolders();
        if (!error) {
            fs::remove(journalFile_, error);
        }
    }

    Path journalFile_;
    Journal journal_{uniqueNumber()};
    std::vector<Step> steps_;
};

} // namespace

Result<> replaceFiles(const Path& projectFolder, std::span<const Replacement> files,
                      const std::function<void(std::size_t)>& progress) {
    const auto pathOf = [&](const Replacement& file) {
        return (projectFolder / pathFromUtf8(file.document)).lexically_normal();
    };
    if (files.size() == 1) {
        const Replacement& file = files.front();
        const Result<> written =
            writeFileIf(pathOf(file), file.after, [&] { return holds(pathOf(file), file.before); });
        return written ? written : naming(file.document, written.refusal());
    }
    Batch batch(projectFolder);
    std::map<Path, const Replacement*> seen;
    for (const Replacement& file : files) {
        if (file.before == file.after) {
            continue;
        }
        Result<Path> target = writableTarget(pathOf(file));
        if (!target) {
            return naming(file.document, target.refusal());
        }
        // Links may give one file two names.
        std::error_code error;
        const Path real = fs::canonical(*target, error);
        const auto [same, isNew] = seen.emplace(error ? *target : real, &file);
        if (isNew || same->second->after != file.after) {
            batch.add(file, std::move(*target));
        }
    }
    if (seen.empty()) {
        return {};
    }
    settleInterruptedChange(projectFolder);
    const Result<FileLock> lock = lockJournal(projectFolder);
    return lock ? batch.run(progress) : lock.refusal();
}

} // namespace cantrip
