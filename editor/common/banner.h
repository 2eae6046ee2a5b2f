// A strip above a document or panel, for what needs an answer but should not interrupt.
#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace cantrip {

class Banner : public QFrame {
public:
    struct Button {
        QString objectName;
        QString text;
        std::function<void()> press;
    };

    /// Hidden until it has something to say.
    Banner();

    /// The message is plain text.
    void present(const QIcon& icon, const QString& message, const std::vector<Button>& buttons = {});

private:
    QHBoxLayout* layout_;
    QLabel* icon_;
    QLabel* message_;
};

} // namespace cantrip
