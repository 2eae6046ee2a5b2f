// States and listeners that are written in C#.
using System;

namespace Cantrip
{
    /// <summary>
    /// Enter and Process get the arguments of the change that entered it, and Exit of the one that leaves it.
    /// </summary>
    public interface IState
    {
        void Enter(params object[] args);
        /// <summary>Called straight after Enter, and then at each tick.</summary>
        void Process(params object[] args);
        void Exit(params object[] args);
    }

    /// <summary>The same, for a state that takes no arguments.</summary>
    public interface IPlainState
    {
        void OnEnter();
        void OnUpdate();
        void OnExit();
    }

    public enum MachineEventKind { Enter, Update, Exit, Dropped }

    public struct MachineEvent
    {
        public MachineEventKind Kind;
        /// <summary>The state, or the event that nothing took.</summary>
        public string Name;
        /// <summary>The machine's file, which tells a sub-machine's events from its parent's.</summary>
        public string Document;
    }

    sealed class PlainState : IState
    {
        readonly IPlainState state;

        public PlainState(IPlainState state) { this.state = state ?? throw new ArgumentNullException(nameof(state)); }
        public void Enter(params object[] args) => state.OnEnter();
        public void Process(params object[] args) => state.OnUpdate();
        public void Exit(params object[] args) => state.OnExit();
    }

    sealed unsafe class StateReceiver : Receiver
    {
        readonly IState state;

        public StateReceiver(Runtime runtime, IState state) : base(runtime) { this.state = state; }

        public Status Hear(MachineEventKind what, NativeValue* arguments, int count)
        {
            try
            {
                object[] read = state is PlainState ? null : Runtime.Values.Read(arguments, count);
                if (what == MachineEventKind.Enter)
                    state.Enter(read);
                else if (what == MachineEventKind.Update)
                    state.Process(read);
                else
                    state.Exit(read);
                return Status.Ok;
            }
            catch (Exception error)
            {
                // Here, for the state may have disposed of its machine, and with it of this receiver.
                return Runtime.Fail(error);
            }
        }
    }

    sealed unsafe class ListenerReceiver : Receiver
    {
        readonly Action<MachineEvent> listener;

        public ListenerReceiver(Runtime runtime, Action<MachineEvent> listener)
            : base(runtime) { this.listener = listener; }

        public Status Hear(MachineEventKind what, NativeText* name, NativeText* document)
        {
            try
            {
                listener(new MachineEvent
                {
                    Kind = what, Name = Runtime.Values.Text(name->Data, (int)name->Size),
                    Document = Runtime.Values.Text(document->Data, (int)document->Size),
                });
                return Status.Ok;
            }
            catch (Exception error)
            {
                return Runtime.Fail(error);
            }
        }
    }
}
