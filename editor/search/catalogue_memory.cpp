#include "editor/search/catalogue_memory.h"

#include "core/catalogue/catalogue_file.h"
#include "editor/common/strings.h"
#include "editor/document/private_store.h"

namespace cantrip {
namespace {

constexpr std::string_view catalogueFile = "known-catalogue.json";
constexpr std::string_view scriptsFile = "known-scripts.json";
constexpr int pauseMilliseconds = 10'000;

bool hasCatalogue(const Project& project) {
    return project.hasProjectFile() && project.settingsDocuments().size() > 1;
}

void store(const Project& project) {
    QJsonObject scripts;
    for (const auto& [document, fingerprint] : fingerprintsOf(project)) {
        scripts[toQt(document)] = toQt(fingerprint);
    }
    // The scripts go last: old fingerprints beside a new catalogue only make an offer more cautious.
    writePrivate(project, catalogueFile, {{"catalogue", toQt(writeCatalogue(project.library()->catalogue()))}});
    writePrivate(project, scriptsFile, {{"scripts", scripts}});
}

} // namespace

CatalogueMemory::CatalogueMemory() {
    writer_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    pause_.callOnTimeout([this] { flush(); });
}

CatalogueMemory::~CatalogueMemory() {
    flush();
}

std::optional<EarlierProject> CatalogueMemory::earlierThan(const Project& now) {
    const std::string known = readPrivate(now, catalogueFile).value("catalogue").toString().toStdString();
    if (!hasCatalogue(now) || known.empty() || known == writeCatalogue(now.library()->catalogue())) {
        return std::nullopt;
    }
    Fingerprints scripts;
    const QJsonObject stored = readPrivate(now, scriptsFile).value("scripts").toObject();
    for (auto each = stored.begin(); each != stored.end(); ++each) {
        scripts[each.key().toStdString()] = each.value().toString().toStdString();
    }
    return recall(now, known, scripts);
}

void CatalogueMemory::remember(ProjectPtr known) {
    if (waiting_ && waiting_->folder() != known->folder()) {
        flush();
    }
    waiting_ = std::move(known);
    pause_.start();
}

void CatalogueMemory::flush() {
    if (const ProjectPtr project = std::exchange(waiting_, nullptr); project && hasCatalogue(*project)) {
        writer_.start([project] { store(*project); });
    }
}

} // namespace cantrip
