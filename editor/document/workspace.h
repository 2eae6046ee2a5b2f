// The open project and its open documents. It keeps the snapshot, each document's analysis and the list of problems
// up to date with every edit and every change on disk. All of that happens on other threads, and a newer edit discards
// the work on an older one.
#pragma once

#include "editor/document/folder_watcher.h"
#include "editor/document/project_outline.h"
#include "editor/document/text_document.h"

namespace cantrip {

class MachineModel;
class ProjectChecker;
class Recovery;
class TableDocument;

class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    /// Closes what is open, edits and all, and starts to open the project that holds a file or folder.
    void open(const Path& path);
    void close();

    /// Null while none is open.
    const ProjectPtr& project() const { return project_; }
    const ProjectOutline& outline() const { return *outline_; }
    /// Never null.
    const ProblemReportPtr& problems() const { return problems_; }
    /// Whether the snapshot or the problems are behind the texts.
    bool isBusy() const;

    /// In the order they were opened.
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
    /// Each is null unless it is open, and of that kind.
    Document* findDocument(std::string_view name) const;
    TextDocument* findText(std::string_view name) const;
    TableDocument* findTable(std::string_view name) const;
    /// Whether the project has a table in that file, which then opens as one.
    bool holdsTable(std::string_view name) const;
    /// Gives the document if it is open already. Needs a project.
    Result<Document*> openDocument(const std::string& name);
    /// For one that cannot be loaded, as when its file is gone. None of that name may be open.
    Document& addDocument(std::unique_ptr<Document> document);
    /// Drops its edits.
    void closeDocument(const Document& document);

    /// Checks now, without waiting for a pause in the typing.
    void checkNow();
    /// Calls back once `project` holds every edit made so far, unless it is closed or `context` goes first.
    void whenCurrent(const QObject* context, std::function<void(const ProjectPtr&)> use);
    /// A script, a cell's script, a machine or a script of a machine as it is now: in its editor, or else in the
    /// project. Nothing if there is none.
    std::optional<std::string_view> textOf(const SourceId& script) const;
    /// The same for a machine's parts. Null if there is none.
    std::shared_ptr<const MachineModel> machineOf(const std::string& document) const;
    /// Reads the project's files again.
    void refresh();

    /// Keeps copies of the unsaved edits, and has those that a crash left behind.
    Recovery& recovery() const { return *recovery_; }

signals:
    void opening();
    /// `document` is the file that was asked for; empty if it was a folder.
    void opened(const std::string& document);
    void openFailed(const cantrip::Refusal& refusal);
    /// Comes while the project and its documents are still there.
    void closing();
    /// A new snapshot, or none.
    void projectChanged();
    void outlineChanged();
    void problemsChanged();
    void documentOpened(cantrip::Document& document);
    void documentClosing(const cantrip::Document& document);

private:
    class Snapshots;
    struct Update;

    void noteEdit();
    void adopt(const Update& update);
    void retire(ProjectPtr project);
    void checkProject();
    std::optional<std::string_view> textOfCell(const SourceId& cell) const;

    ProjectPtr project_;
    /// Earlier snapshots, until nothing else holds them.
    std::vector<ProjectPtr> retired_;
    std::shared_ptr<const ProjectOutline> outline_ = std::make_shared<ProjectOutline>();
    ProblemReportPtr problems_ = std::make_shared<ProblemReport>();
    std::vector<std::unique_ptr<Document>> documents_;
    /// Read when they are first asked for.
    mutable std::map<std::string, std::shared_ptr<const MachineModel>> closedMachines_;
    std::shared_ptr<Snapshots> snapshots_;
    std::shared_ptr<ProjectChecker> checker_;
    /// Counts the times that the files may have changed.
    std::uint64_t diskVersion_ = 0;
    QTimer pause_;
    FolderWatcher watcher_;
    /// Two lanes, so that a long check of the project never holds up the squiggles in an open script.
    JobLane snapshotLane_;
    JobLane checkLane_;
    Recovery* recovery_;
};

} // namespace cantrip
