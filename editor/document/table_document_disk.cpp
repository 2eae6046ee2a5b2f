// A table's dealings with its file. One read or write is under way at a time, and the designer may type throughout.
#include "core/project/table_files.h"
#include "editor/document/table_document.h"

#include <spdlog/spdlog.h>

namespace cantrip {
namespace {

/// Excel saves by renaming files, and other programs write in place, so a file may be missing or broken for a moment.
constexpr int mostLooksFailed = 4;
constexpr int patienceMilliseconds = 300;
constexpr int mostSavesTried = 3;

bool isMissing(const Path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

Result<> bringBack(const Path& file, const std::string& name, const Workbook& workbook) {
    if (std::optional<Refusal> refusal = openElsewhere(file, name)) {
        return *std::move(refusal);
    }
    const Result<> made = makeFolder(file.parent_path());
    return made ? writeFile(file, workbook.bytes()) : made;
}

} // namespace

struct TableDocument::Sighting {
    Result<WorkbookPtr> workbook;
    bool missing = false;
    /// Empty if the file is the one that was read before, or the first.
    std::vector<CellMover> movers;
};

void TableDocument::checkDisk() {
    wantsLook_ = true;
    proceed();
}

bool TableDocument::save() {
    if (workbook()) {
        wantsSave_ = true;
        savesTried_ = 0;
        // So that typing on does not join the step before.
        history().setClean();
        proceed();
        emit stateChanged();
    }
    return true;
}

void TableDocument::proceed() {
    if (lane_.isBusy()) {
        return;
    }
    if (std::exchange(wantsSave_, false)) {
        write();
    } else if (wantsLook_) {
        look(cells_.saved());
    }
}

void TableDocument::look(WorkbookPtr known) {
    wantsLook_ = false;
    lane_.start(
        [file = file(), name = name(), settings = settings_, known = std::move(known), saved = cells_.saved(),
         versions = cells_.versions()](const StopFlag& /*stop*/) {
            auto sighting = std::make_shared<Sighting>(readTableFile(file, name, settings.front().options, known));
            sighting->missing = !sighting->workbook && isMissing(file);
            if (sighting->workbook && saved && *sighting->workbook != saved) {
                for (const WorkbookPtr& version : versions) {
                    sighting->movers.emplace_back(version, *sighting->workbook, settings);
                }
            }
            return sighting;
        },
        [this](const std::shared_ptr<Sighting>& sighting) {
            sighting->workbook ? take(*sighting) : noteUnreadable(*sighting);
            proceed();
        });
}

void TableDocument::take(const Sighting& sighting) {
    const bool isNews = !workbook() || !sighting.movers.empty();
    if (!sighting.movers.empty()) {
        const CellMover& mover = sighting.movers.front();
        if (&mover.before() == workbook().get()) {
            emit aboutToReload(mover);
        }
        if (&mover.before() != workbook().get()) {
            look(*sighting.workbook);
            return;
        }
        cells_.carry(sighting.movers, [this](CellRef ref) { return describe(ref); });
    } else if (!workbook()) {
        cells_.start(*sighting.workbook);
    }
    looksFailed_ = 0;
    patience_.stop();
    const bool wasAmiss = std::exchange(unreadable_, std::nullopt) || diskState() != DiskState::Unchanged;
    setDiskState(DiskState::Unchanged);
    if (isNews) {
        tablesFit_ = false;
        announce();
        emit reloaded();
    } else if (wasAmiss) {
        emit stateChanged();
    }
}

void TableDocument::noteUnreadable(const Sighting& sighting) {
    if (workbook() && looksFailed_ < mostLooksFailed) {
        ++looksFailed_;
        patience_.start(patienceMilliseconds);
        return;
    }
    const bool deleted = workbook() && sighting.missing;
    setDiskState(deleted ? DiskState::Deleted : DiskState::Unchanged);
    unreadable_ = deleted ? std::nullopt : std::optional(sighting.workbook.refusal());
    emit stateChanged();
}

void TableDocument::write() {
    writing_ = true;
    ++savesTried_;
    const WorkbookPtr written = cells_.writable();
    lane_.start(
        [file = file(), name = name(), written,
         restores = diskState() == DiskState::Deleted](const StopFlag& /*stop*/) -> Result<WorkbookPtr> {
            if (const Result<> back = restores && isMissing(file) ? bringBack(file, name, *written) : Result<>();
                !back) {
                return back.refusal();
            }
            return written->edits().empty() ? written : saveTableFile(file, name, *written);
        },
        [this, written](const Result<WorkbookPtr>& saved) { finishWriting(*written, saved); });
}

void TableDocument::finishWriting(const Workbook& written, const Result<WorkbookPtr>& saved) {
    writing_ = false;
    if (!saved && saved.refusal().message->code == "changed" && savesTried_ < mostSavesTried) {
        wantsSave_ = true;
        look(cells_.saved());
        return;
    }
    if (saved) {
        setRefusal(std::nullopt);
        setDiskState(DiskState::Unchanged);
    } else {
        spdlog::warn("{}", saved.refusal().text(Language::English));
        setRefusal(saved.refusal());
    }
    if (saved && !written.edits().empty()) {
        cells_.noteSaved(written, *saved);
        announce();
    }
    proceed();
    emit stateChanged();
    if (!saved || !cells_.conflicts().empty() || !cells_.objections().empty()) {
        emit saveFailed();
    }
}

} // namespace cantrip
