#include "editor/shell/studio.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Cantrip");
    QApplication::setApplicationName("cantrip-studio");
    QApplication::setApplicationVersion(CANTRIP_VERSION);

    spdlog::set_default_logger(spdlog::stderr_color_mt("studio"));
    spdlog::set_level(spdlog::level::warn);
    spdlog::cfg::load_env_levels();

    QCommandLineParser options;
    options.setApplicationDescription("Write, check and run a game's scripts.");
    options.addHelpOption();
    options.addVersionOption();
    options.addPositionalArgument("path", "A project's folder, or a file in one.", "[PROJECT or FILE]");
    options.process(application);
    const QStringList paths = options.positionalArguments();
    if (paths.size() > 1) {
        options.showHelp(2);
    }

    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "Cantrip", "studio");
    cantrip::Studio studio(settings);
    if (!paths.isEmpty()) {
        studio.open(QFileInfo(paths.front()).absoluteFilePath());
    }
    return QApplication::exec();
}
