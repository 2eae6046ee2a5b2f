// Every function that the library calls. They are static, as IL2CPP needs, and none lets an exception out.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Cantrip
{
    /// <summary>IL2CPP knows this attribute by its name alone.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature) { }
    }

    static unsafe class Callbacks
    {
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(Cdecl)]
        delegate Status MethodCallback(ulong runtime, IntPtr user, NativeValue* arguments, int count,
                                       NativeValue* result);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate Status StateCallback(ulong runtime, IntPtr user, int what, NativeValue* arguments, int count);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate Status ListenerCallback(ulong runtime, IntPtr user, int what, NativeText* name, NativeText* document);
        [UnmanagedFunctionPointer(Cdecl)] delegate Status RerunCallback(ulong runtime, IntPtr user, ulong script);
        [UnmanagedFunctionPointer(Cdecl)] delegate Status LoaderCallback(IntPtr user, NativeSource* file);
        [UnmanagedFunctionPointer(Cdecl)] delegate Status SavedIdCallback(IntPtr user, NativeValue* value, ulong* id);
        [UnmanagedFunctionPointer(Cdecl)] delegate void NoteCallback(IntPtr user, int what, byte* text, IntPtr size);
        [UnmanagedFunctionPointer(Cdecl)] delegate void TextCallback(IntPtr user, byte* text, IntPtr size);
        [UnmanagedFunctionPointer(Cdecl)] delegate void IdCallback(IntPtr user, long id);
        [UnmanagedFunctionPointer(Cdecl)] delegate void StructCallback(IntPtr user, IntPtr data);
        [UnmanagedFunctionPointer(Cdecl)] delegate void PlainCallback(IntPtr user);

        static readonly List<Delegate> KeptAlive = new List<Delegate>();

        public static readonly IntPtr Method = AddressOf<MethodCallback>(OnMethod);
        public static readonly IntPtr Setter = AddressOf<MethodCallback>(OnSetter);
        public static readonly IntPtr State = AddressOf<StateCallback>(OnState);
        public static readonly IntPtr Listener = AddressOf<ListenerCallback>(OnListener);
        public static readonly IntPtr Rerun = AddressOf<RerunCallback>(OnRerun);
        public static readonly IntPtr Loader = AddressOf<LoaderCallback>(OnLoader);
        public static readonly IntPtr SavedId = AddressOf<SavedIdCallback>(OnSavedId);
        public static readonly IntPtr RestoredObject = AddressOf<StructCallback>(OnRestoredObject);
        public static readonly IntPtr Note = AddressOf<NoteCallback>(OnNote);
        public static readonly IntPtr Print = AddressOf<TextCallback>(OnPrint);
        public static readonly IntPtr Recorded = AddressOf<TextCallback>(OnRecorded);
        public static readonly IntPtr Report = AddressOf<StructCallback>(OnReport);
        public static readonly IntPtr Release = AddressOf<IdCallback>(OnRelease);
        public static readonly IntPtr Ended = AddressOf<StructCallback>(OnEnded);
        public static readonly IntPtr Waiting = AddressOf<StructCallback>(OnWaiting);
        public static readonly IntPtr Cancelled = AddressOf<PlainCallback>(OnCancelled);

        static IntPtr AddressOf<T>(T callback)
        {
            KeptAlive.Add((Delegate)(object)callback);
            return Marshal.GetFunctionPointerForDelegate((Delegate)(object)callback);
        }

        static Status Fail(IntPtr user, Exception error) => Receiver.Find(user)?.Runtime.Fail(error) ?? Status.Failed;
        static void Tell(IntPtr user, Exception error) => Receiver.Find(user)?.Runtime.Report(error);

        /// <summary>For game code that may have changed a variable's list, before scripts go on.</summary>
        static Status Settled(Receiver receiver, Status status)
        {
            receiver.Runtime.LentLists.Settle();
            return status;
        }

        [MonoPInvokeCallback(typeof(MethodCallback))]
        static Status OnMethod(ulong runtime, IntPtr user, NativeValue* arguments, int count, NativeValue* result)
        {
            try
            {
                var method = (BoundMethod)Receiver.Find(user);
                return Settled(method, method.Invoke(arguments, count, result));
            }
            catch (Exception error) { return Fail(user, error); }
        }

        [MonoPInvokeCallback(typeof(MethodCallback))]
        static Status OnSetter(ulong runtime, IntPtr user, NativeValue* arguments, int count, NativeValue* result)
        {
            try { return ((TypedMethod)Receiver.Find(user)).Setter.Invoke(arguments, count, result); }
            catch (Exception error) { return Fail(user, error); }
        }

        [MonoPInvokeCallback(typeof(StateCallback))]
        static Status OnState(ulong runtime, IntPtr user, int what, NativeValue* arguments, int count)
        {
            try
            {
                var state = (StateReceiver)Receiver.Find(user);
                return Settled(state, state.Hear((MachineEventKind)what, arguments, count));
            }
            catch (Exception error) { return Fail(user, error); }
        }

        [MonoPInvokeCallback(typeof(ListenerCallback))]
        static Status OnListener(ulong runtime, IntPtr user, int what, NativeText* name, NativeText* document)
        {
            try
            {
                var listener = (ListenerReceiver)Receiver.Find(user);
                return Settled(listener, listener.Hear((MachineEventKind)what, name, document));
            }
            catch (Exception error) { return Fail(user, error); }
        }

        [MonoPInvokeCallback(typeof(RerunCallback))]
        static Status OnRerun(ulong runtime, IntPtr user, ulong script)
        {
            try { return Receiver.Find(user).Runtime.Rerun(script); }
            catch (Exception error) { return Fail(user, error); }
        }

        [MonoPInvokeCallback(typeof(LoaderCallback))]
        static Status OnLoader(IntPtr user, NativeSource* file)
        {
            try { return ((MachineLoader)Receiver.Find(user)).Load(file); }
            catch (Exception error) { Tell(user, error); }
            return Status.NotFound;
        }

        [MonoPInvokeCallback(typeof(SavedIdCallback))]
        static Status OnSavedId(IntPtr user, NativeValue* value, ulong* id)
        {
            try { return ((SaveSession)Receiver.Find(user)).IdOf(value, id); }
            catch (Exception error) { return Fail(user, error); }
        }

        [MonoPInvokeCallback(typeof(StructCallback))]
        static void OnRestoredObject(IntPtr user, IntPtr value)
        {
            try { ((SaveSession)Receiver.Find(user)).Restore((NativeValue*)value); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(NoteCallback))]
        static void OnNote(IntPtr user, int what, byte* text, IntPtr size)
        {
            try { ((SaveSession)Receiver.Find(user)).Note(what, NativeText.Read(text, size)); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(TextCallback))]
        static void OnPrint(IntPtr user, byte* text, IntPtr size)
        {
            try { Receiver.Find(user).Runtime.Options.Print?.Invoke(NativeText.Read(text, size)); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(TextCallback))]
        static void OnRecorded(IntPtr user, byte* text, IntPtr size)
        {
            try { Receiver.Find(user).Runtime.Recorded?.Invoke(NativeText.Read(text, size)); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(StructCallback))]
        static void OnReport(IntPtr user, IntPtr problem)
        {
            try { Receiver.Find(user).Runtime.Report((NativeProblem*)problem); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(IdCallback))]
        static void OnRelease(IntPtr user, long id)
        {
            try { Receiver.Find(user).Runtime.Objects.Forget(id); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(StructCallback))]
        static void OnEnded(IntPtr user, IntPtr outcome)
        {
            try { ((LiveRun)Receiver.Find(user)).End((NativeOutcome*)outcome); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(StructCallback))]
        static void OnWaiting(IntPtr user, IntPtr waiting)
        {
            try { ((WaitingList)Receiver.Find(user)).Runs.Add(new WaitingRun((NativeWaiting*)waiting)); }
            catch (Exception error) { Tell(user, error); }
        }

        [MonoPInvokeCallback(typeof(PlainCallback))]
        static void OnCancelled(IntPtr user)
        {
            try { ((Completion)Receiver.Find(user))?.Cancel(); }
            catch (Exception error) { Tell(user, error); }
        }
    }
}
