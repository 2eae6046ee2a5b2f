#include "editor/document/workspace.h"

#include "core/fsm/file_places.h"
#include "core/project/project_checker.h"
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"
#include "editor/document/recovery.h"
#include "editor/document/script_names.h"
#include "editor/document/table_document.h"

#include <spdlog/spdlog.h>

#include <ranges>

namespace cantrip {
namespace {

constexpr int typingPauseMilliseconds = 100;

void analyseMachine(Analysis& analysis, const ProjectMachine& machine) {
    const Project& project = *analysis.project;
    CheckedMachines checked;
    analysis.machine = project.check(machine, checked);
    // Whether a variable is used depends on them too.
    for (const ProjectMachine& parent : project.machines()) {
        if (std::ranges::count(parent.subMachines, machine.document()) > 0) {
            project.check(parent, checked);
        }
    }
    for (const Diagnostic& problem : project.problemsOf(checked)) {
        if (problem.source->id().document == machine.document()) {
            analysis.machineProblems.push_back(problem);
            analysis.checked.diagnostics.push_back(placedInFile(problem, analysis.machine->definition));
        }
    }
}

AnalysisPtr analyse(const ProjectPtr& project, const std::string& document, const std::string& text) {
    Analysis analysis{project, {}};
    const SourceId id{document, {}};
    if (const ProjectScript* script = project->find(id); script != nullptr && script->source->text() == text) {
        analysis.checked = project->check(*script);
    } else if (isScriptFile(document)) {
        analysis.checked = project->check({.source = makeSource(document, text), .options = project->optionsFor(id)});
    } else if (const ProjectMachine* machine = project->findMachine(document)) {
        analyseMachine(analysis, *machine);
    } else if (isMachineFile(document)) {
        analyseMachine(analysis, {.source = makeSource(document, text)});
    } else {
        std::ranges::copy_if(project->problems(), std::back_inserter(analysis.checked.diagnostics),
                             [&](const Diagnostic& each) { return each.source->id() == id; });
        for (const ProjectScript& fallback : project->scriptsOf(document)) {
            for (Diagnostic problem : project->check(fallback).diagnostics) {
                const Place place = placedInProjectFile({problem.source, problem.range}, *project);
                problem.source = place.source;
                problem.range = place.range;
                analysis.checked.diagnostics.push_back(std::move(problem));
            }
        }
    }
    return std::make_shared<const Analysis>(std::move(analysis));
}

std::vector<std::string> tableDocuments(const Project& project) {
    std::vector<std::string> documents;
    std::ranges::transform(project.tables(), std::back_inserter(documents), &ProjectTable::document);
    return documents;
}

} // namespace

struct Workspace::Update {
    ProjectPtr project;
    std::shared_ptr<const ProjectOutline> outline;
    std::map<std::string, AnalysisPtr> analyses;
};

/// Only the snapshot lane touches it. Each snapshot builds on the last one made, even if that one was never shown.
class Workspace::Snapshots {
public:
    explicit Snapshots(ProjectPtr project) : project_(std::move(project)) {}

    Update next(const UnsavedTexts& texts, const UnsavedTables& tables, std::uint64_t diskVersion,
                const StopFlag& stop) {
        const LibraryPtr libraryBefore = project_->library();
        const std::vector<std::string> tablesBefore = tableDocuments(*project_);
        const bool reread = diskVersion != diskVersion_;
        project_ = project_->withUnsaved(texts, tables);
        if (reread) {
            project_ = project_->reloaded();
            diskVersion_ = diskVersion;
            folders_.reset();
        }
        if (!folders_ || project_->library() != libraryBefore || tableDocuments(*project_) != tablesBefore) {
            updateOutline(stop);
        }
        Update update{project_, outline_};
        for (const auto& [document, text] : texts) {
            if (!stop) {
                update.analyses[document] = analyse(project_, document, text);
            }
        }
        return update;
    }

private:
    void updateOutline(const StopFlag& stop) {
        if (!folders_) {
            folders_ = listFolders(*project_, stop);
        }
        outline_ = std::make_shared<ProjectOutline>(outlineOf(*project_, *folders_));
        if (stop) {
            // The listing may have been cut short.
            folders_.reset();
        }
    }

