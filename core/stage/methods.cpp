#include "core/stage/methods.h"

#include "core/check/stage_names.h"

namespace cantrip {

Registry stage::describeStage(Stage::State* stage) {
    Registry game;
    describeTypes(game, stage);
    describeOperations(game, stage);
    describeSurroundings(game, stage);
    return game;
}

MethodBuilder stage::place(MethodBuilder method, std::string_view folder) {
    return method.path("Stage/" + std::string(folder)).domain(std::string(stage_names::domain));
}

MethodBuilder stage::placeWithCaller(MethodBuilder method, std::string_view folder) {
    return place(method, folder).domain(std::string(stage_names::domain), {std::string(stage_names::object)});
}

const SourcePtr& stageCatalogue() {
    static const SourcePtr file = [] {
        Diagnostics problems;
        return makeSource("stage.catalogue.json", stage::describeStage(nullptr).catalogueFile(problems));
    }();
    return file;
}

} // namespace cantrip
