// Plays a scene in real time, on a thread of its own, and holds what there is to see of it: the play's latest frame, or
// else the scene as its file has it. Playing never changes the file, and an edit of the file ends the play.
#pragma once

#include "core/debug/scene_play.h"
#include "editor/common/job_lane.h"
#include "editor/document/scene_document.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace cantrip {

class Workspace;

enum class Submission : std::uint8_t {
    Applied,
    Unchanged,
    /// The scene is not playing, and the script has no `Now`.
    NothingNow,
    /// The scene is not playing, and its `Now` changed nothing that a file holds.
    NoEffect,
    HasErrors,
    Failed,
    Unfinished,
    /// The scene was edited meanwhile.
    Overtaken,
};

class ScenePlayer : public QObject {
    Q_OBJECT

public:
    /// What Debug Run plays of a scene that was not playing.
    static constexpr int secondsToLookBack = 5;

    /// Both must outlive it.
    ScenePlayer(SceneDocument& document, Workspace& workspace, QObject* parent);
    ~ScenePlayer() override;

    SceneDocument& document() const { return document_; }
    /// Starting, playing or paused.
    bool isActive() const { return live_ != nullptr; }
    bool isPlaying() const { return pacing_.isActive(); }
    bool isSubmitting() const { return submitting_; }
    /// Whether anything is under way but the pacing.
    bool isBusy() const { return jobs_ > 0 || submitting_ || (live_ && !project_); }

    const StageView& view() const { return view_; }
    /// Each is null if there is none. Both are good until `changed`.
    const ThingView* find(ThingId thing) const;
    const ThingView* onlySelected() const;
    /// What the play began with; null unless there is one.
    const ProjectPtr& project() const { return project_; }
    /// What `Write` has added to the running script of the one selected object.
    std::string written() const;

    /// Both start a play if there is none, with today's texts.
    void play();
    void step();
    void pause();
    void reset();
    double speed() const { return speed_; }
    void setSpeed(double speed);
    void point(const Pointer& pointer);

    /// Gives the object that script's text, and then takes its `Now` out. With no play, what the `Now` does becomes an
    /// edit of the scene.
    void submit(ThingId thing, TextDocument& script);
    /// Pauses, and calls back with the object's run of that script or machine, or null if it was not recorded.
    void lookBack(ThingId thing, const std::string& document, std::function<void(const RecordedRunPtr&)> use);

signals:
    /// `view`.
    void changed();
    /// `isActive`, `isPlaying`, `isSubmitting` or `speed`.
    void stateChanged();
    void started();
    void printed(const cantrip::StageOutput& output);
    /// The play did not start. With no errors, the project's own files cannot be read.
    void refused(const cantrip::Diagnostics& errors);
    void submitted(cantrip::Submission outcome, const cantrip::Diagnostics& errors);

private:
    struct Live;
    using Work = std::function<void(ScenePlay&)>;

    void launch();
    /// Does the work on the thread, and here takes the frame after it and calls `done`, unless the play has ended.
    void post(Work work, std::function<void()> done = {});
    void enqueue(Work work, std::function<void()> done);
    void pace();
    void showFile();

    // scene_player_submit.cpp
    void submitToPlay(ThingId thing, const SourcePtr& script, const QPointer<TextDocument>& file);
    void submitToFile(ThingId thing, const SourcePtr& script, const QPointer<TextDocument>& file);
    void conclude(Submission outcome, const Diagnostics& errors = {});
    /// That script's text in the play, but for what `Write` has added.
    std::string playedText(const std::string& document) const;

    SceneDocument& document_;
    Workspace& workspace_;
    std::shared_ptr<Live> live_;
    ProjectPtr project_;
    StageView view_;
    /// The running script of the one selected object.
    std::pair<ThingId, SourcePtr> running_;
    /// By document, without `Now`. Filled as it is asked.
    mutable std::map<std::string, std::string> playedTexts_;
    /// What was posted before the project's texts were ready.
    std::vector<std::pair<Work, std::function<void()>>> early_;
    /// The pointer's last move, while the thread is busy.
    std::optional<Pointer> moved_;
    int jobs_ = 0;
    bool submitting_ = false;
    double speed_ = 1;
    double ticksOwed_ = 0;
    QElapsedTimer sincePaced_;
    QTimer pacing_;
    JobLane trials_;
    QThreadPool thread_;
};

} // namespace cantrip
