#include "core/project/project_state.h"

#include "core/catalogue/catalogue_file.h"
#include "core/project/glob.h"
#include "core/project/journal.h"
#include "core/project/messages.h"
#include "core/project/project_folder.h"
#include "core/project/project_stage.h"
#include "core/project/script_listing.h"
#include "core/project/table_messages.h"
#include "core/project/text_file.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_text.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace cantrip {
namespace {

using Role = ProjectScript::Role;

/// Links can give one file endless names, so only this many sub-machines are read from outside the listing.
constexpr std::size_t mostUnlistedMachines = 1000;

/// Names the file as a document, as every other message does.
Diagnostic aboutDocument(const std::string& document, Refusal refusal, std::string readableStart = {}) {
    const auto end = static_cast<std::uint32_t>(readableStart.size());
    refusal.arguments.front() = document;
    return {refusal.message, makeSource(document, std::move(readableStart)), {end, end}, std::move(refusal.arguments)};
}

DocumentText readDocument(const Path& file, const std::string& document, std::size_t maxBytes) {
    const Refusal tooLarge{&project_messages::tooLarge, {document, std::to_string(maxBytes >> 20U)}};
    // The limit is on the text, which may be smaller than a UTF-16 file.
    const Result<std::string> bytes = readFile(file, maxTextFileBytes);
    if (!bytes) {
        return {makeSource(document, {}),
                aboutDocument(document, bytes.refusal().message == tooLarge.message ? tooLarge : bytes.refusal())};
    }
    DecodedText decoded = decodeText(*bytes, document);
    if (decoded.file.text.size() > maxBytes) {
        return {makeSource(document, {}), aboutDocument(document, tooLarge)};
    }
    if (decoded.mistake) {
        return {makeSource(document, {}), aboutDocument(document, *decoded.mistake, std::move(decoded.file.text))};
    }
    return {makeSource(document, std::move(decoded.file.text))};
}

class SnapshotMaker {
public:
    SnapshotMaker(Project::State& state, const Project::State* previous) : state_(state), previous_(previous) {}

    void make() {
        readSettings();
        readScenes();
        readObjectScripts();
        readCatalogues();
        if (state_.libraryIsComplete) {
            dropUnknownNames(state_.settings, state_.projectFile, *state_.catalogues.catalogue, state_.problems);
        }
        readModules();
        readScripts();
        readMachines();
        append(sceneProblems(state_.scenes, [this](const std::string& document) { return isThere(document); }));
        append(state_.disk.problems);
        std::ranges::sort(state_.scripts, {}, &ProjectScript::id);
        addTables(state_, previous_);
        std::ranges::stable_sort(state_.problems, {}, [&](const Diagnostic& problem) {
            return std::tuple(problem.source != state_.projectFile, std::string_view(problem.source->id().document),
                              problem.range.begin);
        });
    }

private:
    void append(const Diagnostics& problems) {
        state_.problems.insert(state_.problems.end(), problems.begin(), problems.end());
    }

    /// The same text gives the same source as before, which is how everything else tells that nothing changed.
    DocumentText textOf(const std::string& document, std::size_t maxBytes) {
        DocumentText text;
        if (const auto unsaved = state_.unsaved.find(document); unsaved != state_.unsaved.end()) {
            text.source = makeSource(document, unsaved->second);
        } else {
            DocumentText& saved = state_.disk.texts[document];
            if (!saved.source) {
                saved = readDocument(state_.disk.pathOf(document), document, maxBytes);
            }
            text = saved;
        }
        if (previous_ != nullptr) {
            const auto before = previous_->sources.find(document);
            if (before != previous_->sources.end() && before->second->text() == text.source->text()) {
                text.source = before->second;
            }
        }
        state_.sources.emplace(document, text.source);
        return text;
    }

    /// A file that cannot be opened is reported where the project file names it, since that is what can be mended.
    void reportUnreadable(const NamedFile& file, Diagnostic problem) {
        if (file.range.size() > 0 && isAccessProblem(*problem.message)) {
            problem.source = state_.projectFile;
            problem.range = file.range;
        }
        problem.severity = file.enabled ? Severity::Error : Severity::Warning;
        state_.problems.push_back(std::move(problem));
    }

