#include "editor/graph/machine_page.h"

#include "core/fsm/file_places.h"
#include "core/graph/machine_paths.h"
#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/script/script_editor.h"

#include <QApplication>
#include <QStackedWidget>
#include <QToolBar>

namespace cantrip {
namespace {

constexpr std::size_t mostCrumbs = 3;
constexpr int widestCrumb = 110;

QString machineName(const std::string& document) {
    const QString name = fileNameOf(document);
    return name.endsWith(toQt(machineSuffix), Qt::CaseInsensitive) ? name.chopped(std::ssize(machineSuffix)) : name;
}

} // namespace

MachinePage::MachinePage(MachineDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), canvas_(new MachineCanvas(document, presentation)),
      text_(new ScriptEditor(document.file(), presentation)), inspector_(new Inspector(document, presentation)),
      tools_(new QToolBar), notice_(new Banner), views_(new QStackedWidget) {
    auto* graph = new QWidget;
    graphColumn_ = stack(graph, {canvas_});
    graphColumn_->setStretchFactor(canvas_, 1);
    views_->addWidget(graph);
    views_->addWidget(text_);
    stack(this, {makeBar(), notice_, views_})->setStretchFactor(views_, 1);
    setFocusProxy(canvas_);
    setTrail({});

    connect(&document, &MachineDocument::changed, this, &MachinePage::followText);
    connect(&document, &MachineDocument::refused, this, &MachinePage::report);
    connect(&document, &MachineDocument::selectionChanged, this, [this] {
        // What is chosen in the inspector's list may be far away.
        if (document_.selection().size() == 1 && inspector_->isAncestorOf(QApplication::focusWidget())) {
            canvas_->reveal(document_.selection()[0]);
        }
    });
    connect(canvas_, &MachineCanvas::editRequested, this, &MachinePage::edit);
    connect(canvas_, &MachineCanvas::subMachineRequested, this, &MachinePage::enterSubMachine);
    connect(inspector_, &Inspector::subMachineWanted, this, &MachinePage::enterSubMachine);
    connect(inspector_, &Inspector::connectionWanted, this, [this] {
        canvas_->setFocus();
        canvas_->beginConnect();
    });
    connect(inspector_, &Inspector::left, this, qOverload<>(&QWidget::setFocus));
    connect(&inspector_->scripts(), &ScriptSections::turned, this, &MachinePage::editorChanged);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) { noteFocus(to); });
    followText();
    if (!document.definition().readable) {
        text_->select(document.definition().problems.front().range);
    }
}

MachinePage::~MachinePage() {
    qApp->disconnect(this);
    document_.disconnect(this);
    delete inspector_;
}

QWidget* MachinePage::makeBar() {
    auto* bar = new QFrame;
    bar->setObjectName("machineBar");
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(8, 0, 0, 0);
    line->setSpacing(0);
    trail_ = new QHBoxLayout;
    line->addLayout(trail_, 1);
    line->addWidget(tools_);
    tools_->setIconSize({16, 16});
    return bar;
}

void MachinePage::addBar(QWidget* bar) {
    graphColumn_->insertWidget(graphColumn_->indexOf(canvas_), bar);
}

void MachinePage::setTrail(const std::vector<std::string>& documents) {
    std::vector<std::string> all = documents;
    all.push_back(document_.name());
    if (std::exchange(shownTrail_, all) == all) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> item{trail_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const std::string& parent : std::span(documents).last(std::min(documents.size(), mostCrumbs))) {
        QToolButton* crumb = iconButton({}, htmlText(tr("Back to %1").arg(toQt(parent))), "crumb");
        crumb->setText(fontMetrics().elidedText(machineName(parent), Qt::ElideRight, widestCrumb).replace('&', "&&"));
        crumb->setAccessibleName(machineName(parent));
        connect(crumb, &QToolButton::clicked, this, [this, parent] { emit machineWanted(std::string(parent)); });
        trail_->addWidget(crumb);
        trail_->addWidget(plainLabel("› ", "dim"));
    }
    auto* own = new LineLabel(*presentation_.theme, "machineName");
    own->setProperty("role", "strong");
    own->present(machineName(document_.name()), Tone::Text);
    trail_->addWidget(own, 1);
}

bool MachinePage::showsText() const {
    return views_->currentWidget() == text_;
}

