// Scripts have one kind of whole number and one of fraction. This remembers the doubles, longs and the like that C# has
// put into one set of variables, so that each reads back as it was until the variable gets another value.
using System.Collections.Generic;

namespace Cantrip
{
    sealed class ExactNumbers
    {
        /// <summary>Those of a runtime. An identity means the same variables only while a handle holds them.</summary>
        public sealed class Shelf
        {
            readonly Dictionary<ulong, ExactNumbers> byIdentity = new Dictionary<ulong, ExactNumbers>();
            readonly Dictionary<ulong, ExactNumbers> byHandle = new Dictionary<ulong, ExactNumbers>();
            int marks;

            /// <summary>They last at least until that handle is released. Null if none are made or found.</summary>
            public ExactNumbers Of(Variables variables, bool make)
            {
                if (byHandle.TryGetValue(variables.Handle, out ExactNumbers found) || variables.Runtime.IsDisposed)
                    return found;
                if (!byIdentity.TryGetValue(variables.Identity, out found) && make)
                    found = byIdentity[variables.Identity] = new ExactNumbers { identity = variables.Identity };
                if (found != null)
                    ++(byHandle[variables.Handle] = found).handles;
                return found;
            }

            /// <summary>So that an equal float, which a script or a save puts in its place, is told from it.</summary>
            public unsafe void Mark(NativeValue* fraction)
            {
                if (fraction->X == 0)
                    return;
                marks = marks % int.MaxValue + 1;
                fraction->Set(Kind.MarkedFloat, (fraction->Integer & uint.MaxValue) | ((long)marks << 32));
            }

            public void Release(ulong handle)
            {
                if (byHandle.TryGetValue(handle, out ExactNumbers held) && byHandle.Remove(handle) &&
                    --held.handles == 0)
                    byIdentity.Remove(held.identity);
            }
        }

        struct Entry
        {
            public object Exact;
            public NativeValue Stored;
        }

        Dictionary<string, Entry> entries;
        ulong identity;
        int handles;

        /// <summary>Whether scripts would give it back as another type. It boxes no int, float or struct.</summary>
        public static bool WouldChange<T>(T value) =>
            (!typeof(T).IsValueType || typeof(T).IsPrimitive || typeof(T) == typeof(decimal)) &&
            typeof(T) != typeof(int) && typeof(T) != typeof(float) && typeof(T) != typeof(bool) &&
                WouldChange((object)value);

        static bool WouldChange(object value) =>
            value is double || value is long || value is decimal || value is short || value is byte || value is sbyte ||
            value is uint || value is ulong || value is ushort || value is Vector;

        public void Remember(string name, object exact, NativeValue stored) =>
            (entries = entries ?? new Dictionary<string, Entry>())[name] = new Entry { Exact = exact, Stored = stored };

        public void Forget(string name) => entries?.Remove(name);

        public void ForgetAll() => entries = null;

        /// <summary>Null unless the variable still holds what was stored for it.</summary>
        public object Recall(string name, NativeValue held)
        {
            if (entries == null || !entries.TryGetValue(name, out Entry entry))
                return null;
            NativeValue stored = entry.Stored;
            bool isSame = held.Kind == stored.Kind && held.Integer == stored.Integer &&
                          (held.Kind != Kind.Vector || held.Z == stored.Z);
            if (!isSame)
                entries.Remove(name);
            return isSame ? entry.Exact : null;
        }
    }
}
