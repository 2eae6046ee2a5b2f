#include "core/link/link.h"

#include "core/bundle/bundle_contents.h"
#include "core/bundle/gradual_reload.h"
#include "core/bundle/held_scripts.h"
#include "core/link/game_post.h"
#include "core/link/survey.h"

#include <chrono>
#include <optional>
#include <set>
#include <utility>

namespace cantrip {
namespace {

using Visit = vm::Vm::Visit;

constexpr double secondsBetweenStatuses = 0.5;
constexpr double secondsBetweenLooks = 0.05;
constexpr std::chrono::milliseconds reloadTimeAFrame{3};
constexpr std::chrono::milliseconds surveyTimeAFrame{1};

double realSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

link::Reloaded plainReport(const ReloadReport& report) {
    link::Reloaded plain{report.reloaded, report.removed, report.refused, {}, report.restarted};
    for (const Diagnostic& error : report.errors) {
        plain.errors.push_back(
            {error.source->id(), error.position(), {error.text(Language::English), error.text(Language::Chinese)}});
    }
    return plain;
}

std::filesystem::path absolute(const std::filesystem::path& path) {
    std::error_code unknown;
    const std::filesystem::path found = std::filesystem::absolute(path.empty() ? "." : path, unknown);
    return unknown ? path : found;
}

} // namespace

class Link::Session {
public:
    Session(Runtime& runtime, LinkOptions options)
        : runtime_(runtime), vm_(runtime.machine()), globals_(vm_.globals), options_(std::move(options)),
          post_(options_.bufferBytes),
          switchboard_(link::Switchboard::dial(post_, cantrip::absolute(options_.project))) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { detach(); }

    bool hasWork() const { return studio_ != 0 || post_.studio() != 0; }
    bool isAttached() const { return studio_ != 0; }
    LinkCounts counts() const { return {post_.attachments(), post_.refusals(), sent_, dropped_, reloads_}; }

    void update() {
        if (!hasRuntime() || !vm_.isIdle() || std::exchange(isUpdating_, true)) {
            return;
        }
        if (const link::PeerId studio = post_.studio(); studio != studio_) {
            detach();
            studio_ = studio;
            bundleLoads_ = BundleContents::loadsInto(runtime_);
            catalogue_ = nullptr;
            nextStatus_ = 0;
        }
        if (studio_ != 0) {
            serve();
        }
        isUpdating_ = false;
    }

private:
    /// Any script may lead the game to destroy its runtime.
    bool hasRuntime() const { return globals_.get() != nullptr && !vm_.isHalted(); }
    bool isFeeding() const { return feed_ && feed_->isFeeding(); }

    void detach() {
        feed_.reset();
        reload_.reset();
        survey_.reset();
        listing_ = {};
        if (watch_) {
            std::exchange(watch_, nullptr)->end();
        }
    }

    void send(link::FromGame message) {
        post_.send(studio_, std::move(message));
        hasPosted_ = true;
    }

    void serve() {
        if (catalogue_ != runtime_.library().sharedCatalogue()) {
            catalogue_ = runtime_.library().sharedCatalogue();
            send(link::Hello{options_.name, options_.catalogue, catalogue_});
        }
        if (!isFeeding()) {
            feed_.reset();
            feed_ = record::RunFeed::start(vm_, options_.choose);
        }
        if (const std::uint64_t loads = BundleContents::loadsInto(runtime_);
            std::exchange(bundleLoads_, loads) != loads) {
            send(link::WantsEverything());
        }
        // One a frame, so that a studio can never keep the game here.
        if (std::optional<link::FromStudio> command = reload_ ? std::nullopt : post_.takeCommand(studio_)) {
            hasPosted_ = true;
            std::visit([this](auto& each) { obey(std::move(each)); }, *command);
        }
        advanceReload();
        if (hasRuntime()) {
            report(realSeconds());
        }
        if (std::exchange(hasPosted_, false)) {
            switchboard_->wake();
        }
    }

    void report(double now) {
        const Visit visit(vm_);
        if (watch_ && now >= nextLook_) {
            nextLook_ = now + secondsBetweenLooks;
            send(watch_->look(vm_));
        }
        if (isFeeding()) {
            fsm::Instance* picked = watch_ ? watch_->instanceIn(vm_) : nullptr;
            if (picked != nullptr) {
                // Each time, since the game may have changed its recorder.
                feed_->record(*picked);
            }
            feed_->followMachine(picked != nullptr ? picked->board->log : nullptr);
            record::RunFeed::Harvest harvest = feed_->take(now, post_.room());
            sent_ += harvest.fresh;
            dropped_ += harvest.dropped;
            if (!harvest.runs.empty()) {
                post_.sendRuns(studio_, std::move(harvest.runs));
                hasPosted_ = true;
            }
        }
        if (!survey_ && now >= nextStatus_) {
            status_ = {};
            survey_.emplace(link::survey(&vm_, listing_, &status_));
        }
        if (survey_) {
            survey_->advance(surveyTimeAFrame);
        }
        if (survey_ && survey_->isDone()) {
            survey_.reset();
            nextStatus_ = now + secondsBetweenStatuses;
            status_.runsDropped = dropped_;
            send(std::exchange(status_, {}));
        }
    }

    void obey(ReloadSet set) {
        if (!refused_.empty()) {
            for (const BundledScript& script : set.changed.scripts) {
                refused_.erase(script.source->id());
            }
        }
        reload_.emplace(runtime_, std::move(set));
    }

