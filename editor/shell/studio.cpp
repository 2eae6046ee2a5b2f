#include "editor/shell/studio.h"

#include "editor/common/strings.h"
#include "editor/shell/main_window.h"

#include <QApplication>
#include <QLibraryInfo>

namespace cantrip {

Studio::Studio(QSettings& settings) : preferences_(settings), theme_(preferences_.theme()) {
    QApplication::setWindowIcon(theme_.icon("logo"));
    theme_.setZoom(preferences_.zoom());
    connect(&theme_, &Theme::changed, this, [this] { preferences_.setTheme(theme_.name()); });
    connect(&theme_, &Theme::zoomChanged, this, [this] { preferences_.setZoom(theme_.zoom()); });
    // Queued, because the choice is made in a menu of the window that goes.
    connect(&preferences_, &Preferences::languageChanged, this, &Studio::makeWindow, Qt::QueuedConnection);
    makeWindow();
}

Studio::~Studio() = default;

void Studio::open(const QString& path) {
    workspace_.open(pathFromQt(path));
}

QMainWindow& Studio::window() const {
    return *window_;
}

void Studio::makeWindow() {
    if (window_) {
        window_->rememberState();
    }
    const bool chinese = preferences_.language() == Language::Chinese;
    QCoreApplication::removeTranslator(&qtWords_);
    QCoreApplication::removeTranslator(&ownWords_);
    if (chinese && qtWords_.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qtWords_);
    }
    if (ownWords_.load(chinese ? ":/translations/studio_zh_CN" : ":/translations/studio_en")) {
        QCoreApplication::installTranslator(&ownWords_);
    }
    auto window =
        std::make_unique<MainWindow>(workspace_, preferences_, Presentation{&theme_, preferences_.language()});
    window->show();
    window_ = std::move(window);
}

} // namespace cantrip
