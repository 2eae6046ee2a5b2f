// What a game adds to a runtime: its methods and types, and the designers' scripts.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Cantrip
{
    public sealed unsafe partial class Runtime
    {
        /// <summary>
        /// Its public static methods become pseudo-methods, for the scripts that are loaded from now on.
        /// </summary>
        public void Add(Type methods) =>
            Declarations.AddClass(methods ?? throw new ArgumentNullException(nameof(methods)));

        /// <summary>Lists a type that no method mentions, or the domains that a class declares.</summary>
        public void AddType(Type type)
        {
            if (type == null || !TypeTable.CanCross(type))
                throw new ArgumentException($"Scripts have no type for {type}.", nameof(type));
            Declarations.AddType(type);
        }

        /// <summary>Adds one callback-style method, or replaces the one of that name.</summary>
        public void Set(string name, PseudoMethod method) => Declarations.Set(
            name ?? throw new ArgumentNullException(nameof(name)),
            method ?? throw new ArgumentNullException(nameof(method)));

        /// <summary>
        /// Adds whatever has PFClass, PFC_Type or PFC_Domain in these assemblies, or in all that are loaded.
        /// </summary>
        public void AddMarked(params Assembly[] assemblies)
        {
            IEnumerable<Type> types = (assemblies.Length > 0 ? assemblies : AppDomain.CurrentDomain.GetAssemblies())
                .Where(MayUseTheBinding).SelectMany(LoadableTypes).Where(IsMarked)
                .OrderBy(type => type.FullName, StringComparer.Ordinal);
            foreach (Type type in types)
            {
                if (type.IsDefined(typeof(PseudocodeFuncClass), false))
                    Declarations.AddClass(type);
                if (type.IsDefined(typeof(PFC_Type), false) || type.IsDefined(typeof(PFC_Domain), false))
                    Declarations.AddType(type);
            }
        }

        /// <summary>The text of catalogue.json. Mistakes are reported, and spoil only their own entries.</summary>
        public string Catalogue()
        {
            var json = default(NativeText);
            using (Enter())
                Check(Native.cantrip_catalogue(Handle, &json));
            return IsDisposed ? throw new ObjectDisposedException(nameof(Runtime)) : json.ToString();
        }

        /// <summary>Leaves a file that is up to date alone, and never leaves half of one.</summary>
        public void WriteCatalogue(string file)
        {
            string json = Catalogue(), unfinished = file + ".new";
            if (File.Exists(file) && File.ReadAllText(file) == json)
                return;
            File.WriteAllText(unfinished, json);
            if (File.Exists(file))
                File.Replace(unfinished, file, null);
            else
                File.Move(unfinished, file);
        }

        /// <summary>
        /// The project's enabled modules, by path and text, for the scripts that are loaded from now on.
        /// </summary>
        public IReadOnlyList<Diagnostic> SetModules(IEnumerable<KeyValuePair<string, string>> modules)
        {
            KeyValuePair<string, string>[] all = modules.ToArray();
            using (Enter())
            {
                ++ModulesGeneration;
                return Gather(() =>
                {
                    var sources = (NativeSource*)Scratch.Take(all.Length * sizeof(NativeSource));
                    for (int index = 0; index < all.Length; ++index)
                        sources[index] = Scratch.Source(all[index].Key, all[index].Value);
                    Check(Native.cantrip_set_modules(Handle, sources, all.Length));
                });
            }
        }

        /// <summary>
        /// Checks and compiles a script. Name it by its path in the project, by which the studio reloads it. `returns`
        /// is the type that its result must have, such as "bool".
        /// </summary>
        public Script Load(string name, string text, string domain = null, string returns = null) =>
            Script.Load(this, name, text, domain, returns);

        /// <summary>Reads what `cantrip export` wrote, and makes its modules the runtime's.</summary>
        public Bundle LoadBundle(byte[] bytes)
        {
            ulong bundle = 0;
            using (Enter())
            {
                fixed (byte* start = bytes)
                    Check(Native.cantrip_load_bundle(Handle, start, (IntPtr)bytes.Length, &bundle));
            }
            ++ModulesGeneration;
            return new Bundle(this, bundle);
        }

        /// <summary>
        /// Checks and compiles a *.fsm.json. `subMachine` gives the text of another by its path, or null.
        /// </summary>
        public MachineType LoadMachine(string name, string text, Func<string, string> subMachine = null) =>
            MachineType.Load(this, name ?? throw new ArgumentNullException(nameof(name)), text, subMachine);

        /// <summary>A machine with no file, whose states the game adds.</summary>
        public Machine NewMachine()
        {
            if (emptyMachine == null)
                emptyMachine = MachineType.Load(this, null, null, null);
            return emptyMachine.Create();
        }

        MachineType emptyMachine;

        internal int ModulesGeneration { get; private set; }

        static bool MayUseTheBinding(Assembly assembly)
        {
            Assembly binding = typeof(Runtime).Assembly;
            // IL2CPP may not know what an assembly refers to.
            if (AheadOfTime.Only)
                return !new[] { "mscorlib", "System", "Mono", "UnityEngine" }
                    .Contains(assembly.GetName().Name.Split('.')[0]);
            return assembly == binding ||
                   (!assembly.IsDynamic &&
                    assembly.GetReferencedAssemblies().Any(used => used.Name == binding.GetName().Name));
        }

        static bool IsMarked(Type type) =>
            type.IsDefined(typeof(PseudocodeFuncClass), false) || type.IsDefined(typeof(PFC_Type), false) ||
            type.IsDefined(typeof(PFC_Domain), false);

        static IEnumerable<Type> LoadableTypes(Assembly assembly)
        {
            try { return assembly.GetTypes(); }
            catch (ReflectionTypeLoadException some) { return some.Types.Where(type => type != null); }
        }
    }
}
