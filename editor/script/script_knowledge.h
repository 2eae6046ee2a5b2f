// The latest analysis of a buffer, together with the vocabulary of its project. Both outlast edits, so that help is
// there between a key and the next check. The vocabulary is made off the window's thread, and only when asked for.
#pragma once

#include "editor/common/job_lane.h"
#include "editor/script/script_context.h"

namespace cantrip {

class ScriptKnowledge : public QObject {
    Q_OBJECT

public:
    struct Known {
        AnalysisPtr analysis;
        std::shared_ptr<const Vocabulary> vocabulary;
    };

    explicit ScriptKnowledge(const TextBuffer& buffer);

    /// Starts to catch up with the buffer's last analysis. Gives what is known meanwhile, which at first is nothing.
    const Known& latest();

signals:
    void caughtUp();

private:
    AnalysisPtr newest_;
    Known known_;
    JobLane lane_;
};

} // namespace cantrip
