// Keeps the catalogue that the designer last knew in `.cantrip/`, so that one which changed while the project was
// closed is still news. It reads and writes off the window's thread.
#pragma once

#include "core/refactor/catalogue_diff.h"

#include <QThreadPool>
#include <QTimer>

namespace cantrip {

class CatalogueMemory {
public:
    CatalogueMemory();
    /// Writes what is still to be written.
    ~CatalogueMemory();

    /// What the project was like when it was last known, if its catalogue has changed since. A worker thread's job.
    static std::optional<EarlierProject> earlierThan(const Project& now);
    /// Its library must be complete. Snapshots that follow each other quickly are written once.
    void remember(ProjectPtr known);
    void flush();

private:
    ProjectPtr waiting_;
    QTimer pause_;
    /// Not a lane, since a newer job must not discard another project's.
    QThreadPool writer_;
};

} // namespace cantrip
