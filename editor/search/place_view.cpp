#include "editor/search/place_view.h"

#include "core/bundle/cell_id.h"
#include "core/project/project_folder.h"
#include "editor/common/row_delegate.h"
#include "editor/common/strings.h"

#include <QKeyEvent>
#include <QPainter>

#include <ranges>

namespace cantrip {
namespace {

constexpr int tickSize = 14;

/// For a cell or a column's default.
std::optional<CellPart> cellPartOf(const Source& script) {
    return !script.cell().empty() || script.id().document == projectFileName ? splitCellPart(script.id().part)
                                                                             : std::nullopt;
}

QString nameOf(const Source& script) {
    const SourceId& id = script.id();
    const std::optional<CellPart> cell = cellPartOf(script);
    if (!cell) {
        return fileNameOf(id.document) + (id.part.empty() ? "" : " › " + toQt(id.part));
    }
    if (script.cell().empty()) {
        return PlaceView::tr("%1 › default of %2").arg(toQt(cell->table), toQt(cell->column));
    }
    // A row with no key of its own is known by its cell alone.
    return toQt(cell->table + (cell->key.starts_with('@') ? "" : " › " + cell->key) + " › " + cell->column);
}

} // namespace

class PlaceView::Model : public QAbstractItemModel {
public:
    Model(const Theme& theme, QObject* parent) : QAbstractItemModel(parent), theme_(theme) {}

    void setRows(std::vector<PlaceRow> rows) {
        beginResetModel();
        scripts_.clear();
        for (PlaceRow& row : rows) {
            if (scripts_.empty() || scripts_.back().front().usage.source != row.usage.source) {
                scripts_.emplace_back();
            }
            scripts_.back().push_back(std::move(row));
        }
        endResetModel();
    }

    /// For a script's own row, its first place.
    const PlaceRow& rowAt(const QModelIndex& index) const {
        const auto row = static_cast<std::size_t>(index.row());
        return index.internalId() == 0 ? scripts_[row].front() : scripts_[index.internalId() - 1][row];
    }

    void toggle(const QModelIndex& index) {
        const QModelIndex script = index.internalId() == 0 ? index : index.parent();
        std::span<PlaceRow> rows = scripts_[static_cast<std::size_t>(script.row())];
        rows = index == script ? rows : rows.subspan(static_cast<std::size_t>(index.row()), 1);
        const bool ticked = !std::ranges::any_of(rows, &PlaceRow::ticked);
        for (PlaceRow& row : rows) {
            row.ticked = ticked;
        }
        emit dataChanged(this->index(0, 0, script), this->index(rowCount(script) - 1, 0, script));
    }

    auto places() const { return scripts_ | std::views::join; }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        return hasIndex(row, column, parent)
                   ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0)
                   : QModelIndex();
    }

    QModelIndex parent(const QModelIndex& child) const override {
        return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
    }

    int rowCount(const QModelIndex& parent) const override {
        if (!parent.isValid()) {
            return static_cast<int>(scripts_.size());
        }
        return parent.internalId() == 0 ? static_cast<int>(scripts_[static_cast<std::size_t>(parent.row())].size()) : 0;
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }

    QVariant data(const QModelIndex& index, int role) const override {
        const PlaceRow& row = rowAt(index);
        const Source& script = *row.usage.source;
        if (index.internalId() != 0) {
            if (role == Qt::CheckStateRole && hasTicks) {
                return row.ticked ? Qt::Checked : Qt::Unchecked;
            }
            if (role != Qt::DisplayRole) {
                return role == Qt::ToolTipRole ? row.note : QVariant();
            }
            const Excerpt line = excerptOf(*row.usage.source, row.usage.range);
            return toQt(line.before + (row.ticked ? row.replacement.value_or(line.found) : line.found) + line.after);
        }
        switch (role) {
        case Qt::DisplayRole: return nameOf(script);
        case RowRole::detail:
            return cellPartOf(script) ? toQt(script.cell().empty() ? script.id().document : script.label())
                                      : toQt(folderOf(script.id().document));
        case Qt::DecorationRole:
            if (cellPartOf(script)) {
                return theme_.icon("table", Style::Field);
            }
            return script.id().document.ends_with(".json") ? theme_.icon("machine", Style::BuiltIn)
                                                           : theme_.icon("script", Tone::Accent);
        default: return {};
        }
    }

    bool hasTicks = false;

private:
    const Theme& theme_;
    std::vector<std::vector<PlaceRow>> scripts_;
};

