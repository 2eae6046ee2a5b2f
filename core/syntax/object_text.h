// What can be told of an object script from its text alone: its sections, and what it imports.
#pragma once

#include "core/base/source.h"

#include <span>

namespace cantrip {

enum class Heading : std::uint8_t { Now, Once, Loop };

struct ObjectSection {
    Heading heading = Heading::Now;
    /// With its heading. Statements that have none and follow each other are one section.
    Range range;
    /// The same for two sections that differ only in spaces and comments.
    std::string fingerprint;
};

/// In the text's order, which is the order in which a run of the script hands them to the stage.
std::vector<ObjectSection> sectionsOf(const SourcePtr& script);
/// What to take out of the text once it is submitted, in order: the `Now` sections, with the lines that they fill.
std::vector<Range> submittedParts(const SourcePtr& script);
/// The text without those parts.
std::string afterSubmitting(const SourcePtr& script);

/// "door" for "rooms/door.object": the name by which `import` and `Name = …` know a script.
std::string_view scriptNameOf(std::string_view document);
/// Those of these object scripts that any of them imports from. A library must have them after its modules.
std::vector<SourcePtr> importedScripts(std::span<const SourcePtr> scripts);

} // namespace cantrip
