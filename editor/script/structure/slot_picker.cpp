#include "editor/script/structure/slot_picker.h"

#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGraphicsDropShadowEffect>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QtEvents>

namespace cantrip {
namespace {

constexpr int choiceRole = Qt::UserRole + 10;
constexpr std::size_t mostFound = 200;
constexpr int mostRowsUnfolded = 8;
constexpr QSize usualSize(360, 460);

QString iconFor(const SlotChoice& choice) {
    if (choice.isId) {
        return "table";
    }
    switch (choice.style) {
    case Style::GameMethod: return "method";
    case Style::BuiltIn: return "built-in";
    case Style::Function: return "function";
    case Style::Keyword: return "structure";
    default: return "values";
    }
}

} // namespace

SlotPicker::SlotPicker(Presentation presentation, const QString& heading, QWidget* pad, Finder finder, QWidget& window)
    : QFrame(&window), presentation_(presentation), pad_(pad), finder_(std::move(finder)) {
    setObjectName("slotPicker");
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(28);
    shadow->setOffset(0, 6);
    shadow->setColor(QColor(0, 0, 0, 90));
    setGraphicsEffect(shadow);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 9, 10, 10);
    auto* title = new LineLabel(*presentation.theme, "slotHeading");
    title->present(heading, Tone::Text);
    title->setProperty("role", "strong");
    column->addWidget(title);
    if (pad != nullptr) {
        column->addWidget(pad);
    }
    if (finder_) {
        addList();
    }
}

void SlotPicker::addList() {
    search_ = iconField(presentation_.theme->icon("search"), tr("Search by name or pinyin"), "slotSearch");
    list_ = new PanelView(*presentation_.theme, "slotChoices", tr("What fits"));
    items_ = new QStandardItemModel(this);
    help_ = new QLabel;
    list_->setModel(items_);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setExpandsOnDoubleClick(false);
    list_->setMouseTracking(true);
    list_->setEmptyMessage("search", tr("Nothing of that name fits here."));
    help_->setObjectName("slotHelp");
    help_->setProperty("role", "dim");
    help_->setTextFormat(Qt::PlainText);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight((2 * fontMetrics().lineSpacing()) + 10);
    layout()->addWidget(search_);
    layout()->addWidget(list_);
    layout()->addWidget(help_);
    connect(search_, &QLineEdit::textChanged, this, &SlotPicker::refill);
    connect(search_, &QLineEdit::returnPressed, this, [this] { activate(list_->currentIndex()); });
    connect(list_, &PanelView::chosen, this, &SlotPicker::activate);
    connect(list_, &PanelView::entered, this, &SlotPicker::explain);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &SlotPicker::explain);
    refill();
}

void SlotPicker::openAt(const QRect& anchor, bool focusPad) {
    const QRect room = parentWidget()->rect().adjusted(8, 8, -8, -8);
    const int below = room.bottom() - anchor.bottom() - 4;
    const int above = anchor.top() - room.top() - 4;
    const int wanted = finder_ ? usualSize.height() : sizeHint().height();
    const bool under = below >= wanted * 3 / 4 || below >= above;
    resize(std::min(usualSize.width(), room.width()), std::min(wanted, under ? below : above));
    move(std::max(std::min(anchor.left(), room.right() - width()), room.left()),
         under ? anchor.bottom() + 4 : anchor.top() - 4 - height());
    show();
    raise();
    setFocusProxy(search_ == nullptr || (focusPad && pad_ != nullptr) ? pad_ : search_);
    setFocus();
    qApp->installEventFilter(this);
}

