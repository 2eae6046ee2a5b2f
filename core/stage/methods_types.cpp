// The stage's types and its domain.
#include "core/check/stage_names.h"
#include "core/stage/methods.h"
#include "core/stage/state.h"

#include <utility>

namespace cantrip::stage {
namespace {

struct Axis {
    const char* name;
    float Vector::* part;
    Help help;
};

std::vector<Axis> axes() {
    return {{"x", &Vector::x, {"How far east it is.", "向东的坐标。"}},
            {"y", &Vector::y, {"How far up it is.", "向上的坐标。"}},
            {"z", &Vector::z, {"How far north it is.", "向北的坐标。"}}};
}

void describeThing(Registry& game, Stage::State* stage) {
    TypeBuilder<Thing> type = game.type<Thing>(std::string(stage_names::thingType));
    type.help({"An object in a scene.", "场景中的一个对象。"});
    for (const Axis& axis : axes()) {
        type.property(
            axis.name, [part = axis.part](const Thing& thing) { return thing.position().*part; },
            [stage, part = axis.part](Thing& thing, float value) {
                Vector position = thing.position();
                position.*part = value;
                stage->assign(thing, Aspect::Position, position);
            },
            axis.help);
    }
    const auto aspect = [&](const char* name, Aspect which, Help help) {
        type.property(
            name, [which](Thing& thing) { return thing.of(which).now; },
            [stage, which](Thing& thing, Vector value) { stage->assign(thing, which, value); }, std::move(help));
    };
    aspect("position", Aspect::Position, {"Where its centre is.", "它的中心所在的位置。"});
    aspect("rotate", Aspect::Rotation,
           {"How it is turned, in degrees: about z, then x, then y.", "旋转的角度：依次绕 z、x、y 轴。"});
    aspect("scale", Aspect::Scale, {"Its size along its own axes.", "沿自身各轴的大小。"});
    type.property(
        "v", [](const Thing& thing) { return thing.velocity; },
        [stage](Thing& thing, Vector value) { stage->mover.setVelocity(thing, value); },
        {"Its velocity, in units a second.", "速度，即每秒移动的距离。"});
    type.property(
        "Name", [](const Thing& thing) { return thing.name; },
        [stage](Thing& thing, const std::string& name) { stage->rename(thing, name); },
        {"Its name. Given the name of an object script, it takes that script before its own.",
         "它的名字。改成某个对象脚本的名字时，它会先执行那个脚本，再执行自己的。"});
    type.property(
        "enabled", [](const Thing& thing) { return thing.enabled; },
        [stage](Thing& thing, bool enabled) { stage->assignEnabled(thing, enabled); },
        {"False while it is suspended.", "被禁用时为 false。"});
    type.field("Script", [](Thing& thing) -> ThingScript& { return thing.script; }, {"Its script.", "它的脚本。"});
    type.field("id", &Thing::id, {"A number that no other object of this run has.", "它在本次运行中独一无二的编号。"});
    type.field("mass", [](const Thing& thing) { return thing.mass; },
               {"With 0 it does not fall or get pushed.", "质量。为 0 时不会下落，也不会被推动。"});
}

void describeScript(Registry& game, Stage::State* stage) {
    game.type<ThingScript>("Script")
        .help({"An object's script, as it is running.", "一个对象正在运行的脚本。"})
        .field("owner", [](const ThingScript& script) { return script.owner; },
               {"The object that it was got from.", "这个脚本取自哪个对象。"})
        .field("Object", [stage](const ThingScript& script) { return stage->carriersLike(*script.owner); },
               {"All the objects that carry it.", "挂载了这个脚本的所有对象。"})
        .field("Name", [](const ThingScript& script) { return script.name(); },
               {"The name of its file, without .object.", "脚本的文件名，不含 .object。"})
        .field("text", [](const ThingScript& script) { return script.text(); },
               {"Its text, with what Write has added.", "脚本的文本，包括 Write 写入的内容。"});
}

void describeMouse(Registry& game, Stage::State* stage) {
    TypeBuilder<Mouse> type = game.type<Mouse>("Pointer");
    type.help({"The mouse, as the scene sees it.", "场景中的鼠标。"});
    type.field("position", [](const Mouse& mouse) { return mouse.position; },
               {"The point of the scene that it is on.", "它在场景中所指的位置。"});
    for (const Axis& axis : axes()) {
        type.field(axis.name, [part = axis.part](const Mouse& mouse) { return mouse.position.*part; }, axis.help);
    }
    type.field("moved", [](const Mouse& mouse) { return mouse.moved; },
               {"How far its last move took it.", "它最近一次移动的位移。"});
    type.field("over", [stage](const Mouse& mouse) { return stage->cast.find(mouse.over); },
               {"The object under it, or [NULL].", "它指着的对象；没有则为 [NULL]。"});
    type.field("held", [](const Mouse& mouse) { return mouse.held; },
               {"Whether the left button is down.", "左键是否正被按住。"});
}

} // namespace

void describeTypes(Registry& game, Stage::State* stage) {
    describeThing(game, stage);
    describeScript(game, stage);
    describeMouse(game, stage);
    game.enumeration<Motion>("Motion",
                             {{"Instant", Motion::Instant}, {"Smooth", Motion::Smooth}, {"Easing", Motion::Easing}},
                             {"How a change goes: at once, at an even pace, or slow, fast and slow again.",
                              "变化的方式：瞬间、匀速，或先慢后快再慢。"});
    game.enumeration<PushPoint>(
        "PushPoint", {{"center", PushPoint::Center}, {"close", PushPoint::Close}},
        {"Where a body is pushed: at its centre, or at its point nearest the object that pushes.",
         "施力的位置：重心，或离施力对象最近的点。"});
    game.enumeration<WrittenTo>(
        "Section",
        {{"Now", WrittenTo::Now},
         {"Once", WrittenTo::Once},
         {"Loop", WrittenTo::Loop},
         {"AsWritten", WrittenTo::AsWritten}},
        {"When a part of an object script runs. AsWritten leaves that to the text's own headings.",
         "对象脚本的某一部分何时执行。AsWritten 表示由文本自己的周期头部决定。"});
    game.domain(std::string(stage_names::domain))
        .help({"The scripts and machines of objects in a scene.", "场景中各对象的脚本和状态机。"})
        .parameter<Thing*>(std::string(stage_names::object), {"The script's own object.", "脚本所属的对象。"});
}

} // namespace cantrip::stage
