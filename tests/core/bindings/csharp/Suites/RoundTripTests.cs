// What callback-style code stores or passes on must come back so that its casts work.
using System;
using System.Collections.Generic;
using System.Linq;
using Cantrip;

public class RoundTripTests : Suite
{
    static class Typed
    {
        public static readonly List<Unit> Buffer = new List<Unit>();

        public static List<Unit> Near() => Buffer;
        public static void Empty(List<Unit> units) => units.Clear();
    }

    static class OnlyTyped
    {
        public static void Put(Variables variables) => variables.Set("d", 0.123456789012);
        public static bool IsExact(Variables variables) => variables.Get<double>("d") == 0.123456789012;
    }

    readonly List<object> seen = new List<object>();
    readonly Dictionary<string, object> things = new Dictionary<string, object>();

    public RoundTripTests()
    {
        Runtime.Add(typeof(Typed));
        Runtime.Set("Give", (code, name, callback, parameters, commons) => callback(things[(string)parameters[0]]));
        Runtime.Set("See", (code, name, callback, parameters, commons) =>
        {
            seen.AddRange(parameters);
            callback(null);
        });
        Runtime.Set("Store", (code, name, callback, parameters, commons) =>
            callback(code.vars[(string)parameters[0]] = things[(string)parameters[0]]));
        Runtime.Set("Fetch", (code, name, callback, parameters, commons) =>
        {
            seen.Add(code.vars[(string)parameters[0]]);
            callback(null);
        });
        Runtime.Set("Collect", (code, name, callback, parameters, commons) =>
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            callback(null);
        });
    }

    public void NumbersReadBackAsTheyWereStoredUntilAScriptChangesThem()
    {
        Variables vars = Runtime.NewVariables();
        foreach (object each in new object[] { 1.23456789012, 5L, 0.1m, (byte)7, 8u, (short)-3, 4, 2.5f })
        {
            vars["n"] = each;
            Equal(each, vars["n"]);
        }
        vars["d"] = 1.23456789012;
        vars.Set("n", 5L);
        Equal(1.23456789012, vars.Get<double>("d"));
        Equal(5, vars.Get<int>("n"));
        Equal(new object[] { 1.23456789012, 5L }, vars.Values);
        Runtime.Load("a.pseudo", "SetVar(\"n\", GetVar(\"n\") + 1); Fetch(\"d\")").RunWith(vars);
        Equal(6, vars["n"]);
        Equal(new object[] { 1.23456789012 }, seen);
        vars["n"] = 6L;
        vars["n"] = 6;
        Equal(6, vars["n"]);
    }

    public void ARunsOwnVariablesKeepTheirNumbersAcrossFunctionsAndTheNextRunHasNone()
    {
        things["n"] = 5L;
        Run("function Inner() { SetVar(\"n\", 5); Fetch(\"n\") }\n" +
            "Store(\"n\"); Inner(); Collect(); Wait(1); Inner(); Fetch(\"n\")");
        Runtime.Tick(1);
        Equal(new object[] { 5, 5, 5L }, seen);
        seen.Clear();
        for (int round = 0; round < 20; ++round)
        {
            Run("Store(\"n\")");
            IsCollected(new WeakReference(null), Runtime);
            Run("SetVar(\"n\", 5); Fetch(\"n\")");
        }
        True(seen.All(each => each is int));
    }

    public void AGameOfTypedMethodsKeepsItsNumbersThroughACollection()
    {
        using (var runtime = new Runtime())
        {
            runtime.Add(typeof(OnlyTyped));
            Run run = LeavingNoTrace(() => runtime.Load("a.pseudo", "Put(); Wait(1); IsExact()").Run());
            IsCollected(new WeakReference(null), runtime);
            runtime.Tick(1);
            True(run.IsTrue);
        }
    }

    public void AMachinesMethodsShareTheBlackboardsNumbers()
    {
        things["d"] = 0.123456789012;
        Machine machine = Runtime.LoadMachine("a.fsm.json", @"{""format"": 1, ""start"": ""A"", ""states"": [
            {""name"": ""A"", ""enter"": ""Fetch(\""id\""); Store(\""d\"")"",
             ""update"": ""Fetch(\""d\"")""}]}").Create();
        machine.Blackboard["id"] = 9L;
        machine.Blackboard["d"] = 0;
        machine.Start();
        Equal(new object[] { 9L, 0.123456789012 }, seen);
        Equal(0.123456789012, machine.Blackboard["d"]);
    }

    public void AStoredListIsThatList()
    {
        Variables vars = Runtime.NewVariables();
        var queue = new List<Unit> { new Unit() };
        vars["q"] = queue;
        Equal(1, Runtime.Load("a.pseudo", "Count(GetVar(\"q\"))").RunWith(vars).Value);
        Runtime.CollectGarbage();
        True(ReferenceEquals(queue, vars["q"]) && ReferenceEquals(queue, vars.Get<List<Unit>>("q")));
        Equal(queue, vars.Get<Unit[]>("q"));
    }

    public void AChangeToAVariablesListReachesScriptsAndSaves()
    {
        Runtime.Globals["inv"] = new List<int> { 1 };
        Runtime.Tick(1);
        ((List<int>)Runtime.Globals["inv"]).Add(2);
        Equal(new[] { 1, 2 }, Runtime.Globals.Get<int[]>("inv"));
        Runtime.Globals.Get<List<int>>("inv").Add(3);
        Contains(Runtime.Save(), "\"inv\":[1,2,3]");
        Runtime.Set("Grow", (code, name, callback, parameters, commons) =>
        {
            ((List<object>)code.vars["own"]).Add("b");
            callback("grown");
        });
        Run("SetVar(\"own\", List(\"a\")); Print(Grow(), GetVar(\"own\"), GetGlobal(\"inv\"))");
        ExpectPrinted("grown[a, b][1, 2, 3]");
    }

    public void AListThatChangesBehindAScriptsBackIsNoLongerTheScripts()
    {
        var kept = new List<double> { 0.1 };
        Runtime.Globals["kept"] = kept;
        Runtime.Tick(1);
        kept.Add(2);
        Equal(new[] { 0.1 }, (List<double>)Runtime.Globals["kept"]);

        things["bag"] = new List<int>();
        Runtime.Set("Push", (code, name, callback, parameters, commons) =>
        {
            ((List<int>)parameters[0]).Add(5);
            callback(null);
        });
        Equal(0, Run("b = Give(\"bag\"); Push(b); Push(b); See(b); Count(b)").Value);
        Equal(0, ((List<int>)seen[0]).Count);
        Expect("game", "Push changed a list that it was passed");
    }

    public void ASaveKeepsTypesAndExactNumbersForAnotherRuntime()
    {
        object[] values = { 1700000050.5, 5L, 0.1m, new List<int> { 1 }, new[] { 0.1, 2 }, new List<string>() };
        Machine machine = Runtime.NewMachine();
        for (int index = 0; index < values.Length; ++index)
            Runtime.Globals["名 =\"" + index] = machine.Blackboard["名 =\"" + index] = values[index];
        using (var other = new Runtime())
        {
            Machine again = other.NewMachine();
            Equal(new string[0], other.Restore(Runtime.Save()).Mismatches);
            True(again.Restore(machine.Save()));
            foreach (object[] found in new[] { other.Globals.Values.ToArray(), again.Blackboard.Values.ToArray() })
            {
                Equal(values.Select(each => each.GetType()).ToList(), found.Select(each => each.GetType()));
                for (int index = 0; index < values.Length; ++index)
                    Equal(values[index], found[index]);
            }
            string renamed = Runtime.Save().Replace("System.Int32", "Gone");
            Equal(1, other.Restore(renamed).Mismatches.Count);
        }
    }

    public void AnyWriteForgetsAnExactNumberThoughItRoundsToTheSameFloat()
    {
        Runtime.Globals["t"] = 1700000000.0;
        string saved = Runtime.Save();
        Runtime.Globals["t"] = 1700000050.0;
        Runtime.Restore(saved);
        Equal(1700000000.0, Runtime.Globals["t"]);
        Runtime.Globals["t"] = 1700000050.0;
        True(Run("t = GetGlobal(\"t\"); t == 1700000000.0 && List(t) == List(1700000000.0)").IsTrue);
        Run("SetGlobal(\"t\", 1700000000.0)");
        Equal(1700000000f, Runtime.Globals["t"]);
    }

    public void AListPassesBetweenMethodsAsItIs()
    {
        object[] lists = { new List<Unit> { new Unit() }, new List<Unit>(), new List<int>(), new[] { 1.5, 2 } };
        things["all"] = lists;
        things["team"] = lists[0];
        Run("t = Give(\"team\"); all = Give(\"all\"); Wait(1); See(t); for (each in all) { See(each) }");
        Runtime.CollectGarbage();
        Runtime.Tick(1);
        Equal(lists.Take(1).Concat(lists).ToList(), seen);
        Run run = Run("Give(\"team\")");
        True(ReferenceEquals(lists[0], run.Value));
        Equal(1, run.As<Unit[]>().Length);
    }

    public void AListThatAScriptMadeFromOneIsAnotherList()
    {
        things["few"] = new List<int> { 1 };
        Run("a = Give(\"few\"); b = Append(a, 2); c = Append(Append(b, 3), 4); See(a, b); Print(a, b, c)");
        True(ReferenceEquals(things["few"], seen[0]));
        Equal(new object[] { 1, 2 }, (List<object>)seen[1]);
        ExpectPrinted("[1][1, 2][1, 2, 3, 4]");
    }

    public void TypedMethodsStillGiveAndGetCopies()
    {
        var team = new List<Unit> { new Unit() };
        things["team"] = team;
        Typed.Buffer.AddRange(team);
        Run("near = Near(); Empty(Give(\"team\")); Wait(1); See(near)");
        Typed.Buffer.Clear();
        Runtime.Tick(1);
        Equal(1, team.Count);
        Equal(team, (List<Unit>)seen[0]);
    }

    public void AListIsLetGoWithTheScriptsCopy()
    {
        Variables vars = Runtime.NewVariables();
        WeakReference list = LeavingNoTrace(() => new WeakReference(vars["q"] = new List<int> { 1 }));
        True(!IsCollected(list, Runtime));
        vars.Remove("q");
        True(IsCollected(list, Runtime));
    }

    public void AnInfiniteNumberIsRefusedByItsVariablesName()
    {
        things["best"] = float.PositiveInfinity;
        Run("Store(\"best\")");
        Expect("game", "The variable best was not set. Scripts cannot hold this number: it is infinite");
    }
}
