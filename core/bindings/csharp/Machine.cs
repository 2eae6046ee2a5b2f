// One running copy of a state machine. The runtime ticks it, and keeps it until it is disposed of. From inside its own
// scripts, states and listeners, whatever would change its state becomes a request.
using System;
using System.Collections.Generic;

namespace Cantrip
{
    public sealed unsafe class Machine : Held
    {
        /// <summary>
        /// Keeps the machine from being finalised at some random time, merely because nothing refers to it.
        /// </summary>
        sealed class Root : Receiver
        {
            public readonly Machine Machine;
            public Root(Machine machine) : base(machine.Runtime) { Machine = machine; }
        }

        readonly List<Receiver> receivers = new List<Receiver>();
        readonly Dictionary<string, Receiver> statesByName = new Dictionary<string, Receiver>();
        Variables blackboard;

        internal Machine(MachineType type, ulong handle) : base(type.Runtime, handle)
        {
            Type = type;
            Keep(new Root(this));
        }

        public MachineType Type { get; }
        public bool IsRunning => !IsDisposed && Info.Running != 0;
        public bool IsPaused => !IsDisposed && Info.Paused != 0;
        public double StateTime => Info.StateTime;

        /// <summary>Empty while there is none.</summary>
        public string CurrentState
        {
            get
            {
                NativeText name = Info.State;
                return Runtime.Values.Text(name.Data, (int)name.Size);
            }
        }

        /// <summary>
        /// Declared variables keep their types. Scripts read other names that the game sets with GetVar.
        /// </summary>
        public Variables Blackboard
        {
            get
            {
                if (blackboard != null && !blackboard.IsDisposed)
                    return blackboard;
                ulong handle = 0;
                Runtime.Check(Native.cantrip_blackboard(Runtime.Handle, LiveHandle, &handle));
                return blackboard = Variables.Lasting(Runtime, handle);
            }
        }

        NativeMachineInfo Info
        {
            get
            {
                var info = default(NativeMachineInfo);
                Runtime.Check(Native.cantrip_machine_info(Runtime.Handle, LiveHandle, &info));
                return info;
            }
        }

        /// <summary>In the file's start state, or in the one that is named.</summary>
        public Result Start(StateName state = default(StateName))
        {
            using (Runtime.Enter())
                return Runtime.ResultOf(Native.cantrip_start(Runtime.Handle, LiveHandle, Name(state)));
        }

        public void Stop()
        {
            using (Runtime.Enter())
                Runtime.Check(Native.cantrip_stop(Runtime.Handle, LiveHandle));
        }

        /// <summary>Its waits and StateTime() stand still, and nothing is left or entered.</summary>
        public void Pause() => Runtime.Check(Native.cantrip_pause(Runtime.Handle, LiveHandle));
        public void Resume() => Runtime.Check(Native.cantrip_resume(Runtime.Handle, LiveHandle));

        /// <summary>Queues an event for the next tick.</summary>
        public Result Send(string name, params object[] arguments)
        {
            arguments = arguments ?? new object[] { null };
            using (Runtime.Enter())
            {
                return Runtime.ResultOf(Native.cantrip_send(
                    Runtime.Handle, LiveHandle, Name(name), Runtime.Values.Write(arguments, arguments.Length),
                    arguments.Length));
            }
        }

        /// <summary>Fires at once. Refuses an unknown state, and the current one, which ReenterState takes.</summary>
        public Result ChangeState(StateName state, params object[] arguments) => Change(state, arguments, 0);
        public Result ReenterState(StateName state, params object[] arguments) => Change(state, arguments, 1);

        /// <summary>A new state, for this machine only.</summary>
        public Result AddState(StateName name, IState state) =>
            Attach(name, state ?? throw new ArgumentNullException(nameof(state)), true);

        public Result AddState(StateName name, IPlainState state) => Attach(name, new PlainState(state), true);

