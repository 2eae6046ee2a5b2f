#include "core/tables/xlsx/relationships.h"

#include "core/tables/xlsx/xml_reader.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace cantrip::tables {
namespace {

std::string withoutPercentEscapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* const digits = text.data() + at + 1;
        unsigned byte = 0;
        const bool escaped =
            text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += escaped ? static_cast<char>(byte) : text[at];
        at += escaped ? 2 : 0;
    }
    return plain;
}

/// `folder` is empty or ends in a slash.
std::string resolved(const std::string& folder, std::string target) {
    std::ranges::replace(target, '\\', '/');
    const std::string whole = (target.starts_with('/') ? target : folder + target) + '/';
    std::string path;
    for (std::size_t begin = 0, end = 0; begin < whole.size(); begin = end + 1) {
        end = whole.find('/', begin);
        if (const std::string step = whole.substr(begin, end - begin); step == "..") {
            path.resize(path.contains('/') ? path.rfind('/') : 0);
        } else if (!step.empty() && step != ".") {
            path.append(path.empty() ? "" : "/").append(step);
        }
    }
    return path;
}

} // namespace

Result<Relationships> relationshipsOf(const Package& package, const std::string& part, Targets targets) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
    Relationships found;
    if (!package.has(list)) {
        return found;
    }
    const Result<> read = forEachElement(package, list, [&](const XmlElement& element) {
        const bool isFile = element.attributes["TargetMode"] == "External";
        if (element.name == "Relationship" && isFile == (targets == Targets::OtherFiles)) {
            const std::string_view type = element.attributes["Type"];
            const std::string spelt(element.attributes["Target"]);
            const std::string target = isFile ? spelt : resolved(folder, spelt);
            found[std::string(element.attributes["Id"])] = {std::string(type.substr(type.rfind('/') + 1)),
                                                            package.has(target) ? target
                                                                                : withoutPercentEscapes(target)};
        }
    });
    return read ? Result<Relationships>(std::move(found)) : read.refusal();
}

} // namespace cantrip::tables
