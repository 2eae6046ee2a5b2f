// The games that the language's cases describe in catalogue.json and game.json, written in C#.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Cantrip;

static class CaseGame
{
    /// <summary>What it answers where the catalogue has no example.</summary>
    public const string AnyAnswer = "(any answer)";

    public static Runtime Runtime;
    public static readonly List<Run> Blocks = new List<Run>();
    /// <summary>Each is called after every tick, until it says true.</summary>
    public static readonly List<Func<bool>> Due = new List<Func<bool>>();
    /// <summary>By method: game code that does what its stand-in does.</summary>
    public static readonly Dictionary<string, Func<object[], object>> Twins =
        new Dictionary<string, Func<object[], object>>();

    /// <summary>By a stand-in's body, where that only plays the game's part.</summary>
    public static readonly Dictionary<string, Func<object[], object>> TwinsByBody =
        new Dictionary<string, Func<object[], object>>
    {
        ["{ Invoke(then, Element.Ice, 4) }"] = given => Invoke(given[1], Element.Ice, 4),
        ["{ Invoke(then, Element.Ice, 4, \"spare\") }"] = given => Invoke(given[1], Element.Ice, 4, "spare"),
        ["{ Invoke(then, Element.Ice, \"many\") }"] = given => Invoke(given[1], Element.Ice, "many"),
        ["{ Parallel(Invoke(then, Element.Ice, 40), Invoke(then, Element.Fire, 7)) }"] =
            given => Invoke(given[1], Element.Ice, 40) ?? Invoke(given[1], Element.Fire, 7),
        ["{ SetGlobal(\"flying\", Append(GetGlobal(\"flying\", List()), then)) }"] = given =>
            Runtime.Globals["flying"] = Runtime.Globals.Get("flying", new object[0]).Append(given[1]).ToArray(),
        ["{ Print(e) }"] = given => Print(given[2]),
        ["{ Print(amount, \" \", element == Element.Ice) }"] =
            given => Print($"{given[1]} {(Element.Ice.Equals(given[2]) ? "true" : "false")}"),
        ["{ Print(s == School.Fire) }"] = given => Print(School.Fire.Equals(given[0]) ? "true" : "false"),
        ["{ Print(first, rest) }"] =
            given => Print(FormattableString.Invariant($"{given[0]}[{Join((float[])given[1])}]")),
        ["{ unit.hp -= amount }"] = given => ((Unit)given[0]).Hp -= (int)given[1],
        ["{ return target }"] = given => given[0],
        ["{ return 30 + level * 5 }"] = given => 30 + (int)given[0] * 5,
        ["{ Wait(0.5); 目标.hp -= 伤害 }"] = given => Land((Unit)given[0], (int)given[1], 0.5),
        ["{ return a and b }"] = given => (bool)given[0] && (bool)given[1],
        ["{ Print(line); return true }"] = given => Print(given[0]) == null,
    };

    /// <summary>By words that only that game.json has.</summary>
    public static readonly Dictionary<string, Type> Extras = new Dictionary<string, Type>
    {
        ["\"Missile\""] = typeof(Missiles), ["\"Later\""] = typeof(Delays), ["\"Max\""] = typeof(Hiding),
        ["\"trap\""] = typeof(LargeTrap), ["[{\"name\": \"level\""] = typeof(SmallTrap), ["\"power\""] = typeof(Powers),
        ["\"first\""] = typeof(Sums), ["[{\"name\": \"rest\""] = typeof(WholeSums), ["\"Old\""] = typeof(Retired),
        ["\"Where\""] = typeof(Examples), ["\"line\""] = typeof(Quests), ["\"TheBoss\""] = typeof(Bosses),
        ["\"Rally\""] = typeof(Armies), ["\"Study\""] = typeof(Schools), ["\"Carving\""] = typeof(Carvings),
        ["\"name\": \"Fire\""] = typeof(Fires), ["\"Weakness\""] = typeof(Weaknesses), ["\"Spell\""] = typeof(Spells),
        ["\"Meddle\""] = typeof(Meddling),
    };

    static object Twin(string method, params object[] given) =>
        Twins.TryGetValue(method, out Func<object[], object> twin) ? twin(given) : null;

    static string Join(float[] numbers) =>
        string.Join(", ", numbers.Select(each => FormattableString.Invariant($"{each}")));

    static object Print(object line)
    {
        Runtime.Options.Print(line.ToString());
        return null;
    }

    static object Invoke(object block, params object[] arguments)
    {
        Blocks.Add(((Block)block).Run(arguments));
        return null;
    }

