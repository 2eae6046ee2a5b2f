#include "editor/script/typing_aid.h"

#include "core/assist/call_help.h"
#include "core/syntax/lexer.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/script/completion_popup.h"

#include <QKeyEvent>
#include <QLabel>

namespace cantrip {
namespace {

constexpr int widestSignature = 760;

QString htmlOf(const SignatureHelp& help, const Theme& theme) {
    QString html = QString("<span style=\"font-family:'%1'\">").arg(theme.codeFont().family());
    for (const auto& [range, style] : help.signature.spans) {
        const QString part = toQt(std::string_view(help.signature.text).substr(range.begin, range.size()));
        html += help.current.contains(range.begin)
                    ? "<b>" + htmlText(part, theme.color(Tone::Accent)) + "</b>"
                    : htmlText(part, range.begin == 0 ? theme.color(style) : theme.color(Tone::Dim));
    }
    return html + "</span>" + (help.help.empty() ? "" : "<br>" + htmlText(toQt(help.help).simplified()));
}

} // namespace

TypingAid::TypingAid(BufferView& view, Decorations& decorations, Presentation presentation)
    : QObject(&view), view_(view), decorations_(decorations), presentation_(presentation), knowledge_(view.buffer()) {
    soon_.setSingleShot(true);
    view.installEventFilter(this);
    connect(&soon_, &QTimer::timeout, this, &TypingAid::refresh);
    connect(&knowledge_, &ScriptKnowledge::caughtUp, this, &TypingAid::schedule);
    connect(&view, &Scintilla::SCN_UPDATEUI, this, &TypingAid::schedule);
    connect(&view, &BufferView::typed, this, &TypingAid::noteTyped);
    connect(&view, &BufferView::compositionEnded, this, &TypingAid::schedule);
    connect(&view, &BufferView::callDropped, this, &TypingAid::insertCall);
    connect(&view.buffer(), &TextBuffer::edited, this, [this](Range replaced, std::uint32_t insertedBytes) {
        tour_.followEdit(replaced, insertedBytes);
        listedFor_.reset();
        schedule();
    });
    connect(&view.buffer(), &TextBuffer::analysed, this, [this] {
        if (view_.hasFocus() && isOffered()) {
            knowledge_.latest();
        }
    });
}

bool TypingAid::isOffered() const {
    return view_.buffer().holdsScript() && !view_.buffer().isFrozen();
}

void TypingAid::suggest() {
    view_.settle();
    listing_ = isOffered() ? Listing::Asked : Listing::No;
    refresh();
}

void TypingAid::showSignature() {
    view_.settle();
    wantsSignature_ = view_.buffer().holdsScript();
    refresh();
}

void TypingAid::insert(const SlottedInsertion& slotted) {
    closeList();
    if (view_.buffer().isFrozen()) {
        return;
    }
    view_.apply(slotted.insertion);
    tour_.add(slotted.stops);
    decorations_.excuse(slotted.stops);
    wantsSignature_ = wantsSignature_ || tour_.isUnderWay();
    schedule();
}

void TypingAid::insertCall(const CallText& call) {
    view_.settle();
    const Range selection = view_.selection();
    const Range place = selection.size() == 0 ? tour_.slotAt(selection.begin).value_or(selection) : selection;
    // Only a slot that still holds one name is replaced.
    const bool isName = cantrip::isName(std::string_view(view_.buffer().text()).substr(place.begin, place.size()));
    insert(placeCall(view_.buffer().text(), isName ? place : selection, call));
}

void TypingAid::noteTyped(const QString& text) {
    if (!isOffered()) {
        return;
    }
    if (invitesCompletion(text.toStdString())) {
        listing_ = Listing::Invited;
    }
    wantsSignature_ = wantsSignature_ || QString("(,（，").contains(text.back());
    schedule();
}

void TypingAid::schedule() {
    if (listing_ != Listing::No || wantsSignature_ || slotsShown_ || tour_.isUnderWay()) {
        soon_.start();
    }
}

void TypingAid::refresh() {
    soon_.stop();
    if (!view_.matchesBuffer()) {
        return;
    }
    tour_.followCaret(view_.caret());
    showSlots();
    if (!view_.hasFocus()) {
        closeList();
        closeSignature();
    }
    if (listing_ == Listing::No && !wantsSignature_) {
        return;
    }
    if (const ScriptKnowledge::Known& known = knowledge_.latest(); known.analysis) {
        refreshList(known);
        refreshSignature(*known.analysis);
    }
}

void TypingAid::showSlots() {
    if (std::exchange(slotsShown_, tour_.isUnderWay()) || slotsShown_) {
        decorations_.setMarks(Mark::Slot, tour_.argumentSlots());
    }
    if (!tour_.isUnderWay()) {
        decorations_.excuseNothing();
    }
}

void TypingAid::refreshList(const ScriptKnowledge::Known& known) {
    if (listing_ == Listing::No) {
        return;
    }
    if (listing_ != Listing::Open || listedFor_ != view_.selection()) {
        const ScriptContext script = contextOf(*known.analysis, view_.buffer().text(), presentation_.language);
        Completion found = complete(script, *known.vocabulary, view_.selection());
        const bool leftWord =
            listing_ == Listing::Open && (found.range.begin != popup_->completion().range.begin || found.typed.empty());
        // The quote that closes a string is no call for `and`.
        if (found.candidates.empty() || leftWord ||
            (listing_ == Listing::Invited && found.typed.empty() &&
             found.candidates[0].kind == Candidate::Kind::Keyword)) {
            return closeList();
        }
        if (popup_ == nullptr) {
            popup_ = new CompletionPopup(view_, presentation_);
            connect(popup_, &CompletionPopup::chosen, this, &TypingAid::accept);
        }
        popup_->present(std::move(found), script.library.catalogue());
        listed_ = known.analysis;
        listedFor_ = view_.selection();
        listing_ = Listing::Open;
    }
    if (const std::optional<QRect> word = view_.onScreen(popup_->completion().range.begin)) {
        popup_->placeAt(*word);
    } else {
        closeList();
    }
}

void TypingAid::refreshSignature(const Analysis& analysis) {
    if (!wantsSignature_) {
        return;
    }
    const std::optional<SignatureHelp> help =
        signatureHelpAt(contextOf(analysis, view_.buffer().text(), presentation_.language), view_.caret());
    std::optional<QRect> line = view_.onScreen(view_.caret());
    if (!help || !line) {
        return closeSignature();
    }
    if (signature_ == nullptr) {
        signature_ = new QLabel(&view_, Qt::ToolTip | Qt::WindowTransparentForInput);
        signature_->setObjectName("signatureHelp");
        signature_->setTextFormat(Qt::RichText);
    }
    if (const QString html = htmlOf(*help, *presentation_.theme); html != signature_->text()) {
        signature_->setWordWrap(false);
        signature_->setText(html);
        const int width = std::min(signature_->sizeHint().width(), widestSignature);
        signature_->setWordWrap(true);
        signature_->resize(width, signature_->heightForWidth(width));
    }
    line->moveLeft(view_.onScreen(help->anchor).value_or(*line).left());
    placeBeside(*signature_, *line, false);
    signature_->setVisible(listing_ != Listing::Open || !popup_->geometry().intersects(signature_->geometry()));
}

void TypingAid::closeList() {
    listing_ = Listing::No;
    if (std::exchange(listed_, nullptr)) {
        popup_->dismiss();
    }
}

void TypingAid::closeSignature() {
    wantsSignature_ = false;
    if (signature_ != nullptr) {
        signature_->hide();
    }
}

/// Says whether that changed the text.
bool TypingAid::accept() {
    const std::string& text = view_.buffer().text();
    const SlottedInsertion slotted = cantrip::accept(text, popup_->completion().range, popup_->current());
    const TextEdit& edit = slotted.insertion.edit;
    const bool changes = text.compare(edit.range.begin, edit.range.size(), edit.text) != 0;
    insert(slotted);
    return changes;
}

bool TypingAid::takeListKey(int key) {
    const bool accepts = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    const bool moves = key >= Qt::Key_Left && key <= Qt::Key_PageDown;
    if (!listed_ || (!accepts && !moves)) {
        return false;
    }
    if (soon_.isActive()) {
        refresh();
    }
    if (listing_ != Listing::Open) {
        return false;
    }
    if (accepts) {
        // A word that is complete already leaves the key its usual meaning.
        return accept();
    }
    if (popup_->moveBy(key)) {
        return true;
    }
    closeList();
    return false;
}

bool TypingAid::takeTourKey(const QKeyEvent& event) {
    if (std::exchange(afterComma_, false) && event.key() == Qt::Key_Space) {
        return true;
    }
    const bool mark = (event.text() == "," || event.text() == ")") && view_.selection().size() == 0 &&
                      tour_.stepsOver(view_.buffer().text(), view_.caret(), event.text().front().toLatin1());
    const bool tab = (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab) &&
                     !event.modifiers().testFlag(Qt::ControlModifier);
    const bool backwards = tab && (event.key() == Qt::Key_Backtab || event.modifiers().testFlag(Qt::ShiftModifier));
    const std::optional<Range> stop = mark || tab ? tour_.step(view_.caret(), !backwards) : std::nullopt;
    if (stop) {
        closeList();
        view_.select(*stop);
        afterComma_ = event.text() == ",";
        wantsSignature_ = true;
        schedule();
    }
    return stop.has_value();
}

bool TypingAid::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        const bool hadList = listed_ != nullptr;
        const bool hadMore = tour_.isUnderWay() || (signature_ != nullptr && signature_->isVisible());
        closeList();
        if (!hadList) {
            closeSignature();
            tour_.end();
            showSlots();
        }
        return hadList || hadMore;
    }
    if (event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo)) {
        closeList();
    }
    return ((event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier && takeListKey(event.key())) ||
           takeTourKey(event);
}

bool TypingAid::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: return view_.matchesBuffer() && takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::InputMethod:
        // The input method's own list needs the room.
        if (!static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty()) {
            closeList();
            afterComma_ = false;
            if (signature_ != nullptr) {
                signature_->hide();
            }
        }
        break;
    case QEvent::FocusIn:
        if (isOffered()) {
            knowledge_.latest();
        }
        break;
    case QEvent::FocusOut:
    case QEvent::Hide:
        closeList();
        closeSignature();
        break;
    default: break;
    }
    return false;
}

} // namespace cantrip
