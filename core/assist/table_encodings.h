// What a text file would say in each of the encodings that game teams use, for the designer to choose from.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cantrip {

struct EncodingSample {
    /// As ICU names it.
    std::string encoding;
    /// The language that it is mostly used for, in that language.
    std::string language;
    /// On one line, from the first text that is not ASCII.
    std::string text;
};

/// Always in the same order, so that none looks like a recommendation.
std::vector<EncodingSample> encodingSamples(std::string_view bytes);

} // namespace cantrip
