// What a snapshot holds, and how one is made from the disk, the editors and the snapshot before it.
#pragma once

#include "core/project/project.h"
#include "core/project/project_file.h"
#include "core/project/shared_variables.h"

namespace cantrip {

struct DocumentText {
    SourcePtr source;
    std::optional<Diagnostic> unreadable;
};

/// A table's file as it was read.
struct SavedTable {
    TableOptions options;
    Result<WorkbookPtr> workbook;
};

struct Project::State {
    /// What has been learnt from the disk. A snapshot made for an edit starts with a copy.
    struct Disk {
        Path opened;
        OpenOptions options;
        Path folder;
        bool hasProjectFile = false;
        std::vector<std::string> scriptFiles;
        std::vector<std::string> machineFiles;
        std::vector<std::string> sceneFiles;
        /// The scenes and object scripts of the whole project, where only a part of it was listed.
        std::vector<std::string> stageFiles;
        Diagnostics problems;
        std::map<std::string, DocumentText> texts;
        std::map<std::string, SavedTable> tables;

        std::string documentAt(const Path& file) const;
        Path pathOf(std::string_view document) const;
    };

    struct Catalogues {
        std::vector<SourcePtr> sources;
        CataloguePtr catalogue;
        Diagnostics problems;
        bool complete = true;
        bool needsStage = false;
        bool hasStudioStage = false;
    };

    Disk disk;
    UnsavedTexts unsaved;
    UnsavedTables unsavedTables;
    /// Each document's text in this snapshot, saved or not.
    std::map<std::string, SourcePtr> sources;

    SourcePtr projectFile;
    ProjectSettings settings;
    std::vector<std::string> settingsDocuments;
    Catalogues catalogues;
    LibraryPtr library;
    bool libraryIsComplete = true;
    std::vector<ProjectScript> scripts;
    std::vector<ProjectMachine> machines;
    std::vector<ProjectScene> scenes;
    std::vector<SourcePtr> objectScripts;
    std::vector<ProjectTablePtr> tables;
    Diagnostics problems;
    std::set<std::string> variablesAskedFor;

    const ProjectMachine* findMachine(std::string_view document) const;
};

/// Finds the project and lists its scripts and machines, but reads none.
Project::State::Disk surveyDisk(const Path& opened, const OpenOptions& options);

/// Reads whatever it needs that `disk` does not hold yet. `previous` may be null.
ProjectPtr makeSnapshot(Project::State::Disk disk, UnsavedTexts unsaved, UnsavedTables unsavedTables,
                        const Project::State* previous);

/// Adds the tables, their problems and their scripts to a snapshot whose other scripts are sorted, and keeps them so.
void addTables(Project::State& state, const Project::State* previous);

} // namespace cantrip
