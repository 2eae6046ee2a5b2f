#include "editor/graph/canvas/canvas_search.h"

#include "core/assist/text_search.h"
#include "editor/common/controls.h"
#include "editor/common/rich_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QtEvents>

namespace cantrip {
namespace {

std::string wordsOf(const MachineModel& model, MachinePart part) {
    std::string words = model.nameOf(part);
    if (part.kind == MachinePart::Kind::State) {
        words += '\n' + model.definition().states[part.index].machine.text;
    } else if (part.kind == MachinePart::Kind::Transition) {
        words += '\n' + model.transition(part).on.text;
    }
    for (const ScriptSlot& slot : MachineModel::slotsOf(part)) {
        if (const MachineScript script = model.script(slot)) {
            (words += '\n') += script->text();
        }
    }
    return words;
}

} // namespace

CanvasSearch::CanvasSearch(QWidget& canvas, Board& board)
    : QFrame(&canvas), board_(board), field_(new QLineEdit), count_(plainLabel({}, "dim")) {
    setObjectName("canvasSearch");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    field_->setObjectName("canvasSearchText");
    field_->setPlaceholderText(Board::tr("Names, events and scripts"));
    field_->setAccessibleName(Board::tr("Search the machine"));
    field_->setMinimumWidth(190);
    field_->installEventFilter(this);
    count_->setObjectName("canvasSearchCount");
    count_->setMinimumWidth(72);
    count_->setAlignment(Qt::AlignCenter);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(2);
    layout->addWidget(field_, 1);
    layout->addWidget(count_);
    const auto addButton = [&](const char* icon, const QString& description, const char* name,
                               std::function<void()> press) {
        QToolButton* button = iconButton(board.style().theme().icon(icon), description, name);
        connect(button, &QToolButton::clicked, this, std::move(press));
        layout->addWidget(button);
    };
    addButton("arrow-up", Board::tr("Previous match"), "canvasSearchPrevious", [this] { step(-1); });
    addButton("arrow-down", Board::tr("Next match"), "canvasSearchNext", [this] { step(1); });
    addButton("close", Board::tr("Close"), "canvasSearchClose", [this] { dismiss(); });

    connect(field_, &QLineEdit::textChanged, this, [this] {
        findMatches();
        step(0);
    });
    connect(&board, &Board::refreshed, this, &CanvasSearch::findMatches);
    connect(&board.document(), &MachineDocument::selectionChanged, this, &CanvasSearch::showCount);
    hide();
}

void CanvasSearch::open() {
    show();
    field_->setFocus();
    field_->selectAll();
    findMatches();
}

void CanvasSearch::dismiss() {
    parentWidget()->setFocus();
    hide();
    findMatches();
}

void CanvasSearch::findMatches() {
    board_.matches.reset();
    const std::string wanted = isHidden() ? "" : searchKey(field_->text().trimmed().toStdString());
    if (!wanted.empty()) {
        MachineParts& found = board_.matches.emplace();
        const auto test = [&](MachinePart part) {
            if (searchKey(wordsOf(*board_.document().model(), part)).contains(wanted)) {
                found.push_back(part);
            }
        };
        std::ranges::for_each(board_.scene().boxes(), test, &BoxItem::part);
        std::ranges::for_each(board_.scene().arrows(), test, &ArrowItem::part);
        std::ranges::sort(found);
    }
    showCount();
    emit board_.repaintNeeded();
}

void CanvasSearch::step(int by) {
    if (!board_.matches || board_.matches->empty()) {
        return;
    }
    const MachineParts& matches = *board_.matches;
    const auto current = std::ranges::find_first_of(matches, board_.document().selection());
    const std::ptrdiff_t count = std::ssize(matches);
    const std::ptrdiff_t next =
        current == matches.end() ? (by < 0 ? count - 1 : 0) : (current - matches.begin() + by + count) % count;
    const MachinePart part = matches[static_cast<std::size_t>(next)];
    board_.document().select({part});
    // Going to a match is for reading it.
    if (by != 0 && detailAt(board_.camera().zoom()) != Detail::Full) {
        board_.moveCamera([&](Camera& camera) { camera.fit(*board_.scene().boxOf(part)); });
    }
    board_.reveal(part);
}

void CanvasSearch::showCount() {
    if (!board_.matches || board_.matches->empty()) {
        count_->setText(board_.matches ? Board::tr("No matches") : QString());
        return;
    }
    const MachineParts& matches = *board_.matches;
    const auto current = std::ranges::find_first_of(matches, board_.document().selection());
    count_->setText(
        Board::tr("%1 of %2").arg(current == matches.end() ? 0 : current - matches.begin() + 1).arg(matches.size()));
}

bool CanvasSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (key.key() != Qt::Key_Escape && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        key.key() == Qt::Key_Escape ? dismiss() : step(key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    }
    return true;
}

void CanvasSearch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(board_.style().outline);
    painter.setBrush(board_.style().theme().color(Tone::Panel));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace cantrip
