// Runs a state machine in real time, on a thread of its own, while the designer plays the game's part. To the rest of
// the studio it is the runner's run. An edit pauses it, and playing on carries it over to the new text by saving and
// loading it.
#pragma once

#include "editor/debugger/runner.h"
#include "editor/debugger/simulation_driver.h"

#include <QElapsedTimer>

namespace cantrip {

class MarkStore;
class Workspace;

class Simulator : public QObject {
    Q_OBJECT

public:
    Simulator(Runner& runner, const MarkStore& marks, Workspace& workspace);
    ~Simulator() override;

    /// Abandons any run under way. `Runner::stop` ends it.
    void start(const RunRequest& request);
    bool isActive() const { return live_ != nullptr; }
    bool isPlaying() const { return pacing_.isActive(); }
    /// A machine or a module has changed since it started, and not only in its layout.
    bool isEdited() const { return edited_; }
    /// Whether its thread has anything to do.
    bool isBusy() const { return jobs_ > 0 || relaunching_; }
    /// These three are of the active simulation.
    const RunRequest& request() const { return request_; }
    const RanMachines& machines() const { return machines_; }
    const MachineSight& sight() const { return sight_; }

    void play();
    void pause();
    void tick();
    void restart();
    double speed() const { return speed_; }
    void setSpeed(double speed);

    void send(const std::string& event, const std::vector<Value>& arguments);
    void set(const BlackboardLine& line, const Value& value);
    void save();
    /// The last game that was saved of the active machine; null if there is none.
    SavedSimulationPtr saved() const;
    void load();

signals:
    void changed();
    /// Its run so far, with the place of any breakpoint that paused it. Null as it plays on.
    void lookedBack(const cantrip::FinishedRunPtr& past, std::optional<cantrip::StepId> hit);
    /// However it ended.
    void recorded(const cantrip::RecordedRunPtr& run);
    void savedAt(double time);
    void loaded(const cantrip::LoadReport& report, double time);
    void refused(const cantrip::Refusal& refusal);
    /// Today's machine is gone or has errors, so the simulation stays as it was.
    void blocked();
    void filled(double time);

private:
    struct Live;
    enum class Then : std::uint8_t { Pause, Tick, Play };

    /// Calls `work(driver)` on the thread, then `done(result)` here if that simulation is still the active one.
    template <class Work, class Done>
    void post(Work work, Done done);
    void launch(const RunRequest& request, Then then);
    /// With today's texts: from the saved game, or with `carryOn` from where it is, or else from its start.
    void relaunch(const SavedSimulationPtr& from, bool carryOn, Then then);
    void pace();
    void advance(int ticks);
    void adopt(SimulationFrame frame);
    void lookBack();
    void end();
    void followProject();

    Runner& runner_;
    const MarkStore& marks_;
    Workspace& workspace_;
    std::shared_ptr<Live> live_;
    RunRequest request_;
    RanMachines machines_;
    MachineSight sight_;
    SimulationDriver::TodaysBreakpointsPtr breakpoints_;
    std::map<std::string, SavedSimulationPtr> saves_;
    bool edited_ = false;
    bool relaunching_ = false;
    int jobs_ = 0;
    double speed_ = 1;
    double ticksOwed_ = 0;
    QElapsedTimer sincePaced_;
    QTimer pacing_;
    /// Of those that have ended, but whose thread may not have noticed yet.
    std::vector<std::weak_ptr<Live>> ended_;
    QThreadPool thread_;
};

} // namespace cantrip
