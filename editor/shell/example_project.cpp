#include "editor/shell/example_project.h"

#include "core/project/project_folder.h"
#include "editor/common/strings.h"

#include <QDirIterator>

namespace cantrip {

Result<Path> copyExampleProject(const Example& which, const Path& parent) {
    const Path folder = parent / which.folder;
    std::error_code ignored;
    if (std::filesystem::exists(folder / projectFileName, ignored)) {
        return folder;
    }
    const QDir example(":/examples/" + toQt(which.folder));
    QStringList names;
    for (QDirIterator each(example.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        names << example.relativeFilePath(each.next());
    }
    // Last, so that a copy that was cut short is finished next time.
    names.removeAll(toQt(projectFileName));
    names << toQt(projectFileName);
    for (const QString& name : std::as_const(names)) {
        const Path file = folder / pathFromQt(name);
        QFile original(example.filePath(name));
        Result<> copied = makeFolder(file.parent_path());
        if (copied && !std::filesystem::exists(file, ignored) && original.open(QIODevice::ReadOnly)) {
            copied = writeFile(file, original.readAll().toStdString());
        }
        if (!copied) {
            return copied.refusal();
        }
    }
    return folder / pathFromUtf8(which.firstDocument);
}

} // namespace cantrip
