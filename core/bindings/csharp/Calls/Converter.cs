// Reads and writes values of one C# type without boxing. Every instantiation is made by the compiler, never at run
// time.
using System;
using System.Collections.Generic;

namespace Cantrip
{
    /// <summary>This base serves classes, which need no boxing, and boxes the structs that have no converter.</summary>
    unsafe class Converter<T>
    {
        public static Converter<T> Instance = (Converter<T>)Converters.For(typeof(T)) ??
                                              (typeof(T).IsEnum ? new EnumConverter<T>() : new Converter<T>());

        readonly Type type = typeof(T);
        readonly bool mayBeAList = typeof(T).IsInterface;

        public virtual T Read(Runtime runtime, NativeValue* value)
        {
            object read = runtime.Values.Read(value);
            return read is T fitting ? fitting : (T)Values.As(type, read);
        }

        public virtual void Write(Runtime runtime, T value, NativeValue* to)
        {
            if (mayBeAList)
                runtime.Values.WriteAs(type, value, to);
            else
                runtime.Values.Write(value, to);
        }
    }

    static class Converters
    {
        public static object For(Type type)
        {
            if (type.IsEnum)
                return null;
            if (type == typeof(Vector))
                return new VectorConverter<Vector>(same => same, same => same);
            switch (Type.GetTypeCode(type))
            {
                case TypeCode.Boolean: return new BoolConverter();
                case TypeCode.Int32: return new IntConverter();
                case TypeCode.Single: return new FloatConverter();
                case TypeCode.Double: return new DoubleConverter();
                case TypeCode.SByte: return new WholeConverter<sbyte>(n => (sbyte)n, n => n);
                case TypeCode.Byte: return new WholeConverter<byte>(n => (byte)n, n => n);
                case TypeCode.Int16: return new WholeConverter<short>(n => (short)n, n => n);
                case TypeCode.UInt16: return new WholeConverter<ushort>(n => (ushort)n, n => n);
                case TypeCode.UInt32: return new WholeConverter<uint>(n => (uint)n, n => n);
                case TypeCode.Int64: return new WholeConverter<long>(n => n, n => n);
                case TypeCode.UInt64:
                    return new WholeConverter<ulong>(
                        n => n >= 0 ? (ulong)n : 0,
                        n => n <= long.MaxValue ? (long)n : throw new NumberOverflow(n, typeof(long)));
                default: return null;
            }
        }
    }

    // Each leaves what does not fit to the base, which says why.

    sealed unsafe class BoolConverter : Converter<bool>
    {
        public override bool Read(Runtime runtime, NativeValue* value) =>
            value->Kind == Kind.Bool ? value->Integer != 0 : base.Read(runtime, value);

        public override void Write(Runtime runtime, bool value, NativeValue* to) => to->Set(Kind.Bool, value ? 1 : 0);
    }

    sealed unsafe class IntConverter : Converter<int>
    {
        public override int Read(Runtime runtime, NativeValue* value) =>
            value->Kind == Kind.Int && value->Integer == (int)value->Integer
                ? (int)value->Integer : base.Read(runtime, value);

        public override void Write(Runtime runtime, int value, NativeValue* to) => to->Set(Kind.Int, value);
    }

    sealed unsafe class WholeConverter<T> : Converter<T>
    {
        readonly Func<long, T> narrow;
        readonly Func<T, long> widen;

        public WholeConverter(Func<long, T> narrow, Func<T, long> widen)
        {
            this.narrow = narrow;
            this.widen = widen;
        }

        public override T Read(Runtime runtime, NativeValue* value)
        {
            T read = narrow(value->Integer);
            return value->Kind == Kind.Int && widen(read) == value->Integer ? read : base.Read(runtime, value);
        }

        public override void Write(Runtime runtime, T value, NativeValue* to) => to->Set(Kind.Int, widen(value));
    }

    sealed unsafe class FloatConverter : Converter<float>
    {
        public override float Read(Runtime runtime, NativeValue* value) =>
            value->Kind == Kind.Float ? value->X : value->Kind == Kind.Int ? value->Integer : base.Read(runtime, value);

        public override void Write(Runtime runtime, float value, NativeValue* to) => Values.WriteFloat(value, to);
    }

    sealed unsafe class DoubleConverter : Converter<double>
    {
        public override double Read(Runtime runtime, NativeValue* value) =>
            value->Kind == Kind.Float ? value->X : value->Kind == Kind.Int ? value->Integer : base.Read(runtime, value);

        public override void Write(Runtime runtime, double value, NativeValue* to) =>
            Values.WriteFloat((float)value, to);
    }

    sealed unsafe class VectorConverter<T> : Converter<T>
    {
        readonly Func<T, Vector> from;
        readonly Func<Vector, T> to;

        public VectorConverter(Func<T, Vector> from, Func<Vector, T> to)
        {
            this.from = from;
            this.to = to;
        }

        public override T Read(Runtime runtime, NativeValue* value) =>
            value->Kind == Kind.Vector ? to(new Vector(value->X, value->Y, value->Z)) : base.Read(runtime, value);

        public override void Write(Runtime runtime, T value, NativeValue* written) =>
            Values.WriteVector(from(value), written);
    }

    /// <summary>Reading needs nothing special: the runtime keeps each enum value boxed.</summary>
    sealed unsafe class EnumConverter<T> : Converter<T>
    {
        readonly Dictionary<int, object> boxes = new Dictionary<int, object>();
        // One array seen as two types. Ahead of time, every other way from a T to its number boxes it.
        readonly T[] asEnum = new T[1];
        readonly int[] asNumber;

        public EnumConverter()
        {
            if (Enum.GetUnderlyingType(typeof(T)) != typeof(int))
                return;
            asNumber = (object)asEnum as int[];
            foreach (object each in Enum.GetValues(typeof(T)))
                boxes[Convert.ToInt32(each)] = each;
        }

        public override void Write(Runtime runtime, T value, NativeValue* to)
        {
            object boxed = null;
            lock (asEnum)
            {
                asEnum[0] = value;
                if (asNumber != null)
                    boxes.TryGetValue(asNumber[0], out boxed);
            }
            runtime.Declarations.WriteEnum(boxed ?? value, to);
        }
    }
}
