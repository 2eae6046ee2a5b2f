// One of a machine's scripts as a buffer, for a script editor to show. Its edits are edits of the machine's file, on
// that file's history. It stays with its script as the machine changes, and can be turned to another.
#pragma once

#include "editor/document/machine_document.h"

namespace cantrip {

class SlotBuffer : public TextBuffer {
    Q_OBJECT

public:
    /// The document must outlive it.
    explicit SlotBuffer(MachineDocument& document);

    /// With none, it is empty.
    const std::optional<ScriptSlot>& slot() const { return slot_; }
    void turnTo(std::optional<ScriptSlot> slot);

protected:
    void record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind) override;

private:
    void catchUp();
    void takeAnalysis();

    MachineDocument& document_;
    std::optional<ScriptSlot> slot_;
};

} // namespace cantrip
