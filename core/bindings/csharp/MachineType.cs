// A checked and compiled state machine, with its sub-machines, from which any number of machines are made.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cantrip
{
    public sealed unsafe class MachineType : Held
    {
        internal MachineType(Runtime runtime, ulong handle, string name, IReadOnlyList<Diagnostic> found, Bundle bundle = null)
            : base(runtime, handle, bundle)
        {
            Name = name;
            Diagnostics = found;
        }

        public string Name { get; }
        public IReadOnlyList<Diagnostic> Diagnostics { get; }
        public bool HasErrors => Diagnostics.Any(each => each.Severity != Severity.Warning);
        public string Domain => DomainOfLoaded();

        /// <summary>A stopped machine. Throws if the file has errors, or the common parameters do not fit its domain.</summary>
        public Machine Create(params object[] commons)
        {
            commons = commons ?? new object[] { null };
            using (Runtime.Enter())
            {
                int count = Math.Min(commons.Length, Runtime.Declarations.MostCommons);
                RunContext context = RunContext.With(commons);
                context.Name = Name;
                ulong machine = 0;
                Status status = Native.cantrip_create_machine(
                    Runtime.Handle, LiveHandle, Runtime.Values.Write(commons, count), count, context.IdIn(Runtime), &machine);
                if (status != Status.Ok && !Runtime.IsDisposed)
                    throw new CantripException(Runtime.LastError);
                return new Machine(this, machine);
            }
        }

        internal static MachineType Load(Runtime runtime, string name, string text, Func<string, string> subMachine)
        {
            ulong handle = 0;
            using (runtime.Enter())
            using (var loader = new MachineLoader(runtime, subMachine))
            {
                List<Diagnostic> found = runtime.Gather(() =>
                {
                    NativeSource file = runtime.Scratch.Source(name, text ?? "");
                    ulong loaded = 0;
                    runtime.Check(Native.cantrip_load_machine(runtime.Handle, name == null ? null : &file,
                                                              Callbacks.Loader, loader.Open(), &loaded));
                    handle = loaded;
                });
                return new MachineType(runtime, handle, name ?? "", found);
            }
        }
    }

    sealed unsafe class MachineLoader : Receiver
    {
        readonly Func<string, string> textOf;

        public MachineLoader(Runtime runtime, Func<string, string> textOf) : base(runtime) { this.textOf = textOf; }

        public Status Load(NativeSource* file)
        {
            string text = textOf?.Invoke(NativeText.Read(file->Name));
            file->Text = Runtime.Scratch.Text(text);
            return text != null ? Status.Ok : Status.NotFound;
        }
    }
}
