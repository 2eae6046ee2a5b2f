// An inspector's inputs. Each shows a value of the document and reports only what the designer chose.
#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace cantrip {

/// Reports on Enter or on losing the focus; Escape takes the typing back.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(const QString& objectName);

    /// Typing that is under way stays, unless the value has changed.
    void present(const QString& value);
    /// Reports what has been typed, if anything.
    void finishTyping();

signals:
    void entered(const std::string& text);

protected:
    bool event(QEvent* event) override;

private:
    QString value_;
};

/// For several lines. Reports on losing the focus.
class TextArea : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextArea(const QString& objectName);

    void present(const QString& value);
    /// Reports what has been typed, if anything.
    void finishTyping();

signals:
    void entered(const std::string& text);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString value_;
};

class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(const QString& objectName);

    void present(const QStringList& choices, qsizetype chosen);
    /// The first choice stands for no value. A value that is not among the others is added, so that it still shows.
    void present(const QString& none, const QStringList& values, const QString& value);
    /// What a choice of that second kind stands for.
    std::string valueAt(int index) const { return index == 0 ? std::string() : itemText(index).toStdString(); }

protected:
    /// Scrolling the inspector must not change the document.
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList choices_;
};

} // namespace cantrip
