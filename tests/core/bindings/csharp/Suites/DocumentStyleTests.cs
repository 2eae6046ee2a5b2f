// Pseudo-methods and calls as the pseudo-code system's document writes them. This file has no `using Cantrip`.
using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;

[PFClass]
public static class VariableFuncs
{
    public static int Calls;

    [PFC_HelpInfo("获取变量的值",
        typeof(object), "变量的值", // Return Info
        typeof(string), "变量的名字"
    )]
    [PFC_FindingPath("变量")]
    public static void GetVar(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                              object[] commonParameters) {
        ++Calls;
        string varName = (string)parameters[0];

        if (pseudoCode.vars.ContainsKey(varName))
            callback?.Invoke(pseudoCode.vars[varName]);
        else {
            Debug.LogError($"不存在变量：{varName} ---- 调用方法:{funcName}");
        }
    }

    [PFC_HelpInfo("设置变量的值, 没有变量则新建, 有变量则覆盖已有的值, 并返回变量的值",
        typeof(object), "变量的值", // Return Info
        typeof(string), "变量的名字",
        typeof(object), "变量的值"
    )]
    [PFC_FindingPath("变量")]
    public static void SetVar(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                              object[] commonParameters) {
        ++Calls;
        string varName = (string)parameters[0];
        object varValue = parameters[1];

        pseudoCode.vars[varName] = varValue;
        callback?.Invoke(varValue);
    }
}

[PseudocodeFuncClass]
[PFC_CommonParameterField("施法者, 敌人")]
public class SkillFuncs
{
    public static Action Land;
    public static PseudoCode LastCode;
    public static object[] LastParameters, LastCommons;

    public sealed class Missile { }

    public static void 创建火球(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                            object[] commonParameters) {
        callback(new Missile());
    }

    public static void 获取当前敌人(PseudoCode pseudoCode, string funcName, Action<object> callback,
                              object[] parameters, object[] commonParameters) {
        callback(commonParameters[1]);
    }

    public static void 角色释放飞弹类法术(PseudoCode pseudoCode, string funcName, Action<object> callback,
                                 object[] parameters, object[] commonParameters) {
        var missile = (Missile)parameters[0];
        Land = () => {
            ((Unit)parameters[1]).Hp -= (int)parameters[2];
            pseudoCode.vars["landed"] = missile != null;
            callback(null);
        };
    }

    [PFC_CommonParameterField("")]
    public static void Note(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                            object[] commonParameters) {
        LastCode = pseudoCode;
        LastParameters = parameters;
        LastCommons = commonParameters;
        callback(funcName);
    }

    [PFC_HelpInfo("", typeof(void), "", typeof(long), "", typeof(double), "", typeof(float), "", typeof(byte), "",
                  typeof(List<float>), "")]
    public static void Declared(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                                object[] commonParameters) {
        Note(pseudoCode, funcName, callback, parameters, commonParameters);
    }
}

public class DocumentStyleTests : Suite
{
    class Unmarked
    {
        public static void Seven(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                                 object[] commonParameters) {
            callback(7);
        }
    }

    public DocumentStyleTests()
    {
        PseudocodeHelper.Options.Print = Printed.Add;
        PseudocodeHelper.Options.Report = Reported.Add;
    }

    public override void Dispose()
    {
        PseudocodeHelper.Shutdown();
        base.Dispose();
    }

    public void TheDocumentsGetVarAndSetVarHideTheBuiltInsAndShareTheScriptsVariables()
    {
        VariableFuncs.Calls = 0;
        object result = null;
        PseudocodeHelper.Run("SetVar(\"n\", 0); While(NewFunc(IsLessTo(GetVar(\"n\"), 3)), " +
                             "NewAction(SetVar(\"n\", Add(GetVar(\"n\"), 1)))); GetVar(\"n\")", value =>
                                 result = value);
        Equal(3, result);
        Equal(12, VariableFuncs.Calls);
        Equal("a5", PseudocodeHelper.Run("x = 4; SetVar(\"x\", GetVar(\"x\") + 1); \"a\" + x").Value);
    }

    public void TheDocumentsGetVarNeverCallsBackForAMissingVariableAndIsListedAsWaiting()
    {
        True(PseudocodeHelper.Run("GetVar(\"nothing\")").IsWaiting);
        Contains(Debug.Console[Debug.Console.Count - 1], "不存在变量：nothing ---- 调用方法:GetVar");
        Equal("GetVar", PseudocodeHelper.Runtime.Waiting()[0].Method);
    }

    public void APseudoCodeKeepsItsVariablesAndATextDoesNot()
    {
        var code = new PseudoCode("SetVar(\"n\", GetVar(\"n\") + 1); Note()");
        code.vars["n"] = 10;
        code.Run();
        code.Run();
        Equal(12, code.vars["n"]);
        True(ReferenceEquals(code, SkillFuncs.LastCode));
        PseudocodeHelper.Run("Note(); x = 1");
        PseudocodeHelper.Run("Note()");
        Equal(0, SkillFuncs.LastCode.vars.Count);
    }

    public void AFunctionHasVariablesOfItsOwn()
    {
        var code =
            new PseudoCode("function Inner() { SetVar(\"n\", 2); return GetVar(\"n\") }\nSetVar(\"n\", 1); Inner()");
        Equal(2, code.Run().Value);
        Equal(1, code.vars["n"]);
    }

