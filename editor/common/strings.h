// Crossing between the core's UTF-8 and Qt's UTF-16.
#pragma once

#include "core/project/files.h"

#include <QString>

namespace cantrip {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString pathToQt(const Path& path) {
    return toQt(pathToUtf8(path));
}

inline Path pathFromQt(const QString& path) {
    return pathFromUtf8(path.toStdString());
}

/// The last part of a path with `/`.
inline QString fileNameOf(std::string_view path) {
    return toQt(path.substr(path.rfind('/') + 1));
}

/// All but the last part of a path with `/`; empty if there is only one.
inline std::string folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

} // namespace cantrip
