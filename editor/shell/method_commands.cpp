#include "editor/shell/method_commands.h"

#include "editor/catalogue/catalogue_panel.h"
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"
#include "editor/document/private_store.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/caret_subject.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

#include <QGuiApplication>
#include <QJsonArray>

namespace cantrip {
namespace {

constexpr std::string_view shortlistsFile = "methods.json";

} // namespace

MethodCommands::MethodCommands(const ShellParts& parts)
    : QObject(&parts.window), parts_(parts), panel_(new CataloguePanel(parts.presentation)) {
    parts.docks.add("methods", tr("Methods"), Qt::RightDockWidgetArea, panel_, QKeySequence("Alt+2"));
    const auto findMethod = [this] {
        parts_.docks.raise("methods");
        panel_->focusSearch();
    };
    parts.actions.add("edit.findMethod", tr("Find &Method…"), findMethod, {QKeySequence("Ctrl+K")},
                      parts.icon("search"));
    auto* caret = new CaretSubject(parts, this);
    const auto help = [this, caret] {
        caret->find([this](const ProjectPtr& /*project*/, const Subject& subject) { showPage(subject); }, Reach::Call);
    };
    parts.actions.add("help.method", tr("Help on This &Method"), help, {QKeySequence("F1")});

    connect(&parts.workspace, &Workspace::projectChanged, this, &MethodCommands::followProject);
    connect(&parts.workspace, &Workspace::problemsChanged, this, &MethodCommands::countUses);
    connect(&parts.workspace, &Workspace::opened, this, &MethodCommands::loadShortlists);
    const auto followOtherStudio = [this, last = QJsonObject()](Qt::ApplicationState state) mutable {
        const ProjectPtr& project = parts_.workspace.project();
        const QJsonObject now = project ? readPrivate(*project, shortlistsFile) : QJsonObject();
        if (std::exchange(last, now) != now && state == Qt::ApplicationActive) {
            loadShortlists();
        }
    };
    connect(qApp, &QGuiApplication::applicationStateChanged, this, followOtherStudio);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &MethodCommands::followScript);
    connect(&parts.tabs, &DocumentTabs::currentAnalysed, this, &MethodCommands::followScript);
    connect(panel_, &CataloguePanel::insertWanted, this, &MethodCommands::insert);
    connect(panel_, &CataloguePanel::placeChosen, &parts.tabs, &DocumentTabs::goTo);
    connect(panel_, &CataloguePanel::usagesWanted, this, [this](const std::string& name) {
        parts_.workspace.whenCurrent(this, [this, name](const ProjectPtr& project) {
            emit usagesWanted(project, {methodSymbol(*project->library(), name), name});
        });
    });
    connect(panel_, &CataloguePanel::shortlistsChanged, this, [this](const MethodShortlists& lists) {
        if (const ProjectPtr& project = parts_.workspace.project()) {
            QJsonObject contents = readPrivate(*project, shortlistsFile);
            contents["favourites"] = QJsonArray::fromStringList(lists.favourites);
            contents["recent"] = QJsonArray::fromStringList(lists.recent);
            writePrivate(*project, shortlistsFile, contents);
        }
    });
    followProject();
    loadShortlists();
    countUses();
}

void MethodCommands::loadShortlists() {
    if (const ProjectPtr& project = parts_.workspace.project()) {
        const QJsonObject contents = readPrivate(*project, shortlistsFile);
        panel_->setShortlists(
            {contents["favourites"].toVariant().toStringList(), contents["recent"].toVariant().toStringList()});
    }
}

void MethodCommands::followProject() {
    const ProjectPtr& project = parts_.workspace.project();
    panel_->setLibrary(project ? project->library() : nullptr);
    parts_.actions.setEnabled({"edit.findMethod", "help.method"}, project != nullptr);
}

void MethodCommands::countUses() {
    if (const ProjectPtr& project = parts_.workspace.project()) {
        lane_.start(
            [counter = counter_, project](const StopFlag& stop) {
                return std::make_shared<const MethodUses>(counter->count(*project, &stop));
            },
            [this](std::shared_ptr<const MethodUses> uses) { panel_->setUses(std::move(uses)); });
    } else {
        lane_.discard();
        panel_->setUses(nullptr);
    }
}

void MethodCommands::followScript() {
    const ScriptEditor* editor = parts_.tabs.currentEditor();
    const std::optional<SourceId> script = parts_.tabs.currentScript();
    const ProjectPtr& project = parts_.workspace.project();
    if (editor == nullptr || !script || !project) {
        panel_->setCaller(std::nullopt);
    } else if (const MachineModelPtr machine = parts_.workspace.machineOf(script->document)) {
        const std::string& domain = machine->definition().domain.text;
        panel_->setCaller({{domain, !domain.empty(), true}});
    } else if (const AnalysisPtr& analysis = editor->buffer().analysis(); analysis && analysis->checked.tree) {
        panel_->setCaller(callerOf(analysis->checked, analysis->library().catalogue(), *project));
    }
}

void MethodCommands::showPage(const Subject& subject) {
    const ProjectPtr& project = parts_.workspace.project();
    const Method* method = project->library()->find(subject.symbol.name);
    if (subject.symbol.kind != Symbol::Kind::Method || method == nullptr) {
        parts_.say(tr("%1 is not in the catalogue.").arg(toQt(subject.spelling)));
        return;
    }
    parts_.docks.raise("methods");
    panel_->reveal(method->name);
}

void MethodCommands::insert(const CallText& call) {
    ScriptEditor* editor = parts_.tabs.currentEditor();
    if (editor != nullptr && editor->buffer().holdsScript()) {
        if (parts_.tabs.currentMachine() != nullptr) {
            parts_.docks.raise("inspector");
        }
        editor->insertCall(call);
        editor->setFocus();
    } else {
        parts_.say(tr("Open a script first, and the method goes where its cursor is."));
    }
}

} // namespace cantrip
