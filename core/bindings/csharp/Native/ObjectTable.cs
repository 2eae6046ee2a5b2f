// The ids by which the library knows C# objects. An object is held from when it is passed until the library says that
// no script has it any more.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Cantrip
{
    sealed class ObjectTable
    {
        sealed class ByIdentity : IEqualityComparer<object>
        {
            bool IEqualityComparer<object>.Equals(object left, object right) => ReferenceEquals(left, right);
            int IEqualityComparer<object>.GetHashCode(object each) => RuntimeHelpers.GetHashCode(each);
        }

        struct Entry
        {
            public object Target;
            public int Type;
        }

        readonly Dictionary<object, int> ids = new Dictionary<object, int>(new ByIdentity());
        readonly Stack<int> free = new Stack<int>();
        Entry[] entries = new Entry[64];

        /// <summary>Every id is below this.</summary>
        public int End { get; private set; } = 1;
        public int Count => ids.Count;

        public object this[long id] => entries[id].Target;
        public int TypeOf(int id) => entries[id].Type;

        /// <summary>0 if it has none.</summary>
        public int Find(object target) => ids.TryGetValue(target, out int id) ? id : 0;

        public int IdOf(object target, int type) => ids.TryGetValue(target, out int id) ? id : Add(target, type);

        public int Add(object target, int type)
        {
            int id = free.Count > 0 ? free.Pop() : End++;
            if (id == entries.Length)
                Array.Resize(ref entries, id * 2);
            entries[id].Target = target;
            entries[id].Type = type;
            ids.Add(target, id);
            return id;
        }

        public void Forget(long id)
        {
            if (entries[id].Target == null)
                return;
            ids.Remove(entries[id].Target);
            entries[id].Target = null;
            free.Push((int)id);
        }
    }
}
