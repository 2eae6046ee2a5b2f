// Replays the project's kept runs against today's scripts, unsaved edits included, on a thread of its own.
#pragma once

#include "core/debug/recorded_tests.h"
#include "editor/document/workspace.h"

namespace cantrip {

class TestSuite : public QObject {
    Q_OBJECT

public:
    explicit TestSuite(Workspace& workspace);

    void run();
    /// Makes today's behaviour that test's expectation, and then runs them all again.
    void accept(const TestResult& result);
    /// While on, the tests run again after every edit, and the report says which calls they reach.
    void setMeasuresCoverage(bool on);
    bool measuresCoverage() const { return measuresCoverage_; }

    /// Null until they have run.
    const std::shared_ptr<const TestReport>& report() const { return report_; }
    /// A script, a module or the catalogue has changed since the report.
    bool isOutdated() const { return outdated_; }
    bool isRunning() const { return waiting_ || lane_.isBusy() || acceptLane_.isBusy(); }
    /// The names of the calls that no test reaches. None unless that is known for this very text.
    std::vector<Range> unreachedCalls(const CheckedSource& checked) const;

signals:
    void changed();
    void progressed(std::size_t done, std::size_t total);
    void acceptFailed(const cantrip::Refusal& refusal);

private:
    void start(const ProjectPtr& project);
    void followProject();

    Workspace& workspace_;
    /// What the latest run of the tests was given.
    ProjectPtr tested_;
    std::shared_ptr<const TestReport> report_;
    bool measuresCoverage_ = false;
    bool reportHasCoverage_ = false;
    bool outdated_ = false;
    /// For the latest edits to reach the project.
    bool waiting_ = false;
    JobLane lane_;
    JobLane acceptLane_;
};

} // namespace cantrip
