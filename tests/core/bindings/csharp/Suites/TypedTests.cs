// Ordinary static methods, and those that return a Task.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Cantrip;

public static class TypedMethods
{
    public static TaskCompletionSource<int> Source;
    public static CancellationToken Token;

    [PFC_CommonParameterField("Skill")]
    public static int Strike(Unit unit, [PFC_Common] int level, [PFC_Common] Unit self, int bonus = 1) =>
        unit.Hp -= level * 10 + bonus + self.Name.Length;

    public static double Mix(byte a, short b, uint c, long d, ulong e, float f, double g, bool h) =>
        a + b + c + d + (long)e + f + g + (h ? 1 : 0);
    public static int Nine(int a, int b, int c, int d, int e, int f, int g, int h, int i) =>
        a + b + c + d + e + f + g + h + i;
    public static Element Other(Element element = Element.Ice) => element == Element.Ice ? Element.Fire : Element.Ice;
    public static Vector Twice(Vector v) => new Vector(v.X * 2, v.Y * 2, v.Z * 2);
    public static string Same(string text) => text;
    public static int Sum(params int[] numbers) => numbers.Sum();
    public static IEnumerable<Unit> Hurt(List<Unit> units) => new HashSet<Unit>(units.Where(each => each.Hp < 100));
    public static Boss MakeBoss() => new Boss { Name = "Ash", Hp = 50 };
    public static int Compare(IComparable left, int right) => left.CompareTo(right);
    public static void Remember(Variables variables, int value) => variables.Set("kept", value);
    public static int Ask(FuncBlock question) => question.Run().As<int>();
    public static Element Nameless() => (Element)3;
    public static int Divide0(int by) => 1 / by;

    public static async Task<int> Roll(int plus, CancellationToken cancelled)
    {
        Token = cancelled;
        return await (Source = new TaskCompletionSource<int>()).Task + plus;
    }

    public static Task<string> Ready() => Task.FromResult("now");
    public static Task Pause() => (Source = new TaskCompletionSource<int>()).Task;
}

public class TypedTests : Suite
{
    public TypedTests() { Runtime.Add(typeof(TypedMethods)); }

    public void TakesCommonParametersAndDefaults()
    {
        var slime = new Unit();
        Script script = Runtime.Load("a.pseudo", "Strike(target); Strike(target, 5)");
        Equal("Skill", script.Domain);
        Equal(52, script.Run(new Unit { Name = "x" }, slime, 2).As<int>());
        ExpectError("domain", "Strike(self)", "Actor");
        ExpectError("type", "Strike(target, 1.5)");
    }

    public void EveryKindOfValueCrossesBothWays()
    {
        Equal(29f, Run("Mix(1, 2, 3, 4, 5, 6, 7, true)").Value);
        Equal(45, Run("Nine(1, 2, 3, 4, 5, 6, 7, 8, 9)").Value);
        Equal(Element.Fire, Run("Other()").Value);
        Equal("Ice", Run("Other(Fire)").Text);
        Equal("(2, 4, 7)", Run("Twice(Vector(1, 2, 3.5))").Text);
        Equal("火🔥", Run("Same(\"火🔥\")").Value);
        Equal(1 << 18, Run("s = \"火\"; For(18, { s = Same(s + s) }); Length(s)").Value);
        Equal(6, Run("Sum(1, 2, 3) + Sum()").Value);
        Equal("Ash", Run("Hurt(List(self, MakeBoss()))", new Unit()).As<Unit[]>().Single().Name);
        Equal(-1, Run("Compare(1, 2)").Value);
        Equal(3, Run("Remember(3); GetVar(\"kept\")").Value);
        Equal(4, Run("Ask(2 + 2)").Value);
    }

    public void WhatDoesNotFitIsAFailure()
    {
        foreach (string text in new[] { "Mix(256, 0, 0, 0, 0, 0, 0, true)", "Mix(0, 0, 0, 0, -1, 0, 0, true)",
                                        "Sum(3000000000)", "Divide0(3000000000)" })
        {
            Equal(RunState.Failed, Run(text).State);
            Expect("overflow", "does not fit");
        }
        Run("Compare(MakeBoss(), 1)");
        Expect("game", "Boss cannot be used as IComparable");
        Run("Nameless()");
        Expect("game", "not one of the named values");
        Run("Divide0(0)");
        True(Expect("game").Exception is DivideByZeroException);
    }