    void obey(link::Listing listing) {
        listing_ = std::move(listing);
        survey_.reset();
        nextStatus_ = 0;
    }

    void advanceReload() {
        const std::optional<ReloadReport> report = reload_ ? reload_->advance(reloadTimeAFrame) : std::nullopt;
        if (reload_ && reload_->isDone()) {
            reload_.reset();
        }
        if (!report) {
            return;
        }
        reloads_ += report->reloaded.size();
        refused_.insert_range(report->refused);
        send(plainReport(*report));
        for (const SourceId& id : report->reloaded) {
            if (options_.onReload && hasRuntime()) {
                guard(id, [&] { options_.onReload(id); });
            }
        }
    }

    void obey(const link::Pick& pick) {
        if (watch_) {
            watch_->end();
        }
        watch_ = pick.id != 0 ? std::make_shared<link::MachineWatch>(pick.id) : nullptr;
        if (fsm::Instance* instance = watch_ ? watch_->instanceIn(vm_) : nullptr) {
            instance->observe(watch_);
        }
        nextLook_ = 0;
    }

    /// The game may have loaded it more than once.
    std::vector<Script> copiesOf(const SourceId& id) const {
        std::vector<Script> copies;
        takeAll(visitHeldScripts(&vm_, [&, key = ScriptKey::of(id)](const vm::HeldScript& held) {
            if (const Script script(*held.current.get());
                script && ScriptKey::of(script.program()->details->source->id()) == key) {
                copies.push_back(script);
            }
            return nullptr;
        }));
        return copies;
    }

    void obey(const link::Rerun& rerun) {
        using Outcome = link::Reran::Outcome;
        const Visit visit(vm_);
        link::Reran reply{rerun.script, Outcome::NotLoaded};
        if (refused_.contains(rerun.script)) {
            return send(std::move(reply));
        }
        const std::uint64_t next = vm_.logsStarted + 1;
        std::optional<bool> ranItself;
        if (options_.rerun) {
            guard(rerun.script, [&] { ranItself = options_.rerun(rerun.script); });
        }
        if (ranItself) {
            return send(link::Reran{rerun.script, *ranItself ? Outcome::Ran : Outcome::ObjectsGone, {}, favour(next)});
        }
        for (const Script& script : copiesOf(rerun.script)) {
            const std::vector<std::optional<Value>> commons = script.lastCommons();
            const std::span<const Parameter> parameters = vm_.catalogue().commonParameters(script.domain());
            std::vector<std::string> missing;
            bool hasRun = false;
            for (std::size_t index = 0; index < commons.size(); ++index) {
                hasRun = hasRun || !script.program()->lastCommons[index].is(vm::Tag::Unset);
                if (!commons[index]) {
                    missing.push_back(parameters[index].name);
                }
            }
            if (missing.empty()) {
                const bool isRecorded = script.program()->diversion != nullptr;
                script.runValues(commons);
                return send(link::Reran{rerun.script, Outcome::Ran, {}, isRecorded ? favour(next) : 0});
            }
            if (hasRun || reply.outcome == Outcome::NotLoaded) {
                reply = {rerun.script, hasRun ? Outcome::ObjectsGone : Outcome::NoParameters, std::move(missing)};
            }
        }
        send(std::move(reply));
    }

    /// Gives the id back, or 0 if no such run was recorded.
    std::uint64_t favour(std::uint64_t id) {
        if (!isFeeding() || vm_.logsStarted < id) {
            return 0;
        }
        feed_->favour(id);
        return id;
    }

    void guard(const SourceId& about, const std::function<void()>& gameCode) const {
        const Visit visit(vm_);
        vm_.guard(gameCode, StackEntry{.source = std::make_shared<const Source>(about, std::string())});
    }

    Runtime& runtime_;
    vm::Vm& vm_;
    /// Only to tell whether the runtime is still there.
    vm::Pin<vm::Table> globals_;
    LinkOptions options_;
    link::GamePost post_;
    std::unique_ptr<link::Switchboard> switchboard_;

    link::PeerId studio_ = 0;
    std::shared_ptr<record::RunFeed> feed_;
    std::shared_ptr<link::MachineWatch> watch_;
    /// The studio's other commands wait for it.
    std::optional<GradualReload> reload_;
    /// The game has older code for these than is saved.
    std::set<SourceId> refused_;
    link::Listing listing_;
    /// Filled in by the survey that is under way.
    link::Status status_;
    std::optional<PacedSteps> survey_;
    /// As the studio last heard.
    CataloguePtr catalogue_;
    std::uint64_t bundleLoads_ = 0;
    double nextStatus_ = 0;
    double nextLook_ = 0;
    bool hasPosted_ = false;
    bool isUpdating_ = false;
    std::uint64_t sent_ = 0;
    std::uint64_t dropped_ = 0;
    std::uint64_t reloads_ = 0;
};

Link::Link(Runtime& runtime, LinkOptions options) : session_(std::make_shared<Session>(runtime, std::move(options))) {}

Link::~Link() = default;

void Link::update() {
    if (session_->hasWork()) {
        // A copy, because the game's code may destroy the link meanwhile.
        std::shared_ptr(session_)->update();
    }
}

bool Link::isAttached() const {
    return session_->isAttached();
}

LinkCounts Link::counts() const {
    return session_->counts();
}

} // namespace cantrip
