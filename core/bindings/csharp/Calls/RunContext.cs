// What a callback-style method is told about the run that calls it: the PseudoCode, and the common parameters just as
// the game gave them.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Cantrip
{
    unsafe class RunContext
    {
        static RunContext spare;

        /// <summary>Null if a Script or a machine was run.</summary>
        public PseudoCode Code;
        /// <summary>The name of the script or machine.</summary>
        public string Name;

        object[] commons;
        PseudoCode lastGiven;
        Machine machine;
        List<Variables> kept;

        /// <summary>Null unless it is a machine's, which has not been disposed of.</summary>
        public Machine Machine
        {
            get { return machine != null && !machine.IsDisposed ? machine : null; }
            set { machine = value; }
        }

        public object[] Commons => commons ?? (commons = Box());

        public static RunContext With(object[] commons)
        {
            RunContext context = Interlocked.Exchange(ref spare, null) ?? new RunContext();
            context.commons = commons;
            return context;
        }

        public static RunContext OfCaller(Runtime runtime)
        {
            long id = 0;
            Native.cantrip_caller_context(runtime.Handle, &id);
            return runtime.Objects[id] as RunContext ?? new RunContext();
        }

        /// <summary>0 if the game has no method that would ask.</summary>
        public long IdIn(Runtime runtime) => runtime.Declarations.NeedsContexts ? runtime.Objects.IdOf(this, 0) : 0;

        /// <summary>
        /// The PseudoCode that was run, or one that stands for the caller if that has other variables.
        /// </summary>
        public PseudoCode CodeFor(Runtime runtime, bool withVariables)
        {
            if (!withVariables)
                return Code ?? lastGiven ?? (lastGiven = new PseudoCode(Name, null, null));
            ulong identity;
            runtime.Check(Native.cantrip_variables_identity(runtime.Handle, 0, &identity));
            if (Code != null && Code.HasVariables(identity))
                return Code;
            if (lastGiven == null || !lastGiven.HasVariables(identity))
                lastGiven = new PseudoCode(Name, Code, Variables.OfCaller(runtime));
            return lastGiven;
        }

        /// <summary>
        /// Each call of a function has variables of its own, so a long run keeps its first and its latest.
        /// </summary>
        public void Keep(Variables variables)
        {
            const int Most = 512;
            kept = kept ?? new List<Variables>();
            if (kept.Count == Most)
                kept.RemoveRange(Most / 4, Most / 4);
            if (!kept.Exists(each => !each.IsDisposed && each.Runtime == variables.Runtime &&
                                     each.Identity == variables.Identity))
                kept.Add(variables);
        }

        /// <summary>For the next run, once nothing of this one is left.</summary>
        public void Recycle()
        {
            Code = lastGiven = null;
            commons = null;
            kept = null;
            BecomeSpare();
        }

        protected virtual object[] Box() => Array.Empty<object>();
        protected virtual void BecomeSpare() => spare = this;
    }

    /// <summary>Keeps up to four common parameters unboxed until a callback-style method asks for them.</summary>
    sealed class RunContext<A, B, C, D> : RunContext
    {
        static RunContext spareOfTheseTypes;

        Arguments<A, B, C, D> given;

        public static RunContext With(ref Arguments<A, B, C, D> commons)
        {
            var context = (RunContext<A, B, C, D>)Interlocked.Exchange(ref spareOfTheseTypes, null) ??
                          new RunContext<A, B, C, D>();
            context.given = commons;
            return context;
        }

        protected override object[] Box() => given.Box();

        protected override void BecomeSpare()
        {
            given = default(Arguments<A, B, C, D>);
            spareOfTheseTypes = this;
        }
    }

    unsafe struct Arguments<A, B, C, D>
    {
        public int Count;
        public A First;
        public B Second;
        public C Third;
        public D Fourth;

        public Arguments(int count, A first, B second, C third, D fourth)
        {
            Count = count;
            First = first;
            Second = second;
            Third = third;
            Fourth = fourth;
        }

        public NativeValue* Write(Runtime runtime, int count)
        {
            NativeValue* values = runtime.Scratch.Values(count);
            int next = 0;
            try
            {
                if (next < count)
                    Converter<A>.Instance.Write(runtime, First, values);
                if (++next < count)
                    Converter<B>.Instance.Write(runtime, Second, values + 1);
                if (++next < count)
                    Converter<C>.Instance.Write(runtime, Third, values + 2);
                if (++next < count)
                    Converter<D>.Instance.Write(runtime, Fourth, values + 3);
            }
            catch
            {
                runtime.Values.Abandon(values, next);
                throw;
            }
            return values;
        }

        public object[] Box()
        {
            object[] all = { First, Second, Third, Fourth };
            Array.Resize(ref all, Count);
            return all;
        }
    }

    /// <summary>A run's common parameters, for running it again. It keeps no object alive.</summary>
    sealed class LastCommons
    {
        object[] kept = Array.Empty<object>();

        sealed class Weak : WeakReference
        {
            public long Since;

            public Weak() : base(null) { }
        }

        /// <summary>A destroyed object may still be referred to, or be back from a pool as another.</summary>
        static readonly ConditionalWeakTable<object, StrongBox<long>> destroyedAt =
            new ConditionalWeakTable<object, StrongBox<long>>();
        static long destructions;

        public static void NoteDestroyed(object target) =>
            destroyedAt.GetValue(target, _ => new StrongBox<long>()).Value = Interlocked.Increment(ref destructions);

        public void Remember(object[] commons)
        {
            if (kept.Length != commons.Length)
                kept = new object[commons.Length];
            for (int index = 0; index < kept.Length; ++index)
            {
                object each = commons[index];
                bool isValue = each == null || each is ValueType || each is string;
                kept[index] = isValue ? each : kept[index] as Weak ?? new Weak();
                if (kept[index] is Weak weak)
                {
                    weak.Target = each;
                    weak.Since = Interlocked.Read(ref destructions);
                }
            }
        }

        /// <summary>Null if one of the objects is gone.</summary>
        public object[] Recall(Runtime runtime)
        {
            var commons = (object[])kept.Clone();
            for (int index = 0; index < commons.Length; ++index)
            {
                if (!(commons[index] is Weak weak))
                    continue;
                object target = commons[index] = runtime.Living(weak.Target);
                if (target == null ||
                    (destroyedAt.TryGetValue(target, out StrongBox<long> when) && when.Value > weak.Since))
                    return null;
            }
            return commons;
        }
    }
}
