// A project at one moment: its settings, its library and the text of every script and machine. A snapshot never
// changes, so threads may share it. An edit makes a new one, which keeps the very sources and library that the edit did
// not touch. Making a snapshot may read files and check modules, so it is a worker thread's job.
#pragma once

#include "core/fsm/machine_check.h"
#include "core/project/files.h"

#include <map>

namespace cantrip {

class Workbook;
struct ProjectTable;
struct Scene;
using ProjectTablePtr = std::shared_ptr<const ProjectTable>;

struct ProjectScript {
    enum class Role : std::uint8_t {
        Script,
        Module,
        DisabledModule,
        /// A column's default, in the project file. It runs only as one of the cells that inherit it.
        Default,
        /// An empty cell, with the text of its column's default.
        Inherited,
    };

    /// Its text is empty if it is unreadable.
    SourcePtr source;
    Role role = Role::Script;
    ScriptOptions options;
    std::optional<Diagnostic> unreadable;

    const SourceId& id() const { return source->id(); }
    bool isModule() const { return role == Role::Module || role == Role::DisabledModule; }
    /// As opposed to a cell or a default.
    bool isFile() const { return id().part.empty(); }
};

struct ProjectMachine {
    /// Its text is empty if it is unreadable.
    SourcePtr source;
    /// The documents that its states name, whether or not they exist.
    std::vector<std::string> subMachines;
    std::optional<Diagnostic> unreadable;

    const std::string& document() const { return source->id().document; }
};

struct ProjectScene {
    /// Its text is empty if it is unreadable.
    SourcePtr source;
    std::shared_ptr<const Scene> scene;
    std::optional<Diagnostic> unreadable;

    const std::string& document() const { return source->id().document; }
};

struct OpenOptions {
    /// Read after those that the project file names.
    std::vector<Path> catalogues;
    enum class Scripts : std::uint8_t {
        /// With no project file, the same as `UnderPath`.
        All,
        /// Only the file, or those below the folder, that was opened. Enabled modules, sub-machines and the tables that
        /// a `ref` names are always read.
        UnderPath,
        None,
    };
    Scripts scripts = Scripts::All;
};

/// What editors hold, by document. It stands in for the file, which need not exist, and may be that of a script, a
/// machine, a catalogue or the project file.
using UnsavedTexts = std::map<std::string, std::string>;

/// The same for tables. Each stands in for its file, with the edits that it has.
using UnsavedTables = std::map<std::string, std::shared_ptr<const Workbook>>;

class Project;
using ProjectPtr = std::shared_ptr<const Project>;

class Project {
public:
    /// Opens the project of the nearest cantrip.json at or above a file or folder; with none, the folder stands alone.
    /// Refuses only a path that is not there. Whatever is wrong inside the files is among the `problems`.
    static Result<ProjectPtr> open(const Path& path, const OpenOptions& options = {});

    /// These texts replace all that were unsaved before. Reads only files that an edited project file or machine newly
    /// names.
    ProjectPtr withUnsaved(const UnsavedTexts& texts) const;
    /// The same, and these tables replace all that were unsaved before.
    ProjectPtr withUnsaved(const UnsavedTexts& texts, const UnsavedTables& tables) const;
    /// Lists and reads the files again, as after a save or a change on disk. Keeps the unsaved texts.
    ProjectPtr reloaded() const;

    const UnsavedTexts& unsaved() const;
    const UnsavedTables& unsavedTables() const;
    /// Absolute.
    const Path& folder() const;
    bool hasProjectFile() const;
    /// The project file's, or else the folder's.
    const std::string& name() const;
    /// The project file, then the catalogues: the documents that hold no script.
    const std::vector<std::string>& settingsDocuments() const;

    /// A file's name as a document: relative to the folder, with `/`.
    std::string documentAt(const Path& file) const;
    Path pathOf(std::string_view document) const;

    /// Sorted by id: files, modules, cells and columns' defaults.
    const std::vector<ProjectScript>& scripts() const;
    /// Those of one document.
    std::span<const ProjectScript> scriptsOf(std::string_view document) const;
    /// Also finds a cell that inherits a default. Null if there is none.
    const ProjectScript* find(const SourceId& id) const;
    /// What the project file says about a script there, whether or not there is one yet.
    ScriptOptions optionsFor(const SourceId& id) const;

    /// Sorted by document. Their sub-machines are among them, wherever those are.
    const std::vector<ProjectMachine>& machines() const;
    /// Null if there is none.
    const ProjectMachine* findMachine(std::string_view document) const;

    /// Sorted by document. The scripts and machines that they name are among the project's, wherever those are.
    const std::vector<ProjectScene>& scenes() const;
    /// Null if there is none.
    const ProjectScene* findScene(std::string_view document) const;
    /// All that a scene could carry or a script import from, even if only one file was opened. Sorted by document.
    const std::vector<SourcePtr>& objectScripts() const;
    /// Whether the catalogue has the studio's stage in it: there are scenes or object scripts, and the game has none.
    bool usesStudioStage() const;

    /// In the project file's order. One file may hold several.
    const std::vector<ProjectTablePtr>& tables() const;
    /// By name, in any letter case. Null if there is none.
    const ProjectTable* findTable(std::string_view name) const;
    /// A table's file with its unsaved edits; null if no table is in that document, or it cannot be read.
    std::shared_ptr<const Workbook> workbook(std::string_view document) const;
    /// The project file's text; null if there is none.
    const SourcePtr& projectFile() const;

    /// Never null.
    const LibraryPtr& library() const;
    /// Those of the project file, the catalogues, the tables outside their scripts, and folders that cannot be listed.
    const Diagnostics& problems() const;
    /// False if the project file, a catalogue or an enabled module could not be read at all. Names cannot be trusted
    /// then: nothing should run, and checking reports only mistakes of syntax.
    bool libraryIsComplete() const;

    /// Checks one of `scripts()`, or a copy of one with another source, as its role requires.
    CheckedSource check(const ProjectScript& script) const;
    /// Takes what it can from `known`, which must be up to date, and adds the machine and its sub-machines to it.
    CheckedMachinePtr check(const ProjectMachine& machine, CheckedMachines& known) const;
    /// What to show of machines that were checked so.
    Diagnostics problemsOf(const CheckedMachines& checked) const;

    struct State;
    explicit Project(std::shared_ptr<const State> state) : state_(std::move(state)) {}

private:
    std::shared_ptr<const State> state_;
};

} // namespace cantrip
