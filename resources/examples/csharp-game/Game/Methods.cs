// What designers' scripts can use, in both styles.
using System;
using System.Collections.Generic;

[PFC_Domain("Skill", typeof(Unit), "self", typeof(Unit), "target")]
public sealed class Unit
{
    [PFC_Field("name")] public string Name { get; set; }
    [PFC_Field("hp")] public int Hp { get; set; } = 100;
}

[PFClass]
[PFC_FindingPath("战斗")]
[PFC_CommonParameterField("Skill")]
public static class Combat
{
    static readonly Queue<Action> Missiles = new Queue<Action>();

    [PFC_HelpInfo("立即造成伤害")]
    public static void Strike(Unit unit, int damage) => unit.Hp -= damage;

    [PFC_HelpInfo("获取当前敌人", typeof(Unit), "敌人")]
    public static void 获取当前敌人(PseudoCode pseudoCode, string funcName, Action<object> callback,
                              object[] parameters, object[] commonParameters)
    {
        callback?.Invoke(commonParameters[1]);
    }

    [PFC_HelpInfo("发射飞弹, 命中后才继续", typeof(void), "", typeof(Unit), "被攻击对象", typeof(int), "伤害数值")]
    [PFC_Parameter(0, "目标"), PFC_Parameter(1, "伤害")]
    public static void 发射飞弹(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                            object[] commonParameters)
    {
        Missiles.Enqueue(() =>
        {
            Strike((Unit)parameters[0], (int)parameters[1]);
            callback?.Invoke(null);
        });
    }

    [PFC_Ignore]
    public static void LandMissiles()
    {
        for (int flying = Missiles.Count; flying > 0; --flying)
            Missiles.Dequeue()();
    }
}

// A game's methods hide the built-ins of their names, so a project that has its own GetVar and SetVar keeps them.
[PFClass]
[PFC_FindingPath("变量")]
public static class ScriptVariables
{
    [PFC_HelpInfo("获取变量的值", typeof(object), "变量的值", typeof(string), "变量的名字")]
    public static void GetVar(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                              object[] commonParameters)
    {
        string varName = (string)parameters[0];
        if (pseudoCode.vars.ContainsKey(varName))
            callback?.Invoke(pseudoCode.vars[varName]);
        else
            callback.Fail($"不存在变量：{varName}");
    }

    [PFC_HelpInfo("设置变量的值", typeof(object), "变量的值", typeof(string), "变量的名字", typeof(object), "变量的值")]
    public static void SetVar(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                              object[] commonParameters)
    {
        pseudoCode.vars[(string)parameters[0]] = parameters[1];
        callback?.Invoke(parameters[1]);
    }
}
