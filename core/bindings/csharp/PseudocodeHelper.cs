// One runtime for the whole game, made on first use with every class that is marked PFClass.
using System;
using System.Collections.Generic;
using Cantrip;

public static class PseudocodeHelper
{
    const int MostRememberedTexts = 4096;
    const int LongestName = 40;

    /// <summary>What the game has added, for any runtime that follows a Shutdown.</summary>
    static readonly List<Action<Runtime>> Additions = new List<Action<Runtime>>();
    static readonly Dictionary<string, Compiled> ByText = new Dictionary<string, Compiled>();
    static Runtime runtime;

    public static RuntimeOptions Options { get; } = new RuntimeOptions();
    /// <summary>Where a PseudoCode finds the script that it refers to. Null until LoadBundle.</summary>
    public static Bundle Bundle { get; private set; }
    public static Runtime Runtime => runtime != null && !runtime.IsDisposed ? runtime : runtime = NewRuntime();

    /// <summary>Adds the public static methods of classes that are not marked PFClass.</summary>
    public static void AddPseudocodeFuncs(params Type[] classes)
    {
        foreach (Type each in classes)
            Add(each != null ? to => to.Add(each) : (Action<Runtime>)null, nameof(classes));
    }

    public static void AddPseudocodeFuncs<T>() => AddPseudocodeFuncs(typeof(T));

    /// <summary>Adds one pseudo-method, or replaces the one of that name.</summary>
    public static void SetPseudocodeFuncs(string funcName, PseudoMethod method) =>
        Add(funcName != null && method != null ? to => to.Set(funcName, method) : (Action<Runtime>)null,
            nameof(method));

    /// <summary>
    /// Runs a text until it ends or first waits, with no variables at first. The callback gets the result, unless the
    /// run fails or is cancelled.
    /// </summary>
    public static Run Run(string code, Action<object> callback = null, params object[] commonParameters) =>
        Then(Compile(null, null, code, null).Start(null, null, commonParameters), callback);

    public static Run Run(string code, object firstCommonParameter, params object[] others) =>
        Run(code, null, Join(firstCommonParameter, others));

    /// <summary>The same, for `yield return` in a coroutine.</summary>
    public static RunningCode RunCode(string code, Action<object> callback = null, params object[] commonParameters) =>
        new RunningCode(Run(code, callback, commonParameters));

    public static RunningCode RunCode(string code, object firstCommonParameter, params object[] others) =>
        new RunningCode(Run(code, firstCommonParameter, others));

    public static RunningCode RunCode(PseudoCode code, Action<object> callback = null,
                                      params object[] commonParameters) =>
        new RunningCode(code.Run(callback, commonParameters));

    public static RunningCode RunCode(PseudoCode code, object firstCommonParameter, params object[] others) =>
        new RunningCode(code.Run(firstCommonParameter, others));

    public static void Tick(double seconds) => Runtime.Tick(seconds);
    public static Bundle LoadBundle(byte[] bytes) => Bundle = Runtime.LoadBundle(bytes);
    public static void WriteCatalogue(string file) => Runtime.WriteCatalogue(file);

    /// <summary>Ends the runtime. The next use makes a new one, with the same methods and no bundle.</summary>
    public static void Shutdown()
    {
        runtime?.Dispose();
        ByText.Clear();
        Bundle = null;
    }

    /// <summary>A script, and all that it was compiled from.</summary>
    internal sealed class Compiled
    {
        public Script Script;
        public string Name, Text, Domain;
        public int Generation;
        /// <summary>Compiling has just reported its errors, so the run that follows need not.</summary>
        public bool HasToldErrors;

        public Run Start(Variables instance, PseudoCode code, object[] commons)
        {
            if (!HasToldErrors)
                return Script.Start(instance, code, commons);
            HasToldErrors = false;
            Script.Runtime.HushesErrors = true;
            try { return Script.Start(instance, code, commons); }
            finally { Script.Runtime.HushesErrors = false; }
        }

        public bool IsOf(string name, string text, string domain) =>
            Script.Runtime == runtime && Generation == CurrentGeneration && Name == name && Text == text &&
                Domain == domain;
    }

    static int CurrentGeneration => Runtime.Declarations.Generation + Runtime.ModulesGeneration;

    internal static Compiled Compile(Compiled last, string name, string text, string domain)
    {
        Runtime.Enter().Dispose();
        text = text ?? "";
        if (last != null && last.IsOf(name, text, domain))
            return last;
        bool isText = string.IsNullOrEmpty(name);
        if (isText && ByText.TryGetValue(text, out Compiled known) && known.IsOf(name, text, domain))
            return known;
        long errors = Runtime.ErrorsReported;
        var compiled = new Compiled { Name = name, Text = text, Domain = domain, Generation = CurrentGeneration };
        compiled.Script = isText ? Runtime.Load(NameFor(text), text, domain) : ScriptNamed(name);
        compiled.HasToldErrors = Runtime.ErrorsReported != errors && compiled.Script.HasErrors;
        if (isText && ByText.Count == MostRememberedTexts)
            ByText.Clear();
        return isText ? ByText[text] = compiled : compiled;
    }

    static Script ScriptNamed(string name) => Bundle?.Named(name) ?? throw new CantripException(Bundle == null
        ? $"{name} is a script of the project, and no bundle is loaded."
        : $"The bundle has no script {name}. Check the name, or export the bundle again.");

    /// <summary>
    /// A text goes by its beginning, in quotes. A name is read as a path, so . and / become lookalikes.
    /// </summary>
    static string NameFor(string text)
    {
        string line = string.Join(" ", text.Split((char[])null, StringSplitOptions.RemoveEmptyEntries));
        if (line.Length > LongestName)
            line = line.Substring(0, LongestName - (char.IsLowSurrogate(line[LongestName]) ? 1 : 0)) + "…";
        return "“" + line.Replace('/', '∕').Replace('\\', '∖').Replace('.', '․') + "”";
    }

    internal static Run Then(Run run, Action<object> callback) => callback == null ? run : run.OnEnd(Passing(callback));

    /// <summary>An object[] given alone is the whole list, as it would be for `params`.</summary>
    internal static object[] Join(object first, object[] others)
    {
        others = others ?? new object[] { null };
        if (others.Length == 0 && first?.GetType() == typeof(object[]))
            return (object[])first;
        var all = new object[others.Length + 1];
        all[0] = first;
        others.CopyTo(all, 1);
        return all;
    }

    static Action<Run> Passing(Action<object> callback) => ended =>
    {
        if (ended.State == RunState.Finished)
            callback(ended.Value);
    };

    static void Add(Action<Runtime> addition, string parameter)
    {
        Additions.Add(addition ?? throw new ArgumentNullException(parameter));
        if (runtime != null && !runtime.IsDisposed)
            addition(runtime);
    }

    static Runtime NewRuntime()
    {
        var made = new Runtime(Options);
        made.AddMarked();
        Additions.ForEach(add => add(made));
        Bundle = null;
        return made;
    }
}