    ProjectPtr project_;
    std::optional<FolderListing> folders_;
    std::shared_ptr<const ProjectOutline> outline_;
    std::uint64_t diskVersion_ = 0;
};

Workspace::Workspace() : recovery_(new Recovery(*this)) {
    pause_.setSingleShot(true);
    pause_.setInterval(typingPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &Workspace::checkNow);
    connect(&watcher_, &FolderWatcher::changed, this, &Workspace::refresh);
}

void Workspace::open(const Path& path) {
    close();
    emit opening();
    struct Loaded {
        Result<ProjectPtr> project;
        std::shared_ptr<Snapshots> snapshots;
        Update first;
        std::string document;
    };
    snapshotLane_.start(
        [path](const StopFlag& stop) {
            Loaded loaded{Project::open(path)};
            if (loaded.project) {
                loaded.snapshots = std::make_shared<Snapshots>(*loaded.project);
                loaded.first = loaded.snapshots->next({}, {}, 0, stop);
                std::error_code ignored;
                if (!std::filesystem::is_directory(path, ignored)) {
                    loaded.document = (*loaded.project)->documentAt(path);
                }
            }
            return loaded;
        },
        [this](const Loaded& loaded) {
            if (!loaded.project) {
                emit openFailed(loaded.project.refusal());
                return;
            }
            spdlog::info("Opened {}", pathToUtf8((*loaded.project)->folder()));
            snapshots_ = loaded.snapshots;
            checker_ = std::make_shared<ProjectChecker>();
            adopt(loaded.first);
            emit opened(loaded.document);
        });
}

void Workspace::close() {
    if (project_) {
        emit closing();
    }
    snapshots_.reset();
    while (!documents_.empty()) {
        closeDocument(*documents_.back());
    }
    pause_.stop();
    snapshotLane_.discard();
    checkLane_.discard();
    watcher_.watch({});
    project_.reset();
    retired_.clear();
    closedMachines_.clear();
    diskVersion_ = 0;
    outline_ = std::make_shared<ProjectOutline>();
    problems_ = std::make_shared<ProblemReport>();
    emit projectChanged();
    emit outlineChanged();
    emit problemsChanged();
}

bool Workspace::isBusy() const {
    return pause_.isActive() || snapshotLane_.isBusy() || checkLane_.isBusy() ||
           std::ranges::any_of(documents_, [](const std::unique_ptr<Document>& each) {
               const auto* table = qobject_cast<const TableDocument*>(each.get());
               return table != nullptr && table->isBusy();
           });
}

Document* Workspace::findDocument(std::string_view name) const {
    const auto found = std::ranges::find(documents_, name, &Document::name);
    return found == documents_.end() ? nullptr : found->get();
}

TextDocument* Workspace::findText(std::string_view name) const {
    return qobject_cast<TextDocument*>(findDocument(name));
}

TableDocument* Workspace::findTable(std::string_view name) const {
    return qobject_cast<TableDocument*>(findDocument(name));
}

bool Workspace::holdsTable(std::string_view name) const {
    return project_ && std::ranges::contains(project_->tables(), name, &ProjectTable::document);
}

Result<Document*> Workspace::openDocument(const std::string& name) {
    if (Document* document = findDocument(name)) {
        return document;
    }
    if (holdsTable(name)) {
        return &addDocument(std::make_unique<TableDocument>(project_, name));
    }
    auto loaded = TextDocument::load(project_->pathOf(name), name);
    if (!loaded) {
        return loaded.refusal();
    }
    return &addDocument(std::move(*loaded));
}

Document& Workspace::addDocument(std::unique_ptr<Document> document) {
    Document& added = *documents_.emplace_back(std::move(document));
    connect(&added, &Document::edited, this, &Workspace::noteEdit);
    checkNow();
    emit documentOpened(added);
    return added;
}

void Workspace::closeDocument(const Document& document) {
    emit documentClosing(document);
    std::erase_if(documents_, [&](const auto& each) { return each.get() == &document; });
    // The snapshot's copy of the file may be older than the last save.
    ++diskVersion_;
    checkNow();
}

void Workspace::refresh() {
    for (const auto& document : documents_) {
        document->checkDisk();
    }
    ++diskVersion_;
    checkNow();
}

void Workspace::noteEdit() {
    snapshotLane_.discard();
    checkLane_.discard();
    pause_.start();
}

void Workspace::checkNow() {
    if (!snapshots_) {
        return;
    }
    pause_.stop();
    UnsavedTexts texts;
    UnsavedTables tables;
    for (const auto& document : documents_) {
        if (const auto* text = qobject_cast<const TextDocument*>(document.get())) {
            texts[text->name()] = text->buffer().text();
        } else if (const WorkbookPtr& workbook = static_cast<const TableDocument&>(*document).workbook()) {
            tables[document->name()] = workbook;
        }
    }
    snapshotLane_.start(
        [snapshots = snapshots_, texts = std::move(texts), tables = std::move(tables),
         version = diskVersion_](const StopFlag& stop) { return snapshots->next(texts, tables, version, stop); },
        [this](const Update& update) { adopt(update); });
}

void Workspace::whenCurrent(const QObject* context, std::function<void(const ProjectPtr&)> use) {
    if (!project_) {
        return;
    }
    const auto call = [this, use = std::move(use)] {
        if (project_) {
            use(project_);
        }
    };
    connect(this, &Workspace::projectChanged, context, call, Qt::SingleShotConnection);
    checkNow();
}

std::optional<std::string_view> Workspace::textOf(const SourceId& script) const {
    if (isCell(script)) {
        return textOfCell(script);
    }
    if (!script.part.empty()) {
        const MachineModelPtr machine = machineOf(script.document);
        const std::optional<ScriptSlot> slot = machine ? machine->findSlot(script.part) : std::nullopt;
        return slot ? std::optional(machine->script(*slot)->text()) : std::nullopt;
    }
    if (const TextDocument* document = findText(script.document)) {
        return document->buffer().text();
    }
    if (const ProjectMachine* machine = project_ ? project_->findMachine(script.document) : nullptr) {
        return machine->unreadable ? std::nullopt : std::optional(machine->source->text());
    }
    const ProjectScript* found = project_ ? project_->find(script) : nullptr;
    return found != nullptr && !found->unreadable ? std::optional(found->source->text()) : std::nullopt;
}

std::optional<std::string_view> Workspace::textOfCell(const SourceId& cell) const {
    if (const TableDocument* table = findTable(cell.document)) {
        if (const std::optional<CellRef> ref = table->locate(cell)) {
            const SourcePtr fallback = table->defaultAt(*ref);
            return fallback ? fallback->text() : table->cells().textAt(*ref);
        }
    }
    const ProjectScript* found = project_ ? project_->find(cell) : nullptr;
    return found != nullptr ? std::optional(found->source->text()) : std::nullopt;
}

MachineModelPtr Workspace::machineOf(const std::string& document) const {
    if (const TextDocument* open = findText(document); open != nullptr && open->machine() != nullptr) {
        return open->machine()->model();
    }
    const ProjectMachine* machine = project_ ? project_->findMachine(document) : nullptr;
    if (machine == nullptr) {
        return nullptr;
    }
    MachineModelPtr& known = closedMachines_[document];
    if (!known || known->file() != machine->source) {
        known = std::make_shared<const MachineModel>(machine->source);
    }
    return known;
}

void Workspace::adopt(const Update& update) {
    retire(std::exchange(project_, update.project));
    for (const auto& document : documents_) {
        if (auto* table = qobject_cast<TableDocument*>(document.get())) {
            table->adopt(project_);
        }
    }
    const auto before = std::exchange(outline_, update.outline);
    checkProject();
    emit projectChanged();
    if (outline_ != before) {
        watcher_.watch(outline_->watchedPaths);
        if (outline_->entries != before->entries) {
            emit outlineChanged();
        }
    }
    for (const auto& [name, analysis] : update.analyses) {
        if (TextDocument* document = findText(name)) {
            document->buffer().setAnalysis(analysis);
        }
    }
}

/// Freeing a snapshot of a large table would hold the window up.
void Workspace::retire(ProjectPtr project) {
    const auto unused = std::ranges::partition(retired_, [](const ProjectPtr& each) { return each.use_count() > 1; });
    if (!unused.empty()) {
        QThreadPool::globalInstance()->start([gone = std::vector(std::from_range, std::views::as_rvalue(unused))] {});
        retired_.erase(unused.begin(), unused.end());
    }
    if (project) {
        retired_.push_back(std::move(project));
    }
}

void Workspace::checkProject() {
    checkLane_.start(
        [checker = checker_, project = project_](const StopFlag& stop) {
            return std::make_shared<ProblemReport>(checker->check(*project, {.stop = &stop}).value_or(Diagnostics()));
        },
        [this](ProblemReportPtr report) {
            problems_ = std::move(report);
            emit problemsChanged();
        });
}

} // namespace cantrip
