// Variables that the game can read and set: a script's, an instance, the globals or a machine's blackboard.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Cantrip
{
    public sealed unsafe class Variables : Held, IDictionary<string, object>
    {
        /// <summary>For a caller's: its run, which must keep these once they hold an exact number.</summary>
        RunContext keeper;
        /// <summary>For those of a machine's script: the blackboard, whose variables come first.</summary>
        Variables outer;
        ulong identity;

        Variables(Runtime runtime, ulong handle) : base(runtime, handle) { }

        /// <summary>Of those that have a value, sorted.</summary>
        public ICollection<string> Keys
        {
            get
            {
                var names = default(NativeValue);
                using (Runtime.EnterForVariables())
                    Runtime.Check(Native.cantrip_variable_names(Runtime.Handle, LiveHandle, &names));
                return Runtime.Values.Read(names.Items, names.Size).Cast<string>().ToList();
            }
        }

        public ICollection<object> Values => Keys.Select(name => this[name]).ToList();
        public int Count => Keys.Count;
        public bool IsReadOnly => false;

        public object this[string name]
        {
            get
            {
                return TryGetValue(name, out object value)
                    ? value : throw new KeyNotFoundException($"There is no variable {name}.");
            }
            set { Insist(Set(name, value)); }
        }

        /// <summary>
        /// The fallback is for a variable that has no value, or one of another type. An int reads as a float.
        /// </summary>
        public T Get<T>(string name, T fallback = default(T))
        {
            NativeValue value = Find(name);
            if (value.Kind == Kind.Nothing)
                return fallback;
            if (Exact(name, value) is T exact)
                return exact;
            try
            {
                return value.Kind == Kind.List
                    ? (T)ListAs(typeof(T), name, &value) : Converter<T>.Instance.Read(Runtime, &value);
            }
            catch (Exception error) when (error is InvalidCastException || error is NumberOverflow)
            {
                return fallback;
            }
        }

        /// <summary>A variable that a machine declares keeps its type, and refuses another.</summary>
        public Result Set<T>(string name, T value)
        {
            using (Runtime.EnterForVariables())
            {
                NativeValue written;
                if (typeof(T).IsValueType)
                    Converter<T>.Instance.Write(Runtime, value, &written);
                else
                    Runtime.Values.WriteAsGiven(typeof(T), value, &written);
                bool isExact = ExactNumbers.WouldChange(value);
                Kind kind = written.Kind;
                if (isExact && kind == Kind.Float)
                    Runtime.ExactNumbers.Mark(&written);
                Result result = Store(name, &written);
                // A declared variable may have converted it.
                NativeValue held = result && isExact ? Find(name) : default(NativeValue);
                if (isExact && held.Kind == kind)
                    HomeOf(name).RememberExactly(name, value, held);
                if (result && kind == Kind.MarkedList && value is IList list)
                    Runtime.LentLists.Lend(HomeOf(name), name, list);
                return result;
            }
        }

        public bool ContainsKey(string name) => Find(name).Kind != Kind.Nothing;

        public bool TryGetValue(string name, out object value)
        {
            NativeValue found = Find(name);
            value = found.Kind == Kind.List
                ? Lent(name, &found) : Exact(name, found) ?? Runtime.Values.Read(&found);
            return found.Kind != Kind.Nothing;
        }

        public void Add(string name, object value)
        {
            if (ContainsKey(name))
                throw new ArgumentException($"There is a variable {name} already.", nameof(name));
            this[name] = value;
        }

        /// <summary>False also for one that a machine declares, which stays.</summary>
        public bool Remove(string name)
        {
            var nothing = default(NativeValue);
            using (Runtime.EnterForVariables())
                return ContainsKey(name) && Store(name, &nothing);
        }

        public void Clear()
        {
            foreach (string name in Keys)
                Remove(name);
        }

        public IEnumerator<KeyValuePair<string, object>> GetEnumerator() =>
            Keys.Select(name => new KeyValuePair<string, object>(name, this[name])).ToList().GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        void ICollection<KeyValuePair<string, object>>.Add(KeyValuePair<string, object> item) =>
            Add(item.Key, item.Value);
        bool ICollection<KeyValuePair<string, object>>.Contains(KeyValuePair<string, object> item) => Has(item);
        bool ICollection<KeyValuePair<string, object>>.Remove(KeyValuePair<string, object> item) =>
            Has(item) && Remove(item.Key);

        void ICollection<KeyValuePair<string, object>>.CopyTo(KeyValuePair<string, object>[] array, int start)
        {
            foreach (KeyValuePair<string, object> each in this)
                array[start++] = each;
        }

        /// <summary>Equal for two that are the same variables.</summary>
        internal ulong Identity
        {
            get
            {
                ulong found = identity;
                if (found == 0)
                    Runtime.Check(Native.cantrip_variables_identity(Runtime.Handle, LiveHandle, &found));
                return identity = found;
            }
        }

        internal static Variables Create(Runtime runtime)
        {
            ulong handle = 0;
            runtime.Check(Native.cantrip_create_variables(runtime.Handle, &handle));
            return Lasting(runtime, handle);
        }

        internal static Variables Globals(Runtime runtime)
        {
            ulong handle = 0;
            runtime.Check(Native.cantrip_globals(runtime.Handle, &handle));
            return Lasting(runtime, handle);
        }

        internal static Variables OfCaller(Runtime runtime)
        {
            ulong handle = 0;
            runtime.Check(Native.cantrip_caller_variables(runtime.Handle, &handle));
            RunContext run = RunContext.OfCaller(runtime);
            return new Variables(runtime, handle) { keeper = run, outer = run.Machine?.Blackboard };
        }

        /// <summary>Ones that outlive any run, and so keep the exact numbers that its methods store.</summary>
        internal static Variables Lasting(Runtime runtime, ulong handle)
        {
            var made = new Variables(runtime, handle);
            runtime.ExactNumbers.Of(made, true);
            return made;
        }

        Variables HomeOf(string name) => outer != null && !outer.IsDisposed && outer.ContainsKey(name) ? outer : this;

        object Lent(string name, NativeValue* held)
        {
            // First, since finding the home is a call, after which the library's items are gone.
            var list = (IList)Runtime.Values.ReadAsGiven(held);
            Variables home = HomeOf(name);
            if (Runtime.LentLists.Find(home, name) is IList lent)
                return lent;
            Runtime.LentLists.Lend(home, name, list);
            return list;
        }

        /// <summary>The variable's own list if it is of that type, and else a copy.</summary>
        object ListAs(Type type, string name, NativeValue* held)
        {
            var list = (IList)Lent(name, held);
            if (type.IsInstanceOfType(list))
                return list;
            using (Runtime.EnterForVariables())
            {
                // Through the variable, which converts the items as scripts would have them.
                if (Runtime.LentLists.HasChanged(HomeOf(name), name))
                    Insist(Set<object>(name, list));
                NativeValue now = Find(name);
                return Cantrip.Values.As(type, Runtime.Values.Read(&now));
            }
        }

        object Exact(string name, NativeValue held) =>
            held.Kind == Kind.Int || held.Kind == Kind.Float || held.Kind == Kind.Vector
                ? Runtime.ExactNumbers.Of(HomeOf(name), false)?.Recall(name, held) : null;

        void RememberExactly(string name, object exact, NativeValue stored)
        {
            Runtime.ExactNumbers.Of(this, true).Remember(name, exact, stored);
            keeper?.Keep(this);
            keeper = null;
        }

        bool Has(KeyValuePair<string, object> item) =>
            TryGetValue(item.Key, out object value) && Equals(value, item.Value);

        void Insist(Result result)
        {
            if (!result && !Runtime.IsDisposed)
                throw new CantripException(result.Reason);
        }

        NativeValue Find(string name)
        {
            var value = default(NativeValue);
            using (Runtime.EnterForVariables())
                Runtime.Check(Native.cantrip_get_variable(Runtime.Handle, LiveHandle, Runtime.Scratch.Name(name),
                                                          &value));
            return value;
        }

        Result Store(string name, NativeValue* value)
        {
            Result result = Runtime.ResultOf(
                Native.cantrip_set_variable(Runtime.Handle, LiveHandle, Runtime.Scratch.Name(name), value));
            if (result)
            {
                Variables home = HomeOf(name);
                Runtime.ExactNumbers.Of(home, false)?.Forget(name);
                Runtime.LentLists.End(home, name);
            }
            return result;
        }
    }
}
