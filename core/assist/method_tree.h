// The methods of a project as a tree of finding paths, and the search through them. A tree never changes, so it can be
// built on one thread and shown on another. It points to the methods that it was given, which must outlive it.
#pragma once

#include "core/assist/name_match.h"
#include "core/catalogue/method.h"

namespace cantrip {

class MethodTree {
public:
    using NodeId = std::uint32_t;
    static constexpr NodeId root = 0;

    struct Node {
        /// A folder's name, or a method's name in the reader's language.
        std::string label;
        /// Null for a folder.
        const Method* method = nullptr;
        NodeId parent = root;
        /// Its place among its parent's children.
        std::uint32_t row = 0;
        /// Folders first, numbers by value, Chinese by pinyin.
        std::vector<NodeId> children;
        /// How many methods a folder holds, at any depth.
        std::uint32_t methodCount = 0;
    };

    /// Preparing to find and search takes most of the time.
    enum class Use : std::uint8_t { Browsing, Searching };

    /// A method with no path stands at the top, after the folders.
    MethodTree(std::span<const Method* const> methods, Language language, Use use = Use::Searching);

    const Node& node(NodeId id) const { return nodes_[id]; }
    /// The folders that lead to a node, joined by `/`.
    std::string pathOf(NodeId id) const;
    std::optional<NodeId> find(std::string_view methodName) const;

    /// The methods that have every word of the query in a name, alias, path or help, in either language. Names and
    /// folders also match by pinyin and by the starts of their words. Names come first, the best match leading, then
    /// paths, then help. A blank query gives them all, in the order of the tree.
    std::vector<NodeId> search(std::string_view query) const;

private:
    struct Entry {
        NodeId node = root;
        std::vector<NameKey> names;
        std::vector<NameKey> folders;
        std::string path;
        std::string help;
    };

    NodeId add(NodeId parent, std::string label, const Method* method);
    void sort();
    void index(NodeId id);

    std::vector<Node> nodes_{1};
    /// In the order of the tree.
    std::vector<Entry> entries_;
};

} // namespace cantrip
