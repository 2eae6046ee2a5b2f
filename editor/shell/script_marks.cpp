#include "editor/shell/script_marks.h"

#include "core/debug/source_notes.h"
#include "core/graph/part_ids.h"
#include "editor/common/strings.h"
#include "editor/debugger/run_wording.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/graph_marks.h"

namespace cantrip {

ScriptMarks::ScriptMarks(const ShellParts& parts, Debugger& debugger)
    : QObject(&parts.window), parts_(parts), debugger_(debugger) {
    refreshing_.setSingleShot(true);
    connect(&refreshing_, &QTimer::timeout, this, &ScriptMarks::refresh);
    connect(&debugger.marks, &MarkStore::breakpointsChanged, &refreshing_, qOverload<>(&QTimer::start));
    connect(&debugger.tests, &TestSuite::changed, this, &ScriptMarks::refresh);
    connect(&debugger.session, &DebugSession::moved, this, &ScriptMarks::followSession);
    connect(&debugger.session, &DebugSession::runChanged, &parts.tabs, &DocumentTabs::closeRecorded);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, [this] {
        // Where another tab's caret happens to be is no choice of the designer's.
        const ScriptEditor* editor = parts_.tabs.currentEditor();
        caret_ = editor == nullptr ? 0 : editor->selection().begin;
        refresh();
    });
    connect(&parts.tabs, &DocumentTabs::currentAnalysed, this, &ScriptMarks::refresh);
    connect(&parts.tabs, &DocumentTabs::caretMoved, this, &ScriptMarks::pickCallAtCaret);
    connect(&parts.tabs, &DocumentTabs::escaped, &debugger.session, &DebugSession::leave);
}

ScriptEditor* ScriptMarks::showAsItRan(const SourceId& id) {
    const FinishedRunPtr run = debugger_.session.run();
    const auto text = run->texts.find(id);
    MachinePage* page = showMachineOf(*run, id.document, parts_);
    if (page == nullptr) {
        return text == run->texts.end() ? nullptr : parts_.tabs.showAsItRan(text->second);
    }
    if (text != run->texts.end()) {
        // Only a step into another script raises the inspector, so that Variables can be kept in front.
        return page->currentScript() == id && shownSlot_ == id ? page->currentEditor()
                                                               : page->showScript(shownSlot_ = id);
    }
    const MachineModel& machine = *page->document().model();
    const std::optional<MachinePart> transition = findTransition(machine, id.part);
    if (const std::optional<MachinePart> part = transition ? transition : machine.findState(id.part)) {
        page->document().select({*part});
        page->canvas().reveal(*part);
    }
    return nullptr;
}

void ScriptMarks::goTo(const Place& place) {
    const FinishedRunPtr& run = debugger_.session.run();
    const SourceId& id = place.source->id();
    const bool isScript = run && run->texts.contains(id);
    const bool isPart = run && !isScript && !id.part.empty() && run->index->source(id) == place.source;
    shownSlot_ = {};
    if (!isPart && (!isScript || run->request.purpose != RunPurpose::Inspect)) {
        parts_.tabs.goTo(place);
    } else if (ScriptEditor* editor = showAsItRan(id)) {
        editor->goTo(place);
        editor->setFocus();
    }
}

void ScriptMarks::followSession(bool quietly) {
    const DebugSession& session = debugger_.session;
    if (quietly || session.view().stack.empty()) {
        shownSlot_ = {};
        refresh();
        return;
    }
    if (session.isAfterTick()) {
        const MachinePage* page = parts_.tabs.currentMachine();
        const bool isInRun = page != nullptr && session.run()->machines.contains(page->document().name());
        showMachineOf(*session.run(),
                      std::string(isInRun ? page->document().name() : session.run()->request.script->id().document),
                      parts_);
        refresh();
        return;
    }
    const StackFrame frame = session.view().stack[session.frame()];
    ScriptEditor* editor = showAsItRan(frame.source->id());
    refresh();
    if (editor != nullptr) {
        editor->reveal(frame.range);
    }
}