    static Task Land(Unit unit, int amount, double time)
    {
        var landed = new TaskCompletionSource<int>();
        Due.Add(() => Runtime.Time >= time && landed.TrySetResult(unit.Hp -= amount));
        return landed.Task;
    }

    [PFC_Domain("Quest", typeof(int), "quest", Extends = "Actor")]
    public static class Catalogue
    {
        public sealed class Missile { }
        public sealed class Effect { }

        [PFC_CommonParameterField("Skill"), PFC_Alias("CastMissile")]
        public static Task 角色释放飞弹类法术(Missile 飞弹, Unit 目标, int 伤害, Effect 效果) =>
            (Task)Twin("角色释放飞弹类法术", 目标, 伤害) ?? Task.CompletedTask;
        public static Missile 创建火球() => new Missile();
        [PFC_CommonParameterField("Skill")]
        public static Unit 获取当前敌人([PFC_Common] Unit target) => (Unit)Twin("获取当前敌人", target);
        [PFC_CommonParameterField("Skill")]
        public static int 计算技能伤害([PFC_Common] int level) => (int?)Twin("计算技能伤害", level) ?? 0;
        public static Effect 创建燃烧负面效果(int 秒数, int 每秒伤害) => new Effect();
        [PFC_CommonParameterField("Actor")] public static int 自身攻击力() => 250;
        public static void Damage(Unit unit, int amount, Element element = Element.Fire) =>
            Twin("Damage", unit, amount, element);
        [PFC_Parameter(1, Passes = new object[] { typeof(Element), "element", typeof(int), "amount" })]
        public static void OnHit(Unit unit, Block then) => Twin("OnHit", unit, then);
        public static float CritRate() => 0.3f;
        [PFC_CommonParameterField("Quest")] public static int QuestStage() => 2;
        public static string Weather() => AnyAnswer;

        [PFC_NoVariables]
        public static void Undocumented(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                        object[] commons) => callback(AnyAnswer);
    }

    public enum School { Fire, Shadow }

    public sealed class Rune
    {
        [PFC_Field(Writable = true)] public Element element = Element.Fire;
    }

    [PFC_Domain("Trap", typeof(int), "trap", typeof(float), "level")] static class LargeTrap { }
    [PFC_Domain("Trap", typeof(float), "level")] static class SmallTrap { }
    [PFC_Domain("A", typeof(int), "power"), PFC_Domain("B", typeof(float), "power")] static class Powers { }
    [PFC_Domain("Carving", typeof(Rune), "rune")] static class Carvings { }
    [PFC_Domain("Spell", typeof(Element), "school")] static class Spells { }

    static class Sums { public static void Sum(string first, params float[] rest) => Twin("Sum", first, rest); }
    static class WholeSums { public static void Sum(params int[] rest) { } }
    static class Retired { [Obsolete("Use New")] public static int Old() => 1; }
    static class Schools { public static void Study(School school) => Twin("Study", school); }
    static class Fires { public static Element Fire() => Element.Ice; }
    static class Weaknesses { public static Element Weakness() => Element.Ice; }
    static class Meddling { public static void Meddle(Variables variables) { } }

    static class Missiles
    {
        public static List<Unit> Enemies() => Armies.Enemies();
        public static void Missile(Unit unit, Block then) => Twin("Missile", unit, then);
    }

    static class Armies
    {
        public static List<Unit> Enemies() =>
            new List<Unit> { new Unit { Name = "a", Hp = 1 }, new Unit { Name = "b", Hp = 2 } };
        public static void Rally(List<Unit> units) { }
    }

    static class Delays
    {
        public static void Later(Block then) { }
        public static void When(FuncBlock test) { }
    }

    static class Hiding
    {
        public static string Max() => "game";
        public static string Add() => "too";
    }

    static class Examples
    {
        public static Vector Where() => new Vector(1, 2, 3.5f);
        public static Element Which() => Element.Ice;
        public static Unit Nobody() => null;
        public static float[] Rates() => new[] { 16777217, 0.5f };
        public static bool Off() => false;
    }

    static class Quests
    {
        public static bool ConditionAnd(bool a, bool b) => (bool)Twin("ConditionAnd", a, b);
        public static bool KillMonster(int id, int count) => true;
        public static bool TalkNpc(int id) => true;
        public static bool Chat(string line) => (bool)Twin("Chat", line);
    }

    static class Bosses
    {
        public static Boss TheBoss() => new Boss { Hp = 900, Name = "Ogre", rage = 0.5f };
        public static void Enrage(Boss boss) { }
    }
}
