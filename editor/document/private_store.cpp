#include "editor/document/private_store.h"

#include "core/project/project_folder.h"
#include "core/project/text_file.h"

#include <QJsonDocument>

#include <spdlog/spdlog.h>

namespace cantrip {
namespace {

constexpr int format = 1;

QJsonObject readAnyFormat(const Project& project, std::string_view fileName) {
    const Result<std::string> bytes = readFile(project.folder() / ".cantrip" / fileName, maxTextFileBytes);
    return bytes ? QJsonDocument::fromJson(QByteArray::fromStdString(*bytes)).object() : QJsonObject();
}

} // namespace

QJsonObject readPrivate(const Project& project, std::string_view fileName) {
    const QJsonObject contents = readAnyFormat(project, fileName);
    return contents["format"] == format ? contents : QJsonObject();
}

void writePrivate(const Project& project, std::string_view fileName, QJsonObject contents) {
    std::error_code ignored;
    if (!std::filesystem::exists(project.folder(), ignored) ||
        readAnyFormat(project, fileName)["format"].toInt() > format) {
        return;
    }
    contents["format"] = format;
    const Result<Path> folder = makePrivateFolder(project.folder());
    // Writing follows links, and a project from someone else could aim one at any of this person's files.
    if (folder &&
        (std::filesystem::is_symlink(*folder, ignored) || std::filesystem::is_symlink(*folder / fileName, ignored))) {
        return;
    }
    const Result<> written =
        folder ? writeFile(*folder / fileName, QJsonDocument(contents).toJson().toStdString()) : folder.refusal();
    if (!written) {
        spdlog::warn("{}", written.refusal().text(Language::English));
    }
}

} // namespace cantrip
