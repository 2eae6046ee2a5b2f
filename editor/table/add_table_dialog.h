// Asks which sheets of a file are tables and how each is laid out. It writes nothing: once accepted, it gives the new
// text of the project file. A file that the project has already opens with its saved settings.
#pragma once

#include "core/project/project.h"
#include "editor/common/presentation.h"

#include <QDialog>

namespace cantrip {

class AddTableDialog : public QDialog {
    Q_OBJECT

public:
    /// `file` is read on a worker. `document` is what the project file is to call it, which lets a file from elsewhere
    /// be copied in only after the dialog is accepted. `projectFile` is the text of cantrip.json now, unsaved edits and
    /// all; empty if there is none yet.
    AddTableDialog(const Presentation& presentation, ProjectPtr project, Path file, std::string document,
                   std::string projectFile, QWidget* parent = nullptr);
    ~AddTableDialog() override;

    /// Once accepted. With no sheet ticked, the file's entries are gone from it.
    const std::string& projectFileText() const;

    void accept() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace cantrip
