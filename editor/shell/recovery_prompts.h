// What the window says after a crash: it offers unsaved edits back, and tells what became of an interrupted change.
#pragma once

#include "editor/shell/shell_parts.h"

namespace cantrip {

class RecoveryPrompts : public QObject {
    Q_OBJECT

public:
    explicit RecoveryPrompts(const ShellParts& parts);

private:
    void offer();
    void report(const std::vector<std::string>& restored, const std::vector<std::string>& failed);
    void tellOfInterruption();

    ShellParts parts_;
};

} // namespace cantrip
