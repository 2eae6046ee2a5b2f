// Which script type stands for each C# type. A class or enum joins the catalogue when something first mentions it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Cantrip
{
    sealed class TypeTable
    {
        const BindingFlags Members =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, string> BuiltIn = new Dictionary<Type, string>
        {
            { typeof(sbyte), "int" }, { typeof(byte), "int" }, { typeof(short), "int" }, { typeof(ushort), "int" },
            { typeof(int), "int" }, { typeof(uint), "int" }, { typeof(long), "int" }, { typeof(ulong), "int" },
            { typeof(float), "float" }, { typeof(double), "float" }, { typeof(decimal), "float" },
            { typeof(bool), "bool" }, { typeof(string), "string" }, { typeof(object), "any" },
            { typeof(Block), "action" }, { typeof(FuncBlock), "func" },
        };

        readonly Dictionary<Type, TypeDescription> byType = new Dictionary<Type, TypeDescription>();
        readonly List<TypeDescription> inOrder = new List<TypeDescription>();
        readonly List<string> problems;
        int finished;

        public TypeTable(List<string> problems) { this.problems = problems; }

        public IReadOnlyList<TypeDescription> Types => inOrder;

        /// <summary>The type of an array's or list's items, or null if it is neither.</summary>
        public static Type ItemType(Type type)
        {
            if (type.IsArray)
                return type.GetArrayRank() == 1 ? type.GetElementType() : null;
            if (!type.IsGenericType || type.GetGenericArguments().Length != 1)
                return null;
            Type shape = type.GetGenericTypeDefinition();
            bool isList = shape == typeof(List<>) || shape == typeof(IList<>) || shape == typeof(IReadOnlyList<>) ||
                          shape == typeof(IEnumerable<>) || shape == typeof(ICollection<>) ||
                          shape == typeof(IReadOnlyCollection<>);
            return isList ? type.GetGenericArguments()[0] : null;
        }

        public static bool CanCross(Type type)
        {
            if (type.IsByRef || type.IsPointer || type.ContainsGenericParameters || type == typeof(void) ||
                typeof(Delegate).IsAssignableFrom(type) || typeof(System.Threading.Tasks.Task).IsAssignableFrom(type))
                return false;
            Type item = ItemType(type);
            return item != null ? CanCross(item) : !type.IsPrimitive || BuiltIn.ContainsKey(type);
        }

        public string NameOf(Type type)
        {
            if (BuiltIn.TryGetValue(type, out string name))
                return name;
            if (Vector.StandsFor(type))
                return "vector";
            Type item = ItemType(type);
            if (item != null)
            {
                string itemName = NameOf(item);
                return itemName == "any" || ItemType(item) != null ? "list" : $"list<{itemName}>";
            }
            // A catalogue's type has one base and no type arguments, so these are checked when a method is called.
            bool isLoose = type.IsInterface || type.IsGenericType || type.IsArray || type == typeof(Array) ||
                           type == typeof(Enum) || type == typeof(ValueType);
            return isLoose ? "any" : Add(type).Name;
        }

        /// <summary>In the order of the source. Of several names for one number, the first.</summary>
        public static IEnumerable<FieldInfo> EnumMembers(Type type) =>
            type.GetFields(BindingFlags.Public | BindingFlags.Static).OrderBy(field => field.MetadataToken)
                .GroupBy(field => field.GetValue(null)).Select(names => names.First());

        /// <summary>
        /// Links the types that have been mentioned since the last time to their bases, and reads their fields.
        /// </summary>
        public void Finish()
        {
            for (int index = finished; index < inOrder.Count; ++index)
                inOrder[index].Fields.AddRange(MarkedFields(inOrder[index].Type));
            for (; finished < inOrder.Count; ++finished)
            {
                TypeDescription each = inOrder[finished];
                for (Type above = each.Type.BaseType; above != null && each.Base == null; above = above.BaseType)
                    byType.TryGetValue(above, out each.Base);
                if (each.Base != null)
                    each.Fields.RemoveAll(field => field.Member.DeclaringType.IsAssignableFrom(each.Base.Type));
            }
        }

        TypeDescription Add(Type type)
        {
            if (byType.TryGetValue(type, out TypeDescription known))
                return known;
            // A method that is added later may take the base, and by then it would be too late to extend it.
            if (type.BaseType?.Assembly == type.Assembly)
                NameOf(type.BaseType);
            var mark = type.GetCustomAttribute<PFC_Type>(false);
            string name = mark?.Name ?? type.Name;
            if (inOrder.Any(other => other.Name == name))
            {
                string full = Names.Spellable(type.FullName);
                problems.Add($"Two types are named {name}, so {type.FullName} is {full} to scripts. " +
                             "Name it with PFC_Type.");
                name = full;
            }
            var added = new TypeDescription { Name = name, Type = type, Help = mark?.Help };
            byType.Add(type, added);
            inOrder.Add(added);
            return added;
        }

        IEnumerable<FieldDescription> MarkedFields(Type type)
        {
            if (type == null)
                return Enumerable.Empty<FieldDescription>();
            IEnumerable<MemberInfo> own = type.GetFields(Members).OrderBy(field => field.MetadataToken)
                .Concat<MemberInfo>(type.GetProperties(Members).OrderBy(property => property.MetadataToken));
            return MarkedFields(type.BaseType).Concat(own.Select(ReadField).Where(field => field != null)).ToList();
        }

        FieldDescription ReadField(MemberInfo member)
        {
            var mark = member.GetCustomAttribute<PFC_Field>(false);
            if (mark == null)
                return null;
            var property = member as PropertyInfo;
            Type type = property != null ? property.PropertyType : ((FieldInfo)member).FieldType;
            string place = $"{member.DeclaringType.FullName}.{member.Name}";
            if (!CanCross(type) ||
                (property != null && (!property.CanRead || property.GetIndexParameters().Length > 0)))
            {
                problems.Add($"{place} is left out: scripts cannot read it.");
                return null;
            }
            bool canWrite = member.DeclaringType.IsClass && (property?.CanWrite ?? !((FieldInfo)member).IsInitOnly);
            if (mark.Writable && !canWrite)
                problems.Add($"{place} stays read-only: it has no setter, or belongs to a struct.");
            NameOf(type);
            return new FieldDescription
            {
                Name = mark.Name ?? member.Name, Type = type, Help = mark.Help, Member = member,
                Writable = mark.Writable && canWrite,
            };
        }
    }

    static class Names
    {
        /// <summary>The text with "_" for each stretch of what cannot be in a name.</summary>
        public static string Spellable(string text)
        {
            var name = new System.Text.StringBuilder();
            bool gap = false;
            foreach (char each in text)
            {
                bool fits = char.IsLetterOrDigit(each) || each == '_';
                if (fits && (name.Length > 0 ? gap : char.IsDigit(each)))
                    name.Append('_');
                if (fits)
                    name.Append(each);
                gap = !fits;
            }
            return name.Length > 0 ? name.ToString() : "_";
        }
    }
}
