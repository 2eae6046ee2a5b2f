// What reflection found out about a game, in C#'s own types. The runtime checks it; nothing here does.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace Cantrip
{
    sealed class ParameterDescription
    {
        public string Name;
        public Type Type;
        public string Help;
        public bool HasDefault;
        public object Default;
        public bool Variadic;
        public string Ref;
        public List<ParameterDescription> Passes = new List<ParameterDescription>();
    }

    enum ArgumentSource { Script, Common, Variables, Cancellation }

    /// <summary>Where one parameter of a typed C# method gets its value.</summary>
    struct ArgumentPlan
    {
        public ArgumentSource Source;
        /// <summary>Among the arguments that the library passes, where common parameters come first.</summary>
        public int Index;

        public ArgumentPlan(ArgumentSource source, int index = 0)
        {
            Source = source;
            Index = index;
        }
    }

    sealed class MethodDescription
    {
        public string Name;
        public MethodInfo Method;
        /// <summary>Null for a typed method.</summary>
        public PseudoMethod CallbackStyle;
        /// <summary>For a typed method.</summary>
        public ArgumentPlan[] Plan;
        public List<string> Commons = new List<string>();
        public List<string> Aliases = new List<string>();
        public string Path;
        public DomainDescription Domain;
        public string Help;
        public string ChineseHelp;
        public string Deprecated;
        /// <summary>Null if the signature is unknown.</summary>
        public List<ParameterDescription> Parameters;
        /// <summary>Null if it has no result.</summary>
        public Type Result;
        public string ResultHelp;
        public object Example;
        public Waits Waits;
        public bool UsesVariables;
    }

    enum Waits { Never, Maybe, Yes }

    sealed class DomainDescription
    {
        public string Name;
        public string Extends;
        /// <summary>For one that nothing declares: the common parameters that its text lists.</summary>
        public string[] Listed;
        public string Help;
        public List<ParameterDescription> Own = new List<ParameterDescription>();
        /// <summary>With those of the domains that it extends first.</summary>
        public List<ParameterDescription> All = new List<ParameterDescription>();
    }

    sealed class FieldDescription
    {
        public string Name;
        public Type Type;
        public string Help;
        public bool Writable;
        public MemberInfo Member;
    }

    sealed class TypeDescription
    {
        public string Name;
        public Type Type;
        public string Help;
        public TypeDescription Base;
        public List<FieldDescription> Fields = new List<FieldDescription>();
    }

    /// <summary>A mistake that spoils one entry of the description.</summary>
    sealed class DescriptionException : Exception
    {
        public DescriptionException(string message) : base(message) { }
    }
}
