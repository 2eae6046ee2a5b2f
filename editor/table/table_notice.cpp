#include "editor/table/table_notice.h"

#include "editor/common/strings.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cantrip {
namespace {

using Side = TableDocument::Side;

constexpr std::size_t longestExcerpt = 200;
constexpr std::size_t contextBytes = 40;

/// On one line, and from a little before where it first differs from the other.
QString excerptOf(std::string_view text, std::string_view other) {
    std::size_t from = text.size() > longestExcerpt ? difference(other, text).range.begin : 0;
    from -= std::min(from, contextBytes);
    while (from > 0 && (static_cast<unsigned char>(text[from]) & 0xC0U) == 0x80U) {
        --from;
    }
    QString line = toQt(text.substr(from)).replace('\n', " ↵ ").remove('\r');
    return (from > 0 ? "…" : "") + toQt(shorten(line.toStdString(), longestExcerpt));
}

} // namespace

TableNotice::TableNotice(TableDocument& document, Presentation presentation, std::function<void()> openSettings)
    : document_(document), presentation_(presentation), openSettings_(std::move(openSettings)) {
    connect(&document, &TableDocument::stateChanged, this, &TableNotice::refresh);
    connect(&document, &TableDocument::adopted, this, &TableNotice::refresh);
    refresh();
}

void TableNotice::refresh() {
    const Notice notice = mostPressing();
    // A button that is made anew would drop a click that has begun.
    if (std::exchange(shown_, notice.message) == notice.message) {
        return;
    }
    notice.message.isEmpty() ? hide()
                             : present(presentation_.theme->icon(notice.severity), notice.message, notice.buttons);
}

TableNotice::Notice TableNotice::mostPressing() {
    if (!document_.cells().conflicts().empty()) {
        return aboutConflict();
    }
    if (!document_.cells().objections().empty()) {
        return aboutObjection();
    }
    return document_.unreadable() ? aboutReading() : aboutSettings();
}

TableNotice::Notice TableNotice::aboutConflict() {
    const std::vector<PendingCells::Conflict>& conflicts = document_.cells().conflicts();
    const PendingCells::Conflict& first = conflicts.front();
    const auto quoted = [](std::string_view text, std::string_view other) {
        return text.empty() ? tr("(empty)") : excerptOf(text, other);
    };
    const auto settle = [this](bool all, Side side) {
        return [=, this] { document_.settle(all ? document_.cells().conflicts().size() : 1, side); };
    };
    Notice notice{Severity::Warning};
    if (first.spot->isLost) {
        notice.message = tr("You edited %1, which is no longer in the file.").arg(toQt(first.label)) + '\n' +
                         tr("Yours: %1").arg(quoted(first.mine.text, first.original));
        const auto copy = [this] {
            QGuiApplication::clipboard()->setText(toQt(document_.cells().conflicts().front().mine.text));
        };
        notice.buttons = {{"copyMine", tr("Copy Mine"), copy},
                          {"discardMine", tr("Discard Mine"), settle(false, Side::Theirs)}};
    } else {
        const std::string_view theirs = document_.cells().saved()->cell(first.spot->ref).text;
        notice.message = tr("%1 was changed both here and in the file.").arg(toQt(first.label)) + '\n' +
                         tr("Yours: %1").arg(quoted(first.mine.text, theirs)) + '\n' +
                         tr("Theirs: %1").arg(quoted(theirs, first.mine.text));
        notice.buttons = {{"keepMine", tr("Keep Mine"), settle(false, Side::Mine)},
                          {"takeTheirs", tr("Take Theirs"), settle(false, Side::Theirs)}};
    }
    if (conflicts.size() > 1) {
        notice.message += '\n' + tr("Cells to settle: %L1").arg(conflicts.size());
        if (!first.spot->isLost) {
            notice.buttons.push_back({"keepAllMine", tr("All Mine"), settle(true, Side::Mine)});
        }
        notice.buttons.push_back({"takeAllTheirs", tr("All Theirs"), settle(true, Side::Theirs)});
    }
    return notice;
}

TableNotice::Notice TableNotice::aboutObjection() {
    const auto first = [this] { return document_.cells().objections().begin()->first; };
    const auto revert = [=, this] {
        document_.edit(tr("Discard Edit"), {{first(), document_.cells().saved()->inputFrom(first())}});
    };
    return {
        Severity::Error,
        toQt(document_.cells().objections().begin()->second.text(presentation_.language)) + '\n' +
            tr("Your text for %1 is still here, and cannot be saved as it is.").arg(toQt(document_.describe(first()))),
        {{"goToRefused", tr("Go There"), [=, this] { document_.select(first()); }},
         {"discardRefused", tr("Discard Edit"), revert}}};
}

TableNotice::Notice TableNotice::aboutReading() {
    const Refusal& refusal = *document_.unreadable();
    Notice notice{Severity::Error, toQt(refusal.text(presentation_.language))};
    if (document_.workbook()) {
        notice.message += '\n' + tr("This is the table as it was last read.");
    }
    if (refusal.message->code == "encoding") {
        notice.buttons.push_back({"chooseEncoding", tr("Choose the Encoding…"), openSettings_});
    } else {
        notice.buttons.push_back({"readAgain", tr("Try Again"), [this] { document_.checkDisk(); }});
    }
    return notice;
}

TableNotice::Notice TableNotice::aboutSettings() {
    const std::vector<Button> buttons{{"openTableSettings", tr("Table Settings…"), openSettings_}};
    if (document_.tables().empty()) {
        return {Severity::Warning, tr("cantrip.json lists no table in this file, so nothing in it is checked."),
                buttons};
    }
    for (const ProjectTablePtr& table : document_.tables()) {
        if (table->workbook && !table->complete && !table->problems.empty()) {
            return {Severity::Error, toQt(table->problems.front().text(presentation_.language)), buttons};
        }
    }
    return {};
}

} // namespace cantrip
