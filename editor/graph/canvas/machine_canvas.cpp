#include "editor/graph/canvas/machine_canvas.h"

#include "editor/common/banner.h"
#include "editor/graph/canvas/canvas_input.h"
#include "editor/graph/canvas/canvas_renderer.h"
#include "editor/graph/canvas/canvas_search.h"
#include "editor/graph/canvas/name_editor.h"
#include "editor/graph/canvas/picture_export.h"

#include <QBoxLayout>
#include <QPointer>

namespace cantrip {
namespace {

constexpr double zoomStep = 1.25;
/// A layout that is done sooner passes without a word.
constexpr int quietMilliseconds = 250;

} // namespace

MachineCanvas::MachineCanvas(MachineDocument& document, Presentation presentation, QWidget* parent)
    : QWidget(parent), board_(std::make_unique<Board>(document, presentation)),
      renderer_(std::make_unique<CanvasRenderer>(*board_)),
      input_(std::make_unique<CanvasInput>(*this, *board_, renderer_->minimap())),
      nameEditor_(std::make_unique<NameEditor>(*this, *board_)), search_(new CanvasSearch(*this, *board_)),
      notice_(new Banner) {
    setObjectName("machineCanvas");
    setAccessibleName(tr("State machine"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 150);

    notice_->setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(notice_);
    auto* corner = new QHBoxLayout;
    corner->setContentsMargins(12, 10, 12, 0);
    corner->addWidget(search_, 0, Qt::AlignRight);
    layout->addLayout(corner);
    layout->addStretch();

    connect(board_.get(), &Board::repaintNeeded, this, qOverload<>(&QWidget::update));
    connect(board_.get(), &Board::cameraMoved, this, [this, shown = zoom()]() mutable {
        if (std::exchange(shown, zoom()) != zoom()) {
            emit zoomChanged();
        }
    });
    connectNotices();
    // A rename that reaches into a machine in another tab has no picture to keep.
    document.setShownPlaces([canvas = QPointer(this)] {
        const bool shown = canvas && canvas->isVisible() && !canvas->board().isOpening();
        return shown ? canvas->unsavedPlacements() : std::vector<Placement>();
    });
}

MachineCanvas::~MachineCanvas() {
    // They hold on to the board, which goes before the children do.
    nameEditor_.reset();
    input_.reset();
    delete search_;
}

void MachineCanvas::connectNotices() {
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(quietMilliseconds);
    connect(patience, &QTimer::timeout, this, [this] {
        if (isLayingOut()) {
            notice_->present(board_->style().theme().icon("auto-layout"), tr("Laying out the machine…"),
                             {{"cancelLayout", tr("Cancel"), [this] { cancelLayout(); }}});
        }
    });
    patience->start();
    connect(board_.get(), &Board::layingOutChanged, this, [this, patience] {
        notice_->hide();
        patience->start();
        emit layingOutChanged();
    });
    connect(board_.get(), &Board::laidOutPlainly, this, [this](DotLayout::Outcome why) {
        notice_->present(
            board_->style().theme().icon(Severity::Warning),
            why == DotLayout::Outcome::Missing
                ? tr("The states are in plain rows, because Graphviz's dot program was not found. Install Graphviz for "
                     "a layout that follows the transitions.")
                : tr("The states are in plain rows, because Graphviz's dot program could not lay out this machine."),
            {{"closeLayoutNotice", tr("Close"), [this] { notice_->hide(); }}});
    });
}

bool MachineCanvas::event(QEvent* event) {
    // Events also come while it is being taken apart.
    return (input_ && input_->handle(*event)) || QWidget::event(event);
}

void MachineCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    renderer_->paint(painter, devicePixelRatioF());
}

void MachineCanvas::resizeEvent(QResizeEvent* /*event*/) {
    board_->resize(size());
}

void MachineCanvas::fit() {
    board_->fit();
}

void MachineCanvas::zoomIn() {
    setZoom(zoom() * zoomStep);
}

void MachineCanvas::zoomOut() {
    setZoom(zoom() / zoomStep);
}

void MachineCanvas::setZoom(double zoom) {
    board_->moveCamera([&](Camera& camera) { camera.zoomAt(QRectF(rect()).center(), zoom); });
}

double MachineCanvas::zoom() const {
    return board_->camera().zoom();
}

void MachineCanvas::reveal(MachinePart part) {
    board_->reveal(part);
}

void MachineCanvas::setSnap(bool snap) {
    board_->snaps = snap;
}

void MachineCanvas::setMinimapShown(bool shown) {
    board_->showsMinimap = shown;
    update();
}

void MachineCanvas::search() {
    search_->open();
}

void MachineCanvas::autoLayout() {
    board_->layOutAll();
}

bool MachineCanvas::isLayingOut() const {
    return board_->isLayingOut();
}

void MachineCanvas::cancelLayout() {
    board_->cancelLayout();
}

std::vector<Placement> MachineCanvas::unsavedPlacements() const {
    return board_->unsavedPlacements();
}

void MachineCanvas::beginRename() {
    if (const MachineParts& selection = board_->document().selection(); selection.size() == 1) {
        nameEditor_->begin(selection.front());
    }
}

void MachineCanvas::beginConnect() {
    input_->beginConnect();
}

QString MachineCanvas::exportPicture(const QString& path) const {
    return exportScene(*board_, path);
}

void MachineCanvas::setMarks(CanvasMarks marks) {
    if (marks != board_->marks) {
        board_->marks = std::move(marks);
        update();
    }
}

void MachineCanvas::setReadOnly(bool readOnly) {
    if (std::exchange(board_->readOnly, readOnly) != readOnly) {
        input_->cancel();
        nameEditor_->cancel();
    }
}

bool MachineCanvas::isReadOnly() const {
    return !board_->isEditable();
}

QRect MachineCanvas::rectOf(MachinePart part) const {
    const std::optional<geo::Box> box = board_->scene().boxOf(part);
    return box ? board_->camera().toView(*box).toRect() : QRect();
}

} // namespace cantrip
