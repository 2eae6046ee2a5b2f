// A list that drops over the window, to choose from by typing: files, or commands. Escape or a click elsewhere closes
// it.
#pragma once

#include "core/reference/name_list.h"
#include "editor/common/job_lane.h"
#include "editor/common/theme.h"

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QStandardItemModel;

namespace cantrip {

class PanelView;

class Picker : public QFrame {
    Q_OBJECT

public:
    struct Item {
        QIcon icon;
        QString name;
        QString place;
        QString keys;
        std::function<void()> choose;
    };

    Picker(const Theme& theme, QWidget* window);

    /// With nothing typed, they are listed in this order.
    void offer(const QString& prompt, std::vector<Item> items);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void choose(const QModelIndex& index);
    void dismiss();

    const Theme& theme_;
    QLineEdit* query_;
    PanelView* view_;
    QStandardItemModel* model_;
    std::vector<Item> items_;
    /// Null until it has been made, on another thread.
    std::shared_ptr<const NameList> names_;
    std::vector<std::size_t> shown_;
    bool chooseWhenReady_ = false;
    QPointer<QWidget> hadFocus_;
    JobLane lane_;
};

} // namespace cantrip
