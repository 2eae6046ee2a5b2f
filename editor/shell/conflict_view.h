// Shows how a text's file differs from what is in its editor, for as long as the designer has to choose between them.
#pragma once

#include "editor/common/presentation.h"

class QWidget;

namespace cantrip {

class Document;

/// It hides itself while there is no such choice.
QWidget* makeConflictView(Document& document, Presentation presentation);

} // namespace cantrip
