// The lists that C# has just read from variables or stored in them. Whatever it then does to them is written to their
// variables before a script or a save can look.
using System;
using System.Collections;
using System.Collections.Generic;

namespace Cantrip
{
    sealed class LentLists
    {
        struct Loan
        {
            public Variables Home;
            public ListSnapshot Snapshot;
        }

        Dictionary<KeyValuePair<ulong, string>, Loan> loans;

        public void Lend(Variables home, string name, IList list) =>
            (loans = loans ?? new Dictionary<KeyValuePair<ulong, string>, Loan>())[Key(home, name)] =
                new Loan { Home = home, Snapshot = new ListSnapshot(list) };

        public bool IsEmpty => loans == null;

        public IList Find(Variables home, string name) =>
            loans != null && loans.TryGetValue(Key(home, name), out Loan loan) ? loan.Snapshot.List : null;

        public bool HasChanged(Variables home, string name) =>
            loans != null && loans.TryGetValue(Key(home, name), out Loan loan) && loan.Snapshot.HasChanged;

        public void End(Variables home, string name) => loans?.Remove(Key(home, name));

        /// <summary>
        /// Ends them all. A list that its variable refuses is reported. It uses scratch memory, so it must come before
        /// a method's result is written.
        /// </summary>
        public void Settle()
        {
            if (loans != null)
                StoreChanges();
        }

        void StoreChanges()
        {
            Dictionary<KeyValuePair<ulong, string>, Loan> due = loans;
            var problems = new List<Action>();
            loans = null;
            foreach (KeyValuePair<KeyValuePair<ulong, string>, Loan> each in due)
            {
                Variables home = each.Value.Home;
                if (home.IsDisposed || home.Runtime.IsDisposed || !each.Value.Snapshot.HasChanged)
                    continue;
                try { home[each.Key.Value] = each.Value.Snapshot.List; }
                catch (Exception error) { problems.Add(() => home.Runtime.Report(error)); }
            }
            loans = null;
            problems.ForEach(report => report());
        }

        static KeyValuePair<ulong, string> Key(Variables home, string name) =>
            new KeyValuePair<ulong, string>(home.Identity, name);
    }
}
