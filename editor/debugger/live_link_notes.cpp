// What the live link does about each piece of news from a game, and how it tells the designer.
#include "editor/common/strings.h"
#include "editor/debugger/live_link.h"

#include <QCollator>

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t mostNamed = 3;
constexpr std::size_t mostErrors = 20;

/// A cell goes by its table, key and column.
QString nameOf(const SourceId& id) {
    return id.part.contains('/') ? toQt(id.part) : toQt(id.label());
}

QString namesOf(std::span<const SourceId> ids) {
    QStringList names;
    std::ranges::transform(ids, std::back_inserter(names), nameOf);
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::partial_sort(names, names.begin() + static_cast<qsizetype>(std::min(ids.size(), mostNamed)), order);
    names.resize(static_cast<qsizetype>(std::min(ids.size(), mostNamed)));
    const QString named = names.join(LiveLink::tr(", "));
    return ids.size() > mostNamed ? LiveLink::tr("%1 and %2 more").arg(named, QString::number(ids.size() - mostNamed))
                                  : named;
}

} // namespace

void LiveLink::hear(const LinkNews& news, const link::Hello& hello) {
    if (introduced_.insert(news.game).second) {
        emit noted({tr("%1 is attached. What you save now goes into it.").arg(toQt(news.name))});
        sendListing(news.game);
    }
    catalogue_ = std::make_shared<const std::string>(hello.catalogue);
    lookAtFiles();
}

void LiveLink::hear(const LinkNews& news, LinkNews::Left /*left*/) {
    introduced_.erase(news.game);
    pages_.erase(news.game);
    emit noted({tr("%1 has left.").arg(toQt(news.name)), Tone::Dim});
}

void LiveLink::hear(const LinkNews& news, const link::Reloaded& report) {
    const QString game = toQt(news.name);
    if (!report.removed.empty()) {
        emit noted({tr("Removed %1 from %2.").arg(namesOf(report.removed), game), Tone::Dim});
    }
    if (!report.reloaded.empty()) {
        emit noted({tr("Reloaded %1 in %2.").arg(namesOf(report.reloaded), game), Tone::Success, report.reloaded[0]});
        if (saved_ && saved_->readsStaleFormulas) {
            emit noted({tr("Some values come from formulas that Excel has yet to calculate. Save the table in Excel."),
                        Tone::Warning});
        }
    }
    if (report.restarted > 0) {
        emit noted(
            {tr("Machines that restarted, because their state is gone: %L1").arg(report.restarted), Tone::Warning});
    }
    for (const link::ReloadError& error : std::span(report.errors).first(std::min(report.errors.size(), mostErrors))) {
        emit noted({tr("%1: %2").arg(nameOf(error.source), toQt(error.message.in(language_))), Tone::Error,
                    error.source, error.position.line});
    }
    if (!report.refused.empty()) {
        emit noted({tr("%1 refused %2, and keeps its old code.").arg(game, namesOf(report.refused)), Tone::Error,
                    report.refused[0]});
    }
}

void LiveLink::hear(const LinkNews& news, const link::Reran& reply) {
    const QString game = toQt(news.name);
    const QString script = nameOf(reply.script);
    QStringList missing;
    std::ranges::transform(reply.missing, std::back_inserter(missing), toQt);
    QString text;
    switch (reply.outcome) {
    case link::Reran::Outcome::Ran:
        rerunAwaited_ = {news.game, reply.run};
        patience_.start();
        emit noted({tr("Ran %1 in %2, as it is saved.").arg(script, game), Tone::Success, reply.script});
        return;
    case link::Reran::Outcome::NotLoaded: text = tr("%1 did not run: %2 has not loaded it.").arg(script, game); break;
    case link::Reran::Outcome::NoParameters:
        text = tr("%1 did not run: %2 has not run it yet, or the objects of its last run are gone.").arg(script, game);
        break;
    case link::Reran::Outcome::ObjectsGone:
        text = missing.isEmpty() ? tr("%1 did not run in %2: the objects of its last run are gone.").arg(script, game)
                                 : tr("%1 did not run in %2: the objects of its last run are gone (%3).")
                                       .arg(script, game, missing.join(tr(", ")));
    }
    emit noted({text, Tone::Warning, reply.script});
}

void LiveLink::noteWithheld(const SavedScripts& now) {
    std::vector<SourceId> fresh;
    std::ranges::set_difference(now.withheld, saved_ ? std::span(saved_->withheld) : std::span<const SourceId>(),
                                std::back_inserter(fresh));
    if (!fresh.empty()) {
        emit noted({tr("Not reloaded, because of errors: %1. The game keeps its old code.").arg(namesOf(fresh)),
                    Tone::Warning, fresh[0]});
    }
}

} // namespace cantrip