    void readSettings() {
        ProjectSettings& settings = state_.settings;
        if (state_.disk.hasProjectFile) {
            const std::string& document = state_.settingsDocuments.emplace_back(projectFileName);
            const DocumentText text = textOf(document, maxTextFileBytes);
            state_.projectFile = text.source;
            if (text.unreadable) {
                state_.problems.push_back(*text.unreadable);
            } else {
                settings = readProjectFile(text.source, state_.problems);
            }
            state_.libraryIsComplete = settings.complete && !text.unreadable;
        }
        if (settings.name.empty()) {
            settings.name = pathToUtf8(state_.disk.folder.filename());
        }
        for (const Path& extra : state_.disk.options.catalogues) {
            settings.catalogues.push_back({pathToUtf8(extra)});
        }
        for (TableSettings& table : settings.tables) {
            table.document = state_.disk.documentAt(state_.disk.pathOf(table.document));
        }
        for (std::vector<NamedFile>* files : {&settings.catalogues, &settings.modules}) {
            for (NamedFile& file : *files) {
                file.document = state_.disk.documentAt(state_.disk.pathOf(file.document));
            }
        }
    }

    /// Those on disk and those that only editors hold.
    template <class Test>
    std::set<std::string> withUnsaved(const std::vector<std::string>& listed, Test isWanted) const {
        std::set<std::string> documents(std::from_range, listed | std::views::filter(isWanted));
        documents.insert_range(state_.unsaved | std::views::keys | std::views::filter(isWanted));
        return documents;
    }

    bool isThere(const std::string& document) const {
        const auto object = objectTexts_.find(document);
        return state_.findMachine(document) != nullptr || (object != objectTexts_.end() && !isMissing(object->second));
    }

    static bool isMissing(const DocumentText& text) {
        return text.unreadable && isAccessProblem(*text.unreadable->message);
    }

    void readScenes() {
        for (const std::string& document : withUnsaved(state_.disk.sceneFiles, isSceneName)) {
            DocumentText text = textOf(document, maxTextFileBytes);
            const std::span<const ProjectScene> before =
                previous_ != nullptr ? previous_->scenes : std::span<const ProjectScene>();
            const auto same = std::ranges::find(before, text.source, &ProjectScene::source);
            state_.scenes.push_back(
                {text.source,
                 same != before.end() ? same->scene : std::make_shared<const Scene>(readScene(text.source)),
                 std::move(text.unreadable)});
            named_.merge(documentsNamedBy(*state_.scenes.back().scene));
        }
    }

    void readObjectScripts() {
        const auto isObject = [](const std::string& document) { return dialectOf(document) == Dialect::Object; };
        std::set<std::string> documents = withUnsaved(state_.disk.scriptFiles, isObject);
        documents.insert_range(state_.disk.stageFiles | std::views::filter(isObject));
        documents.insert_range(named_ | std::views::filter(isObject));
        for (const std::string& document : documents) {
            if (const DocumentText& text = objectTexts_[document] = textOf(document, Limits().scriptBytes);
                !text.unreadable) {
                state_.objectScripts.push_back(text.source);
            }
        }
    }

    void readCatalogues() {
        Project::State::Catalogues& catalogues = state_.catalogues;
        for (const NamedFile& file : state_.settings.catalogues) {
            if (state_.sources.contains(file.document)) {
                continue;
            }
            state_.settingsDocuments.push_back(file.document);
            if (const DocumentText text = textOf(file.document, maxTextFileBytes); text.unreadable) {
                reportUnreadable(file, *text.unreadable);
                state_.libraryIsComplete = false;
            } else {
                catalogues.sources.push_back(text.source);
            }
        }
        catalogues.needsStage = !state_.scenes.empty() || !objectTexts_.empty() || !state_.disk.stageFiles.empty();
        if (previous_ != nullptr && previous_->catalogues.sources == catalogues.sources &&
            previous_->catalogues.needsStage == catalogues.needsStage) {
            catalogues = previous_->catalogues;
        } else {
            CatalogueDraft draft;
            for (const SourcePtr& source : catalogues.sources) {
                catalogues.complete = readCatalogue(source, draft, catalogues.problems) && catalogues.complete;
            }
            catalogues.hasStudioStage = catalogues.needsStage && addStudioStage(draft);
            catalogues.catalogue = buildCatalogue(draft, catalogues.problems);
        }
        append(catalogues.problems);
        state_.libraryIsComplete = state_.libraryIsComplete && catalogues.complete;
    }

