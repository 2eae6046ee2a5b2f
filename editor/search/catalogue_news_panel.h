// Watches for a regenerated catalogue, and shows what changed in it, which scripts that breaks, and what can be mended
// in all of them at once. It compares with the same earlier catalogue until it is dismissed, even in a later session.
#pragma once

#include "core/refactor/catalogue_diff.h"
#include "editor/common/job_lane.h"
#include "editor/common/presentation.h"
#include "editor/search/catalogue_memory.h"

#include <QWidget>

class QPushButton;
class QStandardItemModel;

namespace cantrip {

class LineLabel;
class PanelView;
class PlaceView;
class Workspace;

class CatalogueNewsPanel : public QWidget {
    Q_OBJECT

public:
    CatalogueNewsPanel(Workspace& workspace, Presentation presentation);

signals:
    /// Whether it has anything to show.
    void relevanceChanged(bool relevant);
    void placeChosen(const cantrip::Place& place);
    void renameWanted(const std::string& oldName, const std::string& newName);
    void rearrangeWanted(const cantrip::ProjectPtr& before, const cantrip::Rearrangement& how);

private:
    void followProject();
    void present(CatalogueImpact impact);
    void addRow(const CatalogueImpact::Entry& entry);
    /// Null for the row of errors.
    const CatalogueImpact::Entry* currentEntry() const;
    void showCurrent();
    void takeOffer();
    void dismiss();

    Workspace& workspace_;
    Presentation presentation_;
    LineLabel* summary_;
    QPushButton* offer_;
    PanelView* changes_;
    QStandardItemModel* model_;
    PlaceView* places_;
    /// The last snapshot that had the catalogue that the designer knows.
    EarlierProject before_;
    CatalogueMemory memory_;
    CatalogueImpact impact_;
    JobLane lane_;
};

} // namespace cantrip
