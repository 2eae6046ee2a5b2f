// Finding and ordering text as people expect, in any script of Unicode and whatever the machine's locale.
#pragma once

#include "core/base/text.h"

#include <memory>
#include <vector>

namespace cantrip {

struct SearchOptions {
    bool matchCase = false;
    /// The match may not be part of a longer name.
    bool wholeWord = false;
};

/// Every match that does not overlap an earlier one, in order. Empty text matches nowhere.
std::vector<Range> findAll(std::string_view text, std::string_view wanted, SearchOptions options = {});

/// The same for texts that differ only in letter case or in the width of their characters.
std::string searchKey(std::string_view text);

/// Orders names: letter case matters last, numbers go by value and Chinese by pinyin.
class NameOrder {
public:
    NameOrder();
    NameOrder(const NameOrder&) = delete;
    NameOrder& operator=(const NameOrder&) = delete;
    ~NameOrder();

    /// Keys compare, as bytes, in the order of their names.
    std::string key(std::string_view name) const;

private:
    struct Collator;
    std::unique_ptr<Collator> collator_;
};

} // namespace cantrip
