// One run of a script or a block. Dropping it does not stop the run.
using System;
using System.Collections;
using System.Collections.Generic;

namespace Cantrip
{
    public enum RunState { Cancelled, Waiting, Finished, Failed }

    public unsafe struct Run
    {
        readonly Runtime runtime;
        readonly RunState state;
        readonly NativeValue result;
        /// <summary>
        /// A LiveRun if it has waited; else its failure, or a result that is more than `result` can hold.
        /// </summary>
        readonly object more;

        internal Run(Runtime runtime, NativeOutcome* outcome, bool hasEnded = false)
        {
            this.runtime = runtime;
            result = outcome->Result;
            state = runtime.IsDisposed || outcome->State == 3 ? RunState.Cancelled : (RunState)(outcome->State + 1);
            if (state == RunState.Waiting && !hasEnded)
                more = new LiveRun(runtime, outcome->Run);
            else if (outcome->Failure != null)
                more = runtime.FailureOf(outcome->Failure);
            else
                more = result.Kind >= Kind.String ? runtime.Values.ReadResult(&outcome->Result) : null;
        }

        public RunState State => !(more is LiveRun live) ? state : live.HasEnded ? live.Ended.state : RunState.Waiting;
        public bool IsWaiting => State == RunState.Waiting;
        public bool HasResult => Now.result.Kind != Kind.Nothing;
        /// <summary>Whether it has finished with `true`. A condition that fails or waits is not true.</summary>
        public bool IsTrue => Now.result.Kind == Kind.Bool && Now.result.Integer != 0;
        /// <summary>Null unless it failed while running.</summary>
        public Diagnostic Failure => State == RunState.Failed ? Now.more as Diagnostic : null;
        /// <summary>Null if it has no result.</summary>
        public object Value => HasResult ? As<object>() : null;

        /// <summary>The result as Print would write it.</summary>
        public string Text
        {
            get
            {
                if (!HasResult)
                    return "";
                var text = default(NativeText);
                using (runtime.Enter())
                {
                    NativeValue value = Now.result;
                    if (value.Kind >= Kind.String)
                        runtime.Values.Write(Now.more, &value);
                    runtime.Check(Native.cantrip_format(runtime.Handle, &value, &text));
                    return text.ToString();
                }
            }
        }

        Run Now => more is LiveRun live && live.HasEnded ? live.Ended : this;

        /// <summary>The result, without boxing. Throws if there is none, or it is of another type.</summary>
        public T As<T>()
        {
            if (!HasResult)
                throw new InvalidOperationException($"The run has no result. Its state is {State}.");
            NativeValue value = Now.result;
            if (value.Kind < Kind.String)
                return Converter<T>.Instance.Read(runtime, &value);
            return (Now.more as ListResult)?.Original is T original ? original : (T)Values.As(typeof(T), Now.more);
        }

        /// <summary>Tells the methods that it waits on, and runs its cleanups.</summary>
        public void Cancel() => (more as LiveRun)?.Cancel();

        /// <summary>
        /// Called once, when the run has finished, failed or been cancelled; at once if it already has.
        /// </summary>
        public Run OnEnd(Action<Run> ended)
        {
            if (IsWaiting)
                ((LiveRun)more).Listeners.Add(ended);
            else
                ended(this);
            return this;
        }
    }

    /// <summary>For `yield return` in a coroutine, which goes on when the run has ended in any way.</summary>
    public sealed class RunningCode : IEnumerator
    {
        public RunningCode(Run run) { Run = run; }
        public Run Run { get; }
        public object Current => null;
        public bool MoveNext() => Run.IsWaiting;
        public void Reset() => throw new NotSupportedException();
    }

    sealed unsafe class LiveRun : Receiver
    {
        public readonly List<Action<Run>> Listeners = new List<Action<Run>>();
        public Run Ended;
        public bool HasEnded;

        readonly ulong handle;

        public LiveRun(Runtime runtime, ulong handle) : base(runtime)
        {
            this.handle = handle;
            runtime.Check(Native.cantrip_on_end(runtime.Handle, handle, Callbacks.Ended, Open()));
        }

        public void Cancel()
        {
            if (!HasEnded)
            {
                using (Runtime.Enter())
                    Runtime.Check(Native.cantrip_cancel(Runtime.Handle, handle));
            }
        }

        public void End(NativeOutcome* outcome)
        {
            Ended = new Run(Runtime, outcome, true);
            Runtime.Release(handle);
            Dispose();
            Tell();
        }

        public override void OnRuntimeGone() => Tell();

        void Tell()
        {
            HasEnded = true;
            foreach (Action<Run> each in Listeners)
            {
                try { each(Ended); }
                catch (Exception error) { Runtime.Report(error); }
            }
            Listeners.Clear();
        }
    }

    /// <summary>A run that is waiting, or one waiting branch of it.</summary>
    public sealed class WaitingRun
    {
        internal unsafe WaitingRun(NativeWaiting* waiting)
        {
            Method = waiting->Method.ToString();
            Document = waiting->Document.ToString();
            Part = waiting->Part.ToString();
            Line = waiting->Line;
            Column = waiting->Column;
            Since = waiting->Since;
        }

        /// <summary>The method that it waits on, as the script spells it.</summary>
        public string Method { get; }
        public string Document { get; }
        public string Part { get; }
        public int Line { get; }
        public int Column { get; }
        public double Since { get; }
    }

    sealed class WaitingList : Receiver
    {
        public readonly List<WaitingRun> Runs = new List<WaitingRun>();
        public WaitingList(Runtime runtime) : base(runtime) { }
    }
}
