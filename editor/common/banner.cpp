#include "editor/common/banner.h"

#include "editor/common/rich_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace cantrip {

Banner::Banner() : layout_(new QHBoxLayout(this)), icon_(new QLabel), message_(wrappedLabel()) {
    setObjectName("banner");
    message_->setObjectName("bannerMessage");
    layout_->setContentsMargins(12, 7, 10, 7);
    layout_->setSpacing(8);
    layout_->addWidget(icon_);
    layout_->addWidget(message_, 1);
    hide();
}

void Banner::present(const QIcon& icon, const QString& message, const std::vector<Button>& buttons) {
    // Later, because it may be one of these buttons that brought the new message.
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    icon_->setPixmap(icon.pixmap(16));
    message_->setText(message);
    for (const Button& each : buttons) {
        auto* button = new QPushButton(each.text);
        button->setObjectName(each.objectName);
        connect(button, &QPushButton::clicked, this, each.press);
        layout_->addWidget(button);
    }
    show();
}

} // namespace cantrip
