// Format, and the switch that puts the structure beside the text in every tab.
#pragma once

#include "editor/common/job_lane.h"
#include "editor/shell/shell_parts.h"

namespace cantrip {

class TextBuffer;
struct Formatted;

class StructureCommands : public QObject {
    Q_OBJECT

public:
    explicit StructureCommands(const ShellParts& parts);

private:
    void followCurrentTab();
    void format();
    void sayHowItWent(const Formatted& formatted, bool changed) const;

    const ShellParts& parts_;
    JobLane lane_;
};

} // namespace cantrip
