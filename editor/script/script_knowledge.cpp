#include "editor/script/script_knowledge.h"

namespace cantrip {
namespace {

std::shared_ptr<const Vocabulary> vocabularyOf(const Analysis& analysis) {
    std::vector<SourcePtr> sources;
    if (analysis.project) {
        std::ranges::transform(analysis.project->scripts(), std::back_inserter(sources), &ProjectScript::source);
    }
    return std::make_shared<const Vocabulary>(analysis.library(), sources);
}

} // namespace

ScriptKnowledge::ScriptKnowledge(const TextBuffer& buffer) : newest_(buffer.analysis()) {
    connect(&buffer, &TextBuffer::analysed, this,
            [this, &buffer] { newest_ = buffer.analysis() ? buffer.analysis() : newest_; });
}

const ScriptKnowledge::Known& ScriptKnowledge::latest() {
    if (known_.vocabulary && &known_.vocabulary->library() == &newest_->library()) {
        known_.analysis = newest_;
    } else if (newest_ && !lane_.isBusy()) {
        lane_.start([analysis = newest_](const StopFlag&) { return Known{analysis, vocabularyOf(*analysis)}; },
                    [this](Known known) {
                        known_ = std::move(known);
                        emit caughtUp();
                    });
    }
    return known_;
}

} // namespace cantrip
