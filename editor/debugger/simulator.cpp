#include "editor/debugger/simulator.h"

#include "core/graph/part_ids.h"
#include "editor/debugger/mark_store.h"

namespace cantrip {
namespace {

constexpr int pacingMilliseconds = 16;
constexpr double ticksASecond = 60;
/// A machine that cannot keep up runs slower, and does not rush afterwards.
constexpr double mostSecondsOwed = 0.1;
/// For its `exit` and `onStop` scripts to run, before whatever is running is cancelled.
constexpr int graceMilliseconds = 700;

} // namespace

struct Simulator::Live {
    std::shared_ptr<RunMailbox> mailbox;
    StopFlag stop = false;
    /// Counts what has changed it, so that no replay is made of a past that has grown since.
    std::atomic<std::uint64_t> version = 0;
    bool isEnding = false;
    /// Only for its thread.
    std::optional<SimulationDriver> driver;

    void cancel() {
        stop = true;
        mailbox->close();
    }
};

Simulator::Simulator(Runner& runner, const MarkStore& marks, Workspace& workspace)
    : runner_(runner), marks_(marks), workspace_(workspace) {
    thread_.setMaxThreadCount(1);
    pacing_.setInterval(pacingMilliseconds);
    pacing_.setTimerType(Qt::PreciseTimer);
    connect(&pacing_, &QTimer::timeout, this, &Simulator::pace);
    connect(&runner, &Runner::stopWanted, this, &Simulator::end);
    connect(&runner, &Runner::abandoned, this, [this] {
        if (live_) {
            live_->mailbox->close();
            live_.reset();
            machines_.clear();
            relaunching_ = false;
            emit changed();
        }
    });
    connect(&marks, &MarkStore::breakpointsChanged, this, [this] { breakpoints_.reset(); });
    connect(&workspace, &Workspace::projectChanged, this, &Simulator::followProject);
    connect(&workspace, &Workspace::closing, this, [this] { saves_.clear(); });
}

Simulator::~Simulator() {
    ended_.push_back(live_);
    for (const std::weak_ptr<Live>& each : ended_) {
        if (const std::shared_ptr<Live> live = each.lock()) {
            live->cancel();
        }
    }
    thread_.waitForDone();
}

template <class Work, class Done>
void Simulator::post(Work work, Done done) {
    if (!live_ || live_->isEnding) {
        return;
    }
    ++jobs_;
    thread_.start([this, live = live_, work = std::move(work), done = std::move(done)] {
        auto deliver = [this, live, done, result = work(*live->driver)]() mutable {
            --jobs_;
            if (live == live_ && !live->isEnding) {
                done(std::move(result));
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

void Simulator::start(const RunRequest& request) {
    launch(request, Then::Play);
}

void Simulator::launch(const RunRequest& request, Then then) {
    const std::shared_ptr<RunMailbox> mailbox = runner_.host(request);
    live_ = std::make_shared<Live>();
    live_->mailbox = mailbox;
    request_ = request;
    machines_.clear();
    sight_ = {};
    edited_ = false;
    emit lookedBack(nullptr, std::nullopt);
    thread_.start([live = live_, request] { live->driver.emplace(request, *live->mailbox, live->stop); });
    post([](SimulationDriver& driver) { return driver.texts().machines; },
         [this](RanMachines machines) {
             machines_ = std::move(machines);
             followProject();
         });
    post([](SimulationDriver& driver) { return driver.begin(); },
         [this](const std::optional<Result<LoadReport>>& load) {
             if (load && *load) {
                 emit loaded(**load, request_.saved->time);
             } else if (load) {
                 emit refused(load->refusal());
             }
         });
    if (then == Then::Play) {
        play();
    }
    advance(then == Then::Tick ? 1 : 0);
    emit changed();
}

void Simulator::relaunch(const SavedSimulationPtr& from, bool carryOn, Then then) {
    if (!live_ || live_->isEnding || std::exchange(relaunching_, true)) {
        return;
    }
    pacing_.stop();
    workspace_.whenCurrent(this, [=, this, live = live_](const ProjectPtr& project) {
        if (live != live_) {
            return;
        }
        RunRequest next = request_;
        next.project = project;
        next.saved = from;
        const auto prepare = [next, carryOn](SimulationDriver& driver) -> Result<std::optional<RunRequest>> {
            const ProjectMachine* today = next.project->findMachine(next.script->id().document);
            CheckedMachines known;
            if (today == nullptr || !next.project->libraryIsComplete() ||
                hasErrors(next.project->library()->errors()) ||
                hasErrors(next.project->check(*today, known)->allDiagnostics())) {
                return std::optional<RunRequest>();
            }
            RunRequest ready = next;
            ready.script = today->source;
            if (carryOn) {
                const Result<SavedSimulation> now = driver.simulation().save();
                if (!now) {
                    return now.refusal();
                }
                ready.saved = std::make_shared<const SavedSimulation>(*now);
            }
            return std::optional(ready);
        };
        post(prepare, [this, then](const Result<std::optional<RunRequest>>& ready) {
            relaunching_ = false;
            if (ready && *ready) {
                launch(**ready, then);
                return;
            }
            ready ? emit blocked() : emit refused(ready.refusal());
            lookBack();
            emit changed();
        });
    });
}

void Simulator::play() {
    if (edited_) {
        relaunch(nullptr, true, Then::Play);
    } else if (live_ && !live_->isEnding && !isPlaying()) {
        ++live_->version;
        ticksOwed_ = 0;
        sincePaced_.start();
        pacing_.start();
        emit lookedBack(nullptr, std::nullopt);
        emit changed();
    }
}

void Simulator::pause() {
    if (isPlaying()) {
        pacing_.stop();
        lookBack();
        emit changed();
    }
}

void Simulator::tick() {
    if (isPlaying()) {
        pause();
    } else if (edited_) {
        relaunch(nullptr, true, Then::Tick);
    } else {
        advance(1);
    }
}

void Simulator::restart() {
    relaunch(nullptr, false, isPlaying() ? Then::Play : Then::Pause);
}

void Simulator::setSpeed(double speed) {
    speed_ = speed;
    emit changed();
}

void Simulator::pace() {
    const double seconds = static_cast<double>(sincePaced_.restart()) / 1000;
    const double rate = speed_ * ticksASecond;
    ticksOwed_ = std::min(ticksOwed_ + (seconds * rate), std::max(mostSecondsOwed * rate, 1.0));
    if (const int ticks = static_cast<int>(ticksOwed_); ticks > 0 && jobs_ == 0) {
        ticksOwed_ -= ticks;
        advance(ticks);
    }
}

void Simulator::advance(int ticks) {
    if (!live_) {
        return;
    }
    if (!breakpoints_) {
        breakpoints_ = std::make_shared<const TodaysBreakpoints>(marks_.snapshot());
    }
    ++live_->version;
    post([ticks, breakpoints = breakpoints_](SimulationDriver& driver) { return driver.advance(ticks, breakpoints); },
         [this](SimulationFrame frame) { adopt(std::move(frame)); });
}

void Simulator::adopt(SimulationFrame frame) {
    sight_ = std::move(frame.sight);
    ++live_->version;
    if (frame.past) {
        pacing_.stop();
        emit lookedBack(frame.past, frame.hit);
    } else if (frame.isOver) {
        if (frame.isFull) {
            emit filled(sight_.moment.time);
        }
        end();
    } else if (!isPlaying()) {
        lookBack();
    }
    emit changed();
}

void Simulator::lookBack() {
    const std::uint64_t version = ++live_->version;
    const auto isWanted = [live = live_.get(), version] { return live->version == version; };
    post([isWanted](SimulationDriver& driver) { return isWanted() ? driver.lookBack() : nullptr; },
         [this, isWanted](const FinishedRunPtr& past) {
             if (past && isWanted()) {
                 emit lookedBack(past, std::nullopt);
             }
         });
}

void Simulator::send(const std::string& event, const std::vector<Value>& arguments) {
    post([=](SimulationDriver& driver) { return driver.simulation().send(event, arguments); },
         [this](const Result<>& sent) {
             if (!sent) {
                 emit refused(sent.refusal());
             }
         });
}

void Simulator::set(std::size_t level, const std::string& variable, const Value& value) {
    post([=](SimulationDriver& driver) { return driver.simulation().set(level, variable, value); },
         [this](const Result<>& changed) { changed ? advance(0) : emit refused(changed.refusal()); });
}

void Simulator::save() {
    post([](SimulationDriver& driver) { return driver.simulation().save(); },
         [this](const Result<SavedSimulation>& game) {
             if (!game) {
                 emit refused(game.refusal());
                 return;
             }
             saves_[request_.script->id().document] = std::make_shared<const SavedSimulation>(*game);
             emit savedAt(game->time);
             emit changed();
         });
}

SavedSimulationPtr Simulator::saved() const {
    const auto found = live_ ? saves_.find(request_.script->id().document) : saves_.end();
    return found == saves_.end() ? nullptr : found->second;
}

void Simulator::load() {
    if (const SavedSimulationPtr game = saved()) {
        relaunch(game, false, isPlaying() ? Then::Play : Then::Pause);
    }
}

void Simulator::end() {
    if (!live_ || std::exchange(live_->isEnding, true)) {
        return;
    }
    pacing_.stop();
    relaunching_ = false;
    ++live_->version;
    std::erase_if(ended_, [](const std::weak_ptr<Live>& each) { return each.expired(); });
    ended_.push_back(live_);
    if (live_->mailbox->isAsking()) {
        live_->cancel();
    }
    QTimer::singleShot(graceMilliseconds, this, [ended = ended_.back()] {
        if (const std::shared_ptr<Live> live = ended.lock()) {
            live->cancel();
        }
    });
    ++jobs_;
    thread_.start([this, live = live_] {
        const FinishedRunPtr run = live->driver->finish();
        live->driver.reset();
        QMetaObject::invokeMethod(this, [this, live, run] {
            --jobs_;
            if (run->result.recorded && workspace_.project() &&
                workspace_.project()->folder() == run->request.project->folder()) {
                emit recorded(run->result.recorded);
            }
            if (live == live_) {
                live_.reset();
                machines_.clear();
                runner_.conclude(run);
                emit changed();
            }
        });
    });
}

void Simulator::followProject() {
    const ProjectPtr& project = workspace_.project();
    if (!live_ || !project) {
        return;
    }
    edited_ =
        project->library() != request_.project->library() || std::ranges::any_of(machines_, [this](const auto& each) {
            const MachineModelPtr today = workspace_.machineOf(each.first);
            return !today || !behaveAlike(*today, *each.second.model);
        });
    if (edited_) {
        pause();
    }
    emit changed();
}

} // namespace cantrip
