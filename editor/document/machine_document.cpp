#include "editor/document/machine_document.h"

#include <QUndoStack>

#include <set>

namespace cantrip {
namespace {

MachineModelPtr modelOf(const std::string& name, const std::string& text) {
    return std::make_shared<const MachineModel>(makeSource(name, text));
}

PartProblem placeProblem(const MachineModel& model, const Diagnostic& problem) {
    const std::string& script = problem.source->id().part;
    if (const std::optional<ScriptSlot> slot = model.findSlot(script)) {
        return {slot->part, slot->role, problem};
    }
    return {script.empty() ? model.partAt(problem.range.begin) : MachinePart::machine(), std::nullopt, problem};
}

} // namespace

/// One change of the file's text, which brings back the selection and the caret that went with it.
class MachineDocument::Step : public QUndoCommand {
public:
    Step(MachineDocument& document, const QString& name, std::string_view text, std::optional<MachineParts> selected,
         std::optional<ScriptEdit> typed)
        : QUndoCommand(name), document_(document), selectedBefore_(document.selection_),
          selectedAfter_(std::move(selected)), typed_(std::move(typed)) {
        span(document.file_.text(), text);
    }

    void redo() override {
        document_.file_.replace(rangeOf(removed_), inserted_);
        if (!selectedAfter_) {
            selectedAfter_ = document_.selection_;
        }
        document_.select(*selectedAfter_);
        // The first time, the editor has put its caret there itself.
        if (typed_ && std::exchange(done_, true)) {
            emit document_.caretWanted(typed_->slot, typed_->insertion.selection);
        }
    }

    void undo() override {
        document_.file_.replace(rangeOf(inserted_), removed_);
        document_.select(selectedBefore_);
        if (typed_) {
            emit document_.caretWanted(typed_->slot, typed_->selectionBefore);
        }
    }

    int id() const override { return typed_ && typed_->kind == EditKind::Typing ? 2 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (!typed_ || !next.typed_ || !continuesWord(*typed_, *next.typed_)) {
            return false;
        }
        std::string first = document_.file_.text();
        first.replace(next.at_, next.inserted_.size(), next.removed_).replace(at_, inserted_.size(), removed_);
        span(first, document_.file_.text());
        typed_->insertion = next.typed_->insertion;
        return true;
    }

private:
    static bool continuesWord(const ScriptEdit& last, const ScriptEdit& next) {
        const std::string& before = last.insertion.edit.text;
        const std::string& after = next.insertion.edit.text;
        return last.slot == next.slot && last.insertion.selection == next.selectionBefore &&
               before.empty() == after.empty() && (!before.ends_with(' ') || after == " ");
    }

    Range rangeOf(const std::string& text) const { return {at_, at_ + static_cast<std::uint32_t>(text.size())}; }

    void span(std::string_view before, std::string_view after) {
        TextEdit edit = difference(before, after);
        at_ = edit.range.begin;
        removed_ = before.substr(at_, edit.range.size());
        inserted_ = std::move(edit.text);
    }

