// Converts a text file from an older encoding, such as GBK, to UTF-8. Only a person can tell which reading is right, so
// nothing here chooses one.
#pragma once

#include "core/project/files.h"

namespace cantrip {

struct Conversion {
    struct Reading {
        /// As ICU names it.
        std::string encoding;
        std::string text;
    };

    Path file;
    std::string bytes;
    /// The usual encodings in which every byte of the file means something, GB18030 first.
    std::vector<Reading> readings;

    /// Refuses if the file has changed since it was read.
    Result<> write(const Reading& reading) const;
};

/// It has no readings if the file cannot be read, is Unicode already or says that it is, or is no text at all.
Conversion conversionOf(const Path& file);

/// A few screens of the text, from just before its first character that is not ASCII.
std::string telltaleLines(std::string_view text);

} // namespace cantrip
