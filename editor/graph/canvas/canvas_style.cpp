#include "editor/graph/canvas/canvas_style.h"

#include "core/assist/signature.h"
#include "editor/common/strings.h"

#include <QApplication>
#include <QFile>
#include <QPaintEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace cantrip {
namespace {

constexpr qsizetype mostWidthsKept = 50'000;

/// In the order of `Tint`.
constexpr std::array<QRgb, tintNames.size()> darkTints{0x8b8ea3, 0xf2707c, 0xf59e5b, 0xe8c65a, 0x62cc8e,
                                                       0x4cc9c3, 0x66aaf7, 0xb58cf5, 0x9aa0b4};
constexpr std::array<QRgb, tintNames.size()> lightTints{0x8a8da0, 0xdb4456, 0xdd741c, 0xc79a08, 0x24995c,
                                                        0x0f9a97, 0x2f7de1, 0x8c52e0, 0x6f7488};

QFont sized(QFont font, int pixels, QFont::Weight weight) {
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted text changes its width with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void renderIcon(QPainter& painter, const QRectF& box, const char* name, const QColor& color) {
    QFile file(QString(":/icons/%1.svg").arg(name));
    if (file.open(QIODevice::ReadOnly)) {
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter, box);
    }
}

} // namespace

Detail detailAt(double zoom) {
    return zoom >= 0.48 ? Detail::Full : zoom >= 0.19 ? Detail::Names : Detail::Shapes;
}

QColor mix(const QColor& base, const QColor& with, double share) {
    const auto blend = [&](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return {blend(base.red(), with.red()), blend(base.green(), with.green()), blend(base.blue(), with.blue())};
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

CanvasStyle::CanvasStyle(Presentation presentation) : presentation_(presentation) {
    const QFont plain = QApplication::font();
    fonts_ = {sized(plain, 14, QFont::DemiBold), sized(plain, 13, QFont::Normal),
              sized(plain, 12, QFont::DemiBold), sized(plain, 11, QFont::Normal),
              sized(plain, 10, QFont::DemiBold), sized(theme().codeFont(), 11, QFont::Normal)};
    refresh();
}

void CanvasStyle::refresh() {
    const Theme& from = theme();
    isDark = from.name() == "dark";
    text = from.color(Tone::Text);
    dim = from.color(Tone::Dim);
    accent = from.color(Tone::Accent);
    error = from.color(Tone::Error);
    warning = from.color(Tone::Warning);
    success = from.color(Tone::Success);
    background = isDark ? from.color(Tone::Editor) : from.color(Tone::Panel);
    card = isDark ? mix(from.color(Tone::Panel), from.color(Tone::Field), 0.55) : from.color(Tone::Editor);
    dots = mix(background, dim, isDark ? 0.36 : 0.42);
    outline = mix(from.color(Tone::Border), dim, isDark ? 0.18 : 0.14);
    line = mix(from.color(Tone::Faint), dim, isDark ? 0.5 : 0.4);
    shadow = isDark ? QColor(0, 0, 0, 60) : QColor(40, 40, 90, 16);
}

double CanvasStyle::widthOf(const QString& words, Face face) const {
    QHash<QString, double>& known = widths_[static_cast<std::size_t>(face)];
    if (const auto found = known.constFind(words); found != known.cend()) {
        return *found;
    }
    if (known.size() > mostWidthsKept) {
        known.clear();
    }
    return known[words] = QFontMetricsF(font(face)).horizontalAdvance(words);
}

QColor CanvasStyle::color(Tint tint) const {
    return (isDark ? darkTints : lightTints)[static_cast<std::size_t>(tint)];
}

QColor CanvasStyle::color(Transition::Mode mode) const {
    return mode == Transition::Mode::Stacked ? color(Tint::Blue)
           : mode == Transition::Mode::Clean ? color(Tint::Orange)
                                             : line;
}

void CanvasStyle::drawText(QPainter& painter, const QRectF& box, const QString& words, Face face, const QColor& ink,
                           Qt::Alignment alignment) const {
    const bool fits = widthOf(words, face) <= box.width() + 0.5;
    const QString shown = fits ? words : QFontMetricsF(font(face)).elidedText(words, Qt::ElideRight, box.width());
    const double spare = box.width() - widthOf(shown, face);
    const double indent = alignment == Qt::AlignRight ? spare : alignment == Qt::AlignHCenter ? spare / 2 : 0;
    painter.setFont(font(face));
    painter.setPen(ink);
    // From the font's size, since a fallback font for Chinese would move a line that Qt centred.
    painter.drawText(QPointF(box.left() + indent, std::round(box.center().y() + font(face).pixelSize() * 0.36)), shown);
}

void CanvasStyle::drawCode(QPainter& painter, const QRectF& box, const std::string& code) const {
    const StyledText styled = describeSample(code);
    const QString whole = toQt(code);
    const bool fits = widthOf(whole, Face::Code) <= box.width() + 0.5;
    const QString shown = fits ? whole : QFontMetricsF(font(Face::Code)).elidedText(whole, Qt::ElideRight, box.width());
    const qsizetype kept = shown.size() - (fits ? 0 : 1);

    QRectF rest = box.adjusted(0, 0, 100, 0);
    qsizetype done = 0;
    QString run;
    Style runStyle = Style::Plain;
    const auto flush = [&] {
        // Leading blanks would be lost in an SVG.
        const QString words = run.trimmed();
        const double indent = widthOf(run.left(run.indexOf(words)), Face::Code);
        drawText(painter, rest.adjusted(indent, 0, 0, 0), words, Face::Code,
                 runStyle == Style::Plain ? mix(text, dim, 0.2) : theme().color(runStyle));
        rest.setLeft(rest.left() + widthOf(run, Face::Code));
        run.clear();
    };
    for (const Span& span : styled.spans) {
        const QString token =
            toQt(std::string_view(styled.text).substr(span.range.begin, span.range.size())).left(kept - done);
        // A line may be part of something longer, and real mistakes have badges.
        const Style style = span.style == Style::Operator || span.style == Style::Invalid ? Style::Plain : span.style;
        if (style != runStyle && !token.trimmed().isEmpty()) {
            flush();
            runStyle = style;
        }
        run += token;
        done += token.size();
    }
    run += shown.mid(done);
    flush();
}

void CanvasStyle::drawIcon(QPainter& painter, const QRectF& box, const char* name, const QColor& ink) const {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        renderIcon(painter, box, name, ink);
        return;
    }
    const int pixels = std::max(1, qRound(box.width() * painter.deviceTransform().m11()));
    const QString key = QString("canvas %1 %2 %3").arg(name, ink.name()).arg(pixels);
    QPixmap drawn;
    if (!QPixmapCache::find(key, &drawn)) {
        drawn = QPixmap(pixels, pixels);
        drawn.fill(Qt::transparent);
        QPainter into(&drawn);
        renderIcon(into, drawn.rect(), name, ink);
        into.end();
        QPixmapCache::insert(key, drawn);
    }
    painter.drawPixmap(box, drawn, drawn.rect());
}

} // namespace cantrip
