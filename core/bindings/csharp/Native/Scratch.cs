// Memory for the text and lists that are passed to the library. It is used like a stack, and never moves.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Cantrip
{
    sealed unsafe class Scratch
    {
        const int SharedSize = 64 * 1024;

        readonly byte* shared = (byte*)Marshal.AllocHGlobal(SharedSize);
        /// <summary>
        /// A piece each for what did not fit. Those beyond `piecesInUse` are freed when more is taken.
        /// </summary>
        readonly List<IntPtr> pieces = new List<IntPtr>();
        int used;
        int piecesInUse;

        ~Scratch()
        {
            pieces.ForEach(Marshal.FreeHGlobal);
            Marshal.FreeHGlobal((IntPtr)shared);
        }

        /// <summary>What was taken inside stays readable until more is taken, as a method's result must.</summary>
        public struct Scope : IDisposable
        {
            readonly Scratch owner;
            readonly int used, piecesInUse;

            public Scope(Scratch owner)
            {
                this.owner = owner;
                used = owner.used;
                piecesInUse = owner.piecesInUse;
            }

            public void Dispose()
            {
                owner.used = used;
                owner.piecesInUse = piecesInUse;
            }
        }

        public Scope Open() => new Scope(this);

        public byte* Take(int size)
        {
            for (; pieces.Count > piecesInUse; pieces.RemoveAt(pieces.Count - 1))
                Marshal.FreeHGlobal(pieces[pieces.Count - 1]);
            if (size <= SharedSize - used)
            {
                byte* taken = shared + used;
                used += (size + 7) & ~7;
                return taken;
            }
            pieces.Add(Marshal.AllocHGlobal(size));
            return (byte*)pieces[piecesInUse++];
        }

        public NativeValue* Values(int count) => (NativeValue*)Take(checked(count * sizeof(NativeValue)));

        /// <summary>As UTF-8 that ends in a zero byte. Null stays null.</summary>
        public NativeText Text(string text)
        {
            if (text == null)
                return default(NativeText);
            int size = Encoding.UTF8.GetByteCount(text);
            byte* bytes = Take(size + 1);
            fixed (char* characters = text)
                Encoding.UTF8.GetBytes(characters, text.Length, bytes, size);
            bytes[size] = 0;
            return new NativeText { Data = bytes, Size = (IntPtr)size };
        }

        public byte* Name(string text) => Text(text).Data;

        public NativeSource Source(string name, string text) =>
            new NativeSource { Name = Name(name), Text = Text(text) };
    }
}
