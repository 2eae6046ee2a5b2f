// The attributes that describe a game to scripts. All are optional. They are in no namespace, like PseudoCode and
// PseudocodeHelper, so that a file of pseudo-methods needs no `using` for them.
using System;

/// <summary>The public static methods of this class are pseudo-methods. A nested class needs its own mark.</summary>
[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public class PseudocodeFuncClass : Attribute { }

[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class PFClass : PseudocodeFuncClass { }

/// <summary>This method is not a pseudo-method.</summary>
[AttributeUsage(AttributeTargets.Method)]
public class PseudocodeFuncClass_Ignore : Attribute { }

[AttributeUsage(AttributeTargets.Method)]
public sealed class PFC_Ignore : PseudocodeFuncClass_Ignore { }

/// <summary>The place in the catalogue's tree, split at "/". A method's beats its class's.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, Inherited = false)]
public sealed class PFC_FindingPath : Attribute
{
    public PFC_FindingPath(string path) { Path = path; }
    public string Path { get; }
}

/// <summary>
/// Names the domain whose common parameters are needed, or lists them, as in "caster, target". A method's beats its
/// class's; "" is none.
/// </summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, Inherited = false)]
public sealed class PFC_CommonParameterField : Attribute
{
    public PFC_CommonParameterField(string domain) { Domain = domain; }
    public string Domain { get; }
}

/// <summary>
/// The method's help, then a type and a help text for its result, and the same for each parameter. With the help alone,
/// a callback-style method takes anything.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class PFC_HelpInfo : Attribute
{
    public PFC_HelpInfo(string help, params object[] typesAndHelp)
    {
        Help = help;
        TypesAndHelp = typesAndHelp ?? new object[] { null };
    }

    public string Help { get; }
    public object[] TypesAndHelp { get; }
    /// <summary>The help for designers whose studio is in Chinese, if the other is in English.</summary>
    public string Chinese { get; set; }
    /// <summary>The result where there is no game and no stand-in.</summary>
    public object Example { get; set; }
}

/// <summary>Declares a domain: a type and a name for each common parameter that it adds, in order.</summary>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
public sealed class PFC_Domain : Attribute
{
    public PFC_Domain(string name, params object[] typesAndNames)
    {
        Name = name;
        TypesAndNames = typesAndNames ?? new object[] { null };
    }

    public string Name { get; }
    public object[] TypesAndNames { get; }
    public string Extends { get; set; }
    public string Help { get; set; }
}

/// <summary>Says more about the parameter that scripts pass at this index, counted from 0.</summary>
[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public sealed class PFC_Parameter : Attribute
{
    object defaultValue;

    public PFC_Parameter(int index, string name = null)
    {
        Index = index;
        Name = name;
    }

    public int Index { get; }
    public string Name { get; }
    public string Help { get; set; }
    /// <summary>The table whose keys it takes.</summary>
    public string Ref { get; set; }
    /// <summary>For a block: a type and a name for each argument that the method runs it with.</summary>
    public object[] Passes { get; set; }
    /// <summary>The last parameter of a callback-style method takes any number of arguments.</summary>
    public bool Variadic { get; set; }
    public bool HasDefault { get; private set; }

    public object Default
    {
        get { return defaultValue; }
        set
        {
            defaultValue = value;
            HasDefault = true;
        }
    }
}

/// <summary>A typed method's parameter is filled from the common parameter of its name, not by the script.</summary>
[AttributeUsage(AttributeTargets.Parameter)]
public sealed class PFC_Common : Attribute { }

/// <summary>Other names that scripts may call the method by.</summary>
[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public sealed class PFC_Alias : Attribute
{
    public PFC_Alias(params string[] names) { Names = names ?? new string[0]; }
    public string[] Names { get; }
}

/// <summary>
/// A callback-style method always calls back before it returns, so it may be used where waiting is not.
/// </summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, Inherited = false)]
public sealed class PFC_NeverWaits : Attribute { }

/// <summary>A callback-style method leaves pseudoCode.vars alone, so its callers' variables keep their types.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, Inherited = false)]
public sealed class PFC_NoVariables : Attribute { }

/// <summary>
/// Puts a type in the catalogue even if no method mentions it, or gives it another name or a help text.
/// </summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum, Inherited = false)]
public sealed class PFC_Type : Attribute
{
    public PFC_Type(string name = null) { Name = name; }
    public string Name { get; }
    public string Help { get; set; }
}

/// <summary>Scripts read this field or property as `unit.name`. A property is read without boxing.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Property, Inherited = false)]
public sealed class PFC_Field : Attribute
{
    public PFC_Field(string name = null) { Name = name; }
    public string Name { get; }
    public string Help { get; set; }
    public bool Writable { get; set; }
}
