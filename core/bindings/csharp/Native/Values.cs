// Between the library's values and C# objects. Converter.cs does the same for typed code, without boxing.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Cantrip
{
    sealed unsafe class Values
    {
        const int LongestRemembered = 128;
        // Far beyond what the runtime accepts. It stops a list that contains itself.
        public const int DeepestList = 256;
        static readonly object True = true, False = false;

        readonly Runtime runtime;
        /// <summary>Scripts pass the same few literals again and again.</summary>
        readonly KeyValuePair<byte[], string>[] recentTexts = new KeyValuePair<byte[], string>[1024];

        /// <summary>Set while WriteAsGiven works.</summary>
        bool keepsLists;

        public Values(Runtime runtime) { this.runtime = runtime; }

        /// <summary>An int is an `int` if it fits and else a `long`, and a list is a `List&lt;object&gt;`.</summary>
        public object Read(NativeValue* value)
        {
            switch (value->Kind)
            {
                case Kind.Bool: return value->Integer != 0 ? True : False;
                case Kind.Int:
                    return value->Integer == (int)value->Integer ? (object)(int)value->Integer : value->Integer;
                case Kind.Float: return value->X;
                case Kind.Vector: return Vector.Box(new Vector(value->X, value->Y, value->Z));
                case Kind.Enum: return runtime.Declarations.EnumValues(value->Size)[value->Integer];
                case Kind.String: return Text(value->Text, value->Size);
                case Kind.List: return new List<object>(Read(value->Items, value->Size));
                case Kind.Object: return runtime.Living(runtime.Objects[value->Integer]);
                case Kind.Block: return Block.Keep(runtime, value);
                default: return null;
            }
        }

        public object[] Read(NativeValue* values, int count)
        {
            object[] read = count > 0 ? new object[count] : Array.Empty<object>();
            for (int index = 0; index < count; ++index)
                read[index] = Read(values + index);
            return read;
        }

        /// <summary>As `Read`, but a list that came from C# is what it was there.</summary>
        public object ReadAsGiven(NativeValue* value)
        {
            if (value->Kind != Kind.List)
                return Read(value);
            ListOrigin origin = OriginOf(value);
            object given = origin?.List;
            if (given != null)
                return given;
            var items = new List<object>(value->Size);
            for (int index = 0; index < value->Size; ++index)
                items.Add(ReadAsGiven(value->Items + index));
            return origin != null ? origin.CopyOf(items) : items;
        }

        /// <summary>The same if that is of the type, and else converted to it.</summary>
        public object ReadAsGiven(Type type, NativeValue* value)
        {
            object given = ReadAsGiven(value);
            return As(type, value->Kind != Kind.List || type.IsInstanceOfType(given) ? given : Read(value));
        }

        /// <summary>As `Read`, but a list also keeps the very one that it was made from.</summary>
        public object ReadResult(NativeValue* value)
        {
            object original = value->Kind == Kind.List ? OriginOf(value)?.List : null;
            return original != null ? new ListResult(Read(value->Items, value->Size), original) : Read(value);
        }

        ListOrigin OriginOf(NativeValue* list)
        {
            NativeValue* mark = list->Items + list->Size;
            return mark->Kind == Kind.Object ? runtime.Objects[mark->Integer] as ListOrigin : null;
        }

        /// <summary>
        /// What `Read` gave, as the type that a method declares. It never drops a fraction or wraps around.
        /// </summary>
        public static object As(Type type, object value)
        {
            if (value == null ? !type.IsValueType : value.GetType() == type || type.IsInstanceOfType(value))
                return value;
            Type underlying = Nullable.GetUnderlyingType(type);
            if (underlying != null)
                return value == null ? null : As(underlying, value);
            bool takesFraction = type == typeof(float) || type == typeof(double) || type == typeof(decimal);
            bool takesWhole = takesFraction || (type.IsPrimitive && type != typeof(bool) && type != typeof(char));
            if (value is float ? takesFraction : (value is int || value is long) && takesWhole)
            {
                try { return Convert.ChangeType(value, type, CultureInfo.InvariantCulture); }
                catch (OverflowException) { throw new NumberOverflow(value, type); }
            }
            if (Vector.StandsFor(type) && Vector.Unbox(value, out Vector vector))
                return Vector.Box(vector, type);
            Type itemType = TypeTable.ItemType(type);
            if (itemType == null || !(value is List<object> items))
                throw new InvalidCastException($"{value?.GetType().Name ?? "[NULL]"} cannot be used as {type.Name}.");
            // An array serves for every interface, and needs no generic type to be made at run time.
            Array array = Array.CreateInstance(itemType, items.Count);
            for (int index = 0; index < items.Count; ++index)
                array.SetValue(As(itemType, items[index]), index);
            return type.IsInstanceOfType(array) ? array : Activator.CreateInstance(type, new object[] { array });
        }

        public string Text(byte* text, int size)
        {
            if (size == 0 || size > LongestRemembered)
                return size == 0 ? "" : Encoding.UTF8.GetString(text, size);
            uint hash = 2166136261;
            for (int index = 0; index < size; ++index)
                hash = unchecked((hash ^ text[index]) * 16777619);
            // Four places to each text, so that two which collide do not keep pushing each other out.
            int first = (int)(hash % (recentTexts.Length - 3));
            for (int place = first; place < first + 4; ++place)
            {
                if (Same(recentTexts[place].Key, text, size))
                    return recentTexts[place].Value;
            }
            var bytes = new byte[size];
            System.Runtime.InteropServices.Marshal.Copy((IntPtr)text, bytes, 0, size);
            Array.Copy(recentTexts, first, recentTexts, first + 1, 3);
            recentTexts[first] = new KeyValuePair<byte[], string>(bytes, Encoding.UTF8.GetString(bytes));
            return recentTexts[first].Value;
        }

        static bool Same(byte[] known, byte* text, int size)
        {
            if (known?.Length != size)
                return false;
            while (size > 0 && known[size - 1] == text[size - 1])
                --size;
            return size == 0;
        }

        /// <summary>Text and lists go to the runtime's scratch memory, so a scope must be open.</summary>
        public void Write(object value, NativeValue* to, int depth = 0)
        {
            int id;
            if (value is int whole)
                to->Set(Kind.Int, whole);
            else if (value is float fraction)
                WriteFloat(fraction, to);
            else if (value is bool truth)
                to->Set(Kind.Bool, truth ? 1 : 0);
            else if (value is string text)
                WriteText(text, to);
            else if (runtime.Living(value) == null)
                to->Set(Kind.Null);
            else if ((id = runtime.Objects.Find(value)) != 0)
                to->Set(Kind.Object, id, runtime.Objects.TypeOf(id));
            else
                WriteOther(value, to, depth);
        }

        /// <summary>As `WriteAs`, and ReadAsGiven will give the very lists that are written now.</summary>
        public void WriteAsGiven(Type declared, object value, NativeValue* to)
        {
            bool keptLists = keepsLists;
            keepsLists = true;
            try { WriteAs(declared, value, to); }
            finally { keepsLists = keptLists; }
        }

        /// <summary>With room for one more.</summary>
        public NativeValue* Write(IList values, int count, int depth = 0)
        {
            NativeValue* written = runtime.Scratch.Values(count + 1);
            int index = 0;
            try
            {
                for (; index < count; ++index)
                    Write(values[index], written + index, depth);
            }
            catch
            {
                Abandon(written, index);
                throw;
            }
            return written;
        }

        /// <summary>
        /// For values that will not be passed after all. The library releases only ids that it has seen.
        /// </summary>
        public void Abandon(NativeValue* written, int count)
        {
            NativeText ignored;
            for (int index = 0; index < count; ++index)
                Native.cantrip_format(runtime.Handle, written + index, &ignored);
        }

        public static void WriteFloat(float value, NativeValue* to)
        {
            to->Set(Kind.Float);
            to->X = value;
        }

        public static void WriteVector(Vector value, NativeValue* to)
        {
            to->Kind = Kind.Vector;
            to->X = value.X;
            to->Y = value.Y;
            to->Z = value.Z;
        }

        void WriteText(string value, NativeValue* to)
        {
            NativeText text = runtime.Scratch.Text(value);
            to->Set(Kind.String, (long)text.Data, (int)text.Size);
        }

        void WriteOther(object value, NativeValue* to, int depth)
        {
            Type type = value.GetType();
            if (type.IsEnum)
                runtime.Declarations.WriteEnum(value, to);
            else if (value is double || value is decimal)
                WriteFloat(Convert.ToSingle(value), to);
            else if (value is ulong large && large > long.MaxValue)
                throw new NumberOverflow(value, typeof(long));
            else if (type.IsPrimitive && value is IConvertible && !(value is char))
                to->Set(Kind.Int, Convert.ToInt64(value));
            else if (Vector.Unbox(value, out Vector vector))
                WriteVector(vector, to);
            else if (value is Block block)
                to->Set(Kind.Block, (long)block.HandleIn(runtime), block is FuncBlock ? 1 : 0);
            else if (!runtime.Declarations.IsListed(type, out int listedAs) && IsSequence(value))
                WriteList((IEnumerable)value, to, depth);
            else
                to->Set(Kind.Object, runtime.Objects.Add(value, listedAs), listedAs);
        }

        /// <summary>Dictionaries, and classes that merely can be enumerated, stay objects.</summary>
        static bool IsSequence(object value) =>
            value is Array array ? array.Rank == 1
                : value is IList || (value is IEnumerable && value is IEnumerator) ||
                  (value is IEnumerable && value.GetType().Namespace == "System.Linq");

        public void WriteList(IEnumerable value, NativeValue* to, int depth)
        {
            if (depth > DeepestList)
                throw new ArgumentException("The list is nested too deeply, or contains itself.");
            var items = value as IList;
            if (items == null)
            {
                items = new List<object>();
                foreach (object each in value)
                    items.Add(each);
            }
            int count = items.Count;
            NativeValue* written = Write(items, count, depth + 1);
            ListOrigin origin = NewOrigin(value);
            if (origin != null)
                Write(origin, written + count);
            to->Set(origin != null ? Kind.MarkedList : Kind.List, (long)written, count);
        }

        ListOrigin NewOrigin(object list)
        {
            if (keepsLists)
                return list is IList items ? new ListOrigin(items) : null;
            bool mayBeCast = runtime.Declarations.HasCallbackStyle && ListOrigin.CanBeCopiedAs(list.GetType());
            return mayBeCast ? new ListOrigin(list.GetType()) : null;
        }

        /// <summary>A result. Whatever a method declares to be a list is one, even if it is a set.</summary>
        public void WriteAs(Type declared, object value, NativeValue* to)
        {
            if (value is IEnumerable items && declared.IsInterface && TypeTable.ItemType(declared) != null)
                WriteList(items, to, 0);
            else
                Write(value, to);
        }
    }

    sealed class NumberOverflow : OverflowException
    {
        public NumberOverflow(object number, Type type)
            : base(string.Format(CultureInfo.InvariantCulture, "{0} does not fit in {1}.", number, type.Name)) { }
    }
}
