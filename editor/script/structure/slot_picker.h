// What fits a slot, to browse by finding path or to search, under any field for a value. It lies over its window
// instead of being a pop-up, which input methods do not reach on every platform. A click elsewhere closes it.
#pragma once

#include "core/assist/structure/choices.h"
#include "editor/common/presentation.h"

#include <QFrame>

#include <functional>

class QLabel;
class QLineEdit;
class QStandardItem;
class QStandardItemModel;

namespace cantrip {

class PanelView;

class SlotPicker : public QFrame {
    Q_OBJECT

public:
    using Finder = std::function<std::vector<SlotChoice>(std::string_view typed)>;

    /// It takes the pad, which may be null. With no finder there is only the pad.
    SlotPicker(Presentation presentation, const QString& heading, QWidget* pad, Finder finder, QWidget& window);

    /// Under a part of the window, or over it if there is more room there.
    void openAt(const QRect& anchor, bool focusPad);

signals:
    void chosen(const cantrip::SlotChoice& choice);
    void dismissed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addList();
    void refill();
    QStandardItem* itemFor(std::size_t index, bool withFolder) const;
    void openFirstFolders();
    const SlotChoice* choiceAt(const QModelIndex& index) const;
    void activate(const QModelIndex& index);
    void explain(const QModelIndex& index);

    Presentation presentation_;
    QWidget* pad_;
    Finder finder_;
    std::vector<SlotChoice> choices_;
    QLineEdit* search_ = nullptr;
    PanelView* list_ = nullptr;
    QStandardItemModel* items_ = nullptr;
    QLabel* help_ = nullptr;
};

} // namespace cantrip
