// Callback-style methods: waiting, cancelling, failing, blocks, and the attributes that say more about them.
using System;
using System.Collections.Generic;
using Cantrip;

public class CallbackTests : Suite
{
    static Action<object> kept;
    static Block block;
    static int cancellations;

    static class Methods
    {
        public static void Later(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                 object[] commons)
        {
            kept = callback;
            callback.OnCancel(() => ++cancellations);
        }

        [PFC_NeverWaits, PFC_NoVariables]
        public static void Prompt(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                  object[] commons)
        {
            if (parameters.Length > 0)
                callback(parameters[0] as string == "vars" ? code.vars.Count : parameters[0]);
        }

        public static void Throw(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                 object[] commons)
        {
            kept = callback;
            throw new InvalidOperationException("no mana");
        }

        [PFC_HelpInfo("", null, "", typeof(Block), "")]
        [PFC_Parameter(0, "then", Passes = new object[] { typeof(Unit), "attacker", typeof(int), "amount" })]
        public static void OnHit(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                 object[] commons)
        {
            block = (Block)parameters[0];
            callback(null);
        }

        [PFC_Alias("列出")]
        [PFC_HelpInfo("", typeof(string), "", typeof(Element), "", typeof(float), "")]
        [PFC_Parameter(0, "element", Default = Element.Ice), PFC_Parameter(1, "rest", Variadic = true)]
        public static void Spell(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                 object[] commons) =>
            callback(string.Join(" ", Array.ConvertAll(parameters, each => $"{each}:{each.GetType().Name}")));

        [PFC_HelpInfo("", typeof(float), "", typeof(object), "")]
        public static void AsFloat(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                   object[] commons) =>
            callback(parameters[0]);

        public static void First(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                 object[] commons) =>
            callback(commons[0]);

        public static void Give(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                object[] commons) =>
            ((Block)parameters[0]).Run().OnEnd(run => callback(run.Value));
    }

    public CallbackTests()
    {
        cancellations = 0;
        Runtime.Add(typeof(Methods));
    }

    public void AScriptGoesOnFromInsideAnArgument()
    {
        Run run = Run("1 + Later() * 2");
        True(run.IsWaiting);
        kept(20);
        Equal(41, run.Value);
        Equal(0, cancellations);
    }

    public void ASecondCallbackIsReportedAndIgnored()
    {
        Run("Print(Later())");
        kept(1);
        kept(2);
        ExpectPrinted("1");
        Equal(Severity.Warning, Expect("game", "Later called back more than once").Severity);
    }

    public void ACallbackFromAnotherThreadTakesEffectInTheNextTick()
    {
        Run run = Run("Later().hp");
        OnAnotherThread(() => kept(new Unit { Hp = 5 }));
        True(run.IsWaiting);
        Runtime.Tick(0);
        Equal(5, run.Value);
    }

    public void AMethodLearnsThatItsRunWasCancelled()
    {
        Run run = Run("Finally({ Later(); Print(\"on\") }, Print(\"cleanup\"))");
        True(!kept.IsCancelled());
        run.Cancel();
        True(kept.IsCancelled());
        kept(null);
        Equal(1, cancellations);
        Equal(RunState.Cancelled, run.State);
        ExpectPrinted("cleanup");
        Run("Race(Later(), Wait(1))");
        Runtime.Tick(1);
        Equal(2, cancellations);
    }

    public void DisposingOfTheRuntimeCancelsWhatWaitsAndWhatIsLeftDoesNothing()
    {
        Run("OnHit({ Print(1) })");
        Script script = Runtime.Load("a.pseudo", "Later()");
        Run run = script.Run();
        Runtime.Dispose();
        Equal(1, cancellations);
        Equal(RunState.Cancelled, run.State);
        kept(1);
        Equal(RunState.Cancelled, block.Run(new Unit(), 1).State);
        Equal(RunState.Cancelled, script.Run().State);
        Runtime.Tick(1);
        ExpectPrinted();
    }

    public void AnExceptionIsThatRunsFailureAndNoOthers()
    {
        Run other = Run("Wait(1); 5");
        Run run = Run("Finally({\n  Throw() }, Print(\"cleanup\"))");
        Diagnostic failure = Expect("game", "InvalidOperationException: no mana");
        Equal(new[] { 2, 3 }, new[] { failure.Line, failure.Column });
        Contains(failure.ToString(), "Methods.Throw");
        True(run.Failure.Exception is InvalidOperationException);
        kept(1);
        Runtime.Tick(1);
        Equal(5, other.Value);
        ExpectPrinted("cleanup");
    }

