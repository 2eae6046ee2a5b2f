// Saving and restoring machines, and the runtime's clock, globals and random state. The game maps objects to ids.
using System;
using System.Collections.Generic;

namespace Cantrip
{
    /// <summary>True, or false with the reason why it was refused, like a Result.</summary>
    public sealed class Restored
    {
        public string Reason { get; internal set; }
        /// <summary>
        /// Scripts that were waiting and have started over, such as "ai/guard.fsm.json[Patrol.enter]".
        /// </summary>
        public List<string> StartedOver { get; } = new List<string>();
        /// <summary>What the save holds that no longer fits, and was left out.</summary>
        public List<string> Mismatches { get; } = new List<string>();

        public static implicit operator bool(Restored restored) => restored != null && restored.Reason == null;
    }

    public sealed partial class Runtime
    {
        /// <summary>The clock, the globals and the random state, as JSON.</summary>
        public string Save(Func<object, ulong> idOf = null) => SaveSession.Save(this, null, idOf);

        /// <summary>Do this before restoring machines: it cancels the runs that wait.</summary>
        public Restored Restore(string saved, Func<Type, ulong, object> objectWith = null) =>
            SaveSession.Restore(this, null, saved, objectWith);
    }

    sealed unsafe class SaveSession : Receiver
    {
        readonly Restored restored = new Restored();
        Func<object, ulong> idOf;
        Func<Type, ulong, object> objectWith;

        SaveSession(Runtime runtime) : base(runtime) { }

        NativeSaveOptions Options => new NativeSaveOptions
        {
            SavedId = Callbacks.SavedId, RestoredObject = Callbacks.RestoredObject, Note = Callbacks.Note,
            User = Open(),
        };

        public static string Save(Runtime runtime, Machine machine, Func<object, ulong> idOf)
        {
            using (runtime.Enter())
            using (var session = new SaveSession(runtime) { idOf = idOf })
            {
                NativeSaveOptions options = session.Options;
                var json = default(NativeText);
                Insist(machine == null
                    ? Native.cantrip_save_runtime(runtime.Handle, &options, &json)
                    : Native.cantrip_save_machine(runtime.Handle, machine.LiveHandle, &options, &json));
                return SavedTypes.AddTo(json.ToString(), machine?.Blackboard ?? runtime.Globals);
            }
        }

        public static Restored Restore(Runtime runtime, Machine machine, string saved,
                                       Func<Type, ulong, object> objectWith)
        {
            using (runtime.Enter())
            using (var session = new SaveSession(runtime) { objectWith = objectWith })
            {
                NativeSaveOptions options = session.Options;
                NativeText json = runtime.Scratch.Text(saved);
                Status status = machine == null
                    ? Native.cantrip_restore_runtime(runtime.Handle, json.Data, json.Size, &options)
                    : Native.cantrip_restore_machine(runtime.Handle, machine.LiveHandle, json.Data, json.Size,
                                                     &options);
                string reason = Runtime.LastError;
                if (status == Status.Ok)
                {
                    if (!runtime.IsDisposed && machine?.IsDisposed != true)
                        SavedTypes.Restore(saved, machine?.Blackboard ?? runtime.Globals, session.restored.Mismatches);
                    return session.restored;
                }
                if (status != Status.Refused || machine == null || !machine.IsRunning)
                    throw new CantripException(reason);
                // A game that does not look at the answer must not seem to have loaded.
                string name = string.IsNullOrEmpty(machine.Type.Name) ? "A machine" : machine.Type.Name;
                runtime.Report(new Diagnostic(Severity.Failure, "save",
                                              $"{name} was not restored. {reason} Stop it first."));
                return new Restored { Reason = reason };
            }
        }

        public Status IdOf(NativeValue* value, ulong* id)
        {
            object target = Runtime.Objects[value->Integer];
            *id = idOf != null
                ? idOf(target) : throw new Completion.Failure($"Saving a {target.GetType().Name} needs idOf.");
            return Status.Ok;
        }

        public void Restore(NativeValue* value)
        {
            // Gone, unless all goes well: the saved id would mean some other object here.
            ulong id = (ulong)value->Integer;
            value->Integer = 0;
            Type type = Runtime.Declarations.TypeWith(value->Size);
            object found = Runtime.Living(objectWith?.Invoke(type == typeof(Unlisted) ? typeof(object) : type, id));
            if (found == null)
                return;
            Runtime.Declarations.IsListed(found.GetType(), out int listedAs);
            value->Set(Kind.Object, Runtime.Objects.IdOf(found, listedAs), listedAs);
        }

        public void Note(int what, string text) => (what == 0 ? restored.StartedOver : restored.Mismatches).Add(text);

        /// <summary>Even with the runtime gone: an empty save must not pass for a real one.</summary>
        static void Insist(Status status)
        {
            if (status != Status.Ok)
                throw new CantripException(Runtime.LastError);
        }
    }
}
