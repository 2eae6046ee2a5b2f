// The canvas's fonts, colours and measurements. Sizes are the same at every zoom and in both themes.
#pragma once

#include "core/fsm/definition.h"
#include "core/graph/picture.h"
#include "editor/common/presentation.h"

#include <QHash>
#include <QPainter>

namespace cantrip {

namespace metrics {
inline constexpr double cardWidth = 240;
inline constexpr double widestCard = 368;
inline constexpr double cardRadius = 9;
inline constexpr double finalRing = 4;
inline constexpr double deckDepth = 8;
inline constexpr double headerHeight = 34;
inline constexpr double rowHeight = 18;
inline constexpr double bodyPadding = 6;
/// From a card's left edge.
inline constexpr double titleIndent = 33;
inline constexpr double labelRowHeight = 16;
inline constexpr double labelPadding = 3;
inline constexpr double labelIndent = 24;
inline constexpr double widestLabelText = 214;
/// Shadows, badges, rings and marks stay this near to what they belong to.
inline constexpr double halo = 16;
} // namespace metrics

enum class Face : std::uint8_t { Title, Text, Event, Caption, Tag, Code };

/// How much is worth drawing at a zoom.
enum class Detail : std::uint8_t { Shapes, Names, Full };
Detail detailAt(double zoom);

QColor mix(const QColor& base, const QColor& with, double share);
QColor withAlpha(QColor color, int alpha);

class CanvasStyle {
public:
    explicit CanvasStyle(Presentation presentation);
    /// After the theme has changed.
    void refresh();

    const Theme& theme() const { return *presentation_.theme; }
    Language language() const { return presentation_.language; }
    const QFont& font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
    double widthOf(const QString& text, Face face) const;

    QColor color(Tint tint) const;
    QColor color(Transition::Mode mode) const;

    /// One line, centred on the box's height, and cut short with an ellipsis if it is too wide.
    void drawText(QPainter& painter, const QRectF& box, const QString& text, Face face, const QColor& color,
                  Qt::Alignment alignment = Qt::AlignLeft) const;
    void drawCode(QPainter& painter, const QRectF& box, const std::string& code) const;
    /// Sharp at any zoom, and a drawing rather than a bitmap in an SVG.
    void drawIcon(QPainter& painter, const QRectF& box, const char* name, const QColor& color) const;

    bool isDark = true;
    QColor background, dots, card, outline, line, shadow;
    QColor text, dim, accent, error, warning, success;

private:
    Presentation presentation_;
    std::array<QFont, 6> fonts_;
    mutable std::array<QHash<QString, double>, 6> widths_;
};

} // namespace cantrip