    void readModules() {
        const std::vector<std::string>& listed = state_.disk.scriptFiles;
        std::vector<SourcePtr> enabled;
        for (const NamedFile& file : state_.settings.modules) {
            const bool wanted = file.enabled || state_.disk.options.scripts == OpenOptions::Scripts::All ||
                                std::ranges::binary_search(listed, file.document);
            if (!wanted || state_.sources.contains(file.document)) {
                continue;
            }
            DocumentText text = textOf(file.document, Limits().scriptBytes);
            if (file.enabled && text.unreadable) {
                state_.libraryIsComplete = false;
            } else if (file.enabled) {
                enabled.push_back(text.source);
            }
            if (text.unreadable && isAccessProblem(*text.unreadable->message)) {
                reportUnreadable(file, *text.unreadable);
            } else {
                state_.scripts.push_back(
                    {text.source, file.enabled ? Role::Module : Role::DisabledModule, {}, std::move(text.unreadable)});
            }
        }
        enabled.append_range(importedScripts(state_.objectScripts));
        const CataloguePtr& catalogue = state_.catalogues.catalogue;
        const bool unchanged = previous_ != nullptr && previous_->library->sharedCatalogue() == catalogue &&
                               std::ranges::equal(previous_->library->modules(), enabled, {}, &CheckedSource::source);
        state_.library = unchanged ? previous_->library : std::make_shared<const Library>(catalogue, enabled);
    }

    void readScripts() {
        for (const std::string& document : state_.disk.scriptFiles) {
            addScript(document);
        }
        for (const auto& [document, text] : state_.unsaved) {
            if (isScriptName(document)) {
                addScript(document);
            }
        }
        for (const std::string& document : named_) {
            // One that is not there is reported where it is named.
            if (objectTexts_.contains(document) && isThere(document)) {
                addScript(document);
            }
        }
    }

    void addScript(const std::string& document) {
        if (const auto object = objectTexts_.find(document); object != objectTexts_.end()) {
            if (addedObjects_.insert(document).second) {
                state_.scripts.push_back({object->second.source, Role::Script, {}, object->second.unreadable});
            }
            return;
        }
        if (state_.sources.contains(document)) {
            return;
        }
        if (std::ranges::contains(state_.settings.tables, document, &TableSettings::document)) {
            return;
        }
        if ((isTableName(document) && !matchesGlob("**/*.txt", document)) || matchesGlob("**/*.xls", document)) {
            state_.problems.push_back(aboutDocument(document, {&project_messages::strayTable, {document}}));
            return;
        }
        if (matchesGlob("**/*.json", document)) {
            state_.problems.push_back(aboutDocument(document, {&project_messages::strayJson, {document}}));
            return;
        }
        DocumentText text = textOf(document, Limits().scriptBytes);
        state_.scripts.push_back(
            {text.source, Role::Script, state_.settings.optionsFor(document), std::move(text.unreadable)});
    }

    void readMachines() {
        std::set<std::string> seen = withUnsaved(state_.disk.machineFiles, isMachineName);
        std::vector<std::string> queue(seen.begin(), seen.end());
        const std::size_t listed = queue.size();
        for (const std::string& document : named_) {
            if (isMachineName(document) && seen.insert(document).second) {
                queue.push_back(document);
            }
        }
        for (std::size_t next = 0; next < queue.size() && next < listed + mostUnlistedMachines; ++next) {
            DocumentText text = textOf(queue[next], maxTextFileBytes);
            // A sub-machine that is not there is reported where it is named.
            if (next >= listed && isMissing(text)) {
                continue;
            }
            state_.machines.push_back({text.source, subMachinesOf(text.source), std::move(text.unreadable)});
            for (const std::string& document : state_.machines.back().subMachines) {
                if (isMachineName(document) && !pathFromUtf8(document).has_root_path() &&
                    seen.insert(document).second) {
                    queue.push_back(document);
                }
            }
        }
        std::ranges::sort(state_.machines, {}, &ProjectMachine::document);
    }

    std::vector<std::string> subMachinesOf(const SourcePtr& file) const {
        const ProjectMachine* before = previous_ != nullptr ? previous_->findMachine(file->id().document) : nullptr;
        if (before != nullptr && before->source == file) {
            return before->subMachines;
        }
        const MachineDefinition definition = readMachine(file);
        std::set<std::string> documents;
        for (const auto& state : definition.states) {
            if (!state.machine.empty()) {
                documents.insert(subMachineDocument(definition, state));
            }
        }
        return {documents.begin(), documents.end()};
    }

