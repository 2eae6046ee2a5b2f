// All that a game needs to run scripts. PseudocodeHelper keeps one for games that want no more.
//
//     var runtime = new Cantrip.Runtime();
//     runtime.AddMarked();
//     Script skill = runtime.Load("skills/heal.pseudo", text);
//     skill.Run(caster, target, level);
//     runtime.Tick(dt);                           // once a frame
//
// A runtime belongs to the thread that made it; only a method's callback or Task may finish on another. What it gives
// out may outlive it, and then does nothing.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace Cantrip
{
    public sealed unsafe partial class Runtime : IDisposable
    {
        internal readonly Scratch Scratch = new Scratch();
        internal readonly ObjectTable Objects = new ObjectTable();
        internal readonly ExactNumbers.Shelf ExactNumbers = new ExactNumbers.Shelf();
        internal readonly LentLists LentLists = new LentLists();
        internal readonly Values Values;
        internal readonly Declarations Declarations;
        /// <summary>A run during which this stays the same has left no block with the game.</summary>
        internal long BlocksKept;

        readonly int thread = Environment.CurrentManagedThreadId;
        readonly ConcurrentQueue<Action> posted = new ConcurrentQueue<Action>();
        readonly ConcurrentQueue<ulong> finalised = new ConcurrentQueue<ulong>();
        readonly IntPtr user;
        volatile bool hasFinalised;
        int ticksSinceCollection;
        Variables globals;

        public Runtime(RuntimeOptions options = null)
        {
            if (Native.cantrip_version() != Native.Version)
                throw new CantripException("The cantrip library and its C# binding are of different versions.");
            Options = options ?? new RuntimeOptions();
            Values = new Values(this);
            Declarations = new Declarations(this);
            var receiver = new Receiver(this);
            NativeOptions native = Options.ToNative(user = receiver.Open());
            ulong made;
            if (Native.cantrip_create(&native, &made) != Status.Ok)
            {
                receiver.Dispose();
                throw new CantripException(LastError);
            }
            Handle = made;
            Declarations.AddType(typeof(Unlisted));
        }

        public RuntimeOptions Options { get; }
        public bool IsDisposed => Handle == 0;

        /// <summary>The sum of all ticks, in seconds.</summary>
        public double Time
        {
            get
            {
                double seconds = 0;
                Check(Native.cantrip_time(Handle, &seconds));
                return seconds;
            }
        }

        /// <summary>Those of GetGlobal and SetGlobal.</summary>
        public Variables Globals =>
            globals != null && !globals.IsDisposed ? globals : globals = Variables.Globals(this);

        /// <summary>An instance: variables that last from run to run, and that several scripts may share.</summary>
        public Variables NewVariables() => Variables.Create(this);

        /// <summary>Advances the clock, resumes what is due, ticks the machines and serves the live link.</summary>
        public void Tick(double seconds)
        {
            Enter().Dispose();
            for (int id = 1; Options.IsDestroyed != null && id < Objects.End; ++id)
            {
                if (Objects[id] != null && Living(Objects[id]) == null)
                    Destroyed(Objects[id]);
            }
            Check(Native.cantrip_tick(Handle, seconds));
            for (int due = posted.Count; due > 0 && posted.TryDequeue(out Action next); --due)
                next();
            // The library sees a few bytes where C# may hold a whole scene, so it would wait too long by itself.
            if (Objects.Count > 0 && ++ticksSinceCollection == Options.TicksPerCollection)
                CollectGarbage();
        }

        /// <summary>
        /// Every script that holds the object sees [NULL] from now on. Passed again, it is a new object.
        /// </summary>
        public void Destroyed(object target)
        {
            Enter().Dispose();
            if (target == null)
                return;
            LastCommons.NoteDestroyed(target);
            int id = Objects.Find(target);
            if (id == 0)
                return;
            Check(Native.cantrip_object_destroyed(Handle, id));
            Objects.Forget(id);
        }

        /// <summary>
        /// Lets go now of the objects that scripts no longer hold. Gives the bytes that scripts still use.
        /// </summary>
        public long CollectGarbage()
        {
            Enter().Dispose();
            ulong bytes = 0;
            ticksSinceCollection = 0;
            Check(Native.cantrip_collect(Handle, &bytes));
            return (long)bytes;
        }

        /// <summary>The runs that wait, on what, and since when.</summary>
        public IReadOnlyList<WaitingRun> Waiting()
        {
            using (var list = new WaitingList(this))
            {
                Check(Native.cantrip_list_waiting(Handle, Callbacks.Waiting, list.Open()));
                return list.Runs;
            }
        }

        public void CancelAll()
        {
            using (Enter())
                Check(Native.cantrip_cancel_all(Handle));
        }

        /// <summary>Runs end without their cleanups, but methods that wait learn that they are cancelled.</summary>
        public void Dispose()
        {
            if (IsDisposed)
                return;
            Check(Native.cantrip_destroy(Handle));
            Handle = 0;
            foreach (Receiver each in Receiver.Of(this))
            {
                each.OnRuntimeGone();
                each.Dispose();
            }
        }

        internal ulong Handle { get; private set; }
        internal bool IsOnItsThread => Environment.CurrentManagedThreadId == thread;

        /// <summary>Begins each call that passes anything to the library.</summary>
        internal Scratch.Scope Enter()
        {
            if (!LentLists.IsEmpty && IsOnItsThread)
                LentLists.Settle();
            return EnterForVariables();
        }

        /// <summary>Lists stay lent, since no script will run.</summary>
        internal Scratch.Scope EnterForVariables()
        {
            if (!IsOnItsThread)
                throw new CantripException("A runtime can be used only on the thread that made it.");
            if (hasFinalised)
            {
                hasFinalised = false;
                while (finalised.TryDequeue(out ulong handle))
                    Release(handle);
            }
            if (Declarations.AreDue && !IsDisposed)
                Declarations.Declare();
            return Scratch.Open();
        }

        /// <summary>On any thread.</summary>
        internal void Release(ulong handle)
        {
            if (IsOnItsThread)
            {
                lastCommons?.Remove(handle);
                ExactNumbers.Release(handle);
                Native.cantrip_release(Handle, handle);
            }
            else if (!IsDisposed)
            {
                finalised.Enqueue(handle);
                hasFinalised = true;
            }
        }

        /// <summary>From any thread, for the next tick.</summary>
        internal void Post(Action work)
        {
            if (!IsDisposed)
                posted.Enqueue(work);
        }

        /// <summary>The object, or null if the engine has destroyed it.</summary>
        internal object Living(object target) =>
            target != null && Options.IsDestroyed != null && !(target is RunContext || target is ListOrigin) &&
            Options.IsDestroyed(target) ? null : target;
    }
}
