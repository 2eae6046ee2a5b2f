#include "editor/shell/main_window.h"

#include "editor/common/strings.h"
#include "editor/debugger/live_link.h"
#include "editor/document/workspace.h"
#include "editor/shell/debugger_panels.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/edit_commands.h"
#include "editor/shell/file_commands.h"
#include "editor/shell/link_commands.h"
#include "editor/shell/machine_commands.h"
#include "editor/shell/machine_panel.h"
#include "editor/shell/menus.h"
#include "editor/shell/method_commands.h"
#include "editor/shell/navigation_commands.h"
#include "editor/shell/preferences.h"
#include "editor/shell/problems_panel.h"
#include "editor/shell/project_commands.h"
#include "editor/shell/project_panel.h"
#include "editor/shell/recovery_prompts.h"
#include "editor/shell/refactor_commands.h"
#include "editor/shell/run_commands.h"
#include "editor/shell/scene_commands.h"
#include "editor/shell/start_pages.h"
#include "editor/shell/status_bar.h"
#include "editor/shell/structure_commands.h"
#include "editor/shell/table_commands.h"
#include "editor/shell/view_commands.h"

#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QtEvents>

namespace cantrip {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, Preferences& preferences, Presentation presentation)
    : actions_(*this), parts_{*this,
                              actions_,
                              workspace,
                              *new DocumentTabs(workspace, presentation, this),
                              *new Docks(*this, actions_),
                              preferences,
                              presentation},
      debugger_(new Debugger(workspace)), files_(new FileCommands(parts_)) {
    debugger_->setParent(this);
    setAcceptDrops(true);
    new RecoveryPrompts(parts_);
    new EditCommands(parts_);
    new StructureCommands(parts_);
    auto* runs = new RunCommands(parts_, *debugger_);
    addProjectPanel();
    new MachinePanel(parts_);
    new MachineCommands(parts_);
    new TableCommands(parts_);
    auto* methods = new MethodCommands(parts_);
    new SceneCommands(parts_);
    addProblemsPanel();
    auto* live = new LiveLink(workspace, presentation.language, debugger_);
    new DebuggerPanels(parts_, *debugger_, runs->prompts(), *live);
    auto* games = new LinkCommands(parts_, *debugger_, *live);
    new RefactorCommands(parts_, (new NavigationCommands(parts_, *methods))->findPanel());
    ViewCommands::addTo(parts_);
    addCentre();
    Menus::addTo(*this, actions_, *presentation.theme);
    setStatusBar(new StatusBar(parts_, debugger_->runner));
    games->addTo(*statusBar());

    if (!restoreGeometry(preferences.windowGeometry())) {
        // Room is left for the title bar and frame.
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));
    }
    parts_.docks.restore(preferences.dockLayout());
    parts_.docks.setShown(workspace.project() != nullptr);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        parts_.docks.setShown(parts_.workspace.project() != nullptr);
        showTitle();
    });
    connect(&parts_.tabs, &DocumentTabs::stateChanged, this, &MainWindow::showTitle);
    parts_.tabs.adoptOpenDocuments();
    showTitle();
}

MainWindow::~MainWindow() {
    // Children go after this object's members, and must not call back into them on their way out.
    for (QObject* child : findChildren<QObject*>(Qt::FindDirectChildrenOnly)) {
        child->disconnect(this);
    }
    parts_.tabs.disconnect();
    // Last among the children, so that it outlives all that refer to it.
    debugger_->setParent(nullptr);
    debugger_->setParent(this);
}

void MainWindow::addProjectPanel() {
    auto* panel = new ProjectPanel(parts_.workspace, *parts_.presentation.theme);
    parts_.docks.add("project", tr("Project"), Qt::LeftDockWidgetArea, panel, QKeySequence("Alt+1"));
    new ProjectCommands(parts_, *panel);
    connect(panel, &ProjectPanel::documentChosen, &parts_.tabs, &DocumentTabs::open);
    connect(&parts_.tabs, &DocumentTabs::currentDocumentChanged, panel, [panel](const Document* document) {
        if (document != nullptr) {
            panel->select(document->name());
        }
    });
}

void MainWindow::addProblemsPanel() {
    auto* problems = new ProblemsPanel(parts_.workspace, parts_.presentation);
    parts_.docks.add("problems", tr("Problems"), Qt::BottomDockWidgetArea, problems, QKeySequence("Alt+3"));
    connect(problems, &ProblemsPanel::placeChosen, &parts_.tabs, &DocumentTabs::goTo);
    const auto showCount = [this] {
        parts_.docks.setCount("problems", parts_.workspace.problems()->diagnostics.size());
    };
    showCount();
    connect(&parts_.workspace, &Workspace::problemsChanged, this, showCount);
}

void MainWindow::addCentre() {
    auto* centre = new QStackedWidget;
    auto* welcome = new WelcomePage(parts_);
    auto* noScript = new NoScriptPage(parts_);
    for (QWidget* page : std::initializer_list<QWidget*>{welcome, noScript, &parts_.tabs}) {
        centre->addWidget(page);
    }
    setCentralWidget(centre);
    const auto choosePage = [=, this] {
        QWidget* inProject = parts_.tabs.count() > 0 ? static_cast<QWidget*>(&parts_.tabs) : noScript;
        centre->setCurrentWidget(parts_.workspace.project() ? inProject : welcome);
    };
    choosePage();
    connect(&parts_.workspace, &Workspace::projectChanged, this, choosePage);
    connect(&parts_.tabs, &DocumentTabs::currentDocumentChanged, this, choosePage);
    connect(welcome, &WelcomePage::projectChosen, files_, &FileCommands::open);
}

void MainWindow::showTitle() {
    QStringList parts{"Cantrip"};
    if (const ProjectPtr& project = parts_.workspace.project()) {
        parts.prepend(toQt(project->name()));
    }
    if (const Document* document = parts_.tabs.currentDocument()) {
        parts.prepend(fileNameOf(document->name()) + (document->isModified() ? " •" : ""));
    }
    // Qt reads a single [*] as its own placeholder.
    setWindowTitle(parts.join(" — ").replace("[*]", "[*][*]"));
}

void MainWindow::rememberState() {
    parts_.tabs.finishTyping();
    parts_.preferences.setWindowGeometry(saveGeometry());
    parts_.preferences.setDockLayout(parts_.docks.layout());
    parts_.tabs.rememberTabs();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->offerToSaveAll());
    if (event->isAccepted()) {
        rememberState();
    }
}

void MainWindow::changeEvent(QEvent* event) {
    // Some file systems, such as network shares, never report a change.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        parts_.workspace.refresh();
        debugger_->runs.refresh();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the file was dragged from.
    QMetaObject::invokeMethod(this, [this, path = droppedFile(*event)] { files_->open(path); }, Qt::QueuedConnection);
}

} // namespace cantrip
