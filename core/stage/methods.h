// Everything that the stage registers for scripts.
#pragma once

#include "core/stage/stage.h"
#include "core/vm/registry.h"

namespace cantrip::stage {

/// With no stage, the registry is good only for its catalogue.
Registry describeStage(Stage::State* stage);

// Its parts.
void describeTypes(Registry& game, Stage::State* stage);
void describeOperations(Registry& game, Stage::State* stage);
void describeSurroundings(Registry& game, Stage::State* stage);

/// Puts a method in the stage's domain and in this folder of the catalogue.
MethodBuilder place(MethodBuilder method, std::string_view folder);
/// The same, for a function whose first parameter takes the calling script's `Object`.
MethodBuilder placeWithCaller(MethodBuilder method, std::string_view folder);

} // namespace cantrip::stage