void MachinePage::setShowsText(bool text) {
    text = text || !document_.definition().readable;
    if (text != showsText()) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        setFocusProxy(text ? static_cast<QWidget*>(text_) : canvas_);
        views_->setCurrentIndex(text ? 1 : 0);
        inspector_->setEnabled(!text);
        if (hadFocus) {
            setFocus();
        }
    }
    emit editorChanged();
}

void MachinePage::followText() {
    const MachineDefinition& machine = document_.definition();
    if (machine.readable) {
        notice_->hide();
        if (std::exchange(saysUnreadable_, false)) {
            emit editorChanged();
        }
        return;
    }
    saysUnreadable_ = true;
    const Diagnostic& cause = machine.problems.front();
    // While the text is being typed it is often broken, and a banner would push it about.
    if (!showsText() || !notice_->isHidden()) {
        notice_->present(presentation_.theme->icon(Severity::Error),
                         tr("This cannot be shown as a graph. Line %1, column %2: %3")
                             .arg(cause.position().line)
                             .arg(cause.position().column)
                             .arg(toQt(cause.text(presentation_.language))),
                         {{"goToMistake", tr("Go There"), [this, cause] { goTo({cause.source, cause.range}); }}});
    }
    setShowsText(true);
}

void MachinePage::report(const Refusal& refusal) {
    notice_->present(presentation_.theme->icon(Severity::Warning), toQt(refusal.text(presentation_.language)),
                     {{"dismissRefusal", tr("OK"), [this] { notice_->hide(); }}});
}

void MachinePage::noteFocus(const QWidget* focused) {
    const bool inScript = inspector_ && inspector_->scripts().isAncestorOf(focused);
    const bool counts = inScript || canvas_->isAncestorOf(focused) || (inspector_ && inspector_->isAncestorOf(focused));
    if (counts && std::exchange(scriptHadFocus_, inScript) != inScript) {
        emit editorChanged();
    }
}

ScriptEditor* MachinePage::currentEditor() const {
    return showsText() ? text_ : inspector_->scripts().current().value_or(ShownScript()).editor;
}

std::optional<SourceId> MachinePage::currentScript() const {
    const std::optional<ShownScript> script = inspector_->scripts().current();
    return script && !showsText() ? std::optional(script->id) : std::nullopt;
}

std::vector<ShownScript> MachinePage::shownScripts() const {
    return showsText() ? std::vector<ShownScript>() : inspector_->scripts().shown();
}

ScriptEditor* MachinePage::showScript(const SourceId& script) {
    const std::optional<ScriptSlot> slot = document_.model()->findSlot(script.part);
    if (!slot) {
        return nullptr;
    }
    setShowsText(false);
    emit inspectorWanted();
    canvas_->reveal(slot->part);
    return inspector_->showSlot(*slot);
}

void MachinePage::goTo(const Place& place) {
    const SourceId& id = place.source->id();
    if (showsText()) {
        const Diagnostic inFile = placedInFile({nullptr, place.source, place.range}, document_.definition());
        if (inFile.source->id().part.empty()) {
            text_->goTo({inFile.source, inFile.range});
        }
        setFocus();
    } else if (ScriptEditor* editor = showScript(id)) {
        editor->goTo(place);
        editor->setFocus();
    } else if (id.part.empty()) {
        const Range range = document_.file().locate(place.source->text(), place.range);
        const MachinePart part = document_.model()->partAt(range.begin);
        document_.select(part.kind == MachinePart::Kind::Machine ? MachineParts() : MachineParts{part});
        // For a mistake that only the text can mend.
        text_->select(range);
        canvas_->reveal(part);
        emit inspectorWanted();
        setFocus();
    }
}

void MachinePage::edit(MachinePart part, std::optional<ScriptSlot::Role> role) {
    document_.select(part.kind == MachinePart::Kind::Machine ? MachineParts() : MachineParts{part});
    emit inspectorWanted();
    if (ScriptEditor* editor = role ? inspector_->showSlot({part, *role}) : nullptr) {
        editor->setFocus();
    } else {
        inspector_->focusFirst();
    }
}

void MachinePage::finishTyping() {
    if (canvas_->isAncestorOf(QApplication::focusWidget())) {
        canvas_->setFocus();
    }
    inspector_->finishTyping();
}

void MachinePage::enterSubMachine(MachinePart state) {
    emit machineWanted(subMachineDocument(document_.definition(), document_.definition().states.at(state.index)));
}

} // namespace cantrip
