// A game for a build in which no code can be made at run time. It first writes the files that such a build needs, and
// is then compiled again with them.
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Cantrip;

namespace Game
{
    [PFClass, PFC_Domain("Actor", typeof(Unit), "self")]
    public static class Rules
    {
        public enum School { Fire }

        public sealed class Unit
        {
            [PFC_Field("hp", Writable = true)] public int Hp { get; set; }
        }

        public static int Heal(Unit unit, int amount, float rate) => unit.Hp + (int)(amount * rate);
        public static School Same(School school) => school;
        public static Task<int> Size(List<int> numbers, Dictionary<int, int[][,]>.KeyCollection keys = null) =>
            Task.FromResult(numbers.Count);

        public static void Old(PseudoCode code, string name, Action<object> callback, object[] parameters,
                               object[] commons) =>
            callback(7);
    }

    static class Player
    {
        static void Main()
        {
            Runtime runtime = PseudocodeHelper.Runtime;
#if GENERATED
            CantripTypedCalls.Offer();
#else
            File.WriteAllText("TypedCalls.cs", AheadOfTime.TypedCalls(runtime, assembly => true));
            File.WriteAllText("link.xml", AheadOfTime.LinkXml(runtime, assembly => true));
#endif
            Console.Write(PseudocodeHelper.Run("\"1 \" + Same(Fire) + \" \" + Size(List(1, 2)) + \" \" + Old()").Text);
            var unit = new Rules.Unit();
            Script script = runtime.Load("a.pseudo", "self.hp = 100; Same(Fire); Heal(self, 2, 1.5)");
            int healed = script.Run(unit).As<int>();
            long before = GC.GetAllocatedBytesForCurrentThread();
            script.Run(unit);
            bool allocates = GC.GetAllocatedBytesForCurrentThread() > before;
            Console.WriteLine(" " + healed + (allocates ? " boxes" : " allocates nothing"));
        }
    }
}
