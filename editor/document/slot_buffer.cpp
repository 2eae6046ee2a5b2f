#include "editor/document/slot_buffer.h"

namespace cantrip {

SlotBuffer::SlotBuffer(MachineDocument& document)
    : TextBuffer(document.file().history(), {}, true), document_(document) {
    if (document.isFrozen()) {
        freeze();
    }
    connect(&document, &MachineDocument::changed, this, [this](const MachineModel& before) {
        if (slot_) {
            const std::optional<MachinePart> now = followPart(before, *document_.model(), slot_->part);
            slot_ = now ? std::optional(ScriptSlot{*now, slot_->role}) : std::nullopt;
            catchUp();
        }
    });
    connect(&document, &MachineDocument::problemsChanged, this, &SlotBuffer::takeAnalysis);
}

void SlotBuffer::turnTo(std::optional<ScriptSlot> slot) {
    if (slot != slot_) {
        slot_ = slot;
        // All of it, so that nothing of the last script's marks is left.
        replace({0, static_cast<std::uint32_t>(text().size())}, slot ? document_.model()->scriptText(*slot) : "");
        emit selectionWanted({});
        takeAnalysis();
    }
}

void SlotBuffer::record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind) {
    replace(insertion.edit.range, insertion.edit.text);
    const Range selection = insertion.selection;
    if (slot_ &&
        document_.editScript({*slot_, std::move(insertion), selectionBefore.value_or(selection), kind}, text())) {
        emit selectionWanted(selection);
    } else {
        // Later, since an editor that is handing over an edit does not listen.
        QMetaObject::invokeMethod(this, &SlotBuffer::catchUp, Qt::QueuedConnection);
    }
}

void SlotBuffer::catchUp() {
    if (const std::string now = slot_ ? document_.model()->scriptText(*slot_) : ""; now != text()) {
        const TextEdit edit = difference(text(), now);
        replace(edit.range, edit.text);
    }
}

void SlotBuffer::takeAnalysis() {
    if (AnalysisPtr found = slot_ ? document_.analysisOf(*slot_) : nullptr) {
        setAnalysis(std::move(found));
    }
}

} // namespace cantrip
