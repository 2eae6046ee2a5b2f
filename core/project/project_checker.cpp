#include "core/project/project_checker.h"

namespace cantrip {
namespace {

bool checksAlike(const ProjectScript& one, const ProjectScript& other) {
    return one.source == other.source && one.role == other.role && one.options.domain == other.options.domain &&
           one.options.returns == other.options.returns && !one.unreadable && !other.unreadable;
}

} // namespace

std::optional<Diagnostics> ProjectChecker::check(const Project& project, const CheckWatcher& watcher) {
    if (library_ != project.library() || libraryWasComplete_ != project.libraryIsComplete()) {
        remembered_.clear();
        library_ = project.library();
        libraryWasComplete_ = project.libraryIsComplete();
    }
    std::erase_if(remembered_, [&](const auto& entry) {
        const ProjectScript* now = project.find(entry.first);
        return now == nullptr || !checksAlike(*now, entry.second.script);
    });

    const std::size_t total = project.scripts().size() - remembered_.size();
    std::size_t done = 0;
    Diagnostics all = project.problems();
    for (const ProjectScript& script : project.scripts()) {
        if (watcher.stop != nullptr && *watcher.stop) {
            return std::nullopt;
        }
        auto known = remembered_.find(script.id());
        if (known == remembered_.end()) {
            known = remembered_.emplace(script.id(), Remembered{script, project.check(script).diagnostics}).first;
            if (watcher.progress) {
                watcher.progress(++done, total);
            }
        }
        all.insert(all.end(), known->second.diagnostics.begin(), known->second.diagnostics.end());
    }
    return all;
}

} // namespace cantrip
