// A script as a field of the game's own classes, which Unity serialises and shows in the Inspector. It runs in
// PseudocodeHelper's runtime, and its variables last from run to run.
using System;
using Cantrip;

[Serializable]
public sealed class PseudoCode : IDisposable
{
    /// <summary>
    /// A script of the project, such as "skills/fire.pseudo" or the cell "Skill/101/OnCast". It beats `code`.
    /// </summary>
    public string script = "";
    public string code = "";
    /// <summary>The domain of `code`, if it should not be worked out from the text.</summary>
    public string domain = "";

    [NonSerialized] Variables variables;
    [NonSerialized] LastCommons last;
    [NonSerialized] PseudocodeHelper.Compiled compiled;
    [NonSerialized] bool lacksVariables;

    public PseudoCode() { }

    public PseudoCode(string code) { this.code = code; }

    /// <summary>Stands for a caller that is no PseudoCode, or has variables of its own, as a function does.</summary>
    internal PseudoCode(string name, PseudoCode running, Variables callers)
    {
        script = running != null ? running.script : name;
        code = running?.code ?? "";
        domain = running?.domain ?? "";
        variables = callers;
        lacksVariables = callers == null;
    }

    /// <summary>In a pseudo-method: the variables of the script that calls it.</summary>
    public Variables vars
    {
        get
        {
            if (lacksVariables)
                throw new InvalidOperationException("A method marked PFC_NoVariables cannot use pseudoCode.vars.");
            if (variables == null || variables.IsDisposed || variables.Runtime.IsDisposed)
                variables = PseudocodeHelper.Runtime.NewVariables();
            return variables;
        }
    }

    public bool HasRun => last != null;

    /// <summary>
    /// Runs it until it ends or first waits. The callback gets the result, unless it fails or is cancelled.
    /// </summary>
    public Run Run(Action<object> callback = null, params object[] commonParameters)
    {
        commonParameters = commonParameters ?? new object[] { null };
        compiled = PseudocodeHelper.Compile(compiled, script, code, domain);
        (last = last ?? new LastCommons()).Remember(commonParameters);
        return PseudocodeHelper.Then(compiled.Start(vars, this, commonParameters), callback);
    }

    public Run Run(object firstCommonParameter, params object[] others) =>
        Run(null, PseudocodeHelper.Join(firstCommonParameter, others));

    /// <summary>
    /// Runs it again with its last common parameters. Throws if it has not run, or one of them is gone.
    /// </summary>
    public Run DebugRun()
    {
        if (!HasRun)
            throw new CantripException("It has not run yet, so there are no common parameters to run it with.");
        return Run(null, last.Recall(PseudocodeHelper.Runtime) ??
                         throw new CantripException("The objects that it last ran with are gone."));
    }

    /// <summary>Drops its variables, which may hold the very object that holds this. It can still be run.</summary>
    public void Dispose()
    {
        variables?.Dispose();
        variables = null;
    }

    public override string ToString() => string.IsNullOrEmpty(script) ? code : script;

    internal bool HasVariables(ulong identity) =>
        variables != null && !variables.IsDisposed && variables.Identity == identity;
}