QStandardItem* SlotPicker::itemFor(std::size_t index, bool withFolder) const {
    const Theme& theme = *presentation_.theme;
    const SlotChoice& choice = choices_[index];
    const bool usable = choice.obstacle.empty();
    const QString icon = iconFor(choice);
    auto* item =
        new QStandardItem(usable ? theme.icon(icon, choice.style) : theme.icon(icon, Tone::Faint), toQt(choice.name));
    item->setData(static_cast<qulonglong>(index), choiceRole);
    item->setData(toQt(choice.detail + (withFolder ? "   " + choice.folder : "")).trimmed(), RowRole::detail);
    item->setData(theme.color(usable ? Tone::Text : Tone::Faint), Qt::ForegroundRole);
    return item;
}

void SlotPicker::refill() {
    const QString typed = search_->text().trimmed();
    items_->clear();
    choices_ = finder_(typed.toStdString());
    // Filled while it is in no model, which would tell the view of every row.
    QStandardItem top;
    QHash<QString, QStandardItem*> folders;
    for (std::size_t index = 0; index < choices_.size() && (typed.isEmpty() || index < mostFound); ++index) {
        QStandardItem* parent = &top;
        QString path;
        for (const QString& name : toQt(typed.isEmpty() ? choices_[index].folder : "").split('/', Qt::SkipEmptyParts)) {
            QStandardItem*& folder = folders[path += '/' + name];
            if (folder == nullptr) {
                folder = new QStandardItem(presentation_.theme->icon("folder"), name.trimmed());
                parent->appendRow(folder);
            }
            parent = folder;
        }
        parent->appendRow(itemFor(index, !typed.isEmpty()));
    }
    items_->appendColumn(top.takeColumn(0));
    list_->setRootIsDecorated(typed.isEmpty());
    explain({});
    if (typed.isEmpty()) {
        openFirstFolders();
    } else {
        list_->setCurrentIndex(items_->index(0, 0));
    }
}

/// From the top, for as long as what they hold is still in view.
void SlotPicker::openFirstFolders() {
    if (!choices_.empty() && choices_.front().isId) {
        list_->expand(items_->index(0, 0));
        return;
    }
    int passed = 0;
    for (QModelIndex at = items_->index(0, 0); at.isValid(); at = list_->indexBelow(at)) {
        const int inside = items_->rowCount(at);
        if (++passed + inside > mostRowsUnfolded) {
            break;
        }
        list_->setExpanded(at, inside > 0);
    }
}

const SlotChoice* SlotPicker::choiceAt(const QModelIndex& index) const {
    const QVariant at = index.data(choiceRole);
    return at.isValid() ? &choices_[at.toULongLong()] : nullptr;
}

void SlotPicker::activate(const QModelIndex& index) {
    const SlotChoice* choice = choiceAt(index);
    if (choice == nullptr) {
        list_->setExpanded(index, !list_->isExpanded(index));
    } else if (choice->obstacle.empty()) {
        emit chosen(*choice);
    }
}

void SlotPicker::explain(const QModelIndex& index) {
    const SlotChoice* choice = choiceAt(index);
    if (choice == nullptr) {
        help_->setText(tr("Only what fits here is listed."));
    } else if (!choice->obstacle.empty()) {
        help_->setText(toQt(choice->obstacle));
    } else {
        help_->setText(choice->help != nullptr ? toQt(choice->help->in(presentation_.language)) : "");
    }
}

void SlotPicker::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        emit dismissed();
    } else if (list_ != nullptr && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        const QModelIndex now = list_->currentIndex();
        const QModelIndex next = key == Qt::Key_Up ? list_->indexAbove(now) : list_->indexBelow(now);
        if (next.isValid() || !now.isValid()) {
            list_->setCurrentIndex(now.isValid() ? next : items_->index(0, 0));
        }
        search_->setFocus();
    }
}

bool SlotPicker::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool leaves =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn || event->type() == QEvent::Wheel;
    const bool outside = widget != nullptr && widget->window() == window() && widget != this && !isAncestorOf(widget);
    if (isVisible() && outside && (leaves || (widget == window() && event->type() == QEvent::Resize))) {
        emit dismissed();
    }
    return false;
}

} // namespace cantrip
