// Paints one frame of a scene: the grid, the objects, rays and forces, then names and states.
#pragma once

#include "editor/common/theme.h"
#include "editor/stage/scene_camera.h"

#include <QCoreApplication>
#include <QPainter>

namespace cantrip {

/// It has no script, machine or mass.
inline bool isScenery(const SceneObject& object) {
    return object.script.empty() && object.machine.empty() && object.mass == 0;
}

class ScenePainter {
    Q_DECLARE_TR_FUNCTIONS(ScenePainter)

public:
    /// The selection is sorted. All must outlive it.
    ScenePainter(QPainter& painter, const Theme& theme, const SceneCamera& camera, std::span<const ThingId> selection);

    void paint(std::span<const ThingView> things, std::span<const StageMark> marks, double time);

private:
    /// In units of the scene.
    double gridStep() const;
    void paintGrid();
    void paintThing(const SeenThing& seen, bool plainly);
    void paintMark(const StageMark& mark, double age);
    void paintArrow(QPointF from, QPointF to);
    bool isSelected(const ThingView& thing) const;

    // scene_labels.cpp
    void paintLabels(std::span<const SeenThing> seen);
    /// `inFront` are those painted after it.
    void paintName(const SeenThing& seen, std::span<const SeenThing> inFront);
    void paintPill(const QRectF& above, const QString& text, Tone tone);
    void paintCompass();

    QPainter& painter_;
    const Theme& theme_;
    const SceneCamera& camera_;
    std::span<const ThingId> selection_;
    QColor background_;
    QColor accent_;
    QColor scenery_;
    bool isDark_;
    /// Where there are words already.
    std::vector<QRectF> taken_;
};

} // namespace cantrip