        /// <summary>
        /// In place of the scripts of a state in the file, from its next entry. Its transitions stay.
        /// </summary>
        public Result BindState(StateName name, IState state) =>
            Attach(name, state ?? throw new ArgumentNullException(nameof(state)), false);

        public Result BindState(StateName name, IPlainState state) => Attach(name, new PlainState(state), false);

        /// <summary>Refuses the current state.</summary>
        public Result RemoveState(StateName name)
        {
            using (Runtime.Enter())
            {
                Result result = Runtime.ResultOf(Native.cantrip_remove_state(Runtime.Handle, LiveHandle, Name(name)));
                if (result && statesByName.TryGetValue(name.Text, out Receiver removed))
                {
                    statesByName.Remove(name.Text);
                    receivers.Remove(removed);
                    removed.Dispose();
                }
                return result;
            }
        }

        /// <summary>
        /// Hears of every enter, update and exit, its sub-machines' too, and of events that nothing took.
        /// </summary>
        public void Listen(Action<MachineEvent> listener)
        {
            var receiver = new ListenerReceiver(Runtime, listener ?? throw new ArgumentNullException(nameof(listener)));
            Runtime.Check(Native.cantrip_listen(Runtime.Handle, LiveHandle, Callbacks.Listener, Keep(receiver)));
        }

        /// <summary>
        /// JSON for the game's own save file. Throws if a variable holds a block, or an object with no id.
        /// </summary>
        public string Save(Func<object, ulong> idOf = null) => SaveSession.Save(Runtime, this, idOf);

        /// <summary>Refuses a machine that is running. `objectWith` gives null for an object that is gone.</summary>
        public Restored Restore(string saved, Func<Type, ulong, object> objectWith = null) =>
            SaveSession.Restore(Runtime, this, saved, objectWith);

        /// <summary>
        /// Ends it with no exit or onStop, for its owner may be half gone. Stop it first to run those.
        /// </summary>
        public override void Dispose()
        {
            Runtime.Enter().Dispose();
            base.Dispose();
            blackboard?.Dispose();
            receivers.ForEach(each => each.Dispose());
            receivers.Clear();
            statesByName.Clear();
        }

        byte* Name(StateName name) => Runtime.Scratch.Name(name.Text);

        IntPtr Keep(Receiver receiver)
        {
            receivers.Add(receiver);
            return Runtime.IsDisposed ? IntPtr.Zero : receiver.Open();
        }

        Result Change(StateName state, object[] arguments, int reenter)
        {
            arguments = arguments ?? new object[] { null };
            using (Runtime.Enter())
            {
                Result result = Runtime.ResultOf(Native.cantrip_change_state(
                    Runtime.Handle, LiveHandle, Name(state), Runtime.Values.Write(arguments, arguments.Length),
                    arguments.Length, reenter));
                // Code that was written for a machine which its first change starts does not look at the answer.
                if (!result && !Runtime.IsDisposed && !IsRunning)
                    Runtime.Report(new Diagnostic(Severity.Warning, "machine",
                                                  $"{state.Text} was not entered. {result.Reason} Start it first."));
                return result;
            }
        }

        Result Attach(StateName name, IState state, bool isNew)
        {
            using (Runtime.Enter())
            {
                var receiver = new StateReceiver(Runtime, state);
                Result result = Runtime.ResultOf(isNew
                    ? Native.cantrip_add_state(Runtime.Handle, LiveHandle, Name(name), Callbacks.State, Keep(receiver))
                    : Native.cantrip_bind_state(Runtime.Handle, LiveHandle, Name(name), Callbacks.State,
                                                Keep(receiver)));
                if (result)
                    statesByName[name.Text] = receiver;
                else if (receivers.Remove(receiver))
                    receiver.Dispose();
                return result;
            }
        }
    }

    /// <summary>A state's name, given as a string or as a value of the game's own enum.</summary>
    public struct StateName
    {
        internal string Text;

        public static implicit operator StateName(string name) => new StateName { Text = name };
        public static implicit operator StateName(Enum name) => new StateName { Text = name.ToString() };
    }
}