    MachineDocument& document_;
    std::uint32_t at_ = 0;
    std::string removed_;
    std::string inserted_;
    MachineParts selectedBefore_;
    std::optional<MachineParts> selectedAfter_;
    std::optional<ScriptEdit> typed_;
    bool done_ = false;
};

MachineDocument::MachineDocument(TextBuffer& file, std::string name)
    : file_(file), name_(std::move(name)), model_(modelOf(name_, file.text())) {
    connect(&file, &TextBuffer::edited, this, &MachineDocument::followText);
    connect(&file, &TextBuffer::analysed, this, &MachineDocument::adoptAnalysis);
    adoptAnalysis();
}

MachineDocument::~MachineDocument() = default;

void MachineDocument::setName(std::string name) {
    name_ = std::move(name);
    followText();
}

MachineDraft MachineDocument::draft() const {
    return MachineDraft(model_, analysis_ ? &analysis_->library() : nullptr);
}

bool MachineDocument::edit(const QString& stepName, const std::function<void(MachineDraft&)>& edits) {
    MachineDraft edited = draft();
    edits(edited);
    return commit(stepName, edited, std::nullopt, std::nullopt);
}

bool MachineDocument::editAndSelect(const QString& stepName, const std::function<MachineParts(MachineDraft&)>& edits) {
    MachineDraft edited = draft();
    MachineParts made = edits(edited);
    return commit(stepName, edited, std::move(made), std::nullopt);
}

bool MachineDocument::editScript(const ScriptEdit& edit, std::string_view wholeText) {
    MachineDraft edited = draft();
    setScript(edited, edit.slot, wholeText);
    return commit(tr("Edit Script"), edited, std::nullopt, edit);
}

bool MachineDocument::commit(const QString& stepName, const MachineDraft& edited, std::optional<MachineParts> selected,
                             std::optional<ScriptEdit> typed) {
    if (isFrozen()) {
        return false;
    }
    if (const std::optional<Refusal>& refusal = edited.refusal()) {
        emit refused(*refusal);
        return false;
    }
    if (edited.model()->file()->text() != file_.text()) {
        prepared_ = withShownPlaces(edited.model());
        const std::string_view text = prepared_->file()->text();
        file_.history().push(new Step(*this, stepName, text, std::move(selected), std::move(typed)));
    } else if (selected) {
        select(std::move(*selected));
    }
    return true;
}

MachineModelPtr MachineDocument::withShownPlaces(const MachineModelPtr& edited) const {
    const std::vector<Placement> shown = shownPlaces_ ? shownPlaces_() : std::vector<Placement>();
    if (shown.empty()) {
        return edited;
    }
    const MachineParts cards = edited->cards();
    const std::set<MachinePart> drawn(cards.begin(), cards.end());
    std::vector<Placement> missing;
    for (const auto& [part, spot] : shown) {
        const std::optional<MachinePart> now = followPart(*model_, *edited, part);
        if (now && drawn.contains(*now) && !edited->picture().card(*now)->spot) {
            missing.push_back({*now, spot});
        }
    }
    MachineDraft placed(edited);
    place(placed, missing);
    // A `layout` that cannot be written to is no reason to refuse the edit.
    return placed.refusal() ? edited : placed.model();
}

void MachineDocument::select(MachineParts parts) {
    std::erase_if(parts, [this](MachinePart part) { return !model_->has(part); });
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    if (parts != selection_) {
        selection_ = std::move(parts);
        emit selectionChanged();
    }
}

void MachineDocument::followText() {
    const MachineModelPtr before =
        std::exchange(model_, prepared_ ? std::move(prepared_) : modelOf(name_, file_.text()));
    const MachineParts selectedBefore = std::exchange(selection_, {});
    for (const MachinePart& part : selectedBefore) {
        if (const std::optional<MachinePart> now = followPart(*before, *model_, part)) {
            selection_.push_back(*now);
        }
    }
    std::ranges::sort(selection_);
    selection_.erase(std::unique(selection_.begin(), selection_.end()), selection_.end());

    // Until the next check, so that badges do not flicker.
    bool problemsMoved = false;
    for (PartProblem& problem : std::exchange(problems_, {})) {
        const std::optional<MachinePart> now = followPart(*before, *model_, problem.part);
        problemsMoved = problemsMoved || now != problem.part;
        if (now) {
            problem.part = *now;
            problems_.push_back(std::move(problem));
        }
    }
    emit changed(*before);
    if (selection_ != selectedBefore) {
        emit selectionChanged();
    }
    if (problemsMoved) {
        emit problemsChanged();
    }
}

void MachineDocument::adoptAnalysis() {
    if (!file_.analysis()) {
        return;
    }
    analysis_ = file_.analysis();
    problems_.clear();
    for (const Diagnostic& problem : analysis_->machineProblems) {
        problems_.push_back(placeProblem(*model_, problem));
    }
    emit problemsChanged();
}

AnalysisPtr MachineDocument::analysisOf(ScriptSlot slot) const {
    const AnalysisPtr& whole = file_.analysis();
    if (!whole || !whole->machine) {
        return nullptr;
    }
    Analysis analysis{whole->project, {}, whole->ownLibrary, whole->machine};
    const auto found =
        model_->script(slot) ? whole->machine->parts.find(model_->idOf(slot).part) : whole->machine->parts.end();
    analysis.checked = found != whole->machine->parts.end()
                           ? found->second.checked
                           : checkScript(std::make_shared<const Source>(model_->idOf(slot), ""), whole->library());
    // Besides the script's own, there are the machine's warnings about it.
    analysis.checked.diagnostics.clear();
    for (const PartProblem& problem : problems_) {
        if (problem.part == slot.part && problem.role == slot.role) {
            analysis.checked.diagnostics.push_back(problem.diagnostic);
        }
    }
    return std::make_shared<const Analysis>(std::move(analysis));
}

} // namespace cantrip
