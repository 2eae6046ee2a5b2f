#include "editor/shell/recovery_prompts.h"

#include "core/project/saving_messages.h"
#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/recovery.h"
#include "editor/document/workspace.h"
#include "editor/shell/difference_view.h"
#include "editor/shell/document_tabs.h"

#include <QDialog>
#include <QListWidget>
#include <QPushButton>

namespace cantrip {
namespace {

constexpr qsizetype mostNotesTold = 8;

const char* iconOf(const UnsavedCopy& copy) {
    if (copy.baseTable) {
        return "table";
    }
    if (isMachineFile(copy.document)) {
        return "machine";
    }
    return copy.document.ends_with(".json") ? "settings" : "script";
}

QListWidget* listOf(std::span<const UnsavedCopy> copies, const Theme& theme) {
    auto* list = new QListWidget;
    list->setObjectName("recoveryList");
    list->setProperty("role", "choices");
    list->setFixedWidth(230);
    list->setIconSize({16, 16});
    // Or its rows would be laid out without the style sheet's padding.
    list->ensurePolished();
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const UnsavedCopy& copy : copies) {
        auto* item = new QListWidgetItem(theme.icon(iconOf(copy)), toQt(copy.document), list);
        item->setToolTip(htmlText(item->text()));
    }
    return list;
}

} // namespace

RecoveryPrompts::RecoveryPrompts(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    const Recovery* recovery = &parts.workspace.recovery();
    connect(recovery, &Recovery::found, this, &RecoveryPrompts::offer);
    connect(recovery, &Recovery::restored, this, &RecoveryPrompts::report);
    connect(recovery, &Recovery::copyFailed, this, [this](const Refusal& refusal) {
        parts_.say(
            tr("Unsaved edits would not survive a crash: %1").arg(toQt(refusal.text(parts_.presentation.language))));
    });
    connect(&parts.workspace, &Workspace::opened, this, &RecoveryPrompts::tellOfInterruption);
}

void RecoveryPrompts::offer() {
    Recovery* recovery = &parts_.workspace.recovery();
    const Theme& theme = *parts_.presentation.theme;
    auto* dialog = new QDialog(&parts_.window);
    dialog->setObjectName("recoveryDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* layout = dialogLayout(dialog, tr("Restore your unsaved edits?"),
                                       tr("Cantrip stopped before these were saved. Restoring opens them as you left "
                                          "them, and changes no file until you save."));
    QListWidget* list = listOf(recovery->offered(), theme);
    list->setAccessibleName(tr("Files with unsaved edits"));
    auto* differences = new DifferenceView(theme, tr("Last saved"), tr("Your edits"));
    differences->setProperty("role", "field");
    auto* halves = new QHBoxLayout;
    halves->addWidget(list);
    halves->addWidget(differences, 1);
    layout->addLayout(halves, 1);
    QDialogButtonBox* buttons = dialogButtons(dialog, tr("Restore"));
    for (QAbstractButton* button : buttons->buttons()) {
        if (buttons->buttonRole(button) == QDialogButtonBox::RejectRole) {
            button->setText(tr("Ask Next Time"));
        }
    }
    QPushButton* discard = buttons->addButton(tr("Discard All"), QDialogButtonBox::ResetRole);
    discard->setAutoDefault(false);
    layout->addWidget(buttons);

    connect(list, &QListWidget::currentRowChanged, differences, [=](int row) {
        if (row < 0 || row >= std::ssize(recovery->offered())) {
            return;
        }
        const UnsavedCopy& copy = recovery->offered()[static_cast<std::size_t>(row)];
        copy.baseTable ? differences->showCells(copy) : differences->showTexts(copy.base.text, copy.text);
    });
    connect(discard, &QPushButton::clicked, dialog, [=] {
        recovery->discard();
        dialog->reject();
    });
    connect(dialog, &QDialog::accepted, recovery, &Recovery::restore);
    connect(dialog, &QDialog::rejected, recovery, &Recovery::postpone);
    connect(&parts_.workspace, &Workspace::closing, dialog, &QDialog::reject);
    list->setCurrentRow(0);
    list->setFocus();
    dialog->resize(QSize(1000, 500).boundedTo(parts_.window.size()));
    dialog->open();
}

void RecoveryPrompts::report(const std::vector<std::string>& restored, const std::vector<std::string>& failed) {
    if (!restored.empty()) {
        parts_.tabs.open(restored.front());
        parts_.say(tr("Your edits are restored, and not saved yet."));
    }
    QStringList names;
    std::ranges::transform(failed, std::back_inserter(names), toQt);
    if (!names.isEmpty()) {
        tell(&parts_.window, tr("Some edits could not be restored"),
             tr("These cannot be opened as they were. Their edits are kept, and will be offered again:") + "\n\n" +
                 names.join('\n'));
    }
}

void RecoveryPrompts::tellOfInterruption() {
    QStringList notes;
    for (const Diagnostic& problem : parts_.workspace.project()->problems()) {
        if (problem.code() == saving_messages::interrupted) {
            notes << toQt(problem.text(parts_.presentation.language));
        }
    }
    if (notes.size() > mostNotesTold) {
        notes = notes.first(mostNotesTold) << "…";
    }
    if (!notes.isEmpty()) {
        // Later, so that the project's tabs are there behind it.
        QMetaObject::invokeMethod(
            this, [this, notes] { tell(&parts_.window, tr("A change was interrupted"), notes.join('\n')); },
            Qt::QueuedConnection);
    }
}

} // namespace cantrip
