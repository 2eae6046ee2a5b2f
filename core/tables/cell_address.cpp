#include "core/tables/cell_address.h"
