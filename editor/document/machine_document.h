// A machine's file seen as a graph. The text stays the only truth: every edit changes the file's buffer, through its
// undo history, and whatever changes that buffer shows here. It also holds what its views share: the selection and
// the problems of each part.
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

/// What an editor did to one of the scripts.
struct ScriptEdit {
    ScriptSlot slot;
    Insertion insertion;
    Range selectionBefore;
    EditKind kind = EditKind::Whole;
};

class MachineDocument : public QObject {
    Q_OBJECT

public:
    /// `name` is the file's name in its project. The buffer must outlive it.
    MachineDocument(TextBuffer& file, std::string name);
    ~MachineDocument() override;

    TextBuffer& file() const { return file_; }
    const std::string& name() const { return name_; }
    /// After the file was renamed.
    void setName(std::string name);
    bool isFrozen() const { return file_.isFrozen(); }

    /// Never null.
    const MachineModelPtr& model() const { return model_; }
    const MachineDefinition& definition() const { return model_->definition(); }
    const MachinePicture& picture() const { return model_->picture(); }

    /// Makes the edits of core/graph/edits.h as one undo step, or as none if they change nothing. What they return, if
    /// anything, is selected. False if it is frozen, or if they were refused, which `refused` then tells.
    bool edit(const QString& stepName, const std::function<void(MachineDraft&)>& edits);
    bool editAndSelect(const QString& stepName, const std::function<MachineParts(MachineDraft&)>& edits);
    /// Key presses in one word are one step.
    bool editScript(const ScriptEdit& edit, std::string_view wholeText);
    /// For trying edits out. It is good until the next event.
    MachineDraft draft() const;
    /// Tells where the cards that the file does not place are shown. Every step then writes those places down too, so
    /// that the machine will open as it looks now.
    void setShownPlaces(std::function<std::vector<Placement>()> places) { shownPlaces_ = std::move(places); }

    /// Sorted, and always parts of `model`: it follows them through edits, undo and reloading.
    const MachineParts& selection() const { return selection_; }
    void select(MachineParts parts);

    /// From the last check, and always of parts of `model`.
    const std::vector<PartProblem>& problems() const { return problems_; }
    /// The last that the file had, which may be of an earlier text. Null until it has been checked once.
    const AnalysisPtr& lastAnalysis() const { return analysis_; }
    /// Of the script as it is now; null from an edit until the file has been checked again.
    AnalysisPtr analysisOf(ScriptSlot slot) const;

signals:
    /// There is a new `model`; `followPart` tells what became of a part. The selection and problems fit it already.
    void changed(const cantrip::MachineModel& before);
    void selectionChanged();
    void problemsChanged();
    void refused(const cantrip::Refusal& refusal);
    /// An edit of a script was undone or redone.
    void caretWanted(cantrip::ScriptSlot slot, cantrip::Range selection);

private:
    class Step;

    bool commit(const QString& stepName, const MachineDraft& edited, std::optional<MachineParts> selected,
                std::optional<ScriptEdit> typed);
    MachineModelPtr withShownPlaces(const MachineModelPtr& edited) const;
    void followText();
    void adoptAnalysis();

    TextBuffer& file_;
    std::string name_;
    MachineModelPtr model_;
    /// The model of the text that a step is just putting into the buffer.
    MachineModelPtr prepared_;
    AnalysisPtr analysis_;
    std::function<std::vector<Placement>()> shownPlaces_;
    MachineParts selection_;
    std::vector<PartProblem> problems_;
};

} // namespace cantrip
