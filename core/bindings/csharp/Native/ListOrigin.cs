// Scripts work on copies of C#'s lists. This goes with a copy, so that callback-style code can cast what comes back.
using System;
using System.Collections.Generic;

namespace Cantrip
{
    sealed class ListOrigin
    {
        readonly object list;
        readonly Type type;

        /// <summary>The list itself comes back, as it would through any `object`.</summary>
        public ListOrigin(object list) { this.list = list; }

        /// <summary>A copy of this type comes back, since typed code is free to use its list again.</summary>
        public ListOrigin(Type type) { this.type = type; }

        /// <summary>Null if there is only its type.</summary>
        public object List => list;

        public static bool CanBeCopiedAs(Type type) => TypeTable.ItemType(type) != null;

        public object CopyOf(List<object> items) => Values.As(type, items);
    }

    /// <summary>A run's result as scripts saw it, and the list that it was made from.</summary>
    sealed class ListResult : List<object>
    {
        public readonly object Original;

        public ListResult(IEnumerable<object> items, object original) : base(items) { Original = original; }
    }
}
