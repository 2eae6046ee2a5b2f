#include "editor/document/workspace.h"

#include "core/fsm/file_places.h"
#include "core/project/project_checker.h"
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"

#include <spdlog/spdlog.h>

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
    }
    return std::make_shared<const Analysis>(std::move(analysis));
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

    Update next(const UnsavedTexts& texts, std::uint64_t diskVersion, const StopFlag& stop) {
        const LibraryPtr libraryBefore = project_->library();
        const bool reread = diskVersion != diskVersion_;
        project_ = project_->withUnsaved(texts);
        if (reread) {
            project_ = project_->reloaded();
            diskVersion_ = diskVersion;
            folders_.reset();
        }
        if (!folders_ || project_->library() != libraryBefore) {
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

Workspace::Workspace() {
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
                loaded.first = loaded.snapshots->next({}, 0, stop);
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
    closedMachines_.clear();
    diskVersion_ = 0;
    outline_ = std::make_shared<ProjectOutline>();
    problems_ = std::make_shared<ProblemReport>();
    emit projectChanged();
    emit outlineChanged();
    emit problemsChanged();
}

bool Workspace::isBusy() const {
    return pause_.isActive() || snapshotLane_.isBusy() || checkLane_.isBusy();
}

TextDocument* Workspace::findDocument(std::string_view name) const {
    const auto found = std::ranges::find(documents_, name, &TextDocument::name);
    return found == documents_.end() ? nullptr : found->get();
}

Result<TextDocument*> Workspace::openDocument(const std::string& name) {
    if (TextDocument* document = findDocument(name)) {
        return document;
    }
    auto loaded = TextDocument::load(project_->pathOf(name), name);
    if (!loaded) {
        return loaded.refusal();
    }
    TextDocument* document = documents_.emplace_back(std::move(*loaded)).get();
    connect(&document->buffer(), &TextBuffer::edited, this, &Workspace::noteEdit);
    checkNow();
    emit documentOpened(*document);
    return document;
}

void Workspace::closeDocument(const TextDocument& document) {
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
    for (const auto& document : documents_) {
        texts[document->name()] = document->buffer().text();
    }
    snapshotLane_.start([snapshots = snapshots_, texts = std::move(texts), version = diskVersion_](
                            const StopFlag& stop) { return snapshots->next(texts, version, stop); },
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
    if (!script.part.empty()) {
        const MachineModelPtr machine = machineOf(script.document);
        const std::optional<ScriptSlot> slot = machine ? machine->findSlot(script.part) : std::nullopt;
        return slot ? std::optional(machine->script(*slot)->text()) : std::nullopt;
    }
    if (const TextDocument* document = findDocument(script.document)) {
        return document->buffer().text();
    }
    if (const ProjectMachine* machine = project_ ? project_->findMachine(script.document) : nullptr) {
        return machine->unreadable ? std::nullopt : std::optional(machine->source->text());
    }
    const ProjectScript* found = project_ ? project_->find(script) : nullptr;
    return found != nullptr && !found->unreadable ? std::optional(found->source->text()) : std::nullopt;
}

MachineModelPtr Workspace::machineOf(const std::string& document) const {
    if (const TextDocument* open = findDocument(document); open != nullptr && open->machine() != nullptr) {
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
    project_ = update.project;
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
        if (TextDocument* document = findDocument(name)) {
            document->buffer().setAnalysis(analysis);
        }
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
