#include "editor/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QPointer>
#include <QProxyStyle>
#include <QSvgRenderer>
#include <QWidget>

#include <array>

namespace cantrip {
namespace {

constexpr int smallestZoom = -4;
constexpr int largestZoom = 20;

/// In the order of `Tone`.
constexpr std::array toneNames{"window", "panel", "editor", "field",  "border",   "hover", "selection", "currentLine",
                               "text",   "dim",   "faint",  "accent", "onAccent", "error", "warning",   "success"};
/// In the order of `Style`.
constexpr std::array<const char*, styleCount> styleNames{
    "text",       "comment", "docComment", "keyword",  "number",          "string",    "constant",  "operator", "error",
    "gameMethod", "builtIn", "function",   "variable", "commonParameter", "fieldName", "enumValue", "type"};

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QFont preferredFont(const QStringList& families, QFont font) {
    const auto installed = std::ranges::find_if(families, &QFontDatabase::hasFamily);
    if (installed != families.end()) {
        font.setFamily(*installed);
    }
    // Left to the system, Chinese text may get a Japanese font, which draws many characters differently.
    QFont::insertSubstitutions(font.family(), {"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"});
    return font;
}

/// The same on every platform, and underlines the menu bar's access keys only while it has the keyboard.
class QuietStyle : public QProxyStyle {
public:
    QuietStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_UnderlineShortcut && widget != nullptr && widget->inherits("QMenuBar")) {
            return widget->hasFocus() ? 1 : 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

/// Draws an SVG whose `currentColor` is one of the theme's, at whatever size and pixel ratio is asked for.
class Theme::IconEngine : public QIconEngine {
public:
    IconEngine(const Theme* theme, QString name, QString colorName)
        : theme_(theme), name_(std::move(name)), colorName_(std::move(colorName)) {}

    QIconEngine* clone() const override { return new IconEngine(theme_, name_, colorName_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (name_ == "switch-off" && state == QIcon::On) {
            return IconEngine(theme_, "switch-on", "accent").pixmap(size, mode, state);
        }
        const QString color = theme_ ? theme_->colors_[mode == QIcon::Disabled ? "faint" : colorName_].name() : "gray";
        const QString key = QString("%1%2 %3x%4").arg(name_, color).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(resource(":/icons/" + name_ + ".svg").replace("currentColor", color.toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QPointer<const Theme> theme_;
    QString name_;
    QString colorName_;
};

Theme::Theme(const QString& name)
    : codeFont_(preferredFont({"JetBrains Mono", "Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono"},
                              QFontDatabase::systemFont(QFontDatabase::FixedFont))) {
    QFont font = preferredFont({"Inter"}, QApplication::font());
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    codeFont_.setPointSizeF(font.pointSizeF());
    // A font's ligatures would draw != as a sign that is not in the script.
    codeFont_.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setStyle(new QuietStyle);
    QApplication::setFont(font);
    setName(name);
}

void Theme::setName(const QString& name) {
    name_ = name == "light" ? "light" : "dark";
    const QJsonObject colors = QJsonDocument::fromJson(resource(":/themes/" + name_ + ".json")).object();
    for (const QString& key : colors.keys()) {
        colors_[key] = QColor(colors[key].toString());
    }
    restyle();
    emit changed();
}

void Theme::restyle() const {
    QPalette palette(color(Tone::Field), color(Tone::Panel));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, color(Tone::Text));
        palette.setColor(QPalette::Disabled, role, color(Tone::Faint));
    }
    palette.setColor(QPalette::Base, color(Tone::Field));
    palette.setColor(QPalette::AlternateBase, color(Tone::Panel));
    palette.setColor(QPalette::ToolTipBase, color(Tone::Field));
    palette.setColor(QPalette::Highlight, color(Tone::Selection));
    palette.setColor(QPalette::PlaceholderText, color(Tone::Dim));
    palette.setColor(QPalette::Link, color(Tone::Accent));
    QApplication::setPalette(palette);

    QString sheet = QString::fromUtf8(resource(":/themes/studio.qss"));
    for (auto each = colors_.cbegin(); each != colors_.cend(); ++each) {
        sheet.replace("var(" + each.key() + ')', each->name());
    }
    qApp->setStyleSheet(sheet);
}

QColor Theme::color(Tone tone) const {
    return colors_[toneNames[static_cast<std::size_t>(tone)]];
}

QColor Theme::color(Style style) const {
    return colors_[styleNames[static_cast<std::size_t>(style)]];
}

QColor Theme::wash(Tone tone, int alpha) const {
    QColor washed = color(tone);
    washed.setAlpha(alpha);
    return washed;
}

QIcon Theme::icon(const QString& name, Tone tone) const {
    return iconIn(name, toneNames[static_cast<std::size_t>(tone)]);
}

QIcon Theme::icon(const QString& name, Style style) const {
    return iconIn(name, styleNames[static_cast<std::size_t>(style)]);
}

QIcon Theme::icon(Severity severity) const {
    return severity == Severity::Warning ? icon("warning", Tone::Warning) : icon("error", Tone::Error);
}

QIcon Theme::switchIcon() const {
    return icon("switch-off");
}

QIcon Theme::iconIn(const QString& name, const QString& colorName) const {
    const QString key = name + ' ' + colorName;
    if (!icons_.contains(key)) {
        icons_.insert(key, QIcon(new IconEngine(this, name, colorName)));
    }
    return icons_[key];
}

void Theme::setZoom(int points) {
    zoom_ = std::clamp(points, smallestZoom, largestZoom);
    emit zoomChanged();
}

} // namespace cantrip
