// Each description as the entry of catalogue.json that the library takes.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Cantrip
{
    static class CatalogueJson
    {
        public static string Of(TypeDescription type) => Object(
            Text("name", type.Name), Text("extends", type.Base?.Name), Text("help", type.Help),
            type.Type.IsEnum
                ? Member("values", Value(TypeTable.EnumMembers(type.Type).Select(each => each.Name))) : null);

        public static string Of(FieldDescription field, TypeTable types) =>
            Object(Text("name", field.Name), Text("type", types.NameOf(field.Type)), Text("help", field.Help));

        public static string Of(DomainDescription domain, TypeTable types) => Object(
            Text("name", domain.Name), Text("extends", domain.Extends), Text("help", domain.Help),
            Of(domain.Own, types));

        public static string Of(MethodDescription method, TypeTable types) => Object(
            Text("name", method.Name), Member("aliases", Value(method.Aliases)), Text("path", method.Path),
            Text("domain", method.Domain?.Name), Text("deprecated", method.Deprecated),
            method.ChineseHelp == null
                ? Text("help", method.Help)
                : Member("help", Object(Text("en", method.Help), Text("zh", method.ChineseHelp))),
            Of(method.Parameters, types),
            method.Result == null || (method.Parameters == null && method.Example == null) ? null
                : Member("returns", Object(
                    Text("type", types.NameOf(method.Result)), Text("help", method.ResultHelp),
                    method.Example == null ? null : Member("example", Value(method.Example)))),
            Member("waits", method.Waits == Waits.Maybe ? Value("maybe") : Value(method.Waits == Waits.Yes)),
            Member("usesVariables", Value(method.UsesVariables)), Member("takesNull", "true"),
            method.Commons.Count == 0 ? null : Member("commons", Value(method.Commons)));

        static string Of(List<ParameterDescription> parameters, TypeTable types) =>
            parameters == null ? null : Member("parameters", List(parameters.Select(each => Object(
                Text("name", each.Name), Text("type", types.NameOf(each.Type)), Text("help", each.Help),
                Text("ref", each.Ref),
                each.HasDefault ? Member("default", Value(each.Default)) : null,
                each.Variadic ? Member("variadic", "true") : null,
                each.Passes.Count > 0 ? Of(each.Passes, types) : null))));

        static string Object(params string[] members) =>
            "{" + string.Join(", ", members.Where(each => each != null)) + "}";
        static string List(IEnumerable<string> items) => "[" + string.Join(", ", items) + "]";
        static string Member(string key, string json) => $"\"{key}\": {json}";
        static string Text(string key, string text) => text == null ? null : Member(key, Value(text));

        static string Value(object value)
        {
            if (value == null)
                return "null";
            if (value is bool truth)
                return truth ? "true" : "false";
            if (value is float || value is double || value is decimal)
                return Fraction(Convert.ToSingle(value));
            if (value.GetType().IsPrimitive && !(value is char))
                return Convert.ToString(value, CultureInfo.InvariantCulture);
            if (Vector.Unbox(value, out Vector vector))
                return Value(new[] { vector.X, vector.Y, vector.Z });
            if (value is IEnumerable items && !(value is string))
                return List(items.Cast<object>().Select(Value));
            var quoted = new StringBuilder("\"");
            foreach (char each in value.ToString())
                quoted.Append(each < ' ' || each == '"' || each == '\\' ? $"\\u{(int)each:x4}" : each.ToString());
            return quoted.Append('"').ToString();
        }

        /// <summary>Scripts have no infinity, and the largest float serves where a default means "no limit".</summary>
        static string Fraction(float number)
        {
            float finite = Math.Max(-3.402823e38f, Math.Min(3.402823e38f, number));
            string digits = finite.ToString("R", CultureInfo.InvariantCulture);
            return digits.IndexOfAny(new[] { '.', 'E' }) < 0 ? digits + ".0" : digits;
        }
    }
}
