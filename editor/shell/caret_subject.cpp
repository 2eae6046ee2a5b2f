#include "editor/shell/caret_subject.h"

#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"

namespace cantrip {

std::optional<Place> CaretSubject::caretPlace() const {
    const ScriptEditor* editor = parts_.tabs.currentEditor();
    const std::optional<SourceId> script = parts_.tabs.currentScript();
    // A cell's default cannot be edited in its table, and is today's all the same.
    const bool isTodays = parts_.tabs.currentDocument() != nullptr;
    if (editor == nullptr || !script || !editor->buffer().holdsScript() || !isTodays) {
        return std::nullopt;
    }
    return Place{std::make_shared<const Source>(*script, editor->buffer().text()), editor->selection()};
}

void CaretSubject::find(std::function<void(const ProjectPtr&, const Subject&)> use, Reach reach) {
    parts_.tabs.finishTyping();
    const std::optional<Place> caret = caretPlace();
    const auto answer = [this, use = std::move(use)](const ProjectPtr& project, const std::optional<Subject>& subject) {
        if (!subject) {
            parts_.say(tr("Put the cursor on a name in a script first."));
        } else if (parts_.workspace.project()) {
            use(project, *subject);
        }
    };
    if (!caret) {
        answer(nullptr, std::nullopt);
        return;
    }
    parts_.workspace.whenCurrent(
        this, [this, answer, reach, id = caret->source->id(), offset = caret->range.begin](const ProjectPtr& project) {
            lane_.start([=](const StopFlag& /*stop*/) { return subjectAt(*project, id, offset, reach); },
                        [=](const std::optional<Subject>& subject) { answer(project, subject); });
        });
}

} // namespace cantrip
