#include "editor/shell/refactor_commands.h"

#include "core/refactor/rename.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/search/catalogue_news_panel.h"
#include "editor/search/change_dialog.h"
#include "editor/search/find_panel.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

namespace cantrip {
namespace {

using Texts = std::vector<std::string>;

} // namespace

RefactorCommands::RefactorCommands(const ShellParts& parts, FindPanel& findPanel)
    : QObject(&parts.window), parts_(parts), edits_(new ProjectEdits(parts.workspace, this)) {
    auto* caret = new CaretSubject(parts, this);
    const auto renameAtCaret = [this, caret] {
        caret->find(
            [this](const ProjectPtr& project, const Subject& subject) { rename(project, subject, subject.spelling); });
    };
    parts.actions.add("refactor.rename", tr("Re&name Everywhere…"), renameAtCaret, {QKeySequence("Ctrl+R")});
    parts.actions.add("refactor.undo", {}, [this] { edits_->undo(); });
    parts.actions.add("refactor.redo", {}, [this] { edits_->redo(); });
    showHistory();
    addNewsPanel();
    connect(&parts.workspace, &Workspace::projectChanged, this, &RefactorCommands::showHistory);
    connect(&findPanel, &FindPanel::replaceWanted, this, &RefactorCommands::replace);
    connect(edits_, &ProjectEdits::historyChanged, this, &RefactorCommands::showHistory);
    connect(edits_, &ProjectEdits::moved, this, &RefactorCommands::report);
    connect(edits_, &ProjectEdits::progressed, this, [this](std::size_t files, std::size_t total) {
        parts_.say(tr("Writing file %L1 of %L2…").arg(files).arg(total));
    });
    connect(edits_, &ProjectEdits::refused, this, [this](const Refusal& refusal) {
        tell(&parts_.window, tr("The project could not be changed"), toQt(refusal.text(parts_.presentation.language)));
    });
}

void RefactorCommands::addNewsPanel() {
    auto* panel = new CatalogueNewsPanel(parts_.workspace, parts_.presentation);
    parts_.docks.add("catalogueNews", tr("New Catalogue"), Qt::BottomDockWidgetArea, panel, {});
    parts_.docks.setRelevant("catalogueNews", false);
    connect(panel, &CatalogueNewsPanel::relevanceChanged, this,
            [this](bool relevant) { parts_.docks.setRelevant("catalogueNews", relevant); });
    connect(panel, &CatalogueNewsPanel::placeChosen, &parts_.tabs, &DocumentTabs::goTo);
    connect(panel, &CatalogueNewsPanel::renameWanted, this, [this](const std::string& from, const std::string& to) {
        parts_.workspace.whenCurrent(this, [=, this](const ProjectPtr& project) {
            rename(project, {methodSymbol(*project->library(), from), from}, to.empty() ? from : to);
        });
    });
    connect(panel, &CatalogueNewsPanel::rearrangeWanted, this,
            [this](const ProjectPtr& before, const Rearrangement& how) {
                parts_.workspace.whenCurrent(this, [=, this](const ProjectPtr& now) { rearrange(before, now, how); });
            });
}

void RefactorCommands::showHistory() {
    const auto name = [this](const QString& id, QString step, const QString& some, const QString& none) {
        parts_.actions[id]->setEnabled(!step.isEmpty());
        parts_.actions[id]->setText(step.isEmpty() ? none : some.arg(step.replace('&', "&&")));
    };
    name("refactor.undo", edits_->undoName(), tr("Undo “%1”"), tr("Undo Project Change"));
    name("refactor.redo", edits_->redoName(), tr("Redo “%1”"), tr("Redo Project Change"));
    parts_.actions["refactor.rename"]->setEnabled(parts_.workspace.project() != nullptr);
}

void RefactorCommands::report(ProjectEdits::Move move, const QString& name, std::size_t documents) {
    const auto files = static_cast<int>(documents);
    parts_.say(move == ProjectEdits::Move::Undone ? tr("%1: undone in %n file(s).", nullptr, files).arg(name)
                                                  : tr("%1: done in %n file(s).", nullptr, files).arg(name));
}

void RefactorCommands::propose(ChangeRequest request) {
    const QString name = request.heading;
    auto* dialog = new ChangeDialog(std::move(request), parts_.presentation, &parts_.window);
    connect(dialog, &ChangeDialog::agreed, this,
            [this, name](const ProjectChange& change) { edits_->make(name, change.documents); });
    dialog->open();
}

void RefactorCommands::rename(const ProjectPtr& project, const Subject& subject, const std::string& suggestion) {
    if (const std::optional<Refusal> refusal = whyNotRenamable(subject)) {
        parts_.say(toQt(refusal->text(parts_.presentation.language)));
        return;
    }
    const bool isGames = subject.symbol.kind == Symbol::Kind::Method && !subject.definition;
    propose({tr("Rename %1").arg(toQt(subject.spelling)),
             isGames ? tr("Its uses change in every script. The catalogue is the game's, and stays as it is.")
                     : tr("It changes wherever it is meant. Comments, and other things of the same name, stay."),
             tr("Rename"),
             {{tr("New name"), toQt(suggestion)}},
             [=](const Texts& texts, StopSignal stop) { return planRename(*project, subject, texts[0], stop); }});
}

void RefactorCommands::replace(const std::string& wanted, SearchOptions options, const QString& replacement) {
    parts_.workspace.whenCurrent(this, [=, this](const ProjectPtr& project) {
        propose({tr("Replace %1").arg(toQt(shorten(wanted, 60))),
                 tr("Plain text, in comments and strings too. Untick any place that should stay as it is."),
                 tr("Replace All"),
                 {},
                 [=, text = replacement.toStdString()](const Texts& /*texts*/, StopSignal stop) {
                     return replacePlaces(*project, findText(*project, wanted, options, stop), text);
                 },
                 project});
    });
}

void RefactorCommands::rearrange(const ProjectPtr& before, const ProjectPtr& now, const Rearrangement& how) {
    QStringList order;
    std::vector<ChangeRequest::Field> fields;
    std::vector<std::size_t> asked;
    for (const Rearrangement::Slot& slot : how.places) {
        if (!slot.from && !slot.variadic) {
            fields.push_back({tr("Value for %1").arg(toQt(slot.parameter)), toQt(slot.filler)});
            asked.push_back(static_cast<std::size_t>(order.size()));
        }
        order << toQt(slot.parameter);
    }
    const auto plan = [=](const Texts& texts, StopSignal stop) -> Result<ProjectChange> {
        Rearrangement filled = how;
        for (std::size_t index = 0; index < asked.size(); ++index) {
            filled.places[asked[index]].filler = texts[index];
        }
        if (const std::optional<Refusal> refusal = checkFillers(filled)) {
            return *refusal;
        }
        return planRearrangement(*before, *now, filled, stop);
    };
    propose({tr("Update the calls of %1").arg(toQt(how.newName)),
             tr("It now takes (%1). Calls that have been edited since are left alone.").arg(order.join(", ")),
             tr("Update"), std::move(fields), plan});
}

} // namespace cantrip
