#include "editor/graph/canvas/dot_process.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace cantrip {
namespace {

constexpr int pollMilliseconds = 15;
constexpr std::chrono::seconds longestRun{120};

} // namespace

DotLayout layOutWithDot(const geo::LayoutGraph& graph, const StopFlag& stop) {
    // By its full path: some systems would otherwise look in the current folder, which may be a project's.
    const QString program = QStandardPaths::findExecutable("dot");
    if (program.isEmpty()) {
        return {DotLayout::Outcome::Missing, geo::plainLayout(graph)};
    }
    QProcess dot;
    dot.setStandardErrorFile(QProcess::nullDevice());
    dot.start(program, {"-Tplain"});
    dot.write(QByteArray::fromStdString(geo::dotInput(graph)));
    dot.closeWriteChannel();
    for (const QDeadlineTimer deadline(longestRun); dot.state() != QProcess::NotRunning;
         dot.waitForFinished(pollMilliseconds)) {
        if (stop || deadline.hasExpired()) {
            dot.kill();
        }
    }
    if (auto corners = geo::readDotOutput(graph, dot.readAllStandardOutput().toStdString())) {
        return {DotLayout::Outcome::Done, std::move(*corners)};
    }
    return {DotLayout::Outcome::Failed, geo::plainLayout(graph)};
}

} // namespace cantrip
