#include "core/project/script_listing.h"

#include "core/project/glob.h"
#include "core/project/project_folder.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scriptNames = "**/*.pseudo";
constexpr std::string_view machineNames = "**/*.fsm.json";
constexpr std::string_view objectNames = "**/*.object";
constexpr std::string_view sceneNames = "**/*.scene.json";

class Lister {
public:
    explicit Lister(std::vector<std::string_view> names) : names_(std::move(names)) {}

    ScriptListing list(const Path& top, bool withFoldersBelow = true) {
        std::error_code error;
        realTop_ = fs::canonical(top, error);
        visited_.insert(realTop_);
        read(top);
        // Links wait their turn, so that a folder which can be reached in two ways is listed under its own name.
        while (withFoldersBelow && (!folders_.empty() || !links_.empty())) {
            std::set<Path>& waiting = folders_.empty() ? links_ : folders_;
            enter(waiting.extract(waiting.begin()).value());
        }
        return std::move(listing_);
    }

private:
    void enter(const Path& folder) {
        std::error_code error;
        const Path real = fs::canonical(folder, error);
        const bool leadsBackUp = std::ranges::mismatch(real, realTop_).in1 == real.end();
        if (error) {
            listing_.unreadableFolders.emplace_back(folder, readRefusal(folder, error));
        } else if (leadsBackUp || !visited_.insert(real).second) {
            return;
        } else if (holdsProject(folder)) {
            listing_.innerProjects.push_back(folder);
        } else {
            read(folder);
        }
    }

    void read(const Path& folder) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const std::string name = pathToUtf8(entry->path().filename());
            std::error_code brokenLink;
            if (name.starts_with('.')) {
                continue;
            }
            if (entry->is_directory(brokenLink)) {
                (entry->is_symlink(brokenLink) ? links_ : folders_).insert(entry->path());
            } else if (std::ranges::any_of(names_, [&](std::string_view glob) { return matchesGlob(glob, name); })) {
                listing_.files.push_back(entry->path());
            }
        }
        if (error) {
            listing_.unreadableFolders.emplace_back(folder, readRefusal(folder, error));
        }
    }

    std::vector<std::string_view> names_;
    ScriptListing listing_;
    Path realTop_;
    std::set<Path> visited_;
    std::set<Path> folders_;
    std::set<Path> links_;
};

} // namespace

bool isScriptName(std::string_view name) {
    return matchesGlob(scriptNames, name) || matchesGlob(objectNames, name);
}

bool isMachineName(std::string_view name) {
    return matchesGlob(machineNames, name);
}

bool isSceneName(std::string_view name) {
    return matchesGlob(sceneNames, name);
}

ScriptListing listStageFiles(const Path& folder, bool withFoldersBelow) {
    return Lister({objectNames, sceneNames}).list(folder, withFoldersBelow);
}

ScriptListing listScriptsAndMachines(const Path& folder) {
    return Lister({scriptNames, machineNames, objectNames, sceneNames}).list(folder);
}

ScriptListing listFiles(const Path& folder, std::string_view names) {
    return Lister({names}).list(folder);
}

} // namespace cantrip
