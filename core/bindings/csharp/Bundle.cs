// What `cantrip export` wrote. Each script is compiled when it is first asked for; keep it rather than ask every frame.
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Cantrip
{
    public sealed unsafe class Bundle : Held
    {
        readonly Dictionary<ulong, Held> given = new Dictionary<ulong, Held>();

        internal Bundle(Runtime runtime, ulong handle) : base(runtime, handle) { }

        /// <summary>By its path in the project. Null if there is none.</summary>
        public Script Script(string file) => Find(
            found => Native.cantrip_bundle_script(Runtime.Handle, LiveHandle, Runtime.Scratch.Name(file), found),
            opened => new Script(Runtime, opened, file, this));

        /// <summary>
        /// The key is a number or a text, or an array of them for several columns. Null for an empty cell.
        /// </summary>
        public Script Cell(string table, object key, string column)
        {
            object[] keys = key is System.Array several ? several.Cast<object>().ToArray() : new[] { key };
            return Find(
                found => Native.cantrip_bundle_cell(Runtime.Handle, LiveHandle, Runtime.Scratch.Name(table),
                                                    Runtime.Values.Write(keys, keys.Length), keys.Length,
                                                    Runtime.Scratch.Name(column), found),
                opened => new Script(Runtime, opened, $"{table}/{string.Join(",", keys)}/{column}", this));
        }

        public MachineType Machine(string file) => Find(
            found => Native.cantrip_bundle_machine(Runtime.Handle, LiveHandle, Runtime.Scratch.Name(file), found),
            opened => new MachineType(Runtime, opened, file, this));

        /// <summary>
        /// Compiles everything now. There are errors only if the game's methods have changed since the export.
        /// </summary>
        public IReadOnlyList<Diagnostic> CompileAll()
        {
            using (Runtime.Enter())
                return Runtime.Gather(() => Runtime.Check(Native.cantrip_compile_bundle(Runtime.Handle, LiveHandle)));
        }

        /// <summary>A file's path, or a cell as "Skill/101/OnCast", with "," between the columns of a key.</summary>
        internal Script Named(string name)
        {
            Match cell = Regex.Match(name, "^([^/]+)/(.+)/([^/]+)$");
            return Script(name) ??
                   (cell.Success
                       ? Cell(cell.Groups[1].Value, cell.Groups[2].Value.Split(','), cell.Groups[3].Value) : null);
        }

        T Find<T>(Opened.Opener lookup, System.Func<Opened, T> make) where T : Held
        {
            Opened opened = Opened.By(Runtime, lookup);
            if (opened.Handle != 0 && !given.ContainsKey(opened.Handle))
                given.Add(opened.Handle, make(opened));
            return opened.Handle == 0 ? null : (T)given[opened.Handle];
        }
    }
}
