// Declares a game's classes to one runtime. They are gathered until the runtime is next used, so their order is free.
using System;
using System.Collections.Generic;
using System.Linq;
using Cantrip.Shapes;

namespace Cantrip
{
    sealed unsafe class Declarations
    {
        readonly Runtime runtime;
        readonly List<Type> classes = new List<Type>();
        readonly List<Type> types = new List<Type>();
        readonly List<KeyValuePair<string, PseudoMethod>> singles = new List<KeyValuePair<string, PseudoMethod>>();
        readonly Dictionary<Type, int> idsByType = new Dictionary<Type, int>();
        readonly Dictionary<int, object[]> enumValues = new Dictionary<int, object[]>();
        readonly Dictionary<object, NativeValue> nativeEnumValues = new Dictionary<object, NativeValue>();
        readonly Dictionary<int, Type> typesById = new Dictionary<int, Type>();
        int declaredTypes, declaredDomains;

        public Declarations(Runtime runtime) { this.runtime = runtime; }

        public GameDescription Game { get; } = new GameDescription();
        public bool AreDue { get; private set; }
        public bool HasCallbackStyle { get; private set; }
        /// <summary>Whether any method asks about the run that calls it.</summary>
        public bool NeedsContexts { get; private set; }
        /// <summary>No script reads more common parameters than this.</summary>
        public int MostCommons { get; private set; }
        /// <summary>Goes up with each addition, after which a text may mean something else.</summary>
        public int Generation { get; private set; }

        public void AddClass(Type type) => Gather(classes, type);
        public void AddType(Type type) => Gather(types, type);
        public void Set(string name, PseudoMethod method) =>
            Gather(singles, new KeyValuePair<string, PseudoMethod>(name, method));

        void Gather<T>(List<T> due, T added)
        {
            due.Add(added);
            AreDue = true;
            ++Generation;
        }

        public void Declare()
        {
            AreDue = false;
            List<MethodDescription> methods = Game.Add(classes, types, singles);
            classes.Clear();
            types.Clear();
            singles.Clear();
            while (declaredTypes < Game.Types.Types.Count)
                DeclareType(Game.Types.Types[declaredTypes++]);
            while (declaredDomains < Game.Domains.Count)
                DeclareDomain(Game.Domains[declaredDomains++]);
            methods.ForEach(DeclareMethod);
            string[] problems = Game.Problems.ToArray();
            Game.Problems.Clear();
            foreach (string problem in problems)
                runtime.Report(new Diagnostic(Severity.Warning, "catalogue", problem));
        }

        public object[] EnumValues(int type) => enumValues[type];
        public Type TypeWith(int id) => typesById[id];

        /// <summary>Gives the id of the type that scripts know such an object as, even if it is not listed.</summary>
        public bool IsListed(Type type, out int id)
        {
            for (; type != null; type = type.BaseType)
            {
                if (idsByType.TryGetValue(type, out id))
                    return true;
            }
            idsByType.TryGetValue(typeof(Unlisted), out id);
            return false;
        }

        public void WriteEnum(object value, NativeValue* to)
        {
            if (nativeEnumValues.TryGetValue(value, out NativeValue known))
                *to = known;
            else if (idsByType.ContainsKey(value.GetType()))
                throw new ArgumentException($"{value} is not one of the named values of {value.GetType().Name}.");
            else if (IsListed(typeof(Unlisted), out int unlisted))
                to->Set(Kind.Object, runtime.Objects.IdOf(value, unlisted), unlisted);
        }

        void DeclareType(TypeDescription type)
        {
            int id;
            using (runtime.Scratch.Open())
            {
                byte* json = runtime.Scratch.Name(CatalogueJson.Of(type));
                if (!Accepted(Native.cantrip_add_type(runtime.Handle, json, &id), type.Type.FullName))
                    return;
                idsByType[type.Type] = id;
                typesById[id] = type.Type;
                foreach (FieldDescription field in type.Fields)
                {
                    json = runtime.Scratch.Name(CatalogueJson.Of(field, Game.Types));
                    Accepted(Native.cantrip_add_field(runtime.Handle, id, json, Callbacks.Method,
                                                      field.Writable ? Callbacks.Setter : IntPtr.Zero,
                                                      TypedMethod.ForField(runtime, field).Open()), field.Name);
                }
            }
            if (!type.Type.IsEnum)
                return;
            object[] values = enumValues[id] =
                TypeTable.EnumMembers(type.Type).Select(each => each.GetValue(null)).ToArray();
            for (int place = 0; place < values.Length; ++place)
                nativeEnumValues[values[place]] = new NativeValue { Kind = Kind.Enum, Integer = place, Size = id };
        }

        void DeclareDomain(DomainDescription domain)
        {
            MostCommons = Math.Max(MostCommons, domain.All.Count);
            using (runtime.Scratch.Open())
            {
                byte* json = runtime.Scratch.Name(CatalogueJson.Of(domain, Game.Types));
                Accepted(Native.cantrip_add_domain(runtime.Handle, json), domain.Name);
            }
        }

        void DeclareMethod(MethodDescription method)
        {
            HasCallbackStyle |= method.CallbackStyle != null;
            NeedsContexts |= method.CallbackStyle != null || method.UsesVariables;
            BoundMethod bound = method.CallbackStyle != null
                ? (BoundMethod)new CallbackMethod(runtime, method)
                : new TypedMethod(runtime, method, Shape.For(method.Method));
            using (runtime.Scratch.Open())
            {
                byte* json = runtime.Scratch.Name(CatalogueJson.Of(method, Game.Types));
                Accepted(Native.cantrip_add_method(runtime.Handle, json, Callbacks.Method, bound.Open()), method.Name);
            }
        }

        bool Accepted(Status status, string name)
        {
            // Errors have been reported already.
            if (status != Status.Ok && status != Status.HasErrors)
                Game.Problems.Add($"{name} is left out: {Runtime.LastError}");
            return status == Status.Ok;
        }
    }

    [PFC_Type(Help = "An object of the game whose class is not in the catalogue. Scripts can keep it and pass it on.")]
    sealed class Unlisted { }
}
