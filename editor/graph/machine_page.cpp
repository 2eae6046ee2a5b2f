#include "editor/document/machine_document.h"
