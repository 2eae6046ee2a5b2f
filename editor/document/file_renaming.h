// Renames a file or folder and rewrites the documents that name it, wholly or not at all, even if the process dies.
#pragma once

#include "core/project/journal.h"

#include <optional>

namespace cantrip {

class Workspace;

class FileRenaming {
public:
    /// Gives nothing if it cannot make sense of the text.
    using Rewrite = std::function<std::optional<std::string>(std::string_view)>;

    FileRenaming(Workspace& workspace, std::string from, std::string to);

    /// Plans the new text of a document, which goes by its old name. False if `rewrite` gave none.
    Result<bool> follow(const std::string& name, const Rewrite& rewrite);
    /// Open documents take their new names and texts. One with unsaved edits is the designer's to save.
    Result<> make();

private:
    struct OpenText {
        std::string name;
        std::string text;
        bool isWritten = false;
    };

    Workspace& workspace_;
    std::string from_;
    std::string to_;
    std::vector<Replacement> files_;
    std::vector<OpenText> texts_;
};

} // namespace cantrip
