#include "core/catalogue/built_in.h"

#include "core/catalogue/method.h"

#include <array>
#include <unordered_map>

namespace cantrip {
namespace {

constexpr Type any = TypeKind::Any;
constexpr Type integer = TypeKind::Int;
constexpr Type real = TypeKind::Float;
constexpr Type number = TypeKind::Number;
constexpr Type boolean = TypeKind::Bool;
constexpr Type text = TypeKind::String;
constexpr Type vector = TypeKind::Vector;
constexpr Type action = TypeKind::Action;
constexpr Type func = TypeKind::Func;
constexpr Type list = any.list();
constexpr Type nothing = TypeKind::Nothing;

enum class Arity : std::uint8_t { One, Optional, Many };

struct ParameterRow {
    const char* name;
    Type type;
    const char* english;
    const char* chinese;
    Arity arity = Arity::One;
};

struct Row {
    BuiltIn id;
    /// The name, then any alias after a space.
    std::string_view names;
    Type result;
    const char* english;
    const char* chinese;
    const char* sample;
    std::array<ParameterRow, 5> parameters;
    Waits waits = Waits::Never;
};

struct Group {
    BuiltIn first;
    const char* english;
    const char* chinese;
};

// clang-format off
constexpr auto groups = std::to_array<Group>({
    {BuiltIn::SetVar, "Variables", "变量"}, {BuiltIn::NewAction, "Flow", "流程"}, {BuiltIn::Time, "Time", "时间"},
    {BuiltIn::And, "Logic", "逻辑"}, {BuiltIn::Add, "Math", "数学"}, {BuiltIn::Vector, "Vectors", "向量"},
    {BuiltIn::RandomRange, "Random", "随机"}, {BuiltIn::Print, "Text", "文本"}, {BuiltIn::List, "Lists", "列表"},
    {BuiltIn::Send, "State machines", "状态机"},
});

constexpr ParameterRow variableName{"name", text, "The variable's name.", "变量的名字。"};
constexpr ParameterRow anyLeft{"a", any, "The left side.", "左边的值。"};
constexpr ParameterRow anyRight{"b", any, "The right side.", "右边的值。"};
constexpr ParameterRow numberLeft{"a", number, "The first number.", "第一个数。"};
constexpr ParameterRow numberRight{"b", number, "The second number.", "第二个数。"};
constexpr ParameterRow moreNumbers{"more", number, "More numbers.", "更多的数。", Arity::Many};
constexpr ParameterRow oneNumber{"x", number, "The number.", "要处理的数。"};
constexpr ParameterRow firstCondition{"a", boolean, "The first condition.", "第一个条件。"};
constexpr ParameterRow secondCondition{"b", boolean, "The second condition.", "第二个条件。"};
constexpr ParameterRow moreConditions{"more", boolean, "More conditions.", "更多的条件。", Arity::Many};
constexpr ParameterRow loopBody{"body", action, "What to do each time.", "每次要做的事。"};
constexpr ParameterRow branches{"branches", action, "What to do side by side.", "要同时进行的事。", Arity::Many};
constexpr ParameterRow theList{"list", list, "The list.", "列表。"};
constexpr ParameterRow pieces{"values", any, "The values to join.", "要拼接的值。", Arity::Many};

using enum BuiltIn;
constexpr auto rows = std::to_array<Row>({
    {SetVar, "SetVar", any,
     "Sets a variable and gives its new value. The same as name = value.", "设置变量并返回新值。等同于 name = value。",
     R"(SetVar("combo", 3))", {{variableName, {"value", any, "The new value.", "新的值。"}}}},
    {GetVar, "GetVar GetLoopVar", any,
     "Reads a variable or a common parameter. Fails if it has no value yet.", "读取变量或公共域参数。它还没有值时会失败。",
     R"(combo = 3; GetVar("combo") + 1)", {{variableName}}},
    {HasVar, "HasVar", boolean,
     "Whether a variable has a value.", "变量是否已经有值。",
     R"(if (not HasVar("stacks")) { stacks = 0 })", {{variableName}}},
    {RemoveVar, "RemoveVar", any,
     "Takes a variable's value away and gives that value.", "移除变量并返回它原来的值。",
     R"(shield = 50; RemoveVar("shield"))", {{variableName}}},
    {SetGlobal, "SetGlobal", nothing,
     "Sets a variable that all scripts share.", "设置一个所有脚本共享的全局变量。",
     R"(SetGlobal("gateOpen", true))", {{variableName, {"value", any, "The new value.", "新的值。"}}}},
    {GetGlobal, "GetGlobal", any,
     "Reads a variable that all scripts share.", "读取一个所有脚本共享的全局变量。",
     R"(GetGlobal("gateOpen", false))",
     {{variableName, {"fallback", any, "The result if it is not set. Without this, that is a failure.", "未设置时返回的值。不填则未设置时会失败。", Arity::Optional}}}},

    {NewAction, "NewAction", action,
     "Makes a block of statements that can be run later. As an argument, { } does the same.", "把若干语句封装成可以稍后执行的代码块。作为参数时，写 { } 效果相同。",
     R"(greet = NewAction(Print("Hello"); Print("again")); Invoke(greet))", {{{"statements", any, "Statements, separated by ;", "语句，用 ; 分隔。", Arity::Optional}}}},
    {NewFunc, "NewFunc", func,
     "Makes a block that works out a value each time it is run.", "封装一个代码块，每次执行时算出一个值。",
     "hp = 10; low = NewFunc(hp < 30); Invoke(low)", {{{"expression", any, "What to work out.", "要计算的表达式。"}}}},
    {If, "If IF", nothing,
     "Does one thing if a condition is true, and otherwise another.", "条件成立时做一件事，否则做另一件事。",
     R"(If(Chance(0.25), Print("Critical!"), Print("Hit")))",
     {{{"condition", func, "What to test.", "要判断的条件。"}, {"then", action, "What to do if it is true.", "条件成立时要做的事。"},
       {"else", action, "What to do if it is false.", "条件不成立时要做的事。", Arity::Optional}}}},
    {While, "While", nothing,
     "Repeats for as long as a condition is true.", "只要条件成立就重复执行。",
     "n = 0; While(n < 3, { Print(n); n += 1 })", {{{"condition", func, "Tested before every pass.", "每次执行前判断的条件。"}, loopBody}}},
    {For, "For", nothing,
     "Repeats a number of times, with no pause between them.", "连续重复执行若干次。",
     R"(For(3, Print("Slash")))", {{{"count", integer, "How many times.", "次数。"}, loopBody}}},
    {Foreach, "Foreach", nothing,
     "Does something for each item of a list.", "对列表里的每一项执行一次。",
     R"(Foreach(List(10, 20), Print(amount), "amount"))",
     {{theList, loopBody, {"variableName", text, "The variable that holds the item, in quotes.", "存放当前项的变量名，要写在引号里。", Arity::Optional}}}},
    {Finally, "Finally", nothing,
     "Runs the body, then the cleanup, even if the body fails or is cancelled.", "先执行主体再执行清理；即使主体失败或被取消，清理也会执行。",
     R"(Finally({ Print("Slowed"); Wait(6) }, Print("Slow lifted")))",
     {{{"body", action, "What to do.", "要做的事。"}, {"cleanup", action, "What must happen afterwards. It cannot wait.", "之后必须做的事，其中不能等待。"}}}},
    {Assert, "Assert", nothing,
     "Ends the run with a failure unless a condition is true.", "条件不成立时，以失败结束本次运行。",
     R"(level = 3; Assert(level > 0, "The level starts at 1"))",
     {{{"condition", boolean, "What must be true.", "必须成立的条件。"}, {"message", any, "What the failure says.", "失败时显示的说明。", Arity::Optional}}}},
    {Select, "Select", any,
     "Gives one of two values. Only the chosen one is worked out.", "从两个值中选一个返回。只会计算被选中的那个。",
     "Select(Chance(0.25), 200, 100)",
     {{{"condition", boolean, "What to test.", "要判断的条件。"}, {"a", func, "The result if it is true.", "条件成立时的结果。"}, {"b", func, "The result if it is false.", "条件不成立时的结果。"}}}},
    {Invoke, "Invoke", any,
     "Runs a stored block. Gives a func's value, or [NULL] for an action.", "执行一个保存好的代码块。func 返回它的值，action 返回 [NULL]。",
     "roll = NewFunc(RandomRange(1, 7)); Invoke(roll) + Invoke(roll)",
     {{{"block", any, "An action or a func.", "一个 action 或 func。"}, {"arguments", any, "The block's parameters. Spare ones are ignored.", "传给代码块的参数，多余的会被忽略。", Arity::Many}}}, Waits::Maybe},

    {Time, "Time", real,
     "The game's clock, in seconds.", "游戏时钟的当前时间，单位为秒。",
     "start = Time(); Wait(2); Time() - start", {}},
    {Wait, "Wait", nothing,
     "Waits, then goes on from here.", "等待一段时间，然后从这里继续。",
     R"(Print("Casting"); Wait(1.5); Print("Done"))", {{{"seconds", real, "How long; 0 means until the next tick.", "秒数；0 表示等到下一帧。"}}}, Waits::Yes},
    {WaitUntil, "WaitUntil", nothing,
     "Waits until a condition is true.", "一直等到条件成立。",
     "WaitUntil(Time() >= 2)", {{{"condition", func, "Tested at once, then every tick.", "立即判断一次，之后每帧判断。"}}}, Waits::Yes},
    {Delay, "Delay", nothing,
     "Waits, then does something. What follows runs after both.", "先等待，再做一件事。后面的语句要等这两步都完成。",
     R"(Delay(2, Print("Boom")))", {{{"seconds", real, "How long to wait.", "等待的秒数。"}, {"body", action, "What to do then.", "之后要做的事。"}}}, Waits::Yes},
    {Loop, "Loop", nothing,
     "Starts the body at a steady rhythm, whatever the frame rate, and ends when all starts have ended.", "按固定节奏反复启动主体，与帧率无关；所有启动都结束后才结束。",
     R"(Loop(5, 1, 1, Print("Burn ", k), "k"))",
     {{{"count", integer, "How many times; -1 means for ever.", "次数；-1 表示永远。"}, {"delay", real, "Seconds before the first start.", "第一次启动前的秒数。"},
       {"interval", real, "Seconds between starts; above 0.", "两次启动之间的秒数，必须大于 0。"}, loopBody,
       {"variableName", text, "The variable that counts the starts from 0, in quotes.", "从 0 开始计数的变量名，要写在引号里。", Arity::Optional}}}, Waits::Yes},
    {Parallel, "Parallel", nothing,
     "Does several things side by side, and goes on when all have ended.", "同时做几件事，全部结束后继续。",
     R"(Parallel(Delay(1, Print("Flash")), Delay(2, Print("Thunder"))))", {{branches}}, Waits::Maybe},
    {Race, "Race", nothing,
     "Does several things side by side. When one ends, cancels the others and goes on.", "同时做几件事，有一件结束就取消其余的并继续。",
     R"(Race(Wait(3), Loop(-1, 0, 1, Print("Channelling"))))", {{branches}}, Waits::Maybe},

    {And, "And", boolean,
     "Whether all the conditions are true. Stops at the first false one. The same as a and b.", "所有条件是否都成立，遇到第一个不成立的就停止。等同于 a and b。",
     "And(5 > 3, 2 > 1)", {{firstCondition, secondCondition, moreConditions}}},
    {Or, "Or", boolean,
     "Whether any of the conditions is true. Stops at the first true one. The same as a or b.", "是否有任一条件成立，遇到第一个成立的就停止。等同于 a or b。",
     "Or(1 > 3, 2 > 1)", {{firstCondition, secondCondition, moreConditions}}},
    {Not, "Not", boolean,
     "The opposite of a condition. The same as not a.", "对条件取反。等同于 not a。",
     "Not(1 > 3)", {{{"a", boolean, "The condition.", "条件。"}}}},
    {IsEqualsTo, "IsEqualsTo", boolean, "Whether two values are equal. The same as a == b.", "两个值是否相等。等同于 a == b。",
     "IsEqualsTo(2, 2.0)", {{anyLeft, anyRight}}},
    {IsGreaterTo, "IsGreaterTo", boolean, "Whether a is greater than b. The same as a > b.", "a 是否大于 b。等同于 a > b。",
     "IsGreaterTo(5, 3)", {{numberLeft, numberRight}}},
    {IsGreaterOrEqualsTo, "IsGreaterOrEqualsTo", boolean, "Whether a is at least b. The same as a >= b.", "a 是否大于或等于 b。等同于 a >= b。",
     "IsGreaterOrEqualsTo(5, 5)", {{numberLeft, numberRight}}},
    {IsLessTo, "IsLessTo", boolean, "Whether a is less than b. The same as a < b.", "a 是否小于 b。等同于 a < b。",
     "IsLessTo(3, 5)", {{numberLeft, numberRight}}},
    {IsLessOrEqualsTo, "IsLessOrEqualsTo", boolean, "Whether a is at most b. The same as a <= b.", "a 是否小于或等于 b。等同于 a <= b。",
     "IsLessOrEqualsTo(5, 5)", {{numberLeft, numberRight}}},

    {Add, "Add", any, "Adds numbers or vectors, or joins text. The same as a + b.", "数或向量相加，或者拼接文本。等同于 a + b。",
     "Add(300, 25)", {{anyLeft, anyRight}}},
    {Subtract, "Subtract", any, "Subtracts numbers or vectors. The same as a - b.", "数或向量相减。等同于 a - b。",
     "Subtract(100, 35)", {{anyLeft, anyRight}}},
    {Multiply, "Multiply", any, "Multiplies numbers, or scales a vector. The same as a * b.", "数相乘，或者缩放向量。等同于 a * b。",
     "Multiply(250, 0.4)", {{anyLeft, anyRight}}},
    {Divide, "Divide", any, "Divides, keeping the fraction. The same as a / b.", "相除并保留小数。等同于 a / b。",
     "Divide(7, 2)", {{anyLeft, anyRight}}},
    {Remainder, "Remainder Remaind", number, "What is left after dividing, with the sign of a. The same as a % b.", "相除后的余数，符号与 a 相同。等同于 a % b。",
     "Remainder(7, 3)", {{numberLeft, numberRight}}},
    {Minus, "Minus", any, "The negative of a number or vector. The same as -a.", "数或向量取负。等同于 -a。",
     "Minus(5)", {{{"a", any, "A number or a vector.", "一个数或向量。"}}}},
    {SelfAdd, "SelfAdd", number, "Gives a + 1. It changes no variable.", "返回 a + 1，不会修改变量。",
     "n = 1; n = SelfAdd(n)", {{{"a", any, "The number.", "要处理的数。"}}}},
    {SelfSubtract, "SelfSubtract", number, "Gives a - 1. It changes no variable.", "返回 a - 1，不会修改变量。",
     "n = 1; n = SelfSubtract(n)", {{{"a", any, "The number.", "要处理的数。"}}}},
    {IntDivide, "IntDivide", integer, "Divides and drops the fraction.", "相除并舍去小数部分。",
     "IntDivide(7, 2)", {{numberLeft, numberRight}}},
    {Round, "Round", integer, "The nearest whole number. Halves go away from zero.", "四舍五入为整数，.5 向远离零的方向进位。",
     "Round(25 * 1.5)", {{oneNumber}}},
    {Floor, "Floor", integer, "Rounds down to a whole number.", "向下取整。", "Floor(2.9)", {{oneNumber}}},
    {Ceil, "Ceil", integer, "Rounds up to a whole number.", "向上取整。", "Ceil(2.1)", {{oneNumber}}},
    {Abs, "Abs", number, "A number without its sign.", "绝对值。", "Abs(-12)", {{oneNumber}}},
    {Min, "Min", number, "The smallest of the numbers; an int if all of them are.", "几个数中最小的；全是 int 时结果也是 int。",
     "Min(80, 100, 65)", {{numberLeft, numberRight, moreNumbers}}},
    {Max, "Max", number, "The largest of the numbers; an int if all of them are.", "几个数中最大的；全是 int 时结果也是 int。",
     "Max(1, 30 - 45)", {{numberLeft, numberRight, moreNumbers}}},
    {Clamp, "Clamp", number, "Keeps a number between two bounds; an int if all three are.", "把数限制在上下限之间；三个都是 int 时结果也是 int。",
     "Clamp(120, 0, 100)", {{oneNumber, {"low", number, "The smallest result.", "下限。"}, {"high", number, "The largest result.", "上限。"}}}},
    {Pow, "Pow", real, "A number raised to a power.", "乘方。",
     "Pow(1.1, 5)", {{{"x", real, "The base.", "底数。"}, {"power", real, "The power.", "指数。"}}}},
    {Sqrt, "Sqrt", real, "The square root.", "平方根。", "Sqrt(144)", {{{"x", real, "A number that is not negative.", "一个非负数。"}}}},
    {Lerp, "Lerp", real, "Blends two numbers: a + (b - a) * t.", "在两个数之间插值：a + (b - a) * t。",
     "Lerp(100, 200, 0.25)", {{{"a", real, "The result at 0.", "t 为 0 时的结果。"}, {"b", real, "The result at 1.", "t 为 1 时的结果。"}, {"t", real, "How far from a to b.", "从 a 到 b 的比例。"}}}},

    {BuiltIn::Vector, "Vector", vector,
     "Makes a vector. It has the fields x, y, z, distance and direction.", "创建向量。它有 x、y、z、distance 和 direction 字段。",
     "Vector(3, 0, 4).distance", {{{"x", real, "The first part.", "x 分量。"}, {"y", real, "The second part.", "y 分量。"}, {"z", real, "The third part.", "z 分量。"}}}},
    {Dot, "Dot", real, "The dot product; above 0 if two vectors point roughly the same way.", "点积；两个向量大致同向时大于 0。",
     "Dot(Vector(1, 0, 0), Vector(2, 0, 1))", {{{"a", vector, "The first vector.", "第一个向量。"}, {"b", vector, "The second vector.", "第二个向量。"}}}},

    {RandomRange, "RandomRange", number,
     "A random number between two bounds, in either order. The larger is excluded.", "两个边界之间的随机数，边界顺序不限，不包含较大的那个。",
     "RandomRange(1, 7)", {{numberLeft, numberRight, {"isInt", boolean, "Whether to give an int; by default, if both bounds are.", "是否返回 int；默认在两个边界都是 int 时返回 int。", Arity::Optional}}}},
    {Chance, "Chance", boolean, "True with the given probability.", "按给定的概率返回真。",
     R"(if (Chance(0.3)) { Print("Dodged") })", {{{"probability", real, "From 0, never, to 1, always.", "从 0（从不）到 1（总是）。"}}}},
    {Pick, "Pick", any, "A random item of a list. Fails if the list is empty.", "从列表里随机取一项。列表为空时会失败。",
     R"(Pick(List("Sword", "Bow", "Staff")))", {{theList}}},

    {Print, "Print", nothing, "Writes its arguments, joined, as one line of output.", "把所有参数拼接起来，输出为一行。",
     R"(Print("Dealt ", 30, " damage"))", {{pieces}}},
    {StringConnect, "StringConnect", text, "Joins its arguments into one text.", "把所有参数拼接成一段文本。",
     R"(StringConnect("Level ", 3))", {{pieces}}},
    {Length, "Length", integer, "How many characters a text has.", "文本的字符数。",
     R"(Length("火球术"))", {{{"text", text, "The text.", "文本。"}}}},

    {List, "List ToList", list, "Makes a list of its arguments.", "用所有参数创建列表。",
     "List(10, 20, 30)", {{{"items", any, "The items.", "列表的各项。", Arity::Many}}}},
    {BuiltIn::Range, "Range", list, "The whole numbers from one bound up to, but not including, the other.", "从起点到终点的整数列表，不包含终点。",
     "for (i in Range(0, 3)) { Print(i) }", {{{"from", integer, "The first number.", "起点。"}, {"to", integer, "One more than the last.", "终点，比最后一个数大 1。"}}}},
    {Count, "Count", integer, "How many items a list has.", "列表的项数。", "Count(List(10, 20, 30))", {{theList}}},
    {At, "At", any, "One item of a list. Fails if there is no such item.", "取列表中的一项。没有这一项时会失败。",
     "At(List(10, 20, 30), 0)", {{theList, {"i", integer, "Which item, counting from 0.", "第几项，从 0 开始。"}}}},
    {Contains, "Contains", boolean, "Whether a list has an item equal to a value.", "列表里是否有等于某个值的项。",
     "Contains(List(10, 20, 30), 20)", {{theList, {"x", any, "What to look for.", "要找的值。"}}}},
    {Append, "Append", list, "A new list with one more item at its end. The old list stays as it is.", "返回末尾多了一项的新列表，原列表保持不变。",
     "hits = List(); hits = Append(hits, 30)", {{theList, {"x", any, "The new item.", "新的一项。"}}}},

    {Send, "Send", nothing, "Sends an event to the outermost machine, which handles it in its next tick.", "向最外层的状态机发送事件，它会在下一次更新时处理。",
     R"(Send("Hit", 30))", {{{"event", text, "The event's name.", "事件的名字。"}, {"arguments", any, "What Argument reads.", "供 Argument 读取的值。", Arity::Many}}}},
    {GoTo, "GoTo", nothing, "Asks this machine to go to a state in its next tick.", "请求本状态机在下一次更新时进入某个状态。",
     R"(GoTo("Patrol"))", {{{"state", text, "The state's name.", "状态的名字。"}, {"arguments", any, "What Argument reads there.", "供该状态用 Argument 读取的值。", Arity::Many}}}},
    {CheckTransitions, "CheckTransitions", nothing, "Opens the transitions of a state that is checked manually, for one tick.", "让手动检查的状态在一次更新里检查它的转移。",
     "CheckTransitions()", {}},
    {StopMachine, "StopMachine", nothing, "Asks this machine to stop in its next tick.", "请求本状态机在下一次更新时停止。", "StopMachine()", {}},
    {CurrentState, "CurrentState", text, "The current state's name; empty between states.", "当前状态的名字；在两个状态之间时为空。",
     R"(CurrentState() == "Patrol")", {}},
    {PreviousState, "PreviousState", text, "The name of the state that was last left; empty if there is none.", "上一个离开的状态的名字；没有则为空。",
     R"(PreviousState() == "Patrol")", {}},
    {StateTime, "StateTime", real, "Seconds since the current state was entered.", "进入当前状态以来的秒数。", "StateTime() > 3", {}},
    {Argument, "Argument", any, "In a transition, an argument of its event. In a state, one of the request that entered it.", "在转移里是事件的参数；在状态里是进入它的那个请求的参数。",
     R"(if (PreviousState() != "") { Print(Argument(0)) })", {{{"i", integer, "Which one, counting from 0.", "第几个，从 0 开始。"}}}},
});
// clang-format on

Method describe(const Row& row) {
    const std::size_t space = row.names.find(' ');
    Method method{.name = std::string(row.names.substr(0, space)),
                  .help = {row.english, row.chinese},
                  .waits = row.waits,
                  .usesMachine = row.id >= BuiltIn::Send,
                  .origin = Origin::BuiltIn,
                  .builtIn = row.id,
                  .sample = row.sample};
    if (space != std::string_view::npos) {
        method.aliases.emplace_back(row.names.substr(space + 1));
    }
    for (const Group& group : groups) {
        if (group.first <= row.id) {
            method.path = {group.english, group.chinese};
        }
    }
    for (const ParameterRow& parameter : row.parameters) {
        if (parameter.name != nullptr) {
            method.parameters.push_back({.name = parameter.name,
                                         .type = parameter.type,
                                         .help = {parameter.english, parameter.chinese},
                                         .optional = parameter.arity == Arity::Optional,
                                         .variadic = parameter.arity == Arity::Many});
        }
    }
    if (row.result != nothing) {
        method.result = MethodResult{row.result};
    }
    return method;
}

} // namespace

std::span<const Method> builtInMethods() {
    static const std::vector<Method> methods = [] {
        std::vector<Method> described;
        described.reserve(rows.size());
        for (const Row& row : rows) {
            described.push_back(describe(row));
        }
        return described;
    }();
    return methods;
}

const Method* findBuiltIn(std::string_view name) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Method*> index;
        for (const Method& method : builtInMethods()) {
            index.emplace(method.name, &method);
            for (const std::string& alias : method.aliases) {
                index.emplace(alias, &method);
            }
        }
        return index;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

} // namespace cantrip
