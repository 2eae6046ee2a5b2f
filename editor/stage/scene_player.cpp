#include "editor/stage/scene_player.h"

#include "core/graph/scene_geometry.h"
#include "core/project/project_stage.h"
#include "editor/document/workspace.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

constexpr int pacingMilliseconds = 16;
constexpr int ticksASecond = 60;
/// A scene that cannot keep up runs slower, and does not rush afterwards.
constexpr double mostSecondsOwed = 0.1;
/// However slow its ticks, the picture moves and the buttons answer about this often.
constexpr int longestBatchMilliseconds = 50;
constexpr uint stackBytes = 8U << 20U;

struct Frame {
    StageView view;
    StageOutput output;
    SourcePtr running;
    Diagnostics errors;
};

} // namespace

struct ScenePlayer::Live {
    StopFlag stop = false;
    /// Only for the thread.
    std::optional<ScenePlay> play;
    Diagnostics errors;
};

ScenePlayer::ScenePlayer(SceneDocument& document, Workspace& workspace, QObject* parent)
    : QObject(parent), document_(document), workspace_(workspace) {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
    thread_.setStackSize(stackBytes);
    pacing_.setInterval(pacingMilliseconds);
    pacing_.setTimerType(Qt::PreciseTimer);
    connect(&pacing_, &QTimer::timeout, this, &ScenePlayer::pace);
    connect(&document, &SceneDocument::changed, this, [this] { live_ ? reset() : showFile(); });
    connect(&document, &SceneDocument::selectionChanged, this, [this] { post([](ScenePlay& /*play*/) {}); });
    showFile();
}

ScenePlayer::~ScenePlayer() {
    blockSignals(true);
    document_.disconnect(this);
    reset();
    thread_.waitForDone();
}

const ThingView* ScenePlayer::find(ThingId thing) const {
    const auto found = std::ranges::lower_bound(view_.things, thing, {}, &ThingView::id);
    return found != view_.things.end() && found->id == thing ? &*found : nullptr;
}

const ThingView* ScenePlayer::onlySelected() const {
    return document_.selection().size() == 1 ? find(document_.selection().front()) : nullptr;
}

void ScenePlayer::showFile() {
    view_ = {};
    view_.things = thingsOf(*document_.scene());
    ThingIds selected = document_.selection();
    std::erase_if(selected, [this](ThingId id) { return id > view_.things.size(); });
    document_.select(std::move(selected));
    emit changed();
}

void ScenePlayer::launch() {
    reset();
    live_ = std::make_shared<Live>();
    post([](ScenePlay& play) { play.start(); });
    workspace_.whenCurrent(this, [this, live = live_](const ProjectPtr& project) {
        if (live != live_) {
            return;
        }
        emit started();
        if (!project->libraryIsComplete()) {
            reset();
            emit refused({});
            return;
        }
        project_ = project;
        thread_.start([live, project, scene = document_.scene()] {
            live->errors = live->play.emplace(*scene, stageFilesOf(*project), live->stop).errors();
        });
        for (auto& [work, done] : std::exchange(early_, {})) {
            enqueue(std::move(work), std::move(done));
        }
    });
}

void ScenePlayer::post(Work work, std::function<void()> done) {
    if (project_) {
        enqueue(std::move(work), std::move(done));
    } else if (live_) {
        early_.emplace_back(std::move(work), std::move(done));
    }
}

void ScenePlayer::enqueue(Work work, std::function<void()> done) {
    const ThingId selected = document_.selection().size() == 1 ? document_.selection().front() : noThing;
    ++jobs_;
    thread_.start([=, this, live = live_, moved = std::exchange(moved_, std::nullopt)] {
        const auto frame = std::make_shared<Frame>();
        frame->errors = live->errors;
        if (live->play && live->errors.empty() && !live->stop) {
            ScenePlay& play = *live->play;
            play.select(selected);
            if (moved) {
                play.point(*moved);
            }
            work(play);
            *frame = {play.stage().view(), play.takeOutput(), play.stage().scriptOf(selected), {}};
        }
        QMetaObject::invokeMethod(this, [=, this] {
            --jobs_;
            if (live != live_) {
                return;
            }
            if (!frame->errors.empty()) {
                reset();
                emit refused(frame->errors);
                return;
            }
            view_ = std::move(frame->view);
            running_ = {selected, frame->running};
            if (done) {
                done();
            }
            emit changed();
            if (!frame->output.lines.empty()) {
                emit printed(frame->output);
            }
        });
    });
}

void ScenePlayer::play() {
    if (!live_) {
        launch();
    }
    ticksOwed_ = 0;
    sincePaced_.start();
    pacing_.start();
    emit stateChanged();
}

void ScenePlayer::step() {
    if (!live_) {
        launch();
    }
    // A key that is held down must not pile up more steps than the scene can take.
    if (!isPlaying() && jobs_ < 3) {
        post([](ScenePlay& play) { play.tick(); });
    }
    pause();
}

void ScenePlayer::pause() {
    pacing_.stop();
    emit stateChanged();
}

void ScenePlayer::reset() {
    pacing_.stop();
    trials_.discard();
    submitting_ = false;
    if (const std::shared_ptr<Live> ended = std::exchange(live_, nullptr)) {
        ended->stop = true;
        thread_.start([ended] { ended->play.reset(); });
        project_.reset();
        running_ = {};
        playedTexts_.clear();
        early_.clear();
        moved_.reset();
        showFile();
    }
    emit stateChanged();
}

void ScenePlayer::setSpeed(double speed) {
    speed_ = speed;
    emit stateChanged();
}

void ScenePlayer::pace() {
    const double seconds = static_cast<double>(sincePaced_.restart()) / 1000;
    const double rate = speed_ * ticksASecond;
    ticksOwed_ = std::min(ticksOwed_ + (seconds * rate), std::max(mostSecondsOwed * rate, 1.0));
    if (const int ticks = static_cast<int>(ticksOwed_); ticks > 0 && jobs_ == 0 && project_) {
        ticksOwed_ -= ticks;
        post([ticks](ScenePlay& play) {
            QElapsedTimer batch;
            batch.start();
            for (int done = 0; done < ticks && !batch.hasExpired(longestBatchMilliseconds); ++done) {
                play.tick();
            }
        });
    }
}

void ScenePlayer::point(const Pointer& pointer) {
    if (pointer.action != Pointer::Action::Move) {
        post([pointer](ScenePlay& play) { play.point(pointer); });
    } else if (live_) {
        moved_ = pointer;
    }
}

void ScenePlayer::lookBack(ThingId thing, const std::string& document, std::function<void(const RecordedRunPtr&)> use) {
    if (!live_) {
        launch();
        post([stop = &live_->stop](ScenePlay& play) {
            for (int tick = 0; tick < secondsToLookBack * ticksASecond && !*stop; ++tick) {
                play.tick();
            }
        });
    }
    pause();
    const auto run = std::make_shared<RecordedRunPtr>();
    post([=](ScenePlay& play) { *run = play.runOf(thing, document); }, [run, use = std::move(use)] { use(*run); });
}

} // namespace cantrip
