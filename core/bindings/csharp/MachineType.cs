// A checked and compiled state machine, with its sub-machines, from which any number of machines are made.
using System;

namespace Cantrip
{
    public sealed unsafe class MachineType : Loaded
    {
        internal MachineType(Runtime runtime, Opened opened, string name, Bundle bundle = null)
            : base(runtime, opened, name, bundle) { }

        /// <summary>
        /// A stopped machine. Throws if the file has errors, or the common parameters do not fit its domain.
        /// </summary>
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
                    Runtime.Handle, LiveHandle, Runtime.Values.Write(commons, count), count, context.IdIn(Runtime),
                    &machine);
                if (status != Status.Ok && !Runtime.IsDisposed)
                    throw new CantripException(Runtime.LastError);
                return context.Machine = new Machine(this, machine);
            }
        }

        internal static MachineType Load(Runtime runtime, string name, string text, Func<string, string> subMachine)
        {
            using (var loader = new MachineLoader(runtime, subMachine))
            {
                return new MachineType(runtime, Opened.By(runtime, loaded =>
                {
                    NativeSource file = runtime.Scratch.Source(name, text ?? "");
                    return Native.cantrip_load_machine(runtime.Handle, name == null ? null : &file, Callbacks.Loader,
                                                       loader.Open(), loaded);
                }), name ?? "");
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
