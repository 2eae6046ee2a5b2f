#include "editor/common/panel_bar.h"

#include "editor/common/rich_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace cantrip {

PanelBar::PanelBar(std::initializer_list<QWidget*> widgets) : layout_(new QHBoxLayout(this)) {
    setObjectName("panelBar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    layout_->setContentsMargins(8, 4, 8, 4);
    layout_->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout_->addWidget(widget, layout_->count() == 0 ? 1 : 0);
    }
}

void PanelBar::addButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + ".button");
    button->setToolButtonStyle(style);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    layout_->addWidget(button);
}

LineLabel::LineLabel(const Theme& theme, const QString& objectName) : theme_(theme) {
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void LineLabel::present(const QString& text, Tone tone) {
    tone_ = tone;
    setText(QString(text).replace('\n', ' '));
    setToolTip(text.isEmpty() ? text : htmlText(text));
    update();
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    constexpr int indent = 4;
    const QFontMetrics metrics = fontMetrics();
    QPainter painter(this);
    painter.setPen(theme_.color(tone_));
    painter.drawText(indent, ((height() - metrics.height() + 1) / 2) + metrics.ascent(),
                     metrics.elidedText(text(), Qt::ElideRight, width() - indent));
}

QLineEdit* iconField(const QIcon& icon, const QString& purpose, const QString& objectName) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    field->addAction(icon, QLineEdit::LeadingPosition);
    return field;
}

} // namespace cantrip
