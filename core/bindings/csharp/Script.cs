// A checked and compiled script.
using System;

namespace Cantrip
{
    public sealed unsafe class Script : Loaded
    {
        internal Script(Runtime runtime, Opened opened, string name, Bundle bundle = null)
            : base(runtime, opened, name, bundle) { }

        /// <summary>Runs it until it ends or first waits. The common parameters come in their domain's order.</summary>
        public Run Run(params object[] commons) => Start(null, null, commons);

        // These allocate nothing for a run that does not wait.
        public Run Run() => Start(null, null, Array.Empty<object>());
        public Run Run<A>(A a) => Start(new Arguments<A, int, int, int>(1, a, 0, 0, 0));
        public Run Run<A, B>(A a, B b) => Start(new Arguments<A, B, int, int>(2, a, b, 0, 0));
        public Run Run<A, B, C>(A a, B b, C c) => Start(new Arguments<A, B, C, int>(3, a, b, c, 0));
        public Run Run<A, B, C, D>(A a, B b, C c, D d) => Start(new Arguments<A, B, C, D>(4, a, b, c, d));

        /// <summary>The same, with its variables kept in an instance from Runtime.NewVariables.</summary>
        public Run RunWith(Variables instance, params object[] commons) => Start(instance, null, commons);

        internal static Script Load(Runtime runtime, string name, string text, string domain, string returns)
        {
            Scratch scratch = runtime.Scratch;
            domain = string.IsNullOrEmpty(domain) ? null : Names.Spellable(domain);
            return new Script(runtime, Opened.By(runtime, loaded =>
            {
                NativeSource source = scratch.Source(name, text ?? "");
                return Native.cantrip_load(runtime.Handle, &source, scratch.Name(domain), scratch.Name(returns),
                                           loaded);
            }), name);
        }

        internal Run Start(Variables instance, PseudoCode code, object[] commons)
        {
            commons = commons ?? new object[] { null };
            using (Runtime.Enter())
            {
                int count = Math.Min(commons.Length, Runtime.Declarations.MostCommons);
                RunContext context = RunContext.With(commons);
                context.Code = code;
                return Start(instance, context, Runtime.Values.Write(commons, count), count);
            }
        }

        Run Start<A, B, C, D>(Arguments<A, B, C, D> commons)
        {
            using (Runtime.Enter())
            {
                int count = Math.Min(commons.Count, Runtime.Declarations.MostCommons);
                bool needsContext = Runtime.Declarations.NeedsContexts || Runtime.IsLinked;
                return Start(null, needsContext ? RunContext<A, B, C, D>.With(ref commons) : null,
                             commons.Write(Runtime, count), count);
            }
        }

        Run Start(Variables instance, RunContext context, NativeValue* commons, int count)
        {
            var options = new NativeRunOptions { Variables = instance?.HandleIn(Runtime) ?? 0 };
            if (context != null)
            {
                context.Name = Name;
                options.Context = context.IdIn(Runtime);
                if (Runtime.IsLinked)
                    Runtime.RememberRun(this, context.Commons);
            }
            long blocksBefore = Runtime.BlocksKept;
            var outcome = default(NativeOutcome);
            Runtime.Check(Native.cantrip_run(Runtime.Handle, LiveHandle, commons, count, &options, &outcome));
            var run = new Run(Runtime, &outcome);
            if (outcome.Run == 0 && Runtime.BlocksKept == blocksBefore)
                context?.Recycle();
            GC.KeepAlive(instance);
            return run;
        }
    }

    /// <summary>
    /// A block that a script gave to a method. The game may keep it and run it later, often, and overlapping itself. It
    /// keeps its variables and common parameters alive.
    /// </summary>
    public unsafe class Block : Held
    {
        internal Block(Runtime runtime, ulong handle) : base(runtime, handle) { }

        /// <summary>Each call is a run of its own, which may wait.</summary>
        public Run Run(params object[] arguments)
        {
            arguments = arguments ?? new object[] { null };
            using (Runtime.Enter())
                return Start(Runtime.Values.Write(arguments, arguments.Length), arguments.Length);
        }

        public Run Run() => Run(Array.Empty<object>());
        public Run Run<A>(A a) => Start(new Arguments<A, int, int, int>(1, a, 0, 0, 0));
        public Run Run<A, B>(A a, B b) => Start(new Arguments<A, B, int, int>(2, a, b, 0, 0));
        public Run Run<A, B, C>(A a, B b, C c) => Start(new Arguments<A, B, C, int>(3, a, b, c, 0));
        public Run Run<A, B, C, D>(A a, B b, C c, D d) => Start(new Arguments<A, B, C, D>(4, a, b, c, d));

        internal static Block Keep(Runtime runtime, NativeValue* lent)
        {
            ulong kept = 0;
            runtime.Check(Native.cantrip_keep(runtime.Handle, (ulong)lent->Integer, &kept));
            ++runtime.BlocksKept;
            return lent->Size == 1 ? new FuncBlock(runtime, kept) : new Block(runtime, kept);
        }

        Run Start<A, B, C, D>(Arguments<A, B, C, D> arguments)
        {
            using (Runtime.Enter())
                return Start(arguments.Write(Runtime, arguments.Count), arguments.Count);
        }

        Run Start(NativeValue* arguments, int count)
        {
            var outcome = default(NativeOutcome);
            Runtime.Check(Native.cantrip_run_block(Runtime.Handle, LiveHandle, arguments, count, &outcome));
            return new Run(Runtime, &outcome);
        }
    }

    /// <summary>A block whose runs have a result.</summary>
    public sealed class FuncBlock : Block
    {
        internal FuncBlock(Runtime runtime, ulong handle) : base(runtime, handle) { }
    }
}
