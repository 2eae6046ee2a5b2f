#include "core/debug/linked_catalogue.h"

#include "core/catalogue/catalogue_file.h"
#include "core/debug/messages.h"
#include "core/json/json.h"
#include "core/json/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t largestCatalogue = std::size_t{256} << 20U;

std::int64_t formatOf(const std::string& text) {
    Diagnostics ignored;
    const std::optional<Json> json = parseJson(makeSource({}, text), ignored);
    return json && json->find("format") != nullptr ? json->find("format")->toInt().value_or(0) : 0;
}

} // namespace

Result<bool> refreshCatalogue(const Project& project, const std::string& text) {
    std::vector<std::string> listed = project.settingsDocuments();
    if (project.projectFile()) {
        std::erase(listed, project.projectFile()->id().document);
    }
    if (listed.size() != 1 && !std::ranges::contains(listed, "catalogue.json")) {
        return Refusal{&debug_messages::noCatalogueToRefresh};
    }
    const std::string document = listed.size() == 1 ? listed.front() : "catalogue.json";
    CatalogueDraft draft;
    Diagnostics problems;
    if (!readCatalogue(makeSource(document, text), draft, problems) || hasErrors(problems)) {
        return Refusal{&debug_messages::badGameCatalogue, {document}};
    }
    if (Result<std::string> old = readFile(project.pathOf(document), largestCatalogue)) {
        // Git may have checked it out with Windows' line breaks.
        std::erase(*old, '\r');
        if (*old == text) {
            return false;
        }
        if (const std::int64_t format = formatOf(*old); format > catalogueFormat) {
            return Refusal{&json_messages::newerFormat, {std::to_string(format), std::to_string(catalogueFormat)}};
        }
    }
    const Result<> written = writeFile(project.pathOf(document), text);
    return written ? Result<bool>(true) : written.refusal();
}

} // namespace cantrip
