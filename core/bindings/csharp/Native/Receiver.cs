// What a callback's `user` pointer stands for. A receiver is kept alive from Open until Dispose or its runtime's end.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cantrip
{
    class Receiver : IDisposable
    {
        static readonly Stack<int> Free = new Stack<int>();
        static volatile Receiver[] all = new Receiver[256];
        static int count = 1;

        public readonly Runtime Runtime;
        int index;

        public Receiver(Runtime runtime) { Runtime = runtime; }

        public static Receiver Find(IntPtr user) => all[(int)user];

        public static List<Receiver> Of(Runtime runtime)
        {
            lock (Free)
                return all.Where(each => each?.Runtime == runtime).ToList();
        }

        public IntPtr Open()
        {
            lock (Free)
            {
                if (index != 0)
                    return (IntPtr)index;
                index = Free.Count > 0 ? Free.Pop() : count++;
                Receiver[] table = all;
                if (index == table.Length)
                    Array.Resize(ref table, index * 2);
                table[index] = this;
                all = table;
                return (IntPtr)index;
            }
        }

        public void Dispose()
        {
            lock (Free)
            {
                if (index == 0)
                    return;
                all[index] = null;
                Free.Push(index);
                index = 0;
            }
        }

        public virtual void OnRuntimeGone() { }
    }
}
