// Places in scripts, under their scripts' names, each shown in its line: usages, matches, or what a change would do.
#pragma once

#include "core/refactor/usages.h"
#include "editor/common/panel_view.h"
#include "editor/common/presentation.h"

namespace cantrip {

struct PlaceRow {
    Usage usage;
    /// What it is to become.
    std::optional<std::string> replacement;
    /// Fainter text after the line.
    QString note;
    bool ticked = true;
};

class PlaceView : public PanelView {
    Q_OBJECT

public:
    /// A view lays out all its rows, so it lists no more. Changes still cover everything.
    static constexpr std::size_t mostRows = 10'000;

    PlaceView(const Theme& theme, const QString& objectName, const QString& accessibleName);

    /// Those of one script must stand together.
    void showRows(std::vector<PlaceRow> rows);
    void showUsages(std::span<const Usage> usages);
    void showChange(const ProjectChange& change);
    /// Gives each place a tick, which a click or Space turns off and on. A script's row does so for all its places.
    void offerTicks();
    /// The places whose ticks are off, by their order among those shown.
    std::vector<std::size_t> unticked() const;
    /// "3 places in 2 scripts".
    static QString summaryOf(std::size_t places, std::size_t scripts);

signals:
    void placeChosen(const cantrip::Place& place);
    void ticksChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;

    void toggle(const QModelIndex& index);

    Model* model_;
};

} // namespace cantrip
