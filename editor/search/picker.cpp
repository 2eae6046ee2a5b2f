#include "editor/search/picker.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"

#include <QCoreApplication>
#include <QGraphicsDropShadowEffect>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>

namespace cantrip {
namespace {

constexpr std::size_t mostShown = 200;

} // namespace

Picker::Picker(const Theme& theme, QWidget* window)
    : QFrame(window), theme_(theme), query_(iconField(theme.icon("search"), {}, "pickerQuery")),
      view_(new PanelView(theme, "pickerList", tr("Matches"))), model_(new QStandardItemModel(this)) {
    setObjectName("picker");
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(36);
    shadow->setOffset(0, 8);
    shadow->setColor(QColor(0, 0, 0, 110));
    setGraphicsEffect(shadow);
    view_->setModel(model_);
    view_->setRootIsDecorated(false);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setEmptyMessage("search", tr("Nothing matches."));
    QVBoxLayout* layout = stack(this, {query_, view_});
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(6);
    query_->installEventFilter(this);
    connect(query_, &QLineEdit::textChanged, this, &Picker::filter);
    connect(view_, &PanelView::chosen, this, &Picker::choose);
    hide();
}

void Picker::offer(const QString& prompt, std::vector<Item> items) {
    hadFocus_ = isVisible() ? hadFocus_.data() : window()->focusWidget();
    items_ = std::move(items);
    names_.reset();
    chooseWhenReady_ = false;
    model_->clear();
    query_->clear();
    query_->setPlaceholderText(prompt);
    query_->setAccessibleName(prompt);
    std::vector<std::pair<QString, QString>> texts;
    texts.reserve(items_.size());
    for (const Item& item : items_) {
        texts.emplace_back(item.name, item.place);
    }
    lane_.start(
        [texts = std::move(texts)](const StopFlag& /*stop*/) {
            auto names = std::make_shared<NameList>();
            for (const auto& [name, place] : texts) {
                names->add(name.toStdString(), place.toStdString());
            }
            return names;
        },
        [this](std::shared_ptr<const NameList> names) {
            names_ = std::move(names);
            filter();
            if (chooseWhenReady_) {
                choose(view_->currentIndex());
            }
        });
    resize(QSize(620, 400).boundedTo(window()->size() - QSize(32, 96)));
    move((window()->width() - width()) / 2, 72);
    show();
    raise();
    query_->setFocus();
}

void Picker::filter() {
    if (!names_) {
        return;
    }
    shown_ = names_->find(query_->text().toStdString());
    shown_.resize(std::min(shown_.size(), mostShown));
    model_->clear();
    for (const std::size_t index : shown_) {
        const Item& item = items_[index];
        auto* row = new QStandardItem(item.icon, item.name);
        row->setData(item.place, RowRole::detail);
        row->setData(item.keys, RowRole::badge);
        row->setData(theme_.color(Tone::Dim), RowRole::badgeColor);
        model_->appendRow(row);
    }
    view_->setCurrentIndex(model_->index(0, 0));
}

void Picker::choose(const QModelIndex& index) {
    chooseWhenReady_ = !names_;
    if (index.isValid() && isVisible()) {
        const std::function<void()> act = items_[shown_[static_cast<std::size_t>(index.row())]].choose;
        dismiss();
        act();
    }
}

void Picker::dismiss() {
    if (hadFocus_) {
        hadFocus_->setFocus();
    }
    hide();
}

bool Picker::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        hide();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (!enters && !moves && key != Qt::Key_Escape) {
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (enters) {
        choose(view_->currentIndex());
    } else if (moves) {
        QCoreApplication::sendEvent(view_, event);
    } else {
        dismiss();
    }
    return true;
}

} // namespace cantrip
