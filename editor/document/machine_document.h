// A machine's file seen as a graph. The text stays the only truth: every edit changes the file's buffer, through its
// undo history, and whatever changes that buffer shows here. It also holds what its views share: the selection, the
// problems of each part, and a buffer for each script.
#pragma once

#include "core/graph/edits.h"
#include "editor/document/text_buffer.h"

namespace cantrip {

struct PartProblem {
    MachinePart part;
    /// If it is in one of the part's scripts, which is then the diagnostic's source.
    std::optional<ScriptSlot::Role> role;
    Diagnostic diagnostic;
};

class MachineDocument : public QObject {
    Q_OBJECT

public:
    /// `name` is the file's name in its project. The buffer must outlive it.
    MachineDocument(TextBuffer& file, std::string name);
    ~MachineDocument() override;

    TextBuffer& file() const { return file_; }
    bool isFrozen() const { return file_.isFrozen(); }

    /// Never null.
    const MachineModelPtr& model() const { return model_; }
    const MachineDefinition& definition() const { return model_->definition(); }
    const MachinePicture& picture() const { return model_->picture(); }

    /// Makes the edits of core/graph/edits.h as one undo step, or as none if they change nothing. What they return, if
    /// anything, is selected. False if it is frozen, or if they were refused, which `refused` then tells.
    bool edit(const QString& stepName, const std::function<void(MachineDraft&)>& edits);
    bool editAndSelect(const QString& stepName, const std::function<MachineParts(MachineDraft&)>& edits);

    /// Sorted, and always parts of `model`: it follows them through edits, undo and reloading.
    const MachineParts& selection() const { return selection_; }
    void select(MachineParts parts);

    /// From the last check, and always of parts of `model`.
    const std::vector<PartProblem>& problems() const { return problems_; }

signals:
    /// There is a new `model`; `followPart` tells what became of a part. The selection and problems fit it already.
    void changed(const cantrip::MachineModel& before);
    void selectionChanged();
    void problemsChanged();
    void refused(const cantrip::Refusal& refusal);

private:
    TextBuffer& file_;
    MachineModelPtr model_;
    MachineParts selection_;
    std::vector<PartProblem> problems_;
};

} // namespace cantrip
