#include "editor/script/completion_popup.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QGuiApplication>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace cantrip {
namespace {

constexpr int mostRows = 10;
constexpr int popupWidth = 540;
constexpr int nameLeft = 30;
constexpr int gap = 10;

QString iconOf(const Candidate& candidate) {
    if (const Method* method = candidate.method) {
        return method->origin == Origin::Game ? "method"
                                              : (method->origin == Origin::BuiltIn ? "built-in" : "function");
    }
    if (candidate.kind == Candidate::Kind::State) {
        return "state";
    }
    if (candidate.kind == Candidate::Kind::Id || candidate.kind == Candidate::Kind::Row ||
        candidate.kind == Candidate::Kind::Column) {
        return "table";
    }
    return candidate.kind == Candidate::Kind::Keyword ? "chevron-right" : "values";
}

QString parametersOf(const Method& method) {
    QStringList names;
    for (const Parameter& parameter : method.parameters) {
        names << toQt(parameter.name) + (parameter.variadic ? "…" : "");
    }
    return '(' + (method.signatureKnown ? names.join(", ") : "…") + ')';
}

} // namespace

void placeBeside(QWidget& window, const QRect& line, bool below) {
    const QScreen* screen = QGuiApplication::screenAt(line.center());
    const QRect room = (screen != nullptr ? screen : window.parentWidget()->screen())->availableGeometry();
    const int under = line.bottom() + 2;
    const int over = line.top() - window.height() - 1;
    const bool goesBelow = over < room.top() || (below && under + window.height() <= room.bottom());
    window.move(std::max(room.left(), std::min(line.left(), room.right() - window.width())), goesBelow ? under : over);
}

class CompletionPopup::Rows : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(completion.candidates.size());
    }
    const Candidate& at(const QModelIndex& index) const {
        return completion.candidates[static_cast<std::size_t>(index.row())];
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::AccessibleDescriptionRole) {
            return (toQt(at(index).note) + ' ' + remark(at(index))).trimmed();
        }
        return role == Qt::DisplayRole ? toQt(at(index).name) : QVariant();
    }

    /// Why it cannot be used, or else its type.
    QString remark(const Candidate& candidate) const {
        const bool typed = candidate.kind < Candidate::Kind::Keyword && candidate.kind != Candidate::Kind::Row &&
                           !candidate.type.is(TypeKind::Nothing);
        return toQt(typed && candidate.obstacle.empty() ? catalogue->typeName(candidate.type) : candidate.obstacle);
    }

    void reset(Completion next, const Catalogue* of) {
        beginResetModel();
        completion = std::move(next);
        catalogue = of;
        endResetModel();
    }

    Completion completion;
    const Catalogue* catalogue = nullptr;
};

class CompletionPopup::RowPainter : public QStyledItemDelegate {
public:
    RowPainter(Rows& rows, const Theme& theme) : QStyledItemDelegate(&rows), rows_(rows), theme_(theme) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, QFontMetrics(theme_.codeFont()).height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Candidate& candidate = rows_.at(index);
        const bool usable = candidate.obstacle.empty();
        const QRect row = option.rect;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(row, theme_.color(Tone::Selection));
        }
        const QIcon icon =
            usable ? theme_.icon(iconOf(candidate), styleOf(candidate)) : theme_.icon(iconOf(candidate), Tone::Faint);
        icon.paint(painter, QRect(row.left() + 7, row.center().y() - 7, 16, 16));

        const QString remark = option.fontMetrics.elidedText(rows_.remark(candidate), Qt::ElideRight, row.width() / 2);
        painter->setFont(option.font);
        painter->setPen(theme_.color(Tone::Dim));
        painter->drawText(row.adjusted(0, 0, -gap, 0), Qt::AlignRight | Qt::AlignVCenter, remark);

        QFont font = theme_.codeFont();
        font.setStrikeOut(candidate.method != nullptr && candidate.method->deprecated);
        const QFontMetrics metrics(font);
        const int right = row.right() - option.fontMetrics.horizontalAdvance(remark) - (2 * gap);
        int left = row.left() + nameLeft;
        painter->setFont(font);
        const auto write = [&](const QString& text, Tone tone) {
            painter->setPen(theme_.color(tone));
            painter->drawText(left, row.top() + ((row.height() - metrics.height()) / 2) + metrics.ascent(),
                              metrics.elidedText(text, Qt::ElideRight, std::max(right - left, 0)));
            left += metrics.horizontalAdvance(text);
        };
        const auto writeMatched = [&](std::string_view name) {
            const Tone plain = usable ? Tone::Text : Tone::Faint;
            std::uint32_t done = 0;
            for (const Range part : NameQuery(rows_.completion.typed).matchedParts(NameKey(name))) {
                write(toQt(name.substr(done, part.begin - done)), plain);
                write(toQt(name.substr(part.begin, part.size())), usable ? Tone::Accent : Tone::Dim);
                done = part.end;
            }
            write(toQt(name.substr(done)), plain);
        };
        writeMatched(candidate.name);
        if (candidate.kind == Candidate::Kind::Id) {
            left += gap;
            writeMatched(candidate.note);
        } else if (candidate.method != nullptr) {
            write(parametersOf(*candidate.method), usable ? Tone::Dim : Tone::Faint);
        } else if (!candidate.note.empty()) {
            write(" = " + toQt(candidate.note), Tone::Dim);
        }
    }

