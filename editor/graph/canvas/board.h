// What the parts of a canvas share: the document, its scene, the camera, and what is shown on top. It keeps the scene
// in step with the document, and tells the widget what has to be painted again.
#pragma once

#include "core/graph/geometry/arranging.h"
#include "editor/document/machine_document.h"
#include "editor/graph/canvas/automatic_places.h"
#include "editor/graph/canvas/camera.h"
#include "editor/graph/canvas/canvas_marks.h"
#include "editor/graph/canvas/dot_process.h"
#include "editor/graph/canvas/scene.h"

namespace cantrip {

/// What a gesture shows while it lasts.
struct GestureView {
    /// Sorted places among the scene's items. They are painted afresh in each frame, over a picture of the rest.
    std::vector<int> liftedBoxes;
    std::vector<int> liftedArrows;
    /// The lifted arrow is being redrawn as `arrow`.
    bool hidesLifted = false;
    std::optional<geo::Route> arrow;
    std::optional<MachinePart> target;
    /// Where a new state would go.
    std::optional<geo::Box> ghost;
    std::optional<geo::Box> band;
    /// Shown in place of the document's.
    std::optional<MachineParts> selection;
    std::vector<geo::Guide> guides;
};

struct Badge {
    Severity severity = Severity::Warning;
    Diagnostics diagnostics;
};

class Board : public QObject {
    Q_OBJECT

public:
    Board(MachineDocument& document, Presentation presentation);

    MachineDocument& document() const { return document_; }
    const CanvasStyle& style() const { return style_; }
    CanvasScene& scene() { return scene_; }
    const CanvasScene& scene() const { return scene_; }
    const std::map<MachinePart, Badge>& badges() const { return badges_; }
    /// Grows whenever the items that are not lifted would be painted differently.
    unsigned revision() const { return revision_; }

    const Camera& camera() const { return camera_; }
    void moveCamera(const std::function<void(Camera&)>& change);

    void fit();
    void resize(QSize size);
    void reveal(MachinePart part);

    /// Reads the document again, which also undoes whatever a gesture has moved.
    void refresh(const MachineModel* before = nullptr);
    void lift(std::vector<int> boxes, std::vector<int> arrows);
    void endGesture();

    bool isEditable() const { return !readOnly && !document_.isFrozen() && document_.definition().readable; }
    std::vector<Placement> unsavedPlacements() const;
    /// One undo step that also writes down every automatic place, so that the picture will open as it looks now.
    /// `moved` may be anywhere; `edits` gives what to select, or nothing to leave the selection.
    bool edit(const QString& stepName, std::vector<Placement> moved,
              const std::function<MachineParts(MachineDraft&)>& edits = {});

    void layOutAll();
    bool isLayingOut() const { return layoutLane_.isBusy(); }
    /// The places of a file's cards are still being worked out, so there is nothing to show yet.
    bool isOpening() const { return opening_ && isLayingOut(); }
    void cancelLayout();

    GestureView gesture;
    Hit hover;
    CanvasMarks marks;
    /// What the search has found, sorted; nothing if there is no search.
    std::optional<MachineParts> matches;
    bool readOnly = false;
    bool snaps = true;
    bool showsMinimap = true;

signals:
    /// Whoever changes one of the public members emits this.
    void repaintNeeded();
    void cameraMoved();
    /// Comes before the scene changes under a gesture that holds places in it.
    void aboutToRefresh();
    void refreshed();
    void layingOutChanged();
    void laidOutPlainly(cantrip::DotLayout::Outcome why);

private:
    /// The first view, which follows the widget's size until the designer moves the camera or edits.
    void frame();
    void readProblems();
    void startLayout(const LayoutPlan& plan, std::function<void(const DotLayout&)> use);
    void placeAll(const LayoutPlan& plan, std::span<const geo::Point> corners, const MachineModel& planned);

    MachineDocument& document_;
    CanvasStyle style_;
    CanvasScene scene_{style_};
    Camera camera_;
    AutomaticPlaces automatic_;
    std::map<MachinePart, Badge> badges_;
    unsigned revision_ = 0;
    bool framing_ = true;
    bool opening_ = false;
    /// To be revealed once it has its place.
    std::optional<MachinePart> awaited_;
    JobLane layoutLane_;
};

} // namespace cantrip
