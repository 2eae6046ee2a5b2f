// Writes a recording line by line. Sources and catalogue entries are written once, just before the first run that
// needs them, so that every beginning of the file stands on its own.
#pragma once

#include "core/record/entry.h"

#include <map>
#include <set>
#include <utility>

namespace cantrip {

class RecordingWriter {
public:
    RecordingWriter();

    /// Takes all but the run's events, and gives the number by which its entries refer to it.
    std::uint32_t beginRun(const RecordedRun& run);
    void add(std::uint32_t run, const Entry& entry);
    void close();
    /// What has been written since the last time.
    std::string take() { return std::exchange(text_, {}); }

private:
    std::size_t sourceNumber(const SourcePtr& source);
    std::size_t scriptNumber(const std::shared_ptr<const RecordedScript>& script);

    std::string text_;
    std::uint32_t runs_ = 0;
    std::map<SourcePtr, std::size_t> sources_;
    std::map<std::shared_ptr<const RecordedScript>, std::size_t> scripts_;
    std::set<std::string> methods_;
    /// How many types and domains have been written. A game may declare more as it goes.
    std::size_t declarations_ = 0;
};

} // namespace cantrip
