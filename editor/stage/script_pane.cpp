#include "editor/stage/script_pane.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include <utility>

namespace cantrip {

ScriptPane::ScriptPane(ScenePlayer& player, const Workspace& workspace, Presentation presentation)
    : player_(player), presentation_(presentation), written_(noHistory_, {}, true), pages_(new QStackedWidget),
      absence_(wrappedLabel({}, "dim")), make_(new QPushButton(tr("New Script…"))), writtenBox_(makeWrittenBox()),
      note_(new QLabel) {
    note_->setObjectName("submitNote");
    note_->setTextFormat(Qt::RichText);
    note_->setWordWrap(true);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pages_->addWidget(makeEmptyPage());
    stack(this, {pages_, writtenBox_, note_})->setStretchFactor(pages_, 1);
    connect(&player, &ScenePlayer::submitted, this, &ScriptPane::report);
    connect(&player, &ScenePlayer::started, this, [this] { verdict_ = {}; });
    connect(presentation.theme, &Theme::changed, this, &ScriptPane::showNote);
    connect(&workspace, &Workspace::documentClosing, this, &ScriptPane::drop);
    // A script that was missing may be there now.
    connect(
        &workspace, &Workspace::outlineChanged, this,
        [this] {
            wanted_.reset();
            refresh();
        },
        Qt::QueuedConnection);
}

ScriptPane::~ScriptPane() {
    // Before the buffer that its editor shows.
    delete writtenBox_;
}

QWidget* ScriptPane::makeEmptyPage() {
    auto* page = new QFrame;
    page->setProperty("role", "page");
    absence_->setObjectName("noScript");
    absence_->setAlignment(Qt::AlignHCenter);
    make_->setObjectName("giveScript");
    connect(make_, &QPushButton::clicked, this, &ScriptPane::newScriptWanted);
    QVBoxLayout* column = stack(page, {absence_, make_});
    column->setContentsMargins(16, 8, 16, 8);
    column->setSpacing(10);
    column->setAlignment(make_, Qt::AlignHCenter);
    column->insertStretch(0, 2);
    column->addStretch(3);
    return page;
}

QWidget* ScriptPane::makeWrittenBox() {
    written_.freeze();
    // It is never checked, and only an analysis tells a buffer that it holds an object script.
    Analysis telling;
    telling.checked.source = makeSource(std::string(objectFileSuffix), {});
    written_.setAnalysis(std::make_shared<const Analysis>(std::move(telling)));
    written_.setAnalysis(nullptr);
    auto* box = new QWidget;
    box->setObjectName("writtenBox");
    auto* editor = new ScriptEditor(written_, presentation_, ScriptEditor::Size::FitsText);
    editor->setObjectName("writtenText");
    QVBoxLayout* column =
        stack(box, {wrappedLabel(tr("Added by Write in this play, and never saved:"), "dim"), editor});
    column->setContentsMargins(9, 6, 9, 6);
    column->setSpacing(4);
    box->hide();
    return box;
}

ScriptEditor* ScriptPane::editor() const {
    return script_ != nullptr ? editors_.at(script_) : nullptr;
}

void ScriptPane::refresh() {
    const ThingView* thing = player_.onlySelected();
    const ThingId id = thing != nullptr ? thing->id : noThing;
    if (std::exchange(thing_, id) != id) {
        verdict_ = {};
    }
    if (const std::string name = thing != nullptr ? thing->object.script : ""; opener_ && wanted_ != name) {
        wanted_ = name;
        turnTo(name);
    }
    make_->setEnabled(!player_.isActive());
    if (const std::string added = player_.written(); added != written_.text()) {
        const TextEdit edit = difference(written_.text(), added);
        written_.replace(edit.range, edit.text);
        writtenBox_->setVisible(!added.empty());
    }
    showNote();
}

void ScriptPane::turnTo(const std::string& name) {
    const TextDocument* before = std::exchange(script_, nullptr);
    absence_->setText(tr("This object has no script."));
    if (!name.empty()) {
        const Result<Document*> opened = opener_(name);
        script_ = opened ? qobject_cast<TextDocument*>(*opened) : nullptr;
        if (!opened) {
            absence_->setText(toQt(opened.refusal().text(presentation_.language)));
        }
    }
    if (script_ != nullptr && !editors_.contains(script_)) {
        adopt(*script_);
    }
    pages_->setCurrentWidget(script_ != nullptr ? editor() : pages_->widget(0));
    if (script_ != before) {
        emit turned();
    }
}

void ScriptPane::adopt(TextDocument& script) {
    auto* editor = new ScriptEditor(script.buffer(), presentation_);
    editors_[&script] = editor;
    pages_->addWidget(editor);
    connect(&script, &Document::edited, editor, [this] {
        verdict_ = {};
        showNote();
    });
    emit editorMade(*editor);
}

void ScriptPane::drop(const Document& document) {
    const auto gone = editors_.extract(&document);
    if (gone.empty()) {
        return;
    }
    const std::unique_ptr<ScriptEditor> editor(gone.mapped());
    if (script_ == &document) {
        turnTo({});
        // Its own tab was closed, which is no reason for it to go from here.
        QTimer::singleShot(0, this, [this] {
            wanted_.reset();
            refresh();
        });
    }
}

void ScriptPane::submit() {
    if (script_ != nullptr) {
        player_.submit(thing_, *script_);
    }
}

void ScriptPane::report(Submission outcome, const Diagnostics& errors) {
    // A line that was typed, run and taken out again leaves nothing to save.
    if (script_ != nullptr && script_->diskState() == Document::DiskState::Unchanged &&
        script_->saved().text == script_->buffer().text()) {
        script_->history().setClean();
    }
    const auto firstError = [&] {
        if (errors.empty()) {
            return tr("Problems says why.");
        }
        const Diagnostic& first = errors.front();
        return tr("%1, line %2: %3")
            .arg(fileNameOf(first.source->id().document), QString::number(first.position().line),
                 toQt(first.text(presentation_.language)));
    };
    verdict_ = [&]() -> std::pair<QString, Tone> {
        switch (outcome) {
        case Submission::Applied:
            return {player_.isActive() ? tr("Submitted.") : tr("Submitted, and the scene has changed."), Tone::Success};
        case Submission::Unchanged: return {tr("Nothing has changed since it was submitted."), Tone::Dim};
        case Submission::NothingNow:
            return {tr("There is nothing to run now. Once and Loop run when the scene plays."), Tone::Dim};
        case Submission::NoEffect:
            return {tr("It ran, and the scene is as it was. An override may have stopped it, and forces and Write work "
                       "only while it plays."),
                    Tone::Warning};
        case Submission::HasErrors: return {tr("Not submitted.") + ' ' + firstError(), Tone::Error};
        case Submission::Failed: return {tr("It failed, so nothing was changed."), Tone::Error};
        case Submission::Unfinished:
            return {tr("It was still running after %1 seconds, so nothing was changed. Play the scene and submit it "
                       "there.")
                        .arg(SceneTrial::mostSeconds),
                    Tone::Warning};
        case Submission::Overtaken: break;
        }
        return {tr("The scene was edited meanwhile. Submit it again."), Tone::Warning};
    }();
    showNote();
}

void ScriptPane::showNote() {
    auto [text, tone] = verdict_;
    if (const ThingView* thing = player_.onlySelected(); thing != nullptr && thing->suspended && tone != Tone::Error) {
        text = tr("Its Loop failed and is suspended. Output says why. Fix it and submit it again.");
        tone = Tone::Error;
    } else if (text.isEmpty() && script_ != nullptr && script_->buffer().text().empty()) {
        text = tr("Type a line such as “up 2” and submit it. What follows “Once:” or “Loop:” stays, and runs when the "
                  "scene plays.");
        tone = Tone::Dim;
    }
    note_->setText(htmlText(text, presentation_.theme->color(tone)));
    note_->setVisible(!text.isEmpty());
}

} // namespace cantrip
