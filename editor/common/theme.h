// The studio's colours, icons and fonts. Colours come from resources/themes, and one style sheet serves every theme.
// Icons take their colour when they are painted, so only what copies a colour needs to listen for `changed`.
#pragma once

#include "core/assist/highlight.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QMap>
#include <QObject>

namespace cantrip {

enum class Tone : std::uint8_t {
    Window,
    Panel,
    Editor,
    Field,
    Border,
    Hover,
    Selection,
    CurrentLine,
    Text,
    Dim,
    Faint,
    Accent,
    OnAccent,
    Error,
    Warning,
    Success,
};

class Theme : public QObject {
    Q_OBJECT

public:
    /// Restyles the whole application. Any name but "light" means "dark".
    explicit Theme(const QString& name);

    const QString& name() const { return name_; }
    void setName(const QString& name);

    QColor color(Tone tone) const;
    QColor color(Style style) const;
    /// See-through, to lie behind text.
    QColor wash(Tone tone, int alpha = 34) const;
    /// One of resources/icons, without its extension.
    QIcon icon(const QString& name, Tone tone = Tone::Dim) const;
    QIcon icon(const QString& name, Style style) const;
    QIcon icon(Severity severity) const;
    /// Drawn on or off, as its button is.
    QIcon switchIcon() const;

    /// At the interface's size; editors add the zoom.
    const QFont& codeFont() const { return codeFont_; }
    int zoom() const { return zoom_; }
    void setZoom(int points);

signals:
    void changed();
    void zoomChanged();

private:
    class IconEngine;

    QIcon iconIn(const QString& name, const QString& colorName) const;
    void restyle() const;

    QString name_;
    QMap<QString, QColor> colors_;
    mutable QMap<QString, QIcon> icons_;
    QFont codeFont_;
    int zoom_ = 0;
};

} // namespace cantrip
