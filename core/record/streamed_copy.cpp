#include "core/record/streamed_copy.h"

namespace cantrip::record {
namespace {

constexpr std::size_t mostAtStart = 2048;
constexpr std::size_t mostAtEnd = 512;

} // namespace

void StreamedCopy::add(const Entry& entry) {
    ++added_;
    if (first_.size() < mostAtStart) {
        return first_.push_back(entry);
    }
    last_.push_back(entry);
    if (last_.size() > mostAtEnd) {
        last_.pop_front();
    }
}

RecordedRunPtr StreamedCopy::run() const {
    RunAssembler assembler(start_);
    for (const Entry& entry : first_) {
        assembler.add(entry);
    }
    if (hasGap()) {
        assembler.add({{.kind = RecordedEvent::Kind::Gap, .text = std::string(gap_reasons::tooLong)}});
    }
    for (const Entry& entry : last_) {
        assembler.add(entry);
    }
    return assembler.finish(false);
}

} // namespace cantrip::record
