// The structs and constants of cantrip.h. All are blittable, so nothing is marshalled.
using System;
using System.Runtime.InteropServices;
using System.Text;

#pragma warning disable 649 // The library fills in their fields.

namespace Cantrip
{
    enum Status { Ok, BadHandle, BadArgument, WrongThread, Busy, Refused, HasErrors, NotFound, Failed }

    enum Kind
    {
        Nothing, Null, Bool, Int, Float, Vector, Enum, String = 8, List, Object, Block, MarkedList, MarkedFloat,
    }

    [StructLayout(LayoutKind.Explicit, Size = 16)]
    unsafe struct NativeValue
    {
        /// <summary>Also an id, a handle or an address.</summary>
        [FieldOffset(0)] public long Integer;
        [FieldOffset(0)] public float X;
        [FieldOffset(4)] public float Y;
        [FieldOffset(8)] public Kind Kind;
        /// <summary>Also a type.</summary>
        [FieldOffset(12)] public int Size;
        [FieldOffset(12)] public float Z;

        // With 32-bit addresses, the upper half of the integer means nothing.
        public byte* Text => unchecked((byte*)Integer);
        public NativeValue* Items => unchecked((NativeValue*)Integer);

        public void Set(Kind kind, long integer = 0, int size = 0)
        {
            Integer = integer;
            Kind = kind;
            Size = size;
        }
    }

    unsafe struct NativeText
    {
        public byte* Data;
        public IntPtr Size;

        public static string Read(byte* data, IntPtr size) =>
            data == null ? "" : Encoding.UTF8.GetString(data, (int)size);

        public static string Read(byte* zeroEnded)
        {
            int size = 0;
            while (zeroEnded != null && zeroEnded[size] != 0)
                ++size;
            return Read(zeroEnded, (IntPtr)size);
        }

        public override string ToString() => Read(Data, Size);
    }

    struct NativeProblem
    {
        public NativeText Code, Message, Document, Part, Rendered;
        public Severity Severity;
        public int Line, Column;
    }

    struct NativeOptions
    {
        public ulong Seed;
        public long Steps, HeapBytes, StringBytes, ScriptBytes, StackBytes;
        public int CallDepth, Nesting, ListItems, ListLevels, Language, Reserved;
        public IntPtr Print, Report, Release, User;
    }

    unsafe struct NativeSource
    {
        public byte* Name;
        public NativeText Text;
    }

    unsafe struct NativeOutcome
    {
        public NativeValue Result;
        public ulong Run;
        public NativeProblem* Failure;
        public int State;
    }

    struct NativeRunOptions
    {
        public ulong Variables;
        public long Context;
    }

    struct NativeWaiting
    {
        public ulong Run;
        public double Since;
        public NativeText Method, Document, Part;
        public int Line, Column;
    }

    struct NativeMachineInfo
    {
        public double StateTime;
        public NativeText State;
        public int Running, Paused;
    }

    struct NativeSaveOptions
    {
        public IntPtr SavedId, RestoredObject, Note, User;
    }

    struct NativeRecordOptions
    {
        public IntPtr Choose, Write, Failed, User, RecentRuns, BytesPerRun, BytesPerWrittenRun;
    }

    unsafe struct NativeLinkOptions
    {
        public byte* Project, Name;
        public IntPtr Rerun, User;
    }

    struct NativeLinkInfo
    {
        public long Reloads, Dropped;
        public int Connected;
    }
}
