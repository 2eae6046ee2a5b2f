// What a run needs from the designer: the common parameters before it starts, remembered for each script, and any
// result that nothing else can give while it runs.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/document/text_buffer.h"

#include <QJsonObject>
#include <QPointer>

class QDialog;

namespace cantrip {

class RunPrompts : public QObject {
    Q_OBJECT

public:
    RunPrompts(Debugger& debugger, QWidget& window, Language language);

    /// Starts the run once the parameters are given. With `reuseValues`, remembered ones are not asked for again.
    void run(const AnalysisPtr& analysis, bool reuseValues);
    /// Offers the recorded parameters, and starts the replay with those that were changed.
    void replayWithOtherValues(const RunRequest& request);

private:
    void start(const Analysis& analysis, std::map<std::string, Value> values);
    void askForResult(const Question& question, const LibraryPtr& library);
    void closeDialog();

    Debugger& debugger_;
    Runner& runner_;
    QWidget& window_;
    Language language_;
    QPointer<QDialog> dialog_;
    /// By method: what the form starts from when it asks again.
    QHash<QString, QJsonObject> lastAnswers_;
};

} // namespace cantrip
