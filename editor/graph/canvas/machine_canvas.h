// A machine drawn as cards and arrows, and edited with the mouse and keys. It holds nothing of the machine but the
// places of cards that the file does not place: every gesture ends in one edit of the document, whose selection it
// shows.
#pragma once

#include "core/graph/geometry/arranging.h"
#include "editor/common/presentation.h"
#include "editor/document/machine_document.h"
#include "editor/graph/canvas/canvas_marks.h"

#include <QWidget>

namespace cantrip {

class Banner;
class Board;
class CanvasInput;
class CanvasRenderer;
class CanvasSearch;
class NameEditor;

class MachineCanvas : public QWidget {
    Q_OBJECT

public:
    using Alignment = geo::Alignment;

    /// The document must outlive it.
    MachineCanvas(MachineDocument& document, Presentation presentation, QWidget* parent = nullptr);
    ~MachineCanvas() override;

    void fit();
    void zoomIn();
    void zoomOut();
    /// About the middle of the view; 1 is full size.
    void setZoom(double zoom);
    double zoom() const;
    /// Brings it into view, if it is not. It does not select it.
    void reveal(MachinePart part);
    void setSnap(bool snap);
    void setMinimapShown(bool shown);
    void search();

    /// These are one undo step each, and do nothing if the canvas is read-only.
    void autoLayout();
    /// The selected cards, groups and notes.
    void align(Alignment alignment);
    /// Adds it at a spot, or else at a free one, and starts renaming it.
    void addState(std::optional<Spot> spot = {});
    void addNote(std::optional<Spot> spot = {});
    /// Round the selection, or if nothing is selected, an empty one.
    void addGroup(std::optional<Spot> spot = {});
    /// Of the one selected state, concurrent script, group or note.
    void beginRename();
    /// From the selected state, or to choose another target for the selected transition. A click or Enter ends it.
    void beginConnect();
    /// Every card, group and note.
    void selectAll();

    bool isLayingOut() const;
    void cancelLayout();
    /// For a new card: clear of all others, near the pointer or else the middle of the view.
    Spot freeSpot() const;
    /// Of the cards that the file does not place. An edit that moves or adds a card should `place` these first.
    std::vector<Placement> unsavedPlacements() const;

    /// SVG if the name ends in .svg, and otherwise PNG. Gives why it failed, or nothing.
    QString exportPicture(const QString& path) const;

    /// Costs only the painting of what is lit.
    void setMarks(CanvasMarks marks);
    /// Looking, selecting and searching still work. A frozen document is read-only too.
    void setReadOnly(bool readOnly);
    bool isReadOnly() const;

    /// In the widget: a card, group or note, or a transition's label. Null if it is not drawn.
    QRect rectOf(MachinePart part) const;
    /// All that is drawn, and where.
    const Board& board() const { return *board_; }

signals:
    void zoomChanged();
    void layingOutChanged();
    void subMachineRequested(cantrip::MachinePart state);
    /// A double click or Enter asks for the inspector, at one of the part's scripts if `role` is given.
    void editRequested(cantrip::MachinePart part, std::optional<cantrip::ScriptSlot::Role> role);
    /// The owner shows the menu. The part is selected already; on empty canvas it is the machine.
    void menuRequested(cantrip::MachinePart part, cantrip::Spot spot, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectNotices();
    void addAndName(const QString& stepName, const std::function<MachinePart(MachineDraft&)>& add);

    std::unique_ptr<Board> board_;
    std::unique_ptr<CanvasRenderer> renderer_;
    std::unique_ptr<CanvasInput> input_;
    std::unique_ptr<NameEditor> nameEditor_;
    CanvasSearch* search_;
    Banner* notice_;
};

} // namespace cantrip
