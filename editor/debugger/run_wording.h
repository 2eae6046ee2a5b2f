// The words and colours that several of the debugger's panels share.
#pragma once

#include "editor/common/theme.h"
#include "editor/debugger/debug_session.h"

#include <QCoreApplication>

namespace cantrip {

class RunWording {
    Q_DECLARE_TR_FUNCTIONS(RunWording)

public:
    struct Answerer {
        QString name;
        QString explanation;
        Tone tone = Tone::Dim;
    };

    static Answerer answerer(AnswerSource source);
    /// Where the session is, in a sentence, and how alarming that is.
    static std::pair<QString, Tone> position(const DebugSession& session, Language language);
    /// What the designer should know before trusting the run: a cut, a gap, another catalogue, a full trace.
    static QStringList cautions(const FinishedRun& run, Language language);
    /// One of resources/icons.
    static QString iconOf(const Breakpoint& breakpoint);
};

} // namespace cantrip
