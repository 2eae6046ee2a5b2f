#include "editor/debugger/mark_store.h"

#include "core/project/project_table.h"
#include "editor/document/machine_document.h"
#include "editor/document/script_names.h"
#include "editor/document/table_document.h"

namespace cantrip {
namespace {

constexpr int savingMilliseconds = 2000;

std::filesystem::file_time_type timeOfMarks(const Project& project) {
    std::error_code absent;
    return std::filesystem::last_write_time(project.folder() / ".cantrip/breakpoints.json", absent);
}

/// The same cell once its file was renamed, or its key was edited. Null if there is no telling.
const ProjectScript* successorOf(const SourceId& gone, const Project& before, const Project& after) {
    const std::optional<TableCell> was = locateCell(before, gone);
    const ProjectTable* table = was ? after.findTable(was->table->name()) : nullptr;
    if (table == nullptr || !table->rows) {
        return nullptr;
    }
    if (table->document() != gone.document) {
        return after.find({table->document(), gone.part});
    }
    // In another version of the file, the same address may be another row.
    const ScriptColumn* column = table->scriptColumn(was->at.column);
    const bool isSameFile = table->rows->sheet().store() == was->table->rows->sheet().store();
    return column != nullptr && isSameFile ? after.find(table->idOf(was->at.row, *column)) : nullptr;
}

} // namespace

MarkStore::MarkStore(Workspace& workspace) : workspace_(workspace) {
    saving_.setSingleShot(true);
    saving_.setInterval(savingMilliseconds);
    connect(&saving_, &QTimer::timeout, this, &MarkStore::save);
    connect(&workspace, &Workspace::documentOpened, this, &MarkStore::listenTo);
    connect(&workspace, &Workspace::projectChanged, this, &MarkStore::followProject);
    load();
    for (const auto& document : workspace.documents()) {
        listenTo(*document);
    }
}

MarkStore::~MarkStore() {
    disconnect();
    if (saving_.isActive()) {
        save();
    }
}

SourcePtr MarkStore::todaysText(const SourceId& id) const {
    const std::optional<std::string_view> text = workspace_.textOf(id);
    return text ? std::make_shared<const Source>(id, std::string(*text)) : nullptr;
}

void MarkStore::load() {
    if (saving_.isActive()) {
        save();
    }
    readAgain();
}

void MarkStore::readAgain() {
    saving_.stop();
    project_ = workspace_.project();
    texts_.clear();
    marks_ = {};
    problems_.clear();
    history_ = {};
    parts_ = {};
    if (project_) {
        storedAt_ = timeOfMarks(*project_);
        marks_ = loadDebugMarks(
            project_->folder(), [this](const SourceId& id) { return texts_[id] = todaysText(id); }, problems_);
        std::erase_if(texts_, [](const auto& each) { return each.second == nullptr; });
    }
    std::erase_if(marks_.breakpoints, [this](const Breakpoint& each) {
        return each.isOnPart() && !workspace_.machineOf(each.source.document);
    });
    for (Breakpoint& breakpoint : marks_.breakpoints) {
        breakpoint.serial = ++lastSerial_;
        if (breakpoint.isOnPart() && !machineOf(breakpoint)) {
            parts_.adopt(marks_.breakpoints, workspace_.machineOf(breakpoint.source.document));
        }
    }
    emit breakpointsChanged();
    emit watchesChanged();
    emit problemsChanged();
}

void MarkStore::discardUnread() {
    marks_.unreadBreakpoints.clear();
    marks_.unreadWatches.clear();
    problems_.clear();
    save();
    emit problemsChanged();
}

void MarkStore::save() {
    saving_.stop();
    std::error_code ignored;
    if (!project_ || !std::filesystem::exists(project_->folder(), ignored)) {
        return;
    }
    const Result<> saved =
        saveDebugMarks(project_->folder(), marks_, [this](const SourceId& id) { return textOf({.source = id}); });
    storedAt_ = timeOfMarks(*project_);
    if (!saved) {
        emit saveFailed(saved.refusal());
    }
}

SourcePtr MarkStore::textOf(const Breakpoint& breakpoint) const {
    const auto found = texts_.find(breakpoint.source);
    return found == texts_.end() || !breakpoint.isInText() ? nullptr : found->second;
}

void MarkStore::listenTo(Document& opened) {
    auto* text = qobject_cast<TextDocument*>(&opened);
    if (text == nullptr) {
        connect(&opened, &Document::edited, this, [this, &opened] { followCells(opened.name()); });
        return;
    }
    TextDocument& document = *text;
    connect(&document.buffer(), &TextBuffer::edited, this,
            [this, &document](Range replaced) { followEditIn(document, replaced); });
    if (MachineDocument* machine = document.machine()) {
        connect(machine, &MachineDocument::changed, this,
                [this, machine](const MachineModel& before) { followMachine(before, machine->model()); });
    }
    followProject();
}

void MarkStore::followEditIn(const TextDocument& document, Range replaced) {
    const auto known = texts_.find({document.name(), {}});
    if (known == texts_.end()) {
        return;
    }
    const SourcePtr after = todaysText(known->first);
    const SourcePtr before = std::exchange(known->second, after);
    history_.follow(marks_.breakpoints, *before, *after, replaced);
    saving_.start();
    emit breakpointsChanged();
}

/// A cell that is emptied, or half written by another program, gets its breakpoints back with its text.
void MarkStore::followCells(std::string_view document) {
    const TableDocument* table = workspace_.findTable(document);
    if (table != nullptr && !table->tablesFit()) {
        return;
    }
    bool changed = false;
    for (auto& [id, text] : texts_) {
        const SourcePtr now = isCell(id) && (document.empty() || id.document == document) ? todaysText(id) : nullptr;
        if (now && now->text() != text->text()) {
            history_.follow(marks_.breakpoints, *text, *now, difference(text->text(), now->text()).range);
            text = now;
            changed = true;
        }
    }
    if (changed) {
        saving_.start();
        emit breakpointsChanged();
    }
}

void MarkStore::followProject() {
    const ProjectPtr& project = workspace_.project();
    if (!project || !project_) {
        load();
        return;
    }
    const Breakpoints before = marks_.breakpoints;
    bool changed = false;
    followMachines(*project);
    followCells();
    for (const auto& [id, text] : std::map(texts_)) {
        const std::optional<std::string_view> today = workspace_.textOf(id);
        if (!today) {
            followRename(id, *project);
        } else if (*today != text->text()) {
            followChange(marks_.breakpoints, *text, *(texts_[id] = todaysText(id)));
            changed = true;
        }
    }
    project_ = project;
    if (changed || marks_.breakpoints != before) {
        noteChange();
    }
    followOtherStudio();
}

void MarkStore::followOtherStudio() {
    const std::filesystem::file_time_type time = timeOfMarks(*project_);
    if (time <= storedAt_ || !problems_.empty()) {
        return;
    }
    storedAt_ = time;
    Diagnostics problems;
    loadDebugMarks(project_->folder(), [](const SourceId& /*id*/) { return nullptr; }, problems);
    if (problems.empty()) {
        readAgain();
    }
}

/// A script that goes as another with the very same text comes was renamed, in the studio or outside it.
void MarkStore::followRename(const SourceId& gone, const Project& project) {
    if (isCell(gone)) {
        if (const ProjectScript* cell = successorOf(gone, *project_, project)) {
            moveBreakpoints(gone, cell->source);
        }
        return;
    }
    const auto renamed = std::ranges::find_if(project.scripts(), [&](const ProjectScript& script) {
        return script.isFile() && script.source->text() == texts_.at(gone)->text() &&
               project_->find(script.id()) == nullptr;
    });
    if (renamed != project.scripts().end() && gone.part.empty()) {
        moveBreakpoints(gone, renamed->source);
    }
}

void MarkStore::moveBreakpoints(const SourceId& from, const SourcePtr& to) {
    const SourcePtr before = texts_.extract(from).mapped();
    texts_.try_emplace(to->id(), std::make_shared<const Source>(to->id(), std::string(before->text())));
    for (Breakpoint& breakpoint : marks_.breakpoints) {
        if (breakpoint.source == from) {
            breakpoint.source = to->id();
        }
    }
}

std::optional<std::size_t> MarkStore::find(const Breakpoint& place, const Source& text) const {
    for (std::size_t index = 0; index < marks_.breakpoints.size(); ++index) {
        const Breakpoint& each = marks_.breakpoints[index];
        if (each.kind != place.kind || each.source != place.source || !textOf(each)) {
            continue;
        }
        const std::uint32_t offset = carriedOver(each, *textOf(each), text).offset;
        if (each.kind == Breakpoint::Kind::Line ? text.lineAt(offset) == text.lineAt(place.offset)
                                                : offset == place.offset) {
            return index;
        }
    }
    return std::nullopt;
}

bool MarkStore::add(Breakpoint breakpoint, const SourcePtr& text) {
    if (text) {
        if (!texts_.contains(text->id())) {
            const SourcePtr today = todaysText(text->id());
            texts_[text->id()] = today ? today : text;
        }
        const bool enabled = std::exchange(breakpoint.enabled, true);
        breakpoint = carriedOver(breakpoint, *text, *texts_[text->id()]);
        if (!std::exchange(breakpoint.enabled, enabled)) {
            return false;
        }
    }
    if (breakpoint.isOnPart()) {
        const MachineModelPtr today = workspace_.machineOf(breakpoint.source.document);
        if (!today) {
            return false;
        }
        parts_.follow(marks_.breakpoints, breakpoint.source.document, today);
        parts_.adopt(marks_.breakpoints, today);
    }
    breakpoint.serial = ++lastSerial_;
    marks_.breakpoints.push_back(std::move(breakpoint));
    noteChange();
    return true;
}

void MarkStore::change(std::size_t index, const Breakpoint& settings) {
    if (index < marks_.breakpoints.size()) {
        Breakpoint& kept = marks_.breakpoints[index];
        const Breakpoint before = std::exchange(kept, settings);
        kept.source = before.source;
        kept.target = before.target;
        kept.offset = before.offset;
        kept.serial = before.serial;
        if (kept.enabled != before.enabled) {
            history_.noteSwitched(kept);
        }
        noteChange();
    }
}

void MarkStore::remove(std::size_t index) {
    marks_.breakpoints.erase(marks_.breakpoints.begin() + static_cast<std::ptrdiff_t>(index));
    noteChange();
}

void MarkStore::removeAll() {
    marks_.breakpoints.clear();
    history_ = {};
    parts_ = {};
    noteChange();
}

void MarkStore::noteChange() {
    std::erase_if(texts_, [this](const auto& text) {
        return std::ranges::find(marks_.breakpoints, text.first, &Breakpoint::source) == marks_.breakpoints.end() &&
               !history_.hasDeletedIn(text.first);
    });
    save();
    emit breakpointsChanged();
}

void MarkStore::addWatch(const std::string& expression) {
    if (!expression.empty() && std::ranges::find(marks_.watches, expression) == marks_.watches.end()) {
        marks_.watches.push_back(expression);
        save();
        emit watchesChanged();
    }
}

void MarkStore::removeWatch(const std::string& expression) {
    if (std::erase(marks_.watches, expression) > 0) {
        save();
        emit watchesChanged();
    }
}

} // namespace cantrip
