#include "editor/debugger/test_suite.h"

#include "editor/debugger/script_likeness.h"
#include "editor/document/script_names.h"

#include <ranges>

namespace cantrip {
namespace {

/// Of a table's many cells, only those that were tested count.
bool runAlike(const Project& one, const Project& other, const TestReport* report) {
    const auto files = [](const Project& project) {
        return project.scripts() | std::views::filter(&ProjectScript::isFile);
    };
    const auto cellRunsAlike = [&](const TestResult& result) {
        const SourceId id = result.run ? result.run->script->source->id() : SourceId();
        const ProjectScript* then = isCell(id) ? one.find(id) : nullptr;
        const ProjectScript* now = isCell(id) ? other.find(id) : nullptr;
        return then != nullptr && now != nullptr ? runsAlike(*then, *now) : then == now;
    };
    return one.library() == other.library() && std::ranges::equal(files(one), files(other), runsAlike) &&
           (report == nullptr || std::ranges::all_of(report->results, cellRunsAlike));
}

} // namespace

TestSuite::TestSuite(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::projectChanged, this, &TestSuite::followProject);
}

void TestSuite::followProject() {
    const ProjectPtr& project = workspace_.project();
    if (!project) {
        lane_.discard();
        acceptLane_.discard();
        tested_.reset();
        report_.reset();
        outdated_ = waiting_ = false;
        emit changed();
        return;
    }
    const bool outdated = !tested_ || !runAlike(*tested_, *project, report_.get());
    if (outdated && measuresCoverage_) {
        outdated_ = true;
        start(project);
    } else if (std::exchange(outdated_, outdated) != outdated) {
        emit changed();
    }
}

void TestSuite::run() {
    if (workspace_.project()) {
        waiting_ = true;
        workspace_.whenCurrent(this, [this](const ProjectPtr& project) { start(project); });
        emit changed();
    }
}

void TestSuite::start(const ProjectPtr& project) {
    waiting_ = false;
    tested_ = project;
    const auto progress = [this](std::size_t done, std::size_t total) {
        QMetaObject::invokeMethod(this, [=, this] { emit progressed(done, total); });
    };
    lane_.start(
        [project, progress, coverage = measuresCoverage_](const StopFlag& stop) {
            const TestOptions options{.withCoverage = coverage, .progress = progress, .stop = &stop};
            return std::make_shared<const TestReport>(runTests(*project, options).value_or(TestReport()));
        },
        [this, coverage = measuresCoverage_](std::shared_ptr<const TestReport> report) {
            report_ = std::move(report);
            reportHasCoverage_ = coverage;
            outdated_ = !runAlike(*tested_, *workspace_.project(), report_.get());
            emit changed();
        });
    emit changed();
}

void TestSuite::accept(const TestResult& result) {
    waiting_ = true;
    emit changed();
    workspace_.whenCurrent(this, [this, result](const ProjectPtr& project) {
        waiting_ = false;
        acceptLane_.start([project, result](const StopFlag& /*stop*/) { return acceptDifference(*project, result); },
                          [this](const Result<>& accepted) {
                              run();
                              if (!accepted) {
                                  emit acceptFailed(accepted.refusal());
                              }
                          });
    });
}

void TestSuite::setMeasuresCoverage(bool on) {
    measuresCoverage_ = on;
    if (on) {
        run();
    }
    emit changed();
}

std::vector<Range> TestSuite::unreachedCalls(const CheckedSource& checked) const {
    if (!measuresCoverage_ || !report_ || !reportHasCoverage_ || outdated_ || !checked.tree) {
        return {};
    }
    return report_->coverage.unreachedCalls(checked).value_or(std::vector<Range>());
}

} // namespace cantrip
