#include "editor/document/project_outline.h"

#include "core/assist/text_search.h"
#include "core/project/project_table.h"
#include "editor/common/strings.h"

#include <QDir>

namespace cantrip {
namespace {

using Kind = OutlineEntry::Kind;

Kind kindOf(const ProjectScript& script) {
    if (script.role == ProjectScript::Role::Script) {
        return Kind::Script;
    }
    return script.role == ProjectScript::Role::Module ? Kind::Module : Kind::DisabledModule;
}

/// A file outside the project's folder, such as a catalogue that the game writes, stands at the top.
std::vector<OutlineEntry> inTreeOrder(const std::map<std::string, Kind>& kinds) {
    const NameOrder order;
    std::map<std::string, std::string> keysByPath;
    std::map<std::string, OutlineEntry> entriesByKey;
    for (const auto& [path, kind] : kinds) {
        const std::string name = path.substr(path.rfind('/') + 1);
        const char group = kind == Kind::Settings ? '2' : '1';
        std::string key = keysByPath[folderOf(path)];
        key.append(1, kind == Kind::Folder ? '0' : group).append(order.key(name)).append(path).append(1, '\0');
        keysByPath[path] = key;
        entriesByKey[key] = {path, kind};
    }
    std::vector<OutlineEntry> entries;
    entries.reserve(entriesByKey.size());
    for (auto& [key, entry] : entriesByKey) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace

FolderListing listFolders(const Project& project, const StopFlag& stop) {
    FolderListing listing{.all = {""}};
    for (std::size_t next = 0; next < listing.all.size() && !stop; ++next) {
        const std::string path = listing.all[next];
        const QDir folder(pathToQt(project.folder() / pathFromUtf8(path)));
        for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            listing.all.push_back((path.empty() ? path : path + '/') + name.toStdString());
        }
        for (const QString& name : folder.entryList({'*' + toQt(recordingSuffix)}, QDir::Files)) {
            listing.recordings.push_back((path.empty() ? path : path + '/') + name.toStdString());
        }
        if (!path.empty() && folder.isEmpty()) {
            listing.empty.push_back(path);
        }
    }
    return listing;
}

ProjectOutline outlineOf(const Project& project, const FolderListing& folders) {
    ProjectOutline outline;
    std::map<std::string, Kind> kinds;
    const auto add = [&](const std::string& path, Kind kind) {
        kinds.emplace(path, kind);
        if (!path.starts_with("../") && pathFromUtf8(path).is_relative()) {
            for (std::string folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
                kinds.emplace(folder, Kind::Folder);
            }
        }
    };
    const auto watch = [&](const std::string& path) {
        outline.watchedPaths << QDir::cleanPath(pathToQt(project.folder() / pathFromUtf8(path)));
    };
    for (const std::string& document : project.settingsDocuments()) {
        add(document, Kind::Settings);
        watch(document);
        watch(folderOf(document));
    }
    for (const ProjectTablePtr& table : project.tables()) {
        add(table->document(), Kind::Table);
        watch(table->document());
        // It may lie outside the project, and Excel saves it by renaming another file.
        watch(folderOf(table->document()));
    }
    for (const std::string& folder : folders.empty) {
        add(folder, Kind::Folder);
    }
    for (const ProjectScript& script : project.scripts()) {
        if (script.isFile()) {
            add(script.id().document, kindOf(script));
        }
    }
    for (const ProjectMachine& machine : project.machines()) {
        add(machine.document(), Kind::Machine);
    }
    for (const ProjectScene& scene : project.scenes()) {
        add(scene.document(), Kind::Scene);
    }
    for (const std::string& recording : folders.recordings) {
        add(recording, Kind::Recording);
    }
    outline.entries = inTreeOrder(kinds);
    for (const OutlineEntry& entry : outline.entries) {
        // A game may write to one many times a second, and that changes no script.
        if (entry.kind != Kind::Recording) {
            watch(entry.path);
        }
    }
    std::ranges::for_each(folders.all, watch);
    outline.watchedPaths.removeDuplicates();
    return outline;
}

ProblemReport::ProblemReport(Diagnostics found) : diagnostics(std::move(found)), known(true) {
    const auto isError = [](const Diagnostic& each) { return each.severity != Severity::Warning; };
    std::ranges::stable_partition(diagnostics, isError);
    for (const Diagnostic& diagnostic : diagnostics) {
        for (std::string path = diagnostic.source->id().document;; path = folderOf(path)) {
            ++(isError(diagnostic) ? counts[path].errors : counts[path].warnings);
            if (path.empty()) {
                break;
            }
        }
    }
}

ProblemCount ProblemReport::countFor(const std::string& path) const {
    const auto found = counts.find(path);
    return found == counts.end() ? ProblemCount() : found->second;
}

} // namespace cantrip
