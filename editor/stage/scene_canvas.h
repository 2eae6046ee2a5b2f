// A scene's picture. While the scene is not playing, each gesture ends in one edit of its document; while it plays, the
// left and right buttons are the pointer of its scripts.
#pragma once

#include "editor/stage/scene_camera.h"
#include "editor/stage/scene_player.h"

#include <QWidget>

namespace cantrip {

class Theme;

class SceneCanvas : public QWidget {
    Q_OBJECT

public:
    /// What a drag snaps to and an arrow key moves by.
    static constexpr double snapStep = 0.25;

    /// The player must outlive it.
    SceneCanvas(ScenePlayer& player, const Theme& theme);

    const SceneCamera& camera() const { return cameras_[static_cast<std::size_t>(viewpoint_)]; }
    void setViewpoint(Viewpoint viewpoint);
    /// It stays fitted as its size changes, until it is panned or zoomed.
    void fit();
    void zoomBy(int steps);
    /// Brings it into view, if it is not.
    void reveal(ThingId thing);
    void setSnap(bool snap) { snaps_ = snap; }

    /// These are one undo step each. A new object goes at that point of the widget, or else near its middle.
    void add(Shape shape, const QString& name, std::optional<QPointF> at = {});
    void duplicate();
    void remove();
    void selectAll();

signals:
    /// By a double click or Enter, for the selected object.
    void scriptWanted();
    /// The owner shows the menu. What was clicked is selected already.
    void menuWanted(QPoint position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Gesture {
        enum class Kind : std::uint8_t { Move, Frame, Pan, Point };

        Kind kind = Kind::Move;
        Qt::MouseButton button = Qt::LeftButton;
        QPointF pressedAt;
        geo::Point from;
        geo::Point to;
        ThingId thing = noThing;
        /// How deep in the picture the pointer is: as what it pressed.
        Vector level;
        bool adds = false;
        bool hasMoved = false;
    };

    /// For the designer's own moves, after which it is no longer fitted.
    SceneCamera& movedCamera();
    void followPlayer();
    const ThingView* thingUnder(QPointF point) const;
    /// How far the selection is being dragged.
    Vector dragged() const;
    void moveSelection(Vector by);
    void sendPointer(Pointer::Action action, QPointF at);
    void finish(const Gesture& gesture, Vector by, QPointF at);

    ScenePlayer& player_;
    SceneDocument& document_;
    const Theme& theme_;
    Viewpoint viewpoint_ = Viewpoint::Top;
    std::array<SceneCamera, 2> cameras_;
    std::array<bool, 2> fitted_{true, true};
    /// Where the scripts' `Camera` was at the last frame, and whether that frame was a play's.
    Vector scriptCamera_;
    bool wasActive_ = false;
    std::optional<Gesture> gesture_;
    bool snaps_ = true;
};

} // namespace cantrip
