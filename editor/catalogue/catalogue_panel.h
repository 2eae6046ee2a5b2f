// Where designers find methods: a search box, the tree of finding paths, and the selected method's help.
#pragma once

#include "editor/catalogue/method_model.h"
#include "editor/common/job_lane.h"

#include <QSet>
#include <QWidget>

class QLineEdit;
class QTextBrowser;

namespace cantrip {

class PanelView;

class CataloguePanel : public QWidget {
    Q_OBJECT

public:
    explicit CataloguePanel(Presentation presentation);

    /// Null for none. The tree is built on another thread, and keeps its open folders and its selection.
    void setLibrary(const LibraryPtr& library);
    void focusSearch();

signals:
    void insertWanted(const cantrip::CallText& call);

protected:
    /// The arrow keys and Enter work the list from the search box.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMethods(std::shared_ptr<const MethodIndex> methods, bool queryChanged);
    void restoreOpenFolders(const QModelIndex& parent);
    void showPage();

    Presentation presentation_;
    QLineEdit* search_;
    PanelView* view_;
    MethodModel* model_;
    QTextBrowser* page_;
    QString pageHtml_;
    LibraryPtr library_;
    QSet<QString> openFolders_;
    JobLane lane_;
};

} // namespace cantrip