    public void ACoroutineWaitsForAMethodThatCallsBackLater()
    {
        var slime = new Unit();
        IEnumerator waiting = PseudocodeHelper.RunCode(
            "角色释放飞弹类法术(创建火球(), 获取当前敌人(), 30); Print(GetVar(\"landed\")); Wait(1); Note()", null,
            new Unit(), slime);
        True(waiting.MoveNext());
        Equal(100, slime.Hp);
        SkillFuncs.Land();
        Equal(70, slime.Hp);
        ExpectPrinted("true");
        True(waiting.MoveNext());
        PseudocodeHelper.Tick(1);
        True(!waiting.MoveNext());
        Equal(slime, SkillFuncs.LastCommons[1]);
    }

    public void NumbersArriveAsIntAndFloatOrAsDeclared()
    {
        PseudocodeHelper.Run("Note(1, 1.5, true, \"火\", [NULL], 5000000000)");
        Equal(new object[] { 1, 1.5f, true, "火", null, 5000000000L }, SkillFuncs.LastParameters);
        PseudocodeHelper.Run("Declared(1, 2, 3, 4, List(5, 6.5))");
        Equal(new object[] { 1L, 2.0, 3f, (byte)4 }, new List<object>(SkillFuncs.LastParameters).GetRange(0, 4));
        Equal(new[] { 5f, 6.5f }, (List<float>)SkillFuncs.LastParameters[4]);
        PseudocodeHelper.Run("Declared(1, 2, 3, 256, List())");
        Expect("overflow", "256");
    }

    public void CommonParametersArriveJustAsTheyWereGiven()
    {
        object[] given = { 1.5, 'x', new Dictionary<int, int>(), null, (Action)(() => { }), 7L };
        Equal("Note", PseudocodeHelper.Run("Note()", given).Value);
        Equal(given, SkillFuncs.LastCommons);
        PseudocodeHelper.Runtime.Load("a.pseudo", "Note()").Run(2.5, "b");
        Equal(new object[] { 2.5, "b" }, SkillFuncs.LastCommons);
        new PseudoCode("Note()").Run();
        Equal(0, SkillFuncs.LastCommons.Length);
    }

    public void OverlappingRunsKeepTheirOwnCommonParameters()
    {
        Cantrip.Script script = PseudocodeHelper.Runtime.Load("a.pseudo", "Wait(1); Print(获取当前敌人().name)");
        script.Run(new Unit(), new Unit { Name = "a" });
        script.Run(new Unit(), new Unit { Name = "b" });
        PseudocodeHelper.Tick(1);
        ExpectPrinted("a", "b");
    }

    public void MethodsCanBeAddedAndReplacedAfterScriptsHaveRun()
    {
        PseudocodeHelper.Run("Seven()");
        Equal("unknown-method", Reported[0].Code);
        Reported.Clear();
        PseudocodeHelper.AddPseudocodeFuncs(typeof(Unmarked));
        Equal(7, PseudocodeHelper.Run("Seven()").Value);
        PseudocodeHelper.SetPseudocodeFuncs("Eight", (code, name, callback, parameters, commons) => callback(8));
        PseudocodeHelper.SetPseudocodeFuncs("Seven", (code, name, callback, parameters, commons) => callback(70));
        Equal(78, PseudocodeHelper.Run("Seven() + Eight()").Value);
        PseudocodeHelper.Shutdown();
        Equal(78, PseudocodeHelper.Run("Seven() + Eight()").Value);
    }

    public void EachErrorOfATextIsReportedOnceAndAgainAtTheNextRun()
    {
        PseudocodeHelper.Run("Note(1");
        Expect("syntax");
        new PseudoCode("Nope(); Nor()").Run();
        Equal(2, Reported.Count);
        Reported.Clear();
        Equal(Cantrip.RunState.Failed, PseudocodeHelper.Run("Note(1").State);
        Expect("syntax");
    }

    public void ATextIsNamedByItsBeginning()
    {
        PseudocodeHelper.Run("GetVar(\"a\")\n  Print(4 / 2)");
        new PseudoCode("GetVar(\"b\"); Print(\"" + new string('长', 50) + "\")").Run();
        Equal("“GetVar(\"a\") Print(4 ∕ 2)”", PseudocodeHelper.Runtime.Waiting()[0].Document);
        Equal("“GetVar(\"b\"); Print(\"" + new string('长', 20) + "…”", PseudocodeHelper.Runtime.Waiting()[1].Document);
    }

    public void TheCallbackIsNotCalledForARunThatFails()
    {
        PseudocodeHelper.Run("Assert(false)", value => Printed.Add("called"));
        Expect("assert");
        ExpectPrinted();
    }

    public void DebugRunRefusesADestroyedObjectUntilTheGameUsesItAgain()
    {
        var code = new PseudoCode("Print(获取当前敌人().name)");
        var pooled = new Unit { Name = "Slime" };
        code.Run(5, pooled);
        PseudocodeHelper.Runtime.Destroyed(pooled);
        Contains(Throws<Cantrip.CantripException>(() => code.DebugRun()).Message, "gone");
        code.Run(5, pooled);
        code.DebugRun();
        ExpectPrinted("Slime", "Slime", "Slime");
    }

    public void DebugRunUsesTheLastCommonParametersUntilTheyAreGone()
    {
        var code = new PseudoCode("Print(获取当前敌人().name)");
        Throws<Cantrip.CantripException>(() => code.DebugRun());
        WeakReference enemy = LeavingNoTrace(() =>
        {
            var slime = new Unit { Name = "Slime" };
            code.Run(5, slime);
            PseudocodeHelper.Runtime.CollectGarbage();
            code.DebugRun();
            GC.KeepAlive(slime);
            return new WeakReference(slime);
        });
        ExpectPrinted("Slime", "Slime");
        True(IsCollected(enemy, PseudocodeHelper.Runtime));
        Contains(Throws<Cantrip.CantripException>(() => code.DebugRun()).Message, "gone");
    }
}
