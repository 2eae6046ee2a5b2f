// The methods that act on an object, and those by which its script overrides them. None looks for an override: the
// checker puts that test around each call.
#include "core/stage/methods.h"
#include "core/stage/state.h"

#include <utility>

namespace cantrip::stage {
namespace {

Help whichObject() {
    return {"Which object.", "哪个对象。"};
}

void describeMovement(Registry& game, Stage::State* stage) {
    const auto change = [&](const char* name, const char* alias, Aspect aspect, Help help, Help by) {
        const auto call = [stage, aspect](const Completion<>& done, const Thing* caller, Thing& thing, Vector amount,
                                          Motion how, float seconds) {
            stage->mover.change({&thing, caller, aspect, amount, how, seconds}, done);
        };
        placeWithCaller(game.method(name, call), "Movement")
            .alias(alias)
            .help(std::move(help))
            .parameter("object", whichObject())
            .parameter("by", std::move(by))
            .parameter("how", {"Instant, Smooth or Easing.", "Instant（瞬间）、Smooth（平滑）或 Easing（缓动）。"})
            .defaultsTo(EnumValue{"Motion", "Smooth"})
            .parameter("seconds", {"How long it takes, unless it is Instant.", "用时多少秒；Instant 时不起作用。"})
            .defaultsTo(1.0F);
    };
    change(
        "Move", "移动", Aspect::Position,
        {"Moves an object from where it is, and waits until it has arrived.", "让对象从当前位置移动，并等待它到达。"},
        {"Which way and how far.", "方向和距离。"});
    change("Rotate", "旋转", Aspect::Rotation,
           {"Turns an object further, and waits until it has turned.", "让对象在当前角度上继续旋转，并等待它转完。"},
           {"The degrees to add about x, y and z.", "绕 x、y、z 轴各增加多少度。"});
    change("Scale", "缩放", Aspect::Scale,
           {"Adds to an object's size, and waits until it has grown.", "增减对象的大小，并等待它变完。"},
           {"What to add along x, y and z.", "沿 x、y、z 轴各增加多少。"});

    const auto push = [stage](const Thing* caller, Thing& thing, Vector force, PushPoint at) {
        stage->push(caller, thing, force, at);
    };
    placeWithCaller(game.method("Force", push), "Movement")
        .alias("施力")
        .help(
            {"Gives an object one push: its velocity changes by the force divided by its mass. One with no mass stays.",
             "推对象一下：它的速度会改变“力 ÷ 质量”。没有质量的对象不会动。"})
        .parameter("object", whichObject())
        .parameter("force", {"Which way and how hard.", "方向和大小。"})
        .parameter("at", {"center, or close for its point nearest this script's object.",
                          "center 为重心，close 为离本脚本的对象最近的点。"})
        .defaultsTo(EnumValue{"PushPoint", "center"});
}

void describeLife(Registry& game, Stage::State* stage) {
    const auto generate = [stage](const Thing* caller, Thing& thing, Vector at) {
        return stage->generate(caller, thing, at);
    };
    placeWithCaller(game.method("Generate", generate), "Objects")
        .alias("生成对象")
        .help({"Copies an object with its script and machine, and starts the copy.",
               "复制一个对象及其脚本和状态机，并启动这个副本。"})
        .parameter("object", {"What to copy.", "要复制的对象。"})
        .parameter("at", {"Where the copy goes.", "副本的位置。"})
        .returns({"The copy.", "生成的副本。"});
    const auto remove = [stage](const Thing* caller, Thing& thing) { stage->remove(caller, thing); };
    placeWithCaller(game.method("Delete", remove), "Objects")
        .alias("删除对象")
        .help({"Takes an object out of the scene, and ends its scripts.", "把对象从场景中移除，并结束它的脚本。"})
        .parameter("object", whichObject());
    place(game.method("Enable", [stage](Thing& thing) { stage->setEnabled(thing, true); }), "Objects")
        .alias("启用对象")
        .help({"Lets a suspended object go on from where it stood.", "让被禁用的对象从停下的地方继续。"})
        .parameter("object", whichObject());
    place(game.method("Disable", [stage](Thing& thing) { stage->setEnabled(thing, false); }), "Objects")
        .alias("禁用对象")
        .help({"Suspends an object: its scripts, its machine and its own movement stand still. It stays solid.",
               "禁用对象：它的脚本、状态机和自身的运动都会暂停，但它仍是实体。"})
        .parameter("object", whichObject());
    const auto write = [stage](const Thing* caller, Thing& thing, std::string_view text, WrittenTo section) {
        stage->write(caller, thing, text, section);
    };
    placeWithCaller(game.method("Write", write), "Objects")
        .alias("写入脚本")
        .help({"Adds text to the end of an object's running script, and submits it. The file does not change.",
               "把文本添加到对象正在运行的脚本末尾并提交。文件不会改变。"})
        .parameter("object", {"Whose script.", "写入哪个对象的脚本。"})
        .parameter("text", {"What to add.", "要添加的内容。"})
        .parameter("section", {"The heading to put it under.", "放在哪个周期头部之下。"})
        .defaultsTo(EnumValue{"Section", "AsWritten"});
}

void describePlumbing(Registry& game, Stage::State* stage) {
    constexpr std::string_view folder = "Behind the shorthand";
    const Help operation{"The method's main name.", "方法的主名称。"};
    const auto addSection = [stage](Thing& caller, WrittenTo section, const Action<>& body) {
        stage->director.addSection(caller, section, body);
    };
    placeWithCaller(game.method("AddSection", addSection), folder)
        .help({"What Now:, Once: and Loop: stand for. It hands a section to the stage.",
               "Now:、Once: 和 Loop: 背后的方法，把一个周期交给舞台。"})
        .parameter("section", {"When it runs.", "何时执行。"})
        .parameter("body", {"Its statements.", "其中的语句。"});
    const auto addOverride = [stage](Thing& caller, const std::string& name, const Func<std::vector<Value>>& body) {
        stage->director.addOverride(caller, name, body);
    };
    placeWithCaller(game.method("AddOverride", addOverride), folder)
        .help({"What an object's override stands for. It tells the stage of it.",
               "对象的重写函数背后的方法，把它告知舞台。"})
        .parameter("operation", operation)
        .parameter("body", {"What to do instead.", "改为执行什么。"})
        .passes({"arguments"});
    const auto hasOverride = [stage](const Thing& thing, std::string_view name) {
        return !std::exchange(stage->passOverOwn, false) && thing.overrideOf(name) != nullptr;
    };
    place(game.method("HasOverride", hasOverride), folder)
        .help({"Whether an object's script overrides a method.", "对象的脚本是否重写了某个方法。"})
        .parameter("object", whichObject())
        .parameter("operation", operation)
        .returns({"True if it does.", "重写了则为 true。"}, false);
    const auto runOverride = [stage](const Completion<Value>& done, const Thing* caller, Thing& thing,
                                     std::string_view name, const std::vector<Value>& arguments) {
        stage->runOverride(done, caller, thing, name, arguments);
    };
    placeWithCaller(game.method("RunOverride", runOverride), folder)
        .help({"Runs an object's override of a method, and waits for it.", "执行对象对某个方法的重写，并等待它结束。"})
        .parameter("object", whichObject())
        .parameter("operation", operation)
        .parameter("arguments", {"Those of the call, the object first.", "调用的参数，第一个是对象。"})
        .returns({"What the override gives.", "重写函数的返回值。"});
}

} // namespace

void describeOperations(Registry& game, Stage::State* stage) {
    describeMovement(game, stage);
    describeLife(game, stage);
    describePlumbing(game, stage);
}

} // namespace cantrip::stage
