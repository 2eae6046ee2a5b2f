// A project's folders and files as the designer sees them, and its problems counted by file. Both are made on a
// worker thread and never change.
#pragma once

#include "core/project/project.h"
#include "editor/common/job_lane.h"

#include <QStringList>

namespace cantrip {

struct OutlineEntry {
    enum class Kind : std::uint8_t {
        Folder,
        Script,
        Module,
        DisabledModule,
        Machine,
        Scene,
        Table,
        Recording,
        Settings
    };

    /// Relative to the project, with `/`.
    std::string path;
    Kind kind = Kind::Folder;

    bool operator==(const OutlineEntry&) const = default;
};

struct ProjectOutline {
    /// Each folder comes before what it holds. Within one: folders, scripts, then settings, in the order of their
    /// names. A folder that holds only other programs' files is left out.
    std::vector<OutlineEntry> entries;
    /// Everything in which a change would change the project, the most telling first.
    QStringList watchedPaths;
};

/// The folders below the project's, hidden ones aside.
struct FolderListing {
    std::vector<std::string> all;
    /// Those with nothing in them, which the designer has probably just made.
    std::vector<std::string> empty;
    /// The recordings in any of them.
    std::vector<std::string> recordings;
};

inline constexpr std::string_view recordingSuffix = ".run.jsonl";

FolderListing listFolders(const Project& project, const StopFlag& stop);
ProjectOutline outlineOf(const Project& project, const FolderListing& folders);

struct ProblemCount {
    int errors = 0;
    int warnings = 0;
};

struct ProblemReport {
    /// Errors first.
    Diagnostics diagnostics;
    /// For each file and folder that has any. The whole project's is under "".
    std::map<std::string, ProblemCount> counts;

    /// False until the project has been checked once.
    bool known = false;

    ProblemReport() = default;
    explicit ProblemReport(Diagnostics found);
    ProblemCount countFor(const std::string& path) const;
};

using ProblemReportPtr = std::shared_ptr<const ProblemReport>;

} // namespace cantrip
