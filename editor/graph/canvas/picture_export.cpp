#include "editor/graph/canvas/picture_export.h"

#include "editor/common/strings.h"
#include "editor/graph/canvas/scene_painting.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace cantrip {
namespace {

constexpr double margin = 32;
/// A larger picture is scaled down to fit both.
constexpr double mostPixels = 24e6;
constexpr double longestSide = 16'000;

void paintAll(QPaintDevice& device, const Board& board, const geo::Box& bounds, double scale) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.translate(-bounds.left, -bounds.top);
    painter.fillRect(toQt(bounds.grown(2 / scale)), board.style().background);
    paintStillItems(ItemPainter(painter, board.style(), std::min(scale, 1.0), bounds), board);
}

/// Qt escapes markup, but passes on characters that no XML may hold.
void dropForbiddenCharacters(QByteArray& xml) {
    xml.removeIf([](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\n'; });
    xml.replace("\xEF\xBF\xBE", "").replace("\xEF\xBF\xBF", "");
}

} // namespace

QString exportScene(const Board& board, const QString& path) {
    const geo::Box bounds = board.scene().bounds().value_or(geo::Box{}).grown(margin);
    const QSizeF size = toQt(bounds).size();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(96);
        svg.setSize(size.toSize());
        svg.setViewBox(QRectF({}, size));
        svg.setTitle("State machine");
        svg.setDescription("Drawn in Cantrip");
        paintAll(svg, board, bounds, 1);
        dropForbiddenCharacters(bytes.buffer());
        // A viewer would draw <= as a sign that is not in the script.
        bytes.buffer().replace("<svg ", R"(<svg style="font-variant-ligatures:none" )");
    } else {
        const double scale = std::min({2.0, std::sqrt(mostPixels / (size.width() * size.height())),
                                       longestSide / std::max(size.width(), size.height())});
        QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        if (image.isNull()) {
            return Board::tr("There is not enough memory for a picture this large.");
        }
        paintAll(image, board, bounds, scale);
        image.save(&bytes, "PNG");
    }
    const Result<> written = writeFile(pathFromQt(path), bytes.data().toStdString());
    return written ? QString() : toQt(written.refusal().text(board.style().language()));
}

} // namespace cantrip
