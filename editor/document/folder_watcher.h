// Says when any of a set of files and folders has changed. Watching thousands takes a while, so it has its own thread.
#pragma once

#include <QStringList>
#include <QThread>
#include <QTimer>

class QFileSystemWatcher;

namespace cantrip {

class FolderWatcher : public QObject {
    Q_OBJECT

public:
    FolderWatcher();
    ~FolderWatcher() override;

    /// Replaces what is watched. Put first what matters most: the system allows only so many.
    void watch(QStringList paths);

signals:
    /// Once for a burst of changes, and also after a path was newly watched, since it may have changed just before.
    void changed();

private:
    void noteChange();

    QThread thread_;
    QFileSystemWatcher* watcher_;
    QTimer settling_;
};

} // namespace cantrip
