#include "tests/bench/scenes.h"

#include "core/base/random.h"
#include "core/stage/stage.h"

#include <array>
#include <format>
#include <stdexcept>

namespace cantrip::bench {
namespace {

constexpr std::array scripts{
    "Loop: rotate.y += 3",
    "Once: pace = 0.01\nLoop: {\n  x += pace\n  if (Abs(x - Round(x / 4) * 4) > 0.4) { pace = -pace }\n}",
    "Once: age = 0\nLoop: {\n  age += 1\n  scale.y = 1 + age % 50 / 100\n}",
    "Loop: {\n  Move{up 1, Easing}\n  Move{down 1, Easing}\n}",
};

std::shared_ptr<Stage> makeStage(std::size_t objects, std::uint64_t seed) {
    StageFiles files;
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        files.objectScripts.push_back(makeSource(std::format("{}.object", index), scripts[index]));
    }
    Random random(seed);
    Scene scene{.file = makeSource("crowd.scene.json", ""), .readable = true};
    for (std::size_t index = 0; index < objects; ++index) {
        const std::size_t row = index / 100;
        scene.objects.push_back({.name = std::format("thing {}", index),
                                 .position = {static_cast<float>(index % 100 * 4), 0, static_cast<float>(row * 4)},
                                 .script = std::format("{}.object", random.below(scripts.size()))});
    }
    auto stage = std::make_shared<Stage>(scene, files, StageOptions{.seed = seed});
    stage->start();
    stage->tick();
    stage->tick();
    const StageView view = stage->view();
    for (std::size_t index = 0; index < objects; ++index) {
        if (view.things[index].suspended || view.things[index].object == scene.objects[index]) {
            throw std::runtime_error(std::format("Object {} of the scene has not run its script", index));
        }
    }
    return stage;
}

} // namespace

Comparison compareScenes(std::uint64_t seed) {
    // Two seconds, in which every script does all that it does.
    constexpr std::size_t ticks = 120;
    const auto playing = [&](std::size_t objects) {
        return [stage = makeStage(objects, seed)] {
            for (std::size_t tick = 0; tick < ticks; ++tick) {
                stage->tick();
            }
        };
    };
    return {"a tick of a scene", ticks, {{"1,000 objects", playing(1000)}, {"10,000 objects", playing(10'000)}}};
}

} // namespace cantrip::bench