    public void AMethodCanFailLaterAndABadLateResultFailsToo()
    {
        Run run = Run("Later()");
        kept.Fail("it missed");
        Expect("game", "it missed");
        Equal(RunState.Failed, run.State);
        run = Run("Later()");
        kept(ulong.MaxValue);
        Equal(RunState.Failed, run.State);
        run = Run("Later()");
        kept(float.NaN);
        Equal(RunState.Failed, run.State);
        Equal(2, Reported.Count);
        Reported.Clear();
    }

    public void NoOtherCallbackLetsAnExceptionIntoTheLibrary()
    {
        Runtime.Options.Print = line => throw new Exception("print");
        Equal(1, Run("Print(0); 1").Value);
        Expect("game", "print");
        Run run = Run("Later()").OnEnd(ended => throw new Exception("end"));
        kept.OnCancel(() => throw new Exception("cancel"));
        run.Cancel();
        Equal(new[] { "Exception: cancel", "Exception: end" }, Reported.ConvertAll(each => each.Message));
        Reported.Clear();
        Runtime.Options.Report = problem => throw new Exception("report");
        Equal(RunState.Failed, Run("Throw()").State);
    }

    public void AMethodMayWaitAndUseVariablesUnlessItSaysOtherwise()
    {
        Equal(2, Run("Finally({ }, Prompt(1)); Prompt(2)").Value);
        Run("Prompt()");
        Expect("game", "PFC_NeverWaits");
        Run("Prompt(\"vars\")");
        Expect("game", "PFC_NoVariables");
        ExpectError("type", "x = 1; Prompt(0); if (x) { }");
        True(!Runtime.Load("a.pseudo", "x = 1; Later(); if (x) { }").HasErrors);
    }

    public void ABlockRunsLaterWithArgumentsAndItsOwnCommonParameters()
    {
        Run("total = 0; OnHit({ total += amount; Wait(1); Print(attacker.name, total, First()) })", "!");
        Run("First()", "?");
        Run first = block.Run(new Unit { Name = "a" }, 5);
        block.Run(new object[] { new Boss { Name = "b" }, 6 });
        True(first.IsWaiting);
        Runtime.Tick(1);
        ExpectPrinted("a11!", "b11!");
        Equal(7, Run("Give(NewFunc(3 + 4))").Value);
    }

    public void AliasesDefaultsAndVariadicParameters()
    {
        Equal("Ice:Element", Run("列出()").Value);
        Equal("Fire:Element 1:Single 2:Single", Run("Spell(Fire, 1, 2)").Value);
    }

    public void AResultIsHeldToItsDeclaredType()
    {
        Equal(2f, Run("AsFloat(2)").Value);
        Equal(RunState.Failed, Run("AsFloat(\"two\")").State);
        Expect("type");
    }

    public void CommonParametersThatDoNotFitTheDomainFailTheRun()
    {
        Runtime.AddType(typeof(Unit));
        Equal(RunState.Failed, Run("self.hp").State);
        Equal(RunState.Failed, Run("self.hp", "text").State);
        Equal(2, Reported.Count);
        Reported.Clear();
    }

    public void AMethodMayRunScriptsButNotWithoutEndAndMayNotEndTheRuntime()
    {
        Script again = null;
        Runtime.Set("Again", (code, name, callback, parameters, commons) => callback(again.Run().State.ToString()));
        Runtime.Set("End", (code, name, callback, parameters, commons) => Runtime.Dispose());
        again = Runtime.Load("a.pseudo", "Again()");
        Equal("Finished", again.Run().Value);
        Expect("depth");
        Run("End()");
        Expect("game", "CantripException");
    }

    public void WhatScriptsHaveNoTypeForPassesThroughUnchanged()
    {
        foreach (object each in new object[] { new Dictionary<int, int>(), 'x', DayOfWeek.Friday,
                                               TimeSpan.FromHours(1) })
            Equal(each, Run("Prompt(First())", each).Value);
        var endless = new List<object>();
        endless.Add(endless);
        Run("First()", new object[] { endless });
        Expect("game", "contains itself");
    }
}
