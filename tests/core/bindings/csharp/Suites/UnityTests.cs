// The Unity package's own code, driven through stand-ins for Unity.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Cantrip;
using UnityEditor;
using UnityEngine;

public class UnityTests : Suite
{
    public class Enemy : MonoBehaviour
    {
        readonly List<PseudoCode> skills =
            new List<PseudoCode> { new PseudoCode(), new PseudoCode("Print(\"cast\"); 1 + 1") };
        public PseudoCode Skill => skills[1];
    }

    static class Methods
    {
        public static Vector3 Up(Vector3 from) => new Vector3(from.x, from.y + 1, from.z);
    }

    readonly Enemy enemy = new Enemy();

    public UnityTests()
    {
        Application.dataPath = Path.Combine(Folder, "Assets");
        UnitySetup.Apply();
        Debug.Console.Clear();
    }

    public override void Dispose()
    {
        PseudocodeHelper.Shutdown();
        base.Dispose();
    }

    static void Send(MonoBehaviour component, string message) =>
        component.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(component, null);

    void Draw(string click = null, string typed = null)
    {
        GUI.Drawn.Clear();
        GUI.Click = click;
        GUI.Typed = typed;
        var drawer = new PseudoCodeDrawer();
        var property = new SerializedProperty(new SerializedObject(enemy), "skills.Array.data[1]", enemy.Skill);
        float height = drawer.GetPropertyHeight(property, null);
        try { drawer.OnGUI(new Rect(0, 0, 300, height), property, null); }
        catch (ExitGUIException) { }
        True(GUI.Drawn.Values.All(each => each.y + each.height <= height && each.x + each.width <= 300));
    }

    public void TheRunnerLoadsTheBundleTicksOnceAFrameAndEndsTheRuntime()
    {
        byte[] bundle = File.ReadAllBytes(Path.Combine(AppDomain.CurrentDomain.BaseDirectory, "game.bundle"));
        CantripRunner runner = new CantripRunner { bundle = new TextAsset { bytes = bundle } },
        second = new CantripRunner();
        Send(runner, "Awake");
        Send(second, "Awake");
        True(second == null && !second.enabled);
        Send(second, "OnDestroy");
        True(PseudocodeHelper.Bundle != null);
        PseudocodeHelper.Run("Wait(1); Print(Time()); Assert(false)");
        Run endless = PseudocodeHelper.Run("Wait(100)");
        Time.deltaTime = 0.5f;
        Send(runner, "Update");
        Send(runner, "Update");
        Equal("log: 1", Debug.Console[0]);
        Contains(Debug.Console[1], "”:1:25: failure");
        Send(runner, "OnDestroy");
        Equal(RunState.Cancelled, endless.State);
    }

    public void ADestroyedComponentIsNullAndAVector3IsAVector()
    {
        PseudocodeHelper.AddPseudocodeFuncs(typeof(Methods));
        var code = new PseudoCode("Print(GetVar(\"enemy\") == [NULL]); Wait(1); " +
                                  "Print(GetVar(\"enemy\") == [NULL]); Up(Vector(1, 2, 3))");
        code.vars["enemy"] = enemy;
        Run run = code.Run();
        UnityEngine.Object.Destroy(enemy);
        PseudocodeHelper.Tick(1);
        Equal(new[] { "log: false", "log: true" }, Debug.Console);
        Equal(new Vector3(1, 3, 3), run.Value);
    }

    public void TheInspectorEditsTheTextAndOffersDebugRunOnceItHasRun()
    {
        Draw();
        True(GUI.Drawn.ContainsKey("Open in Cantrip") && !GUI.Drawn.ContainsKey("Debug Run"));
        enemy.Skill.Run(enemy);
        Draw(typed: "6 * 7");
        Draw("Debug Run");
        UnityEngine.Object.Destroy(enemy);
        Draw("Debug Run");
        Equal(new[] { "log: cast", "log: Debug Run => 42", "warning: The objects that it last ran with are gone." },
              Debug.Console);
    }

    public void OpenInCantripMovesTheTextIntoAScriptAndStartsTheStudioOnIt()
    {
        string studio = Path.Combine(Folder, "studio"), opened = studio + ".opened";
        File.WriteAllText(studio, "#!/bin/sh\necho \"$1\" > \"$0.part\" && mv \"$0.part\" \"$0.opened\"\n");
        System.Diagnostics.Process.Start("chmod", "+x " + studio).WaitForExit();
        EditorUtility.ChosenProgram = studio;
        Directory.CreateDirectory(Path.Combine(Folder, "Cantrip", "my skills"));
        EditorUtility.ChosenFile = Path.Combine(Folder, "CantripOther.pseudo");
        Draw("Open in Cantrip");
        Equal("", enemy.Skill.script);

        enemy.Skill.domain = "Skill";
        EditorUtility.ChosenFile = Path.Combine(Folder, "Cantrip", "my skills", "cast.pseudo");
        Draw("Open in Cantrip");
        Equal("my skills/cast.pseudo", enemy.Skill.script);
        Equal("@domain Skill\n" + enemy.Skill.code, File.ReadAllText(EditorUtility.ChosenFile));
        True(System.Threading.SpinWait.SpinUntil(() => File.Exists(opened), 30000));
        Equal(EditorUtility.ChosenFile + "\n", File.ReadAllText(opened));
        Draw();
        True(!GUI.Drawn.ContainsKey("text"));
        Contains(Throws<CantripException>(() => enemy.Skill.Run()).Message, "no bundle");
    }

    public void TheMenuWritesAProjectWithTheManualsFirstMethodAndTheBuildFiles()
    {
        CantripMenu.WriteCatalogue();
        Contains(File.ReadAllText(Path.Combine(Folder, "Cantrip", "cantrip.json")), "catalogue.json");
        Contains(File.ReadAllText(Path.Combine(Folder, "Cantrip", "catalogue.json")), "\"Burn\"");
        Contains(File.ReadAllText(Path.Combine(Folder, "Assets", "CantripGenerated", "link.xml")),
                 "<type fullname=\"CombatMethods\" preserve=\"all\"/>");
        Contains(File.ReadAllText(Path.Combine(Folder, "Assets", "CantripGenerated", "TypedCalls.cs")),
                 "global::Fighter");
        Run waiting = PseudocodeHelper.Run("Wait(1)");
        AssemblyReloadEvents.Reload();
        Equal(RunState.Cancelled, waiting.State);
    }

    public void TheManualsCodeRuns()
    {
        Fighter hero = new Fighter(), slime = new Fighter();
        System.Collections.IEnumerator casting = hero.Cast(slime);
        True(casting.MoveNext());
        var waiting = (System.Collections.IEnumerator)casting.Current;
        Equal(90, slime.Hp);
        True(waiting.MoveNext());
        PseudocodeHelper.Tick(0.5);
        Equal(85, slime.Hp);
        True(!waiting.MoveNext() && !casting.MoveNext());

        var sentry = new Sentry();
        Send(sentry, "Start");
        Send(sentry, "OnDestroy");
        Equal(new[] { "log: Cast", "log: Idle" }, Debug.Console);
    }
}