class PlaceView::Delegate : public RowDelegate {
public:
    Delegate(const Theme& theme, Model* model) : RowDelegate(theme, model), theme_(theme), model_(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.internalId() == 0) {
            RowDelegate::paint(painter, option, index);
            return;
        }
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        painter->setClipRect(option.rect);
        const PlaceRow& row = model_.rowAt(index);
        const Excerpt line = excerptOf(*row.usage.source, row.usage.range);
        const int baseline = option.rect.top() + ((option.rect.height() - option.fontMetrics.height() + 1) / 2) +
                             option.fontMetrics.ascent();
        int left = option.rect.left();
        const auto draw = [&](const QString& text, Tone tone, std::optional<Tone> wash = {}, bool struck = false) {
            QFont font = painter->font();
            font.setStrikeOut(struck);
            painter->setFont(font);
            const QString shown = QString(text).remove('\r').replace('\n', ' ').replace('\t', ' ');
            const int width = painter->fontMetrics().horizontalAdvance(shown);
            if (wash) {
                painter->fillRect(left, option.rect.top() + 3, width, option.rect.height() - 6, theme_.wash(*wash, 60));
            }
            painter->setPen(theme_.color(tone));
            painter->drawText(left, baseline, shown);
            left += width;
        };
        if (model_.hasTicks) {
            paintTick(*painter, QRect(left + 2, option.rect.center().y() - (tickSize / 2) + 1, tickSize, tickSize),
                      row.ticked);
            left += tickSize + 2;
        }
        painter->setFont(theme_.codeFont());
        draw(QString("%1  ").arg(row.usage.source->position(row.usage.range.begin).line, 3), Tone::Dim);
        draw(toQt(line.before), Tone::Text);
        if (!row.ticked) {
            draw(toQt(line.found), Tone::Text);
        } else if (row.replacement) {
            draw(toQt(line.found), Tone::Dim, Tone::Error, true);
            draw(toQt(shorten(*row.replacement, longestReplacement)), Tone::Text, Tone::Success);
        } else {
            draw(toQt(line.found), Tone::Text, Tone::Accent);
        }
        draw(toQt(line.after) + "   ", Tone::Text);
        painter->setFont(option.font);
        draw(row.note, Tone::Dim);
        painter->restore();
    }

private:
    static constexpr std::size_t longestReplacement = 400;

    void paintTick(QPainter& painter, const QRect& box, bool ticked) const {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme_.color(ticked ? Tone::Accent : Tone::Dim));
        // The tick is white in both themes.
        painter.setBrush(ticked ? QBrush(theme_.color(Tone::Accent)) : QBrush());
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (ticked) {
            theme_.icon("style-tick").paint(&painter, box);
        }
    }

    const Theme& theme_;
    const Model& model_;
};

PlaceView::PlaceView(const Theme& theme, const QString& objectName, const QString& accessibleName)
    : PanelView(theme, objectName, accessibleName), model_(new Model(theme, this)) {
    setModel(model_);
    setItemDelegate(new Delegate(theme, model_));
    connect(this, &PanelView::chosen, this, [this](const QModelIndex& index) {
        const Usage& usage = model_->rowAt(index).usage;
        emit placeChosen({usage.source, usage.range});
    });
}

void PlaceView::showRows(std::vector<PlaceRow> rows) {
    rows.resize(std::min(rows.size(), mostRows));
    model_->setRows(std::move(rows));
    expandAll();
}

void PlaceView::showUsages(std::span<const Usage> usages) {
    // In the order of the roles.
    const QStringList notes{"", tr("set here"), tr("defined here"), tr("overridden here"), tr("stand-in")};
    std::vector<PlaceRow> rows;
    for (const Usage& usage : usages.first(std::min(usages.size(), mostRows))) {
        rows.push_back({usage, std::nullopt, notes.at(static_cast<int>(usage.role))});
    }
    showRows(std::move(rows));
}

void PlaceView::showChange(const ProjectChange& change) {
    std::vector<PlaceRow> rows;
    for (const auto& [source, edits] : change.scripts) {
        for (const TextEdit& edit : std::span(edits).first(std::min(edits.size(), mostRows - rows.size()))) {
            const Usage place{source, edit.range};
            rows.push_back({place, edit.text});
        }
    }
    showRows(std::move(rows));
}

void PlaceView::offerTicks() {
    model_->hasTicks = true;
    setExpandsOnDoubleClick(false);
    connect(this, &PanelView::clicked, this, &PlaceView::toggle);
}

void PlaceView::toggle(const QModelIndex& index) {
    model_->toggle(index);
    emit ticksChanged();
}

std::vector<std::size_t> PlaceView::unticked() const {
    std::vector<std::size_t> found;
    for (std::size_t at = 0; const PlaceRow& row : model_->places()) {
        if (!row.ticked) {
            found.push_back(at);
        }
        ++at;
    }
    return found;
}

void PlaceView::keyPressEvent(QKeyEvent* event) {
    if (model_->hasTicks && event->key() == Qt::Key_Space && currentIndex().isValid()) {
        toggle(currentIndex());
    } else {
        PanelView::keyPressEvent(event);
    }
}

QString PlaceView::summaryOf(std::size_t places, std::size_t scripts) {
    const QString summary = tr("%1 in %2")
                                .arg(tr("%n place(s)", nullptr, static_cast<int>(places)),
                                     tr("%n script(s)", nullptr, static_cast<int>(scripts)));
    return places > mostRows ? tr("%1; the first %L2 are listed").arg(summary).arg(mostRows) : summary;
}

} // namespace cantrip