    public void FieldsAndPropertiesAreReadAndWritten()
    {
        var boss = Run("b = MakeBoss(); b.hp += 5; b.rage = 2; Print(b.name, b.hp, b.rage); b").As<Boss>();
        ExpectPrinted("Ash552");
        Equal(2f, boss.rage);
        ExpectError("type", "MakeBoss().name = \"x\"");
    }

    public void ATaskMakesTheScriptWait()
    {
        Run run = Run("Pause(); Ready() + Roll(1)");
        TypedMethods.Source.SetResult(0);
        True(run.IsWaiting);
        OnAnotherThread(() => TypedMethods.Source.SetResult(5));
        True(run.IsWaiting);
        Runtime.Tick(0);
        Equal("now6", run.Value);
        ExpectError("cannot-wait", "Finally({ }, Pause())");
    }

    public void ATaskThatFailsFailsItsRun()
    {
        Run run = Run("Roll(1)");
        TypedMethods.Source.SetException(new TimeoutException("late"));
        Expect("game", "TimeoutException: late");
        Equal(RunState.Failed, run.State);
        Run("Pause()");
        TypedMethods.Source.SetCanceled();
        Expect("game", "TaskCanceledException");
    }

    public void CancellingARunCancelsItsToken()
    {
        Run run = Run("Print(Roll(1))");
        True(!TypedMethods.Token.IsCancellationRequested);
        run.Cancel();
        True(TypedMethods.Token.IsCancellationRequested);
        TypedMethods.Source.SetCanceled();
        ExpectPrinted();
    }

    public void ARunAllocatesNothingEvenBesideCallbackStyleMethods()
    {
        const string text = "target.hp = 100; Other(Other()); Same(\"flash\"); Twice(Vector(1, 2, 3)); " +
                            "Mix(1, 2, 3, 4, 5, 6, 7, true); Strike(target) + self.hp";
        Unit hero = new Unit(), slime = new Unit();
        Script script = Runtime.Load("a.pseudo", text);
        Equal(0L, BytesAllocatedBy(() => Printed.Capacity = script.Run(hero, slime, 2).As<int>()));
        Equal(179, Printed.Capacity);
        Runtime.Set("Old", (code, name, callback, parameters, commons) => callback(null));
        Equal(0L, BytesAllocatedBy(() =>
        {
            script.Run(hero, slime, 2);
            Runtime.Tick(0.1);
        }));
        // The measure does see boxing.
        Script boxing = Runtime.Load("b.pseudo", "Nine(1, 2, 3, 4, 5, 6, 7, 8, 9)");
        True(BytesAllocatedBy(() => boxing.Run()) > 0);
    }

    public void AnotherThreadIsRefused()
    {
        Script script = Runtime.Load("a.pseudo", "1");
        Exception refusal = null;
        OnAnotherThread(() =>
        {
            try { script.Run(); }
            catch (CantripException error) { refusal = error; }
        });
        Contains(refusal.Message, "thread");
    }

    public void InstancesAndGlobalsLastFromRunToRun()
    {
        Variables buff = Runtime.NewVariables();
        buff["stacks"] = 1;
        Runtime.Globals["bonus"] = 10;
        Runtime.Load("a.pseudo", "stacks = GetVar(\"stacks\") + GetGlobal(\"bonus\"); last = \"a\"").RunWith(buff);
        Equal(new[] { "last=a", "stacks=11" }, buff.Select(each => $"{each.Key}={each.Value}"));
        True(buff.Remove("last") && !buff.Remove("last"));
        Throws<KeyNotFoundException>(() => Printed.Add((string)buff["last"]));
        using (var other = new Runtime())
            Throws<CantripException>(() => other.Load("a.pseudo", "1").RunWith(buff));
        buff.Dispose();
        Throws<ObjectDisposedException>(() => buff.Clear());
    }

    public void RunsCanBeRecorded()
    {
        string recording = "", failed = "";
        Runtime.Record(lines => recording += lines);
        Run("Same(\"marker\")");
        Runtime.RecordFailures(file => failed += file);
        Run("Divide0(0)");
        Runtime.Tick(0);
        Expect("game");
        Contains(recording, "marker");
        Contains(failed, "DivideByZero");
    }
}
