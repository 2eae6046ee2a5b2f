// Where designers find methods: a search box and filters, the tree of finding paths, and the selected method's help.
#pragma once

#include "core/reference/method_filter.h"
#include "core/reference/page.h"
#include "editor/catalogue/method_model.h"
#include "editor/common/job_lane.h"

#include <QSet>
#include <QWidget>

class QLineEdit;
class QTextBrowser;

namespace cantrip {

class FilterBar;
class PanelView;

/// By name, the latest first.
struct MethodShortlists {
    QStringList favourites;
    QStringList recent;
};

class CataloguePanel : public QWidget {
    Q_OBJECT

public:
    explicit CataloguePanel(Presentation presentation);

    /// Null for none. The tree is built on another thread, and keeps its open folders and its selection.
    void setLibrary(const LibraryPtr& library);
    /// Null while they are not known.
    void setUses(std::shared_ptr<const MethodUses> uses);
    /// The script that "usable here" means.
    void setCaller(std::optional<MethodFilter::Caller> caller);
    void setShortlists(MethodShortlists lists);
    void focusSearch();
    /// Selects it, first dropping any search and filters that hide it.
    void reveal(const std::string& methodName);

signals:
    void insertWanted(const cantrip::CallText& call);
    void placeChosen(const cantrip::Place& place);
    void usagesWanted(const std::string& methodName);
    void shortlistsChanged(const cantrip::MethodShortlists& lists);

protected:
    /// The arrow keys and Enter work the list from the search box.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMethods(std::shared_ptr<const MethodIndex> methods, bool queryChanged);
    void restoreOpenFolders(const QModelIndex& parent);
    /// Nothing if there is no search and no filter.
    std::optional<std::vector<MethodTree::NodeId>> narrow(const MethodIndex& methods) const;
    QString emptyMessage() const;
    void showPage();
    void followLink(const QString& link);
    void toggleFavourite();
    void noteUse(const Method& method);

    Presentation presentation_;
    QLineEdit* search_;
    FilterBar* filters_;
    PanelView* view_;
    MethodModel* model_;
    QTextBrowser* page_;
    ReferencePage shownPage_;
    QString pageHtml_;
    std::shared_ptr<const MethodUses> uses_;
    MethodShortlists shortlists_;
    /// To reveal once the tree has been built.
    std::string awaited_;
    LibraryPtr library_;
    QSet<QString> openFolders_;
    JobLane lane_;
};

} // namespace cantrip
