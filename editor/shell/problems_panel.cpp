#include "editor/shell/problems_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"

#include <QScrollBar>

namespace cantrip {
namespace {

/// A view lays out all its rows after every edit. The counts and badges still cover everything.
constexpr std::size_t mostListed = 10'000;

class ProblemModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Text, File, Line, ColumnCount };

    ProblemModel(Presentation presentation, QObject* parent)
        : QAbstractTableModel(parent), presentation_(presentation) {}

    void setReport(ProblemReportPtr report) {
        beginResetModel();
        report_ = std::move(report);
        endResetModel();
    }

    const Diagnostic& problemAt(const QModelIndex& index) const {
        return report_->diagnostics[static_cast<std::size_t>(index.row())];
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !report_ ? 0 : static_cast<int>(std::min(report_->diagnostics.size(), mostListed));
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Diagnostic& problem = problemAt(index);
        const bool first = index.column() == Text;
        switch (role) {
        case Qt::DisplayRole: return textOf(problem, index.column());
        case Qt::ToolTipRole:
            return textOf(problem, index.column()) + (first ? "  [" + toQt(problem.code()) + ']' : QString());
        case Qt::DecorationRole: return first ? presentation_.theme->icon(problem.severity) : QIcon();
        case Qt::ForegroundRole: return presentation_.theme->color(first ? Tone::Text : Tone::Dim);
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{ProblemsPanel::tr("Problem"), ProblemsPanel::tr("File"), ProblemsPanel::tr("Line")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

private:
    QString textOf(const Diagnostic& problem, int column) const {
        if (column == Line) {
            return QString::number(problem.position().line);
        }
        return toQt(column == Text ? problem.text(presentation_.language) : problem.source->label());
    }

    Presentation presentation_;
    ProblemReportPtr report_;
};

} // namespace

ProblemsPanel::ProblemsPanel(const Workspace& workspace, Presentation presentation) {
    auto* model = new ProblemModel(presentation, this);
    auto* banner = new Banner;
    auto* view = new PanelView(*presentation.theme, "problemList", tr("Problems"));
    view->setModel(model);
    view->setColumns({0, 30, 7});
    view->setRootIsDecorated(false);
    stack(this, {banner, view});
    setFocusProxy(view);

    const auto showReport = [=, &workspace] {
        const int scrolled = view->verticalScrollBar()->value();
        const int selected = view->currentIndex().row();
        const std::size_t count = workspace.problems()->diagnostics.size();
        model->setReport(workspace.problems());
        view->setHeaderHidden(count == 0);
        if (workspace.problems()->known) {
            view->setEmptyMessage("check", tr("No problems. Mistakes in any script appear here as you type."));
        } else {
            view->setEmptyMessage("search", tr("Checking the project…"));
        }
        view->setCurrentIndex(model->index(selected, 0));
        view->doItemsLayout();
        view->verticalScrollBar()->setValue(scrolled);
        if (count > mostListed) {
            banner->present(presentation.theme->icon(Severity::Warning),
                            tr("Only the first %L1 of %L2 problems are listed.").arg(mostListed).arg(count));
        } else {
            banner->hide();
        }
    };
    showReport();
    connect(&workspace, &Workspace::problemsChanged, this, showReport);
    connect(view, &PanelView::chosen, this, [this, model](const QModelIndex& index) {
        emit placeChosen({model->problemAt(index).source, model->problemAt(index).range});
    });
}

} // namespace cantrip
