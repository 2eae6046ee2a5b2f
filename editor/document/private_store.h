// One person's own notes about a project, such as open tabs, as JSON files in `.cantrip/`. They are a convenience:
// a file that is missing or damaged reads as empty, and one that cannot be written is only logged.
#pragma once

#include "core/project/project.h"

#include <QJsonObject>

namespace cantrip {

QJsonObject readPrivate(const Project& project, std::string_view fileName);
/// Leaves alone a file of a newer format.
void writePrivate(const Project& project, std::string_view fileName, QJsonObject contents);

} // namespace cantrip
