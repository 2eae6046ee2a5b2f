// The end of one call that may finish later, by a callback or a Task, on any thread.
using System;
using System.Threading;
using System.Threading.Tasks;
using Cantrip;

/// <summary>More that a callback-style method can do with its callback.</summary>
public static class PseudocodeCallback
{
    /// <summary>
    /// Called if the run is cancelled or fails while it waits for this callback; at once if it has been.
    /// </summary>
    public static void OnCancel(this Action<object> callback, Action cancelled) => Behind(callback).OnCancel(cancelled);

    public static bool IsCancelled(this Action<object> callback) => Behind(callback).IsCancelled;

    /// <summary>In place of calling back: ends the run with the failure [game].</summary>
    public static void Fail(this Action<object> callback, string reason) =>
        Behind(callback).Callback(new Completion.Failure(reason));

    static Completion Behind(Action<object> callback) =>
        callback?.Target as Completion ??
        throw new ArgumentException("This is not the callback that the pseudo-method was given.", nameof(callback));
}

namespace Cantrip
{
    sealed unsafe class Completion : Receiver
    {
        /// <summary>Its message is the whole reason.</summary>
        public sealed class Failure : Exception
        {
            public Failure(string reason) : base(reason) { }
        }

        readonly MethodDescription method;
        Action onCancel;
        object answer;
        int answers;
        ulong pending;
        volatile bool isCancelled;

        public Completion(Runtime runtime, MethodDescription method) : base(runtime) { this.method = method; }

        public bool IsCancelled => isCancelled;

        public static void Await(Runtime runtime, MethodDescription method, Task task, CancellationTokenSource source)
        {
            var completion = new Completion(runtime, method);
            if (source != null)
                completion.OnCancel(source.Cancel);
            completion.Defer();
            task.ContinueWith((ended, waiting) => ((Completion)waiting).Callback(ended), completion,
                              CancellationToken.None, TaskContinuationOptions.ExecuteSynchronously,
                              TaskScheduler.Default);
        }

        public void OnCancel(Action cancelled)
        {
            lock (this)
            {
                onCancel += cancelled;
                if (!isCancelled)
                    return;
            }
            cancelled?.Invoke();
        }

        public void Callback(object value)
        {
            if (!Runtime.IsOnItsThread)
            {
                Post(value);
                return;
            }
            if (isCancelled)
                return;
            if (++answers > 1)
            {
                string twice = $"{method.Name} called back more than once. Only the first time counts.";
                Runtime.Report(new Diagnostic(Severity.Warning, "game", twice));
            }
            else if (pending == 0)
            {
                answer = value;
            }
            else
            {
                Finish(value);
            }
        }

        // Apart, so that only this path pays for the closure.
        void Post(object value) => Runtime.Post(() => Callback(value));

        /// <summary>When the method has returned: gives its answer, or makes the script wait for one.</summary>
        public void AfterCall(NativeValue* result)
        {
            Runtime.LentLists.Settle();
            if (answers > 0)
            {
                using (Runtime.Scratch.Open())
                    Write(answer, result);
                answer = null;
            }
            else if (method.Waits == Waits.Never)
            {
                Abandon();
                throw new Failure($"{method.Name} is marked PFC_NeverWaits, but returned without calling back.");
            }
            else
            {
                Defer();
            }
        }

        /// <summary>The run has failed in this call, so a later callback does nothing.</summary>
        public void Abandon()
        {
            if (answers == 0)
                Cancel();
        }

        public void Cancel()
        {
            Dispose();
            Action told;
            lock (this)
            {
                isCancelled = true;
                told = onCancel;
                onCancel = null;
            }
            try { told?.Invoke(); }
            catch (Exception error) { Runtime.Report(error); }
        }

        public override void OnRuntimeGone() => Cancel();

        void Defer()
        {
            ulong deferred;
            Status status = Native.cantrip_defer(Runtime.Handle, Callbacks.Cancelled, Open(), &deferred);
            if (status != Status.Ok)
                Dispose();
            Runtime.Check(status);
            pending = deferred;
        }

        void Finish(object value)
        {
            var result = default(NativeValue);
            Exception problem = null;
            if (Runtime.IsOnItsThread)
                Runtime.LentLists.Settle();
            using (Runtime.Scratch.Open())
            {
                try { Write(value, &result); }
                catch (Exception error) { problem = error; }
                // Finishing ends the handle, so the library will not speak of this call again.
                Dispose();
                if (problem == null && Native.cantrip_finish(Runtime.Handle, pending, &result) != Status.Ok)
                    problem = new Failure(Runtime.LastError);
                if (problem != null)
                    Native.cantrip_finish_failed(Runtime.Handle, pending,
                                                 Runtime.Scratch.Name(Runtime.ReasonFor(problem)));
            }
        }

        void Write(object value, NativeValue* to)
        {
            if (value is Failure failure)
                throw failure;
            if (method.CallbackStyle == null)
                Call.WriteResult(Runtime, method.Result, (Task)value, to);
            else if (method.Result != null)
                Runtime.Values.WriteAsGiven(method.Result, value, to);
        }
    }
}
