// One tab: a machine as it was when a run was recorded, for when today's is different or gone. It cannot be edited.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/machine_document.h"

#include <QUndoStack>
#include <QWidget>

namespace cantrip {

class MachinePage;

class RecordedMachinePage : public QWidget {
    Q_OBJECT

public:
    /// The machine must have been checked against that library.
    RecordedMachinePage(const CheckedMachinePtr& machine, const LibraryPtr& library, bool existsToday,
                        Presentation presentation);
    ~RecordedMachinePage() override;

    MachinePage& machine() const { return *page_; }

signals:
    void todaysWanted();

private:
    QUndoStack history_;
    TextBuffer buffer_;
    MachineDocument document_;
    MachinePage* page_ = nullptr;
};

} // namespace cantrip
