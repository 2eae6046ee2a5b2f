// How a simulation starts, starts again and ends.
#include "core/debug/recording_store.h"
#include "core/graph/saved_renames.h"
#include "editor/debugger/simulator_thread.h"
#include "editor/document/workspace.h"

namespace cantrip {
namespace {

/// For its `exit` and `onStop` scripts to run, before whatever is running is cancelled.
constexpr int graceMilliseconds = 700;

} // namespace

Simulator::~Simulator() {
    if (live_) {
        live_->keepsItself = true;
        end();
    }
    thread_.waitForDone(graceMilliseconds);
    for (const std::weak_ptr<Live>& each : ended_) {
        if (const std::shared_ptr<Live> live = each.lock()) {
            live->cancel();
        }
    }
    thread_.waitForDone();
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
        std::map<std::string, MachineVersions> versions;
        for (const auto& [document, ran] : machines_) {
            versions[document] = {ran.model, workspace_.machineOf(document)};
        }
        const auto prepare = [next, carryOn, versions](SimulationDriver& driver) -> Result<std::optional<RunRequest>> {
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
                Result<SavedSimulation> now = driver.simulation().save();
                if (!now) {
                    return now.refusal();
                }
                now->machine = followRenames(now->machine, today->document(), versions);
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
        const bool keepsItself = live->keepsItself;
        std::error_code ignored;
        if (keepsItself && run->result.recorded && std::filesystem::exists(run->request.project->folder(), ignored)) {
            // There is no window left to tell of a refusal.
            static_cast<void>(saveRecentRun(*run->request.project, run->result.recorded));
        }
        QMetaObject::invokeMethod(this, [this, live, run, keepsItself] {
            --jobs_;
            if (run->result.recorded && !keepsItself && workspace_.project() &&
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

} // namespace cantrip
