#include "editor/script/script_knowledge.h"

namespace cantrip {

ScriptKnowledge::ScriptKnowledge(const TextBuffer& buffer) : newest_(buffer.analysis()) {
    connect(&buffer, &TextBuffer::analysed, this,
            [this, &buffer] { newest_ = buffer.analysis() ? buffer.analysis() : newest_; });
}

const ScriptKnowledge::Known& ScriptKnowledge::latest() {
    if (known_.vocabulary && &known_.vocabulary->library() == &newest_->library()) {
        known_.analysis = newest_;
    }
    const bool isBehind =
        newest_ && !(known_.vocabulary && known_.vocabulary->isUpToDate(newest_->library(), newest_->project.get()));
    if (isBehind && !lane_.isBusy()) {
        const auto learn = [analysis = newest_, before = known_](const StopFlag& /*stop*/) {
            return Known{analysis, std::make_shared<const Vocabulary>(Vocabulary::of(
                                       analysis->library(), analysis->project.get(), before.vocabulary.get()))};
        };
        lane_.start(learn, [this](Known known) {
            known_ = std::move(known);
            emit caughtUp();
        });
    }
    return known_;
}

} // namespace cantrip
