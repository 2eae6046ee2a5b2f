// The language's vector, and the engine's own type that may stand for it.
using System;

namespace Cantrip
{
    public struct Vector
    {
        static Type engineType;
        static Func<object, Vector> fromEngine;
        static Func<Vector, object> toEngine;

        public readonly float X, Y, Z;

        public Vector(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>
        /// Makes T a vector to scripts, and what a vector arrives as where no type is declared. Call it before any
        /// methods are added. The Unity package does so for Vector3.
        /// </summary>
        public static void Map<T>(Func<T, Vector> from, Func<Vector, T> to) where T : struct
        {
            engineType = typeof(T);
            fromEngine = boxed => from((T)boxed);
            toEngine = vector => to(vector);
            Converter<T>.Instance = new VectorConverter<T>(from, to);
        }

        internal static bool StandsFor(Type type) => type == typeof(Vector) || type == engineType;

        internal static object Box(Vector vector, Type wanted = null) =>
            toEngine == null || wanted == typeof(Vector) ? vector : toEngine(vector);

        internal static bool Unbox(object value, out Vector vector)
        {
            bool isVector = value != null && StandsFor(value.GetType());
            vector = !isVector ? default(Vector) : value is Vector ? (Vector)value : fromEngine(value);
            return isVector;
        }
    }
}