bool ScriptMarks::showsRun(const SourceId& script, const ScriptEditor& editor) const {
    const FinishedRunPtr& run = debugger_.session.run();
    const SourcePtr ran = run ? run->index->source(script) : nullptr;
    return ran && ran->text() == editor.buffer().text();
}

void ScriptMarks::refresh() {
    for (const auto& [script, editor] : parts_.tabs.shownScripts()) {
        editor->setRunMarks(debugger_.session.step() && showsRun(script, *editor) ? runMarksFor(script) : RunMarks());
        editor->setBreakMarks(breakMarksFor({script, editor->buffer().text()}));
        const AnalysisPtr& analysis = editor->buffer().analysis();
        const bool today = analysis && !editor->buffer().isFrozen();
        editor->setUnreached(today ? debugger_.tests.unreachedCalls(analysis->checked) : std::vector<Range>());
    }
}

RunMarks ScriptMarks::runMarksFor(const SourceId& script) const {
    const DebugSession& session = debugger_.session;
    const FinishedRun& run = *session.run();
    RunMarks marks;
    // In a caller's script, the place is its call that is under way.
    const std::span<const StackFrame> frames = std::span(session.view().stack).subspan(session.frame());
    const auto frame = std::ranges::find(frames, script, [](const StackFrame& each) { return each.source->id(); });
    if (frame != frames.end() && !session.isAfterTick()) {
        marks.current = frame->range;
    }

    const SourceNotes notes =
        notesAt(*run.index, script, *session.step(), session.isAfterTick() ? noRow : session.frameRow());
    for (const FalseCondition& condition : notes.falseConditions) {
        for (const DecidingPart& part : condition.parts) {
            marks.deciding.push_back(part.range);
            const QString wording = part.value ? tr("%1 is true") : tr("%1 is false");
            marks.notes.push_back({part.range, wording.arg(toQt(part.text)), Tone::Warning, condition.earlier, true});
        }
    }
    for (const CallValue& value : notes.values) {
        if (!value.text.empty() && std::ranges::find(marks.deciding, value.range) == marks.deciding.end()) {
            const bool stale = value.answeredBy == AnswerSource::Stale;
            marks.notes.push_back({value.range,
                                   stale ? tr("%1 (may be stale)").arg(toQt(value.text)) : toQt(value.text),
                                   stale ? Tone::Warning : Tone::Accent, value.earlier});
        }
    }
    if (const std::optional<StepId> failed = run.trace().failureStep();
        failed && session.step() >= failed && !run.result.failures.empty()) {
        const Diagnostic& failure = run.result.failures.front().diagnostic;
        if (failure.source && failure.source->id() == script) {
            marks.notes.push_back(
                {failure.range, toQt(failure.text(parts_.presentation.language)), Tone::Error, false, true});
        }
    }
    return marks;
}

std::vector<BreakMark> ScriptMarks::breakMarksFor(const Source& text) const {
    std::vector<BreakMark> marks;
    for (const Breakpoint& kept : debugger_.marks.breakpoints()) {
        if (const SourcePtr own = debugger_.marks.textOf(kept); own && kept.source == text.id()) {
            const Breakpoint here = carriedOver(kept, *own, text);
            marks.push_back({here.offset, here.kind == Breakpoint::Kind::Call, RunWording::iconOf(here),
                             here.enabled ? Tone::Error : Tone::Dim});
        }
    }
    return marks;
}

void ScriptMarks::pickCallAtCaret() {
    const ScriptEditor* editor = parts_.tabs.currentEditor();
    const std::optional<SourceId> script = parts_.tabs.currentScript();
    if (editor == nullptr || std::exchange(caret_, editor->selection().begin) == editor->selection().begin || !script ||
        !showsRun(*script, *editor)) {
        return;
    }
    const TraceIndex& index = *debugger_.session.run()->index;
    const std::optional<SiteId> site = index.callAt(*script, caret_);
    const RowId row = site ? index.rowNear(*site, debugger_.session.step().value_or(0)) : noRow;
    if (row != noRow && index.isShown(row)) {
        emit callPicked(row);
    }
}

} // namespace cantrip
