// What a game chooses when it makes a runtime. Only the numbers are read at once; the rest may change at any time.
using System;

namespace Cantrip
{
    public sealed class RuntimeOptions
    {
        /// <summary>Gets each line that Print writes.</summary>
        public Action<string> Print = line => Console.WriteLine(line);
        /// <summary>Gets each error, warning and failure.</summary>
        public Action<Diagnostic> Report = problem => Console.Error.WriteLine(problem);
        /// <summary>
        /// Whether the engine has destroyed an object, which is then [NULL] to scripts. It is asked whenever one is
        /// passed, and at each tick about all that scripts hold.
        /// </summary>
        public Func<object, bool> IsDestroyed;
        /// <summary>
        /// Objects that scripts no longer hold are let go after this many ticks at most. 0 sets no bound.
        /// </summary>
        public int TicksPerCollection = 600;

        public ulong Seed;
        /// <summary>The runtime's messages are in Chinese.</summary>
        public bool Chinese;

        /// <summary>The language's limits. 0 leaves one as it is.</summary>
        public long Steps, HeapBytes, StringBytes, ScriptBytes, StackBytes;
        public int CallDepth, Nesting, ListItems, ListLevels;

        internal NativeOptions ToNative(IntPtr user) => new NativeOptions
        {
            Seed = Seed, Steps = Steps, HeapBytes = HeapBytes, StringBytes = StringBytes, ScriptBytes = ScriptBytes,
            StackBytes = StackBytes, CallDepth = CallDepth, Nesting = Nesting, ListItems = ListItems,
            ListLevels = ListLevels, Language = Chinese ? 1 : 0,
            Print = Callbacks.Print, Report = Callbacks.Report, Release = Callbacks.Release, User = user,
        };
    }
}
