// The C# half of the bindings' benchmark: the game of tests/bench/arena.cpp, with its methods in each style.
using System;
using System.Diagnostics;
using System.Linq;
using Cantrip;

[PFC_Domain("Skill", typeof(Unit), "self", typeof(Unit), "target", typeof(int), "level")]
public sealed class Unit
{
    public int Index;
    [PFC_Field("hp")] public int Hp { get; set; }
    [PFC_Field("attack")] public int Attack { get; set; }
}

public sealed class Missile { public int Kind; }
public sealed class Effect { public int Strength; }

[PFC_CommonParameterField("Skill")]
public static class Arena
{
    const int FullHp = 1024;

    internal static readonly Unit[] Units =
        Enumerable.Range(0, 16).Select(index => new Unit { Index = index }).ToArray();
    internal static ulong Checksum;
    static readonly Missile[] Missiles = { new Missile(), new Missile(), new Missile(), new Missile() };
    static readonly Effect Burn = new Effect();

    public static Missile CreateMissile(int kind)
    {
        Missiles[kind % 4].Kind = kind;
        return Missiles[kind % 4];
    }

    public static Effect CreateBurn(int seconds, int damage)
    {
        Burn.Strength = seconds * damage;
        return Burn;
    }

    public static Unit NearestEnemy(Unit to) => Units[(to.Index + 5) % 16];

    public static int SkillDamage([PFC_Common] Unit self, [PFC_Common] int level)
    {
        Fold(level);
        return self.Attack + level * 5;
    }

    public static float HpRatio(Unit unit)
    {
        Fold(unit.Index);
        return (float)unit.Hp / FullHp;
    }

    public static void Cast([PFC_Common] Unit self, Missile missile, Unit target, int damage, Effect effect)
    {
        Fold(self.Index + missile.Kind + effect.Strength);
        Damage(target, damage);
    }

    public static void Damage(Unit target, int amount) => Fold(target.Hp = (target.Hp - amount) & (FullHp - 1));
    public static void PlayEffect(Unit at, string name) => Fold(at.Index + name.Length);

    internal static void Reset()
    {
        Checksum = 0;
        foreach (Unit each in Units)
        {
            each.Hp = 60 * (each.Index + 1);
            each.Attack = 21 + each.Index;
        }
    }

    static void Fold(long value) => Checksum = unchecked(Checksum * 31 + (ulong)value);
}

// With no attribute that would make them cheaper: each may wait and may use variables.
[PFC_CommonParameterField("Skill")]
public static class CallbackArena
{
    public static void CreateMissile(PseudoCode code, string name, Action<object> callback, object[] given,
                                     object[] commons) =>
        callback(Arena.CreateMissile((int)given[0]));

    public static void CreateBurn(PseudoCode code, string name, Action<object> callback, object[] given,
                                  object[] commons) =>
        callback(Arena.CreateBurn((int)given[0], (int)given[1]));

    public static void NearestEnemy(PseudoCode code, string name, Action<object> callback, object[] given,
                                    object[] commons) =>
        callback(Arena.NearestEnemy((Unit)given[0]));

    public static void SkillDamage(PseudoCode code, string name, Action<object> callback, object[] given,
                                   object[] commons) =>
        callback(Arena.SkillDamage((Unit)commons[0], (int)commons[2]));

    public static void HpRatio(PseudoCode code, string name, Action<object> callback, object[] given,
                               object[] commons) =>
        callback(Arena.HpRatio((Unit)given[0]));

    public static void Cast(PseudoCode code, string name, Action<object> callback, object[] given, object[] commons)
    {
        Arena.Cast((Unit)commons[0], (Missile)given[0], (Unit)given[1], (int)given[2], (Effect)given[3]);
        callback(null);
    }

    public static void Damage(PseudoCode code, string name, Action<object> callback, object[] given, object[] commons)
    {
        Arena.Damage((Unit)given[0], (int)given[1]);
        callback(null);
    }

    public static void PlayEffect(PseudoCode code, string name, Action<object> callback, object[] given,
                                  object[] commons)
    {
        Arena.PlayEffect((Unit)given[0], (string)given[1]);
        callback(null);
    }
}

static class Program
{
    const string Skill = @"Cast(CreateMissile(3), NearestEnemy(self), SkillDamage(), CreateBurn(5, 20))
if (HpRatio(target) < 0.25) { Damage(target, SkillDamage() * 2); PlayEffect(target, ""execute"") }
        else { Damage(target, Round(30 + self.attack * 0.75)) }";

    /// <summary>
    /// Takes the runs of a round and the number of rounds. Fails if the styles disagree or typed code allocates.
    /// </summary>
    static int Main(string[] words)
    {
        int runs = words.Length > 0 ? int.Parse(words[0]) : 500, rounds = words.Length > 1 ? int.Parse(words[1]) : 501;
        long typedBytes = Measure("C# typed", typeof(Arena), runs, rounds);
        ulong typedChecksum = Arena.Checksum;
        Measure("C# document", typeof(CallbackArena), runs, rounds);
        return typedBytes == 0 && typedChecksum == Arena.Checksum ? 0 : 1;
    }

    static long Measure(string name, Type methods, int runs, int rounds)
    {
        using (var runtime = new Runtime())
        {
            runtime.AddType(typeof(Unit));
            runtime.Add(methods);
            Script skill = runtime.Load("skill.pseudo", Skill, "Skill");
            Round(skill, runs);
            var times = new long[rounds];
            long bytes = GC.GetAllocatedBytesForCurrentThread();
            for (int round = 0; round < rounds; ++round)
                times[round] = Round(skill, runs);
            bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
            Array.Sort(times);
            double nanoseconds = times[rounds / 2] * 1e9 / Stopwatch.Frequency / runs;
            Console.WriteLine(FormattableString.Invariant(
                $"{name,-12} {nanoseconds,8:F1} ns a run, {(double)bytes / runs / rounds:0.#} bytes"));
            return bytes;
        }
    }

    static long Round(Script skill, int runs)
    {
        Arena.Reset();
        long start = Stopwatch.GetTimestamp();
        for (int index = 0; index < runs; ++index)
        {
            if (skill.Run(Arena.Units[index % 16], Arena.Units[(index + 5) % 16],
                          1 + index % 5).State != RunState.Finished)
                throw new InvalidOperationException("The skill did not finish.");
        }
        return Stopwatch.GetTimestamp() - start;
    }
}
