#include "editor/debugger/tests_panel.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"

#include <QAbstractTableModel>

namespace cantrip {
namespace {

bool passed(const TestResult* result) {
    return result->outcome == TestResult::Outcome::Passed;
}

} // namespace

class TestsPanel::Model : public QAbstractTableModel {
public:
    Model(Presentation presentation, QObject* parent) : QAbstractTableModel(parent), presentation_(presentation) {}

    const std::shared_ptr<const TestReport>& report() const { return report_; }
    const std::vector<const TestResult*>& results() const { return results_; }

    void setReport(std::shared_ptr<const TestReport> report) {
        beginResetModel();
        report_ = std::move(report);
        results_.clear();
        for (const TestResult& result : report_ ? std::span(report_->results) : std::span<const TestResult>()) {
            results_.push_back(&result);
        }
        std::ranges::stable_partition(results_, std::not_fn(passed));
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(results_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Theme& theme = *presentation_.theme;
        const TestResult* result = results_[static_cast<std::size_t>(index.row())];
        if (index.column() == 0) {
            switch (role) {
            case Qt::DisplayRole: return fileNameOf(result->name()).remove(toQt(recordingSuffix));
            case Qt::ToolTipRole: return toQt(result->name());
            case Qt::DecorationRole:
                return passed(result) ? theme.icon("check", Tone::Success) : theme.icon(Severity::Error);
            default: return {};
            }
        }
        switch (role) {
        case Qt::DisplayRole: return toQt(result->summary(presentation_.language));
        case RowRole::detail: return problemsOf(*result).value(0);
        case Qt::ToolTipRole: return (QStringList{index.data().toString()} + problemsOf(*result)).join('\n');
        case Qt::ForegroundRole: return theme.color(passed(result) ? Tone::Dim : Tone::Text);
        default: return {};
        }
    }

private:
    QStringList problemsOf(const TestResult& result) const {
        constexpr std::size_t most = 5;
        QStringList sentences;
        for (const Diagnostic& problem : std::span(result.problems).first(std::min(result.problems.size(), most))) {
            sentences << toQt(problem.text(presentation_.language));
        }
        return sentences;
    }

    Presentation presentation_;
    std::shared_ptr<const TestReport> report_;
    std::vector<const TestResult*> results_;
};

TestsPanel::TestsPanel(const TestSuite& tests, Presentation presentation)
    : tests_(tests), model_(new Model(presentation, this)),
      summary_(new LineLabel(*presentation.theme, "testsSummary")), bar_(new PanelBar({summary_})),
      view_(new PanelView(*presentation.theme, "testList", tr("Tests"))) {
    view_->setModel(model_);
    view_->setColumns({28, 0});
    view_->setHeaderHidden(true);
    view_->setRootIsDecorated(false);
    stack(this, {bar_, view_});
    setFocusProxy(view_);
    connect(&tests, &TestSuite::changed, this, &TestsPanel::showReport);
    connect(&tests, &TestSuite::progressed, this, [this](std::size_t done, std::size_t total) {
        if (tests_.isRunning()) {
            summary_->present(tr("Replaying the tests… %L1 of %L2").arg(done).arg(total));
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TestsPanel::selectionChanged);
    connect(view_, &PanelView::confirmed, this, &TestsPanel::debugWanted);
    showReport();
}

const TestResult* TestsPanel::selected() const {
    const QModelIndexList rows = view_->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : model_->results()[static_cast<std::size_t>(rows.front().row())];
}

void TestsPanel::showReport() {
    if (model_->report() != tests_.report()) {
        model_->setReport(tests_.report());
        view_->setCurrentIndex(model_->index(0, 0));
    }
    view_->setEmptyMessage(
        "test", tests_.report()
                    ? tr("There are no tests yet. When a run does the right thing, choose Keep as Test in Call Trace.")
                    : tr("Run Tests replays every kept run against today’s scripts, and shows what changed."));
    const auto total = std::ssize(model_->results());
    const auto failing = static_cast<int>(total - std::ranges::count_if(model_->results(), passed));
    if (tests_.isRunning() || total == 0) {
        summary_->present(tests_.isRunning() ? tr("Replaying the tests…") : QString());
    } else if (tests_.isOutdated()) {
        summary_->present(tr("Scripts have changed since these results. Run the tests again."));
    } else if (failing == 0) {
        summary_->present(tr("%n test(s) passed", nullptr, static_cast<int>(total)), Tone::Success);
    } else {
        summary_->present(tr("%L1 of %L2 did not pass").arg(failing).arg(total), Tone::Error);
    }
    emit selectionChanged();
}

} // namespace cantrip
