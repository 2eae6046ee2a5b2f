// Scripts work on copies of C#'s lists. This goes with a copy, so that callback-style code can cast what comes back.
using System;
using System.Collections;
using System.Collections.Generic;

namespace Cantrip
{
    sealed class ListOrigin
    {
        readonly ListSnapshot given;
        readonly Type type;

        /// <summary>The list itself comes back, for as long as it has the items that scripts see.</summary>
        public ListOrigin(IList list) : this(list.GetType()) { given = new ListSnapshot(list); }

        /// <summary>A copy of this type comes back, since typed code is free to use its list again.</summary>
        public ListOrigin(Type type) { this.type = type; }

        /// <summary>Null if there is only its type, or it has changed.</summary>
        public object List => given == null || given.HasChanged ? null : given.List;

        public static bool CanBeCopiedAs(Type type) => TypeTable.ItemType(type) != null;

        public object CopyOf(List<object> items)
        {
            if (!CanBeCopiedAs(type))
                return items;
            for (int index = 0; given != null && index < items.Count; ++index)
            {
                if (ExactNumbers.WouldChange(given[index]))
                    items[index] = given[index];
            }
            return Values.As(type, items);
        }
    }

    /// <summary>What a list of the game's held at one time, with the lists in it.</summary>
    sealed class ListSnapshot
    {
        readonly object[] items;

        public ListSnapshot(IList list, int depth = 0)
        {
            List = list;
            items = new object[list.Count];
            for (int index = 0; index < items.Length; ++index)
            {
                object item = list[index];
                items[index] = item is IList inner && ListOrigin.CanBeCopiedAs(item.GetType()) &&
                               depth < Values.DeepestList ? new ListSnapshot(inner, depth + 1) : item;
            }
        }

        public IList List { get; }
        public object this[int index] => items[index];

        public bool HasChanged
        {
            get
            {
                bool changed = List.Count != items.Length;
                for (int index = 0; index < items.Length && !changed; ++index)
                    changed = !IsStill(items[index], List[index]);
                return changed;
            }
        }

        static bool IsStill(object then, object now) =>
            then is ListSnapshot inner ? inner.List == now && !inner.HasChanged
                : then == now || ((then is ValueType || then is string) && then.Equals(now));
    }

    /// <summary>A run's result as scripts saw it, and the list that it was made from.</summary>
    sealed class ListResult : List<object>
    {
        public readonly object Original;

        public ListResult(IEnumerable<object> items, object original) : base(items) { Original = original; }
    }
}