private:
    const Rows& rows_;
    const Theme& theme_;
};

CompletionPopup::CompletionPopup(QWidget& owner, Presentation presentation)
    : QFrame(&owner, Qt::ToolTip | Qt::WindowDoesNotAcceptFocus), presentation_(presentation), rows_(new Rows(this)),
      list_(new QListView), help_(wrappedLabel({}, "dim")) {
    setObjectName("completionPopup");
    setAttribute(Qt::WA_ShowWithoutActivating);
    list_->setObjectName("completionList");
    list_->setAccessibleName(tr("Suggestions"));
    list_->setModel(rows_);
    list_->setItemDelegate(new RowPainter(*rows_, *presentation.theme));
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    help_->setObjectName("completionHelp");
    help_->setAlignment(Qt::AlignTop);
    stack(this, {list_, help_})->setSizeConstraint(QLayout::SetNoConstraint);
    connect(list_, &QListView::clicked, this, &CompletionPopup::chosen);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &CompletionPopup::describeCurrent);
}

void CompletionPopup::present(Completion completion, const Catalogue& catalogue) {
    ensurePolished();
    rows_->reset(std::move(completion), &catalogue);
    list_->setFixedHeight(std::min(rows_->rowCount({}), mostRows) * list_->sizeHintForRow(0));
    list_->setCurrentIndex(rows_->index(0));
}

void CompletionPopup::describeCurrent() {
    constexpr std::size_t longestHelp = 240;
    if (!list_->currentIndex().isValid()) {
        return;
    }
    const Candidate& candidate = current();
    std::string help = candidate.help != nullptr ? candidate.help->in(presentation_.language) : "";
    if (candidate.method != nullptr && candidate.method->deprecated) {
        help = tr("Deprecated. %1").arg(toQt(*candidate.method->deprecated)).toStdString();
    }
    help_->setText(toQt(shorten(help, longestHelp)).simplified());
    help_->setVisible(!help.empty());
    resize(popupWidth, list_->height() + 2 + (help.empty() ? 0 : help_->heightForWidth(popupWidth - 2)));
}

void CompletionPopup::placeAt(const QRect& wordStart) {
    placeBeside(*this, wordStart.translated(-nameLeft - 1, 0), true);
    show();
}

void CompletionPopup::dismiss() {
    hide();
    rows_->reset({}, nullptr);
}

const Completion& CompletionPopup::completion() const {
    return rows_->completion;
}

const Candidate& CompletionPopup::current() const {
    return rows_->at(list_->currentIndex());
}

bool CompletionPopup::moveBy(int key) {
    const int count = rows_->rowCount({});
    int row = list_->currentIndex().row();
    switch (key) {
    case Qt::Key_Down: row = (row + 1) % count; break;
    case Qt::Key_Up: row = (row + count - 1) % count; break;
    case Qt::Key_PageDown: row = std::min(row + mostRows, count - 1); break;
    case Qt::Key_PageUp: row = std::max(row - mostRows, 0); break;
    default: return false;
    }
    list_->setCurrentIndex(rows_->index(row));
    return true;
}

} // namespace cantrip
