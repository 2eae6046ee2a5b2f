#include "editor/shell/status_bar.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/debugger/runner.h"
#include "editor/debugger/virtual_time.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace cantrip {

StatusBar::StatusBar(const ShellParts& parts, const Runner& runner)
    : parts_(parts), buttons_(new QHBoxLayout), errors_(addButton("errorCount", "view.problems")),
      warnings_(addButton("warningCount", "view.problems")), run_(addButton("runStatus", "view.output")),
      domain_(plainLabel({}, "dim")), caret_(plainLabel({}, "dim")) {
    setSizeGripEnabled(false);
    // A message hides their holder, so a button that appears meanwhile cannot cover it.
    auto* holder = new QWidget;
    holder->setLayout(buttons_);
    buttons_->setContentsMargins(0, 0, 0, 0);
    addWidget(holder);
    domain_->setObjectName("domain");
    caret_->setObjectName("caret");
    addPermanentWidget(domain_);
    addPermanentWidget(caret_);
    warnings_->setIcon(parts.presentation.theme->icon(Severity::Warning));

    connect(&parts.workspace, &Workspace::opening, this, [this] { showMessage(tr("Opening the project…")); });
    connect(&parts.workspace, &Workspace::opened, this, &QStatusBar::clearMessage);
    connect(&parts.workspace, &Workspace::openFailed, this, &QStatusBar::clearMessage);
    connect(&parts.workspace, &Workspace::problemsChanged, this, &StatusBar::showProblems);
    connect(&parts.tabs, &DocumentTabs::caretMoved, this, &StatusBar::showCaret);
    connect(&parts.tabs, &DocumentTabs::currentAnalysed, this, &StatusBar::showDomain);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, [this] {
        showCaret();
        showDomain();
    });
    const auto showRun = [this](const QString& icon, Tone tone, const QString& text) {
        run_->setIcon(parts_.icon(icon, tone));
        run_->setText(text);
        run_->show();
    };
    connect(&runner, &Runner::abandoned, run_, &QWidget::hide);
    connect(&runner, &Runner::started, this, [=] { showRun("run", Tone::Accent, tr("Running…")); });
    connect(&runner, &Runner::pausedChanged, this, [=](bool paused) {
        showRun(paused ? "pause" : "run", Tone::Accent, paused ? tr("Paused") : tr("Running…"));
    });
    connect(&runner, &Runner::finished, this, [=](const FinishedRunPtr& run) {
        const QString time = timeText(run->endTime());
        switch (run->result.outcome) {
        case RehearsalResult::Outcome::Finished: return showRun("run", Tone::Success, tr("Finished at %1").arg(time));
        case RehearsalResult::Outcome::Failed:
            return showRun("error", Tone::Error, tr("Failed at %1").arg(timeText(run->failureTime())));
        case RehearsalResult::Outcome::Cancelled: return showRun("stop", Tone::Dim, tr("Stopped at %1").arg(time));
        case RehearsalResult::Outcome::Unfinished:
            return showRun("unfinished", Tone::Warning, tr("Recorded until %1").arg(time));
        case RehearsalResult::Outcome::HasErrors: return showRun("stop", Tone::Dim, tr("Did not run"));
        }
    });
    showProblems();
}

QToolButton* StatusBar::addButton(const QString& objectName, const QString& actionId) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, parts_.actions[actionId], &QAction::trigger);
    buttons_->addWidget(button);
    button->hide();
    return button;
}

void StatusBar::showProblems() {
    const ProblemCount count = parts_.workspace.problems()->countFor("");
    errors_->setText(count.errors == 0 ? tr("No errors") : tr("%n error(s)", nullptr, count.errors));
    errors_->setIcon(count.errors == 0 ? parts_.icon("check", Tone::Success) : parts_.icon("error", Tone::Error));
    errors_->setVisible(parts_.workspace.problems()->known);
    warnings_->setText(tr("%n warning(s)", nullptr, count.warnings));
    warnings_->setVisible(count.warnings > 0);
}

void StatusBar::showCaret() {
    const ScriptEditor* editor = parts_.tabs.currentEditor();
    const Position at = editor == nullptr ? Position() : editor->caretPosition();
    caret_->setText(editor == nullptr ? QString() : tr("Line %1, column %2").arg(at.line).arg(at.column));
}

void StatusBar::showDomain() {
    const ScriptEditor* editor = parts_.tabs.currentEditor();
    const AnalysisPtr analysis = editor == nullptr ? nullptr : editor->buffer().analysis();
    domain_->setToolTip({});
    if (!analysis || !editor->buffer().holdsScript()) {
        domain_->clear();
        return;
    }
    const ProjectScript* script = analysis->project ? analysis->project->find(analysis->checked.source->id()) : nullptr;
    if (analysis->checked.domain == noDomain) {
        domain_->setText(script != nullptr && script->isModule() ? tr("Module") : tr("No domain"));
        return;
    }
    const Catalogue& catalogue = analysis->library().catalogue();
    const Domain& domain = catalogue.domain(analysis->checked.domain);
    domain_->setText(tr("Domain: %1").arg(toQt(domain.name)));
    QString tip = htmlText(tr("The game gives this script:"));
    for (const Parameter& parameter : domain.parameters) {
        tip += "<br>" + htmlText(toQt(describeParameter(parameter, catalogue).text));
    }
    domain_->setToolTip(tip);
}

} // namespace cantrip
