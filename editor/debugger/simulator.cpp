#include "editor/debugger/simulator.h"

#include "core/graph/part_ids.h"
#include "editor/debugger/mark_store.h"
#include "editor/debugger/simulator_thread.h"

namespace cantrip {
namespace {

constexpr int pacingMilliseconds = 16;
constexpr double ticksASecond = 60;
/// A machine that cannot keep up runs slower, and does not rush afterwards.
constexpr double mostSecondsOwed = 0.1;

} // namespace

Simulator::Simulator(Runner& runner, const MarkStore& marks, Workspace& workspace)
    : runner_(runner), marks_(marks), workspace_(workspace) {
    thread_.setMaxThreadCount(1);
    pacing_.setInterval(pacingMilliseconds);
    pacing_.setTimerType(Qt::PreciseTimer);
    connect(&pacing_, &QTimer::timeout, this, &Simulator::pace);
    connect(this, &Simulator::changed, this, [this] {
        if (live_ && std::exchange(live_->isPaused, !isPlaying()) == isPlaying()) {
            emit runner_.pausedChanged(live_->isPaused);
        }
    });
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
    connect(&workspace, &Workspace::closing, this, [this] {
        saves_.clear();
        if (live_) {
            live_->keepsItself = true;
        }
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

void Simulator::set(const BlackboardLine& line, const Value& value) {
    post(
        [=](SimulationDriver& driver) {
            Simulation& simulation = driver.simulation();
            return line.owner.empty() ? simulation.set(line.level, line.name, value)
                                      : simulation.setField(line.level, line.owner, line.live->name, value);
        },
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
