// The methods by which a script senses the scene, the clock and the pointer.
#include "core/stage/methods.h"
#include "core/stage/state.h"

namespace cantrip::stage {
namespace {

void describeSensing(Registry& game, Stage::State* stage) {
    const auto meet = [stage](const Thing* caller, Vector direction, float distance, const Value& origin) {
        return stage->meet(caller, direction, distance, origin);
    };
    placeWithCaller(game.method("Meet", meet), "Sensing")
        .alias("射线")
        .help({"The first object on a ray. It passes through whatever it starts inside.",
               "射线遇到的第一个对象。起点在某个对象内部时，会穿过那个对象。"})
        .parameter("direction", {"Which way it goes. The length does not matter.", "射线的方向，与长度无关。"})
        .parameter("distance", {"How far it goes.", "射线的长度。"})
        .defaultsTo(1000.0F)
        .parameter("origin", {"The object or point that it starts from; this script's object if left out.",
                              "作为起点的对象或位置；不填则为本脚本的对象。"})
        .defaultsTo("Object")
        .returns({"The object, or [NULL].", "遇到的对象；没有则为 [NULL]。"});
    const auto between = [stage](const Value& from, const Value& to) {
        return stage->pointOf(to) - stage->pointOf(from);
    };
    place(game.method("Between", between), "Sensing")
        .alias("两点之间")
        .help({"The vector from one object or point to another. The same as From A to B.",
               "从一个对象或位置到另一个的向量。等同于 From A to B。"})
        .parameter("from", {"An object or a point.", "一个对象或位置。"})
        .parameter("to", {"An object or a point.", "一个对象或位置。"})
        .returns({"It has a direction and a distance.", "可以取它的 direction 和 distance。"});
    place(game.method("Things", [stage]() { return stage->cast.all(); }), "Sensing")
        .alias("所有对象")
        .help({"All the objects of the scene.", "场景中的所有对象。"})
        .returns({"In the scene's order, then those that were generated.", "按场景中的顺序排列，生成的对象在后。"});
    const Help name{"The object's name.", "对象的名字。"};
    place(game.method("FindNamed", [stage](std::string_view wanted) { return stage->cast.firstNamed(wanted); }),
          "Sensing")
        .alias("按名字查找")
        .help({"The first object of that name.", "第一个叫这个名字的对象。"})
        .parameter("name", name)
        .returns({"The object, or [NULL].", "找到的对象；没有则为 [NULL]。"});
    place(game.method("FindAllNamed", [stage](std::string_view wanted) { return stage->cast.allNamed(wanted); }),
          "Sensing")
        .alias("按名字查找全部")
        .help({"All the objects of that name.", "所有叫这个名字的对象。"})
        .parameter("name", name)
        .returns({"In the scene's order.", "按场景中的顺序排列。"});
}

void describeTime(Registry& game, Stage::State* stage) {
    place(game.method("TimeSpeed", [stage]() { return stage->pace.speed(); }), "Time")
        .alias("时间流速")
        .help({"How fast the stage runs.", "舞台运行的快慢。"})
        .returns({"1 is the normal pace, and 0 stands still.", "1 为正常速度，0 为静止。"}, 1.0F);
    place(game.method("SetTimeSpeed", [stage](float rate) { stage->pace.setSpeed(rate); }), "Time")
        .alias("设置时间流速")
        .help({"Makes the stage run faster or slower. What happens stays the same.",
               "让舞台运行得更快或更慢，发生的事情不变。"})
        .parameter("rate", {"From 0 to 100.", "0 到 100。"});
    place(game.method("RunAhead",
                      [stage](const Completion<>& done, float seconds) { stage->pace.runAhead(seconds, done); }),
          "Time")
        .alias("快进")
        .help({"Runs the whole stage ahead at once, and waits for that. The same as Time + seconds.",
               "让整个舞台立刻向前运行一段时间，并等待它完成。等同于 Time + 秒数。"})
        .parameter("seconds", {"How far.", "快进的秒数。"});
}

void describePointer(Registry& game, Stage::State* stage) {
    constexpr std::string_view folder = "View and pointer";
    place(game.method("Camera", [stage]() -> Thing& { return stage->cast.camera(); }), folder)
        .alias("镜头")
        .help({"The view, as an object that can be moved.", "把视角当作一个可以移动的对象。"})
        .returns({"It is not solid, and is not among the scene's objects.", "它不是实体，也不在场景的对象之列。"});
    place(game.method("Mouse", [stage]() -> Mouse& { return stage->pointing.mouse(); }), folder)
        .alias("鼠标")
        .help({"The pointer.", "鼠标指针。"})
        .returns({"Where it is, and what it is over.", "它的位置，以及它指着的对象。"});
    place(game.method("selected", [stage]() { return stage->cast.find(stage->selected); }), folder)
        .alias("选中的")
        .help({"The object that is selected.", "当前选中的对象。"})
        .returns({"The object, or [NULL].", "选中的对象；没有则为 [NULL]。"});

    const auto event = [&](const char* name, const char* alias, PointerEvent which, Help help) {
        const auto call = [stage, which](Thing& caller, const Action<>& body) {
            stage->director.addHandler(caller, which, body);
        };
        placeWithCaller(game.method(name, call), folder)
            .alias(alias)
            .help(std::move(help))
            .parameter("body", {"What to do. It replaces the object's earlier block for this event.",
                                "要做的事。它会取代这个对象之前为该事件设置的语句块。"});
    };
    event("OnClickLeft", "左键点击", PointerEvent::ClickLeft,
          {"Runs a block when the left button is pressed on this object.", "在这个对象上按下左键时执行。"});
    event("OnClickRight", "右键点击", PointerEvent::ClickRight,
          {"Runs a block when the right button is pressed on this object.", "在这个对象上按下右键时执行。"});
    event("OnHoldLeft", "左键按住", PointerEvent::Hold,
          {"Runs a block in each step while a press that began on this object is held.",
           "在这个对象上按下左键后，按住期间每一步都执行。"});
    event("OnDragLeft", "左键拖动", PointerEvent::Drag,
          {"Runs a block each time the pointer moves during a press that began on this object.",
           "在这个对象上按下左键后，鼠标每次移动都执行。"});
    event("OnHoldLeftOut", "左键在外按住", PointerEvent::HoldOutside,
          {"Runs a block in each step while the left button is held, if the press began or now is outside this object.",
           "按住左键期间，如果按下时或此刻鼠标在这个对象之外，每一步都执行。"});
    event("OnDragLeftOut", "左键在外拖动", PointerEvent::DragOutside,
          {"Runs a block each time the pointer is dragged, if the press began or now is outside this object.",
           "按住左键拖动时，如果按下时或此刻鼠标在这个对象之外，鼠标每次移动都执行。"});
}

} // namespace

void describeSurroundings(Registry& game, Stage::State* stage) {
    describeSensing(game, stage);
    describeTime(game, stage);
    describePointer(game, stage);
}

} // namespace cantrip::stage
