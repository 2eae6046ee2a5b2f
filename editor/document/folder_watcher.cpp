#include "editor/document/folder_watcher.h"

#include <QFileSystemWatcher>
#include <QSet>

namespace cantrip {
namespace {

/// Long enough for another program to finish writing a file.
constexpr int settlingMilliseconds = 150;
/// Leaves room for other programs under the smallest usual limit of inotify.
constexpr qsizetype mostWatched = 6000;

} // namespace

FolderWatcher::FolderWatcher() : watcher_(new QFileSystemWatcher) {
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &FolderWatcher::changed);
    connect(watcher_, &QFileSystemWatcher::fileChanged, this, &FolderWatcher::noteChange);
    connect(watcher_, &QFileSystemWatcher::directoryChanged, this, &FolderWatcher::noteChange);
    connect(&thread_, &QThread::finished, watcher_, &QObject::deleteLater);
    watcher_->moveToThread(&thread_);
    thread_.start();
}

FolderWatcher::~FolderWatcher() {
    thread_.quit();
    thread_.wait();
}

void FolderWatcher::watch(QStringList paths) {
    QMetaObject::invokeMethod(watcher_, [this, paths = std::move(paths)] {
        const QSet<QString> wanted(paths.begin(), paths.begin() + std::min(paths.size(), mostWatched));
        const QStringList watchedList = watcher_->files() + watcher_->directories();
        const QSet<QString> watched(watchedList.begin(), watchedList.end());
        if (const QStringList gone = (watched - wanted).values(); !gone.isEmpty()) {
            watcher_->removePaths(gone);
        }
        const QStringList added = (wanted - watched).values();
        if (!added.isEmpty() && watcher_->addPaths(added).size() < added.size()) {
            QMetaObject::invokeMethod(this, &FolderWatcher::noteChange);
        }
    });
}

void FolderWatcher::noteChange() {
    if (!settling_.isActive()) {
        settling_.start();
    }
}

} // namespace cantrip