    Project::State& state_;
    const Project::State* previous_;
    /// The scripts and machines that scenes name.
    std::set<std::string> named_;
    std::map<std::string, DocumentText> objectTexts_;
    std::set<std::string> addedObjects_;
};

bool isStageFile(const Path& file) {
    const std::string name = pathToUtf8(file.filename());
    return isSceneName(name) || dialectOf(name) == Dialect::Object;
}

void listFile(const Path& file, Project::State::Disk& disk) {
    std::string document = disk.documentAt(file);
    const std::string name = pathToUtf8(file.filename());
    std::vector<std::string>& others = isMachineName(name) ? disk.machineFiles : disk.scriptFiles;
    (isSceneName(name) ? disk.sceneFiles : others).push_back(std::move(document));
}

void listFolder(const Path& folder, Project::State::Disk& disk) {
    const ScriptListing listing = listScriptsAndMachines(folder);
    for (const Path& file : listing.files) {
        listFile(file, disk);
    }
    std::ranges::sort(disk.scriptFiles);
    for (const auto& [unreadable, refusal] : listing.unreadableFolders) {
        disk.problems.push_back(aboutDocument(disk.documentAt(unreadable), refusal));
    }
    // Whoever opens the folder above a project most likely meant that project.
    for (const Path& inner : disk.hasProjectFile ? std::vector<Path>() : listing.innerProjects) {
        disk.problems.push_back(aboutDocument(disk.documentAt(inner), {&project_messages::innerProject, {""}}));
        disk.problems.back().severity = Severity::Warning;
    }
}

} // namespace

std::string Project::State::Disk::documentAt(const Path& file) const {
    const Path absolute = absolutePath(file);
    const Path relative = absolute.lexically_relative(folder);
    // There is no relative path to another drive.
    return pathToUtf8(relative.empty() ? absolute : relative);
}

Path Project::State::Disk::pathOf(std::string_view document) const {
    return (folder / pathFromUtf8(document)).lexically_normal();
}

const ProjectMachine* Project::State::findMachine(std::string_view document) const {
    const auto found = std::ranges::lower_bound(
        machines, document, {}, [](const ProjectMachine& each) { return std::string_view(each.document()); });
    return found != machines.end() && found->document() == document ? &*found : nullptr;
}

Project::State::Disk surveyDisk(const Path& opened, const OpenOptions& options) {
    Project::State::Disk disk{absolutePath(opened), options};
    for (Path& catalogue : disk.options.catalogues) {
        catalogue = absolutePath(catalogue);
    }
    std::error_code error;
    const bool isFolder = std::filesystem::is_directory(disk.opened, error);
    const std::optional<Path> projectFolder = findProjectFolder(disk.opened);
    disk.hasProjectFile = projectFolder.has_value();
    disk.folder = projectFolder.value_or(isFolder ? disk.opened : disk.opened.parent_path());
    disk.problems = settleInterruptedChange(disk.folder);
    const bool whole = options.scripts == OpenOptions::Scripts::All || disk.opened == disk.folder / projectFileName;
    // The modules may need the stage, and an object script may import from any other.
    if (projectFolder ? options.scripts != OpenOptions::Scripts::All : isStageFile(disk.opened)) {
        for (const Path& file : listStageFiles(disk.folder, disk.hasProjectFile).files) {
            disk.stageFiles.push_back(disk.documentAt(file));
        }
    }
    if (options.scripts == OpenOptions::Scripts::None) {
        return disk;
    }
    if (projectFolder && whole) {
        listFolder(disk.folder, disk);
    } else if (isFolder) {
        listFolder(disk.opened, disk);
    } else {
        listFile(disk.opened, disk);
    }
    return disk;
}

ProjectPtr makeSnapshot(Project::State::Disk disk, UnsavedTexts unsaved, UnsavedTables unsavedTables,
                        const Project::State* previous) {
    auto state =
        std::make_shared<Project::State>(Project::State{std::move(disk), std::move(unsaved), std::move(unsavedTables)});
    SnapshotMaker(*state, previous).make();
    state->variablesAskedFor = variablesAskedFor(state->scripts);
    return std::make_shared<const Project>(std::move(state));
}

} // namespace cantrip
