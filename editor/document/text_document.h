// A text file that is open. It keeps the file's encoding and line ends.
#pragma once

#include "core/project/text_file.h"
#include "editor/document/document.h"
#include "editor/document/text_buffer.h"

namespace cantrip {

class MachineDocument;

class TextDocument : public Document {
    Q_OBJECT

public:
    /// `name` is the file's name in its project.
    static Result<std::unique_ptr<TextDocument>> load(const Path& file, std::string name);
    TextDocument(Path file, std::string name, const TextFile& contents);
    ~TextDocument() override;

    TextBuffer& buffer() { return buffer_; }
    const TextBuffer& buffer() const { return buffer_; }
    /// Null unless it is a machine's file.
    MachineDocument* machine() const { return machine_.get(); }

    bool save() override;
    /// With no edits to lose, it takes a changed file's text, as a step that can be undone.
    void checkDisk() override;
    /// The two answers to `Changed`. Overwriting still fails if the file has changed once more.
    void reload();
    bool overwrite();
    /// What the file held when it was last loaded or saved.
    const TextFile& saved() const { return known_.contents; }
    /// While it is `Changed`: what the file holds now, or why that cannot be read. `stateChanged` tells of each
    /// version.
    Result<std::string> theirs() const;
    /// Takes, as one step, a text that was edited from `base`. If the file has changed since, it is `Changed`.
    void restore(std::string_view text, const TextFile& base);
    /// This studio has written that text to the file by other means, so it is no change to ask about.
    void noteWritten(std::string text);
    void moveTo(Path file, std::string name) override;
    bool isReadyFor(const DocumentChange& change) const override;
    void make(const DocumentChange& change) override;

private:
    /// What a look at the file found.
    struct Sighting {
        bool exists = true;
        std::optional<Refusal> unreadable;
        TextFile contents;
        /// Tells two unreadable files apart.
        std::filesystem::file_time_type time;

        bool operator==(const Sighting& other) const;
    };

    bool hasEdits() const override { return !history().isClean(); }
    Sighting look() const;
    void take(const Sighting& sighting);

    TextBuffer buffer_;
    std::unique_ptr<MachineDocument> machine_;
    TextEncoding encoding_;
    /// The file that a save may replace.
    Sighting known_;
    Sighting latest_;
};

bool isScriptFile(std::string_view name);
bool isMachineFile(std::string_view name);

} // namespace cantrip
